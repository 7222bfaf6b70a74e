#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/space/patch.hpp>

#include <cstdint>

namespace kiln::detail {

/// Prepares each facet of a scene once, when a column first needs it.
template <Lazy = {}>
class ObstacleCache {
public:
    constexpr ObstacleCache(const Physique& physique, const Geometry& geometry)
        : physique_(physique),
          geometry_(geometry),
          frame_(physique.agent.frame()),
          entries_(geometry.solids.size() + geometry.volumes.size()) {}

    /// Appends the solids that may be in a box.
    constexpr void find_solids(const BoxCore& box, Obstacles& found) { find(geometry_.solids, 0, box, found); }

    /// The same for the surfaces of zones, water and ladders.
    constexpr void find_volumes(const BoxCore& box, Obstacles& found) {
        find(geometry_.volumes, geometry_.solids.size(), box, found);
    }

    /// Where a solid can touch the capsule, but for its ceilings, which neither hold nor turn it.
    constexpr const Array<Patch>& patches_of(const Obstacle& solid) {
        Entry& entry = entries_[solid.index].front();
        if (swap_in(entry.has_patches, true)) return entry.patches;
        patched_.push_back(solid.index);
        // The mover finds no tread that is narrower than a third of a skin.
        const double extent = greater(largest_magnitude(solid.box.low), largest_magnitude(solid.box.high));
        const double flush = physique_.agent.radii(skin_per_radius / 8) + extent * placing_error;
        neighbours_.clear();
        find_solids(grown(solid.box, FeatureFinder<>::feeler_reach * flush), neighbours_);
        // What may not be there hides no edge.
        erase_if(neighbours_, [&](const Obstacle* other) {
            return other->facet.pose != 0 && other->facet.pose != solid.facet.pose;
        });
        features_.clear();
        FeatureFinder<>(solid, neighbours_, flush, physique_.walkable_on(solid.facet), features_).run();
        erase_if(features_,
                 [&](const Feature& feature) { return feature.normals.box().high.y <= -physique_.limits.cosine; });
        entry.features = features_;
        entry.patches.reserve(features_.size());
        for (const Feature& feature : entry.features)
            entry.patches.push_back({physique_, feature, solid, feature.normals});
        return entry.patches;
    }

    /// Drops all patches, if they have grown many. None may be in use.
    constexpr void trim() {
        // About 150 MB, which a level of rooms stays under.
        constexpr std::size_t most_facets = 1 << 16;
        if (patched_.size() < most_facets) return;
        for (const std::uint32_t index : patched_) {
            Entry& entry = entries_[index].front();
            entry.has_patches = false;
            entry.patches = Array<Patch>();
            entry.features = Array<Feature>();
        }
        patched_.clear();
    }

private:
    struct Entry {
        Obstacle obstacle;
        bool has_patches = false;
        Array<Feature> features{};
        Array<Patch> patches{};
    };

    constexpr void find(const FacetTree& tree, std::uint32_t first, const BoxCore& box, Obstacles& found) {
        tree.any_in(box, [&](std::uint32_t index) {
            Array<Entry>& entry = entries_[first + index];
            if (entry.empty()) entry.push_back(Entry{{tree.at(index), frame_, first + index}});
            if (overlap(entry.front().obstacle.box, box)) found.push_back(&entry.front().obstacle);
            return false;
        });
    }

    const Physique& physique_;
    Geometry geometry_;
    DoubleTransform frame_;
    /// One or none for each facet, so that it never moves. <memory> would bring in the streams.
    Array<Array<Entry>> entries_;
    Array<std::uint32_t> patched_;
    Obstacles neighbours_;
    Array<Feature> features_;
};

}  // namespace kiln::detail
