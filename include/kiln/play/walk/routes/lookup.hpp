#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/label_scan.hpp>
#include <kiln/play/walk/routes/steps.hpp>

#include <bit>
#include <cstdint>

namespace kiln::detail {

/// Reads a way out of a map's labels, with no search.
template <Lazy = {}>
class LabelLookup {
public:
    constexpr LabelLookup(const NavReader& map, Array<float>& hubs, Array<Step>& steps) noexcept
        : map_(map), hubs_(hubs), steps_(steps) {}

    /// Gives whether there is a way.
    constexpr bool find(std::uint32_t start, std::uint32_t goal) {
        steps_.assign(1, {start});
        add_walks_in(map_, steps_);
        const std::uint32_t first = steps_.back().to, last = map_.root_of(goal);
        const GridCell last_cell = map_.cell(last);
        std::uint32_t first_rect = no_index, last_rect = no_index;
        map_.for_each_rect_of(first, [&](std::uint32_t index, const NavRect& rect) {
            first_rect = index;
            if (map_.holds(rect, last, last_cell)) last_rect = index;
        });
        if (last_rect == no_index) {
            last_rect = map_.rect_with(last);
            if (!join({first, first_rect}, {last, last_rect})) return false;
        }
        steps_.push_back({last, no_index, last_rect});
        add_walks_out(map_, goal, steps_);
        drop_dead_ends(steps_);
        return true;
    }

private:
    static constexpr std::uint32_t bits_of(float cost) noexcept { return std::bit_cast<std::uint32_t>(cost); }

    constexpr bool join(LabelEnd first, LabelEnd last) {
        const HubLabels &to_hubs = map_.tables.to_hubs, &from_hubs = map_.tables.from_hubs;
        const Slice out = to_hubs.starts.slice(map_.words, first.rect);
        // The last bits of a cost make room for its entry, so that one comparison chooses both.
        const std::uint32_t mask = std::bit_ceil(out.count) - 1;
        hubs_.assign(map_.tables.junctions.count + most_doorways, math::infinity);
        float *const hubs = hubs_.data(), *const costs = hubs + map_.tables.junctions.count;
        for_each_hub(map_, to_hubs, first, costs, [&](std::uint32_t index, std::uint32_t hub, float cost) {
            hubs[hub] = lesser(hubs[hub], std::bit_cast<float>((bits_of(cost) & ~mask) | index));
        });
        std::uint64_t least = std::uint64_t{bits_of(math::infinity)} << word_bits;
        for_each_hub(map_, from_hubs, last, costs, [&](std::uint32_t index, std::uint32_t hub, float cost) {
            least = lesser(least, std::uint64_t{bits_of(hubs[hub] + cost)} << word_bits | index);
        });
        if (least >> word_bits == bits_of(math::infinity)) return false;

        const std::uint32_t entrance = from_hubs.starts.at(map_.words, last.rect) + static_cast<std::uint32_t>(least);
        const std::uint32_t hub = LabelEntry{from_hubs.entries.at(map_.words, entrance)}.hub();
        follow(to_hubs, out.first + (bits_of(hubs[hub]) & mask), [&](std::uint32_t doorway, std::uint32_t trail) {
            steps_.push_back({place_at(doorway), no_index, map_.rect_of(doorway)});
            if (trail != no_index) add_trail(map_, map_.trail(trail), steps_);
        });
        // These lead backward. A step to a doorway has the rectangle of the entry after it.
        const std::size_t middle = steps_.size();
        follow(from_hubs, entrance, [&](std::uint32_t doorway, std::uint32_t trail) {
            if (steps_.size() > middle) steps_.back().rect = map_.rect_of(doorway);
            if (trail != no_index) add_trail_backward(map_, map_.trail(trail), steps_);
            steps_.push_back({trail != no_index ? map_.place_of(map_.trail(trail).from) : place_at(doorway)});
        });
        reverse_from(steps_, middle);
        return true;
    }

    [[nodiscard]] constexpr std::uint32_t place_at(std::uint32_t doorway) const noexcept {
        return map_.place_of(map_.junction_of(doorway));
    }

    /// Calls `visit(doorway, trail)` for each entry from one to its hub.
    template <Callable<std::uint32_t, std::uint32_t> Visit>
    constexpr void follow(const HubLabels& labels, std::uint32_t entry, const Visit& visit) const {
        for (std::uint32_t last = no_index; entry != last; entry = labels.next.at(map_.words, last = entry))
            visit(labels.doorways.at(map_.words, entry), labels.trails.at(map_.words, entry) - 1);
    }

    const NavReader& map_;
    /// The least cost to each hub, and then those between an end and its doorways.
    Array<float>& hubs_;
    Array<Step>& steps_;
};

}  // namespace kiln::detail
