#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/place_reader.hpp>
#include <kiln/play/walk/routes/costs.hpp>
#include <kiln/play/walk/routes/settings.hpp>

#include <bit>
#include <cstdint>

namespace kiln::detail {

/// Ties each place that is in no rectangle to a root, by walks that work both ways. The roots are the nodes of
/// rectangles, and other places where there are none near.
template <Lazy = {}>
class Anchors {
public:
    /// An Anchor for each place.
    Array<std::uint32_t> codes;
    Array<std::uint32_t> lone_roots;

    /// `ways` is not zero for the nodes of rectangles.
    constexpr Anchors(const PlaceReader& map, ArrayView<const std::uint8_t> ways)
        : codes(map.place_count(), no_index), map_(map), depths_(map.place_count(), math::infinity) {
        for (std::uint32_t place = 0; place < map.place_count(); ++place) {
            if (ways[place] != 0) reach(place, 0, Anchor::rect_node);
        }
        for (std::uint32_t place = 0; place < map.place_count(); ++place) {
            if (ways[place] != 0 && ways[place] != every_heading) spread_from(place);
        }
        spread();
        // Trails pass through the roots, so those are put on good ground first.
        constexpr std::uint32_t risky = Place::overhangs | Place::by_exit, tight = Place::by_ledge | Place::by_wall;
        for (const std::uint32_t unfit : {risky | tight, risky, 0U}) {
            for (std::uint32_t place = 0; place < map.place_count(); ++place) {
                if (codes[place] != no_index || (map.place(place).flags & unfit) != 0) continue;
                reach(place, 0, Anchor::rect_junction);
                lone_roots.push_back(place);
                spread_from(place);
                spread();
            }
        }
    }

    /// The next place toward its root, or no_index.
    [[nodiscard]] constexpr std::uint32_t parent_of(std::uint32_t place) const noexcept {
        return codes[place] < Anchor::by_walk ? no_index : map_.walk(place, codes[place] - Anchor::by_walk).to();
    }

    [[nodiscard]] constexpr std::uint32_t root_of(std::uint32_t place) const noexcept {
        while (parent_of(place) != no_index) place = parent_of(place);
        return place;
    }

    /// About what the way between a place and its root costs, in either direction.
    [[nodiscard]] constexpr float depth_of(std::uint32_t place) const noexcept { return depths_[place]; }

private:
    static constexpr std::uint8_t every_heading = 255;

    constexpr void reach(std::uint32_t place, float depth, std::uint32_t code) noexcept {
        depths_[place] = depth;
        codes[place] = code;
    }

    constexpr void spread_from(std::uint32_t from) {
        const Place start = map_.place(from);
        map_.for_each_walk(from, [&](std::uint32_t /*index*/, Walk out) {
            if (depths_[out.to()] <= depths_[from]) return;
            const Place end = map_.place(out.to());
            std::uint32_t code = Anchor::by_walk;
            map_.for_each_walk(out.to(), [&](std::uint32_t /*index*/, Walk back) {
                const std::uint32_t own = code++;
                if (back.to() != from) return;
                const float depth = depths_[from] + (cost_of(map_.agent(), start.position, out, end) +
                                                     cost_of(map_.agent(), end.position, back, start)) /
                                                        2;
                if (depth >= depths_[out.to()] || depth > map_.agent().radii(route_settings.anchor_reach)) return;
                reach(out.to(), depth, own);
                push_heap(heap_, key_of(out.to()));
            });
        });
    }

    constexpr void spread() {
        while (!heap_.empty()) {
            const std::uint64_t key = pop_heap(heap_);
            if (const auto place = static_cast<std::uint32_t>(~key); key == key_of(place)) spread_from(place);
        }
    }

    /// Inverted, so that the least is on top.
    [[nodiscard]] constexpr std::uint64_t key_of(std::uint32_t place) const noexcept {
        return ~(std::uint64_t{std::bit_cast<std::uint32_t>(depths_[place])} << 32 | place);
    }

    const PlaceReader& map_;
    Array<float> depths_;
    Array<std::uint64_t> heap_;
};

}  // namespace kiln::detail
