#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/envelope/arc.hpp>
#include <kiln/play/walk/envelope/span_queue.hpp>

#include <cstdint>

// An arc does not know where its flights left the ground, so a ceiling only caps its height. But where a low, flat roof
// covers all that a jump can reach while it rises, the source can say that the rise ends early.

namespace kiln::detail {

template <Lazy = {}>
class RoofSearch {
public:
    constexpr RoofSearch(const Physique& physique, Columns<>& columns) noexcept
        : physique_(physique), agent_(physique.agent), columns_(columns) {}

    /// `arc` is that of a jump from a foothold under the open sky.
    constexpr Arc cut_short(Arc arc, std::uint32_t index) {
        const Foothold& foothold = columns_.footholds[index];
        const Span& first = columns_.spans[columns_.foothold_spans[index]];
        const Allowances& allow = physique_.allow;
        const double base = foothold.heights.low - mul<double>(agent_.gravity, squared(allow.coyote_time)) / 2;
        const double worthwhile = foothold.heights.high + mul(agent_.jump_height(), walk_settings.low_roof);
        if (!foothold.is_ground() || first.high > worthwhile) return arc;

        double roof = first.high;
        queue_.start_at(columns_.foothold_spans[index]);
        // The search is wide enough for any roof that is worth having.
        const double reach =
            mul(allow.speed, time_to(worthwhile - base) + allow.coyote_time + allow.cell_time) / physique_.cell_width;
        for (std::size_t i = 0; i < queue_.spans.size(); ++i) {
            columns_.footholds_of(queue_.spans[i]);
            const Span& span = columns_.spans[queue_.spans[i]];
            if (span.high > worthwhile || (span.overhang_bottom <= arc.top && span.overhang_top >= base)) return arc;
            roof = greater<double>(roof, span.high);
            for (const std::uint32_t number : columns_.portals_of(queue_.spans[i])) {
                const Portal& portal = columns_.portals[number];
                const GridCell offset = columns_.spans[portal.to].cell - first.cell;
                if (portal.low <= arc.top && portal.high >= base &&
                    squared(offset.row) + squared(offset.column) <= squared(reach))
                    queue_.add(portal.to);
            }
        }
        // With its head that near the roof it must crouch, and so goes more slowly.
        const double upright = time_to(roof - (agent_.height - allow.crouch_height) - base),
                     whole = time_to(roof - base);
        const double crouched_share = agent_.is_nimble_in_air() ? agent_.crouch_speed / allow.speed : 1;
        const double saved =
            agent_.jump_speed - mul<double>(agent_.gravity, upright + mul(whole - upright, crouched_share));
        return {lesser(arc.top, roof), arc.rise - saved};
    }

private:
    /// How long a jump takes to rise by a height that it can.
    [[nodiscard]] constexpr double time_to(double height) const noexcept {
        const double left =
            greater(squared(agent_.jump_speed) - 2 * mul<double>(agent_.gravity, greater(height, 0.0)), 0.0);
        return (agent_.jump_speed - square_root(left)) / agent_.gravity;
    }

    const Physique& physique_;
    const Agent& agent_;
    Columns<>& columns_;
    SpanQueue<> queue_;
};

}  // namespace kiln::detail
