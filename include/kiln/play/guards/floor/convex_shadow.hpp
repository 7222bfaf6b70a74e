#pragma once

#include <kiln/core/array.hpp>
#include <kiln/play/guards/floor/shadow.hpp>
#include <kiln/play/guards/floor/work.hpp>

namespace kiln::detail {

/// Fills the shadow of a convex body with triangles between its support points, so that none sticks out of it.
template <Core C>
class ConvexShadow {
public:
    /// Only what lies in `reach` matters.
    constexpr ConvexShadow(const C& body, const BoxCore& reach, Array<Shadow>& shadows, WorkBudget& work) noexcept
        : body_(body), reach_(reach), shadows_(shadows), work_(work) {}

    constexpr void add(double sphere_radius) {
        top_ = support({0, 1, 0});
        bottom_ = support({0, -1, 0});
        if (top_.y < reach_.low.y || bottom_.y > reach_.high.y) return;
        const PlanLine along_x{outermost({-1, 0, 0}), outermost({1, 0, 0})};
        const PlanLine along_z{outermost({0, 0, -1}), outermost({0, 0, 1})};
        const double width = along_x.to.x - along_x.from.x;
        const double depth = along_z.to.z - along_z.from.z;
        const auto [from, to] = width >= depth ? along_x : along_z;
        sag_ = sphere_radius * sag_per_radius + greater(width, depth) * sag_per_width;
        keep(shadow_of(from, to, to));
        fill_right_of({from, to});
        fill_right_of({to, from});
    }

private:
    /// How far the outline may bulge beyond a chord, as shares of the sphere's radius and of the shadow's width.
    /// Beyond a chord's end it can be 1.5 times as far, so the manual states twice these.
    static constexpr double sag_per_radius = 0x1p-9;
    static constexpr double sag_per_width = 0x1p-19;
    /// Each step halves the arc on which a round body crosses a height. A body with corners needs only a few.
    static constexpr int most_crossing_steps = 28;
    /// Two splits at least halve a bulge, so only a body whose support points are mere rounding gets this deep.
    static constexpr int most_splits = 40;

    constexpr void keep(const Shadow& shadow) {
        work_.spend(WorkBudget::per_shadow);
        if (meets(shadow, reach_)) shadows_.push_back(shadow);
    }

    constexpr Double3 support(const Double3& direction) noexcept {
        work_.spend(WorkBudget::per_support_point);
        const Double3 point = body_.furthest(direction);
        return body_.radius > 0 ? point + unit(direction) * body_.radius : point;
    }

    /// The point that is furthest along a horizontal direction, of the part between the two heights.
    constexpr Double3 outermost(const Double3& direction) noexcept {
        Double3 outside = support(direction);
        if (outside.y >= reach_.low.y && outside.y <= reach_.high.y) return from_above(outside);
        // Then it is at the nearer height, on a chord whose ends close in on it from both sides.
        const bool above = outside.y > reach_.high.y;
        const double height = above ? reach_.high.y : reach_.low.y;
        Double3 inside = above ? bottom_ : top_;
        for (int step = 0; step < most_crossing_steps; ++step) {
            const Double3 chord = outside - inside;
            const double run = dot(chord, direction);
            const Double3 normal = direction * magnitude(chord.y) + Double3{0, above ? -run : run, 0};
            const Double3 next = support(normal);
            if (dot(normal, next - inside) <= 0 || dot(normal, next - outside) <= 0) break;
            ((above ? next.y > height : next.y < height) ? outside : inside) = next;
        }
        return from_above(at_height(inside, outside, height));
    }

    constexpr void fill_right_of(const PlanLine& chord, int splits_left = most_splits) {
        if (splits_left == 0 || work_.is_spent()) return;
        const Double3 normal = right_normal(chord);
        if (normal == Double3{} || dot(normal, reach_.furthest(normal) - chord.from) < -sag_) return;
        const Double3 apex = outermost(normal);
        if (dot(normal, apex - chord.from) <= sag_) return;
        keep(shadow_of(chord.from, apex, chord.to));
        fill_right_of({chord.from, apex}, splits_left - 1);
        fill_right_of({apex, chord.to}, splits_left - 1);
    }

    const C& body_;
    BoxCore reach_;
    Array<Shadow>& shadows_;
    WorkBudget& work_;
    Double3 top_{}, bottom_{};
    double sag_ = 0;
};

}  // namespace kiln::detail
