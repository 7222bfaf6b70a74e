#pragma once

#include <kiln/play/walk/space/columns.hpp>

// How a bound on a flight changes as it goes. docs/envelope.md derives each rule.

namespace kiln::detail {

/// Bounds every flight that has got to a span. One that is higher in both numbers can do all that another can.
struct Arc {
    /// The highest that the feet can still get.
    double top;
    /// The fastest that they can be rising.
    double rise;
};

class ArcRules {
public:
    constexpr explicit ArcRules(const Physique& physique) noexcept
        : allow_(physique.allow),
          gravity_(physique.agent.gravity),
          jump_speed_(physique.agent.jump_speed),
          jump_height_(physique.agent.jump_height()),
          head_start_(mul(gravity_, allow_.cell_time)),
          least_rounding_(physique.agent.radii(walk_settings.least_rounding)),
          exact_fall_(jump_height_ + physique.agent.radius) {}

    /// Of a character that lets go at a height.
    [[nodiscard]] constexpr Arc fall_from(double height) const noexcept { return {height, head_start_}; }

    /// Of all that it can do from a foothold.
    [[nodiscard]] constexpr Arc leaving(const Foothold& foothold) const noexcept {
        const double speed = foothold.is_ground()                  ? jump_speed_
                             : foothold.footing == Footing::ladder ? allow_.ladder_jump
                                                                   : 0;
        const double delay = foothold.is_ground() ? allow_.coyote_time : 0;
        const double top = greater(foothold.heights.high, foothold.launch + height_of_rise(speed));
        return {top, speed + head_start_ + mul(gravity_, delay)};
    }

    /// How much its rise falls over a distance through the open air.
    [[nodiscard]] constexpr double loss_over(double distance) const noexcept { return mul(distance, loss_per_length_); }

    /// What is left of an arc after a distance through the open air.
    [[nodiscard]] constexpr Arc in_open(const Arc& arc, double distance) const noexcept {
        return after(arc, loss_over(distance));
    }

    /// An arc with the apex of its flight raised to a step that grows as it falls.
    [[nodiscard]] constexpr Arc rounded(const Arc& arc) const noexcept {
        const double fall = height_of_rise(lesser(arc.rise, 0.0)), apex = arc.top + fall;
        return {arc.top + (raised_to_step(apex, mul(greater(fall - exact_fall_, 0.0), walk_settings.fall_rounding) +
                                                    least_rounding_) -
                           apex),
                arc.rise};
    }

    /// Calls `visit(arc)` with the one or two arcs that bound all that go a distance, and on through a portal.
    template <Callable<const Arc&> Visit>
    KILN_ALWAYS_INLINE constexpr void cross(const Arc& arc, double distance, const Span& from, const Portal& portal,
                                            const Span& to, const Visit& visit) const {
        Arc found[2]{after(arc, loss_over(distance))};
        const bool is_open =
            found[0].top - portal.low >= height_of_rise(clamped(arc.rise - head_start_, 0.0, jump_speed_)) &&
            arc.top <= portal.high && arc.top < from.slide_bottom &&
            lesser(from.overhang_bottom, to.overhang_bottom) > arc.top;
        for (int i = 0, count = is_open ? 1 : cross_with_care(arc, distance, from, portal, to, found); i < count; ++i)
            visit(found[i]);
    }

private:
    /// Gives how many arcs it wrote.
    constexpr int cross_with_care(const Arc& arc, double distance, const Span& from, const Portal& portal,
                                  const Span& to, Arc (&found)[2]) const noexcept {
        int count = 0;
        double speed = allow_.speed, loss = loss_over(distance);
        if (arc.rise > 0 && lesser(from.overhang_bottom, to.overhang_bottom) <= arc.top) {
            speed += mul(lesser(arc.rise, jump_speed_), allow_.deflection);
            // A flight that is low enough to touch the overhang has only its rise to add to that.
            const double highest =
                greater(from.overhang_top, to.overhang_top) + height_of_rise(lesser(arc.rise, jump_speed_));
            if (arc.top > highest && arc.rise >= loss) {
                Arc turned{highest, arc.rise - gravity_ * distance / speed};
                if (fits(turned, portal)) found[count++] = turned;
            } else {
                loss = gravity_ * distance / speed;
            }
        }
        Arc free = after(arc, loss);
        if (free.rise < 0 && arc.top >= from.slide_bottom && allow_.slides) {
            // On a slope it falls more slowly, and is carried sideways. Both are as if it were faster.
            const double support = from.slide_support;
            const double sine_squared = 1 - squared(support);
            Arc slid = after(
                arc, gravity_ * distance / (speed / sine_squared - free.rise * support / square_root(sine_squared)));
            const double highest = from.slide_top - mul(lesser(slid.rise, 0.0), allow_.cell_time);
            const bool is_all = slid.top <= highest;
            slid.top = lesser(slid.top, highest);
            if (fits(slid, portal)) found[count++] = slid;
            if (is_all) return count;
        }
        if (fits(free, portal)) found[count++] = free;
        return count;
    }

    [[nodiscard]] constexpr double height_of_rise(double speed) const noexcept {
        return mul(squared(speed), height_per_rise_);
    }

    [[nodiscard]] constexpr Arc after(const Arc& arc, double loss) const noexcept {
        const double rise = arc.rise - loss;
        return {rise >= 0 ? arc.top : arc.top - height_of_rise(rise) + height_of_rise(lesser(arc.rise, 0.0)), rise};
    }

    /// Whether some flight gets through a portal. The arc is cut down to those that do.
    constexpr bool fits(Arc& arc, const Portal& portal) const noexcept {
        const double room = arc.top - portal.low;
        if (room < 0) return false;
        // What is that high has spent so much of its rise. With room for a whole jump, it may not have jumped yet.
        if (arc.rise > head_start_ && room < jump_height_ && room < height_of_rise(arc.rise - head_start_))
            arc.rise = square_root(2 * gravity_ * room) + head_start_;
        // Under a ceiling it is no higher than that. The arc is early by up to a cell, in which it must lose nothing.
        if (arc.top > portal.high)
            arc.top = lesser(arc.top, portal.high + (arc.rise > 0 ? height_of_rise(lesser(arc.rise, jump_speed_))
                                                                  : -mul(arc.rise, allow_.cell_time)));
        return true;
    }

    Allowances allow_;
    double gravity_, jump_speed_, jump_height_;
    /// What the time for a cell adds to a rise.
    double head_start_;
    double least_rounding_;
    /// No arc is rounded by much until it is below where a jump would catch an edge as high as its start.
    double exact_fall_;
    double loss_per_length_ = gravity_ / allow_.speed, height_per_rise_ = 0.5 / gravity_;
};

}  // namespace kiln::detail
