#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/bake/junctions.hpp>
#include <kiln/play/walk/routes/bake/labels.hpp>
#include <kiln/play/walk/routes/bake/materials.hpp>
#include <kiln/play/walk/routes/bake/places.hpp>
#include <kiln/play/walk/routes/bake/trails.hpp>
#include <kiln/play/walk/routes/bake/waters.hpp>

#include <cstdint>
#include <utility>

namespace kiln::detail {

/// Makes the words of a RouteMap. Each stage reads what those before it wrote.
template <Lazy = {}>
class RouteBaker {
public:
    /// It needs the graph no more after this.
    constexpr RouteBaker(const PlaceGraph<>& graph, const PlaceOrder& chosen, const Gating& gating) {
        PlaceWriter<>(graph, chosen, gating, words_, header_).write();
    }

    constexpr Array<std::uint32_t> finish(const Geometry& geometry, ArrayView<const SurfaceName> names) {
        const Materials<> materials(PlaceReader(words_.data(), header_), geometry.solids, names);
        header_.materials = append_packed(words_, materials.of_places);
        header_.material_names = append_table(words_, materials.names);
        header_.waters = append_table(words_, water_columns(PlaceReader(words_.data(), header_), geometry));
        write_graph();
        if (header_.junctions.count <= route_settings.most_labelled) {
            const NavReader map(words_.data(), header_);
            LabelMaker<>(map).write(words_, header_);
        }
        seal(words_, header_);
        return std::move(words_);
    }

private:
    constexpr void write_graph() {
        const PlaceReader map(words_.data(), header_);
        const Lattice<> lattice(map);
        Rects<> rects(map, lattice);
        Anchors<> anchors(map, rects.ways);
        for (const std::uint32_t place : anchors.lone_roots) rects.add_lone(place);
        const Array<NavTrail> trails = TrailFinder<>(map, lattice, rects, anchors).kept;
        const Array<Array<std::uint32_t>> buckets = buckets_of(rects.all);
        mark_portals(rects, buckets, anchors.codes);
        for (const NavTrail& trail : trails)
            anchors.codes[trail.from] = anchors.codes[trail.to] = Anchor::rect_junction;
        write_junctions(rects.all, rects.nodes, std::move(anchors.codes), trails, words_, header_);
        header_.buckets = append_lists(words_, buckets);
    }

    RouteMapHeader header_;
    Array<std::uint32_t> words_ = Array<std::uint32_t>(WordsOf<RouteMapHeader>::count, 0);
};

}  // namespace kiln::detail
