#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/envelope/span_queue.hpp>
#include <kiln/play/walk/space/columns.hpp>

#include <cstdint>

// Where the character can get from a foothold without a flight: by a stride, by a step, or on to a bank.

namespace kiln::detail {

template <Lazy = {}>
class StepSearch {
public:
    constexpr StepSearch(const Physique& physique, Columns<>& columns) noexcept
        : physique_(physique), columns_(columns) {}

    /// Calls `visit(foothold)` for each. Some may come twice.
    template <Callable<std::uint32_t> Visit>
    constexpr void from(std::uint32_t index, const Visit& visit) {
        const Foothold& start = columns_.footholds[index];
        const std::uint32_t first = columns_.foothold_spans[index];
        const Limits limits = limits_of(start, first);
        const GridCell middle = columns_.spans[first].cell;
        queue_.start_at(first);
        for (std::size_t i = 0; i < queue_.spans.size(); ++i) {
            const std::uint32_t span = queue_.spans[i];
            bool is_relayed = false;
            for (const std::uint32_t other : columns_.footholds_of(span)) {
                if (other == index || !can_mount(start, columns_.footholds[other], limits)) continue;
                visit(other);
                is_relayed = is_relayed || (i > 0 && is_as_good(other, start));
            }
            // An open tile has all that lies beyond it on its own shore.
            if (is_relayed || columns_.tile_under(span) != no_index) continue;
            const GridCell offset = columns_.spans[span].cell - middle;
            for (const std::uint32_t number : columns_.portals_of(span)) {
                const Portal& portal = columns_.portals[number];
                if (portal.low <= limits.feet && portal.high >= limits.lowest &&
                    cells_across(offset + sides[portal.side]) <= limits.cells)
                    queue_.add(portal.to);
            }
        }
    }

private:
    struct Limits {
        /// The highest point that it can step on to, and the highest and the lowest that its feet can be meanwhile.
        double contact, feet, lowest;
        int cells;
    };

    /// A stride of up to a radius runs along the plane of the ground, and then comes down to it.
    [[nodiscard]] constexpr double stride_rise(const Foothold& start) const noexcept {
        return physique_.agent.radii(start.tilt);
    }

    /// That plane also goes on rising from the point of contact to a riser, by r (1 - sin) tan, which is under 0.31 r.
    [[nodiscard]] constexpr double extra_lift(const Foothold& start) const noexcept {
        return physique_.agent.radii(lesser(start.tilt, 0.31));
    }

    [[nodiscard]] constexpr double stroke_from(const Foothold& start) const noexcept {
        return start.footing == Footing::water ? physique_.allow.stroke : 0;
    }

    constexpr Limits limits_of(const Foothold& start, std::uint32_t span) {
        const MoverLimits& mover = physique_.limits;
        const double radius = physique_.agent.radius;
        const double skin = physique_.skin_at(widen(start.feet));
        const double height =
            start.footing == Footing::water ? physique_.allow.bank_height : physique_.allow.step_height;
        const double contact = start.contacts.high + height + skin;
        // A riser that leans back has its top further on.
        const double lean = mul(height, lesser(1 / greater(mover.tangent, least_support), 8.0));
        const auto cells = [&](double reach) { return static_cast<int>(reach / physique_.cell_width - 0x1p-10) + 1; };
        if (start.is_ground()) {
            const double feet = greater(contact + extra_lift(start), start.heights.high + stride_rise(start)) + skin;
            const double fall = greater(mover.step_height, mul(radius, mover.tangent));
            return {contact, feet, start.heights.low - fall - radius,
                    cells(greater(radius, lean + mul(radius, 1 - mover.sine)))};
        }
        // Only a swimmer or a climber who is at a wall looks for a bank, from a radius off it to a radius on to it.
        return {contact, contact + radius / mover.cosine - radius + 2 * skin, start.heights.low,
                is_by_wall(span, start.heights.high - 2 * skin) ? cells(lesser(lean, 7 * radius) + 4 * radius)
                                                                : cells(stroke_from(start))};
    }

    constexpr bool is_by_wall(std::uint32_t span, double height) {
        unsigned open = 0;
        for (const std::uint32_t number : columns_.portals_of(span)) {
            const Portal& portal = columns_.portals[number];
            if (portal.low <= height && portal.high >= height) open |= 1U << portal.side;
        }
        return open != 15;
    }

    [[nodiscard]] constexpr bool can_mount(const Foothold& start, const Foothold& other,
                                           const Limits& limits) const noexcept {
        if (other.heights.high < limits.lowest || other.heights.low > limits.feet) return false;
        if (!other.is_ground())
            return other.heights.low <= start.heights.high + (other.footing == Footing::water ? stroke_from(start) : 0);
        if (!start.is_ground()) return other.footing == Footing::floor && other.contacts.low <= limits.contact;
        if (other.footing == Footing::wedge) return other.heights.low <= start.heights.high + stride_rise(start);
        // The round end rolls over whatever it meets within the slope limit.
        const double roll = physique_.agent.radii(1 - physique_.limits.cosine) - physique_.allow.step_height;
        return other.unlimited <= limits.contact + extra_lift(start) ||
               other.contacts.low <= limits.contact + (other.footing == Footing::floor ? greater(roll, 0.0) : 0);
    }

    /// Whether all that a step through its span could get to from another is also a step from this one.
    constexpr bool is_as_good(std::uint32_t index, const Foothold& other) {
        const Foothold& one = columns_.footholds[index];
        // It swims across open water, and looks for a bank from the far side.
        if (one.footing == Footing::water && other.footing == Footing::water)
            return one.heights.high >= other.heights.high && one.heights.low <= other.heights.high &&
                   !is_by_wall(columns_.foothold_spans[index],
                               one.heights.high - 2 * physique_.skin_at(widen(one.feet)));
        return one.footing == other.footing && one.is_ground() && one.contacts.high >= other.contacts.high &&
               one.heights.high >= other.heights.high && one.tilt >= other.tilt &&
               one.heights.low <= other.heights.low + physique_.agent.radii(0.5);
    }

    const Physique& physique_;
    Columns<>& columns_;
    SpanQueue<> queue_;
};

}  // namespace kiln::detail
