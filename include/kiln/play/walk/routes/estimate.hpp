#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/routes/label_scan.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// About what the baked way from a place to a goal costs. That knows the walls, and so leads a search round a zone far
/// better than the straight line does.
template <Lazy = {}>
class LabelEstimate {
public:
    static constexpr std::size_t memory_for(const NavReader& map) noexcept {
        return std::size_t{map.tables.junctions.count} + map.tables.doorways.count + map.tables.rects.count +
               most_doorways;
    }

    constexpr LabelEstimate(const NavReader& map, std::uint32_t goal, Array<float>& memory)
        : map_(map), goal_{map.root_of(goal)} {
        memory.assign(memory_for(map), math::infinity);
        from_hubs_ = memory.data();
        from_doorways_ = from_hubs_ + map.tables.junctions.count;
        is_unread_ = from_doorways_ + map.tables.doorways.count;
        goal_.rect = map.rect_with(goal_.place);
        for_each_hub(map, map.tables.from_hubs, goal_, is_unread_ + map.tables.rects.count,
                     [&](std::uint32_t /*index*/, std::uint32_t hub, float radii) {
                         from_hubs_[hub] = lesser(from_hubs_[hub], radii);
                     });
    }

    /// It is infinite just if there is no way. `rect` has the place, or is no_index.
    constexpr float from(std::uint32_t place, std::uint32_t rect) noexcept {
        if (rect == no_index) rect = map_.rect_with(place = map_.root_of(place));
        if (rect == goal_.rect) return 0;
        const NavRect own = map_.rect(rect);
        float* const costs = from_doorways_ + own.doorways.first;
        if (swap_in(is_unread_[rect], 0) != 0) {
            for_each_entry(map_, map_.tables.to_hubs, rect, [&](std::uint32_t doorway, LabelEntry entry) {
                costs[doorway] = lesser(costs[doorway], from_hubs_[entry.hub()] + entry.radii());
            });
        }
        float least = math::infinity;
        for (std::uint32_t i = 0; i < own.doorways.count; ++i) {
            if (costs[i] < least) least = lesser(least, costs[i] + radii_to(map_, own, map_.position(place), i));
        }
        // Each of the two entries has a radius too much.
        return least > math::largest ? least : mul(least - 2, map_.agent().radius);
    }

private:
    const NavReader& map_;
    LabelEnd goal_;
    /// In radii, the cost to the goal from each hub, and from each doorway of the rectangles that have been read.
    float *from_hubs_ = nullptr, *from_doorways_ = nullptr;
    /// Zero for those rectangles.
    float* is_unread_ = nullptr;
};

}  // namespace kiln::detail
