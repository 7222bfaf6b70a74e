#pragma once

#include <kiln/play/walk/agent.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/play/walk/space/heights.hpp>

// From here on, points are in the grid's frame: Y is up, and X and Z run along the grid.

namespace kiln::detail {

/// A point seen from above.
struct PlanPoint {
    double x, z;
};

/// A facet, made ready to be asked where a ball cuts it.
class Obstacle {
public:
    Double3 corners[3];
    /// Of unit length and not downward, or zero if it has no area.
    Double3 normal{};
    BoxCore box;
    Facet facet;
    /// In its FacetTree.
    std::uint32_t index;

    constexpr Obstacle(const Facet& source, const DoubleTransform& frame, std::uint32_t number = 0) noexcept
        : corners{frame.local_direction(widen(source.a)), frame.local_direction(widen(source.b)),
                  frame.local_direction(widen(source.c))},
          box(box_in(frame, source)),
          facet(source),
          index(number) {
        const Double3 area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (length(area) > length_squared(box.high - box.low) * parallel_sine) {
            winding_ = area.y < 0 ? -1 : 1;
            normal = unit(area) * winding_;
            secant_ = 1 / greater(normal.y, 1 / endless);
        }
        for (int i = 0; i < 3; ++i) {
            const Double3 edge = corners[(i + 1) % 3] - corners[i];
            const double run = square_root(squared(edge.x) + squared(edge.z));
            if (run > magnitude(edge.y) * parallel_sine)
                edges_[i] = {edge.x / run, edge.z / run, run, edge.y / run, length(edge) / run, edge.y / length(edge)};
        }
    }

    /// The heights over a point at which the centre of a ball is within `reach` of the facet. They are one interval,
    /// since the facet is convex.
    [[nodiscard]] KILN_OPTIMISED_INLINE constexpr Heights heights_within(double reach,
                                                                         const PlanPoint& at) const noexcept {
        if (at.x < box.low.x - reach || at.x > box.high.x + reach || at.z < box.low.z - reach ||
            at.z > box.high.z + reach)
            return {};
        reach += facet.radius;
        Heights found;
        if (normal.y > upright_normal) {
            const PlanPoint lean{mul(normal.x, reach), mul(normal.z, reach)};
            const bool from_above = is_over({at.x - lean.x, at.z - lean.z});
            const bool from_below = is_over({at.x + lean.x, at.z + lean.z});
            const double middle = height_at(at), half = mul(reach, secant_);
            if (from_above) found.high = middle + half;
            if (from_below) found.low = middle - half;
            if (from_above && from_below) return found;
        }
        const double reach_squared = squared(reach);
        for (int i = 0; i < 3; ++i) {
            const Edge& edge = edges_[i];
            const double x = at.x - corners[i].x, z = at.z - corners[i].z, y = corners[i].y;
            const double left = reach_squared - squared(mul(x, edge.z) - mul(z, edge.x));
            if (left <= 0) continue;
            if (const double over = reach_squared - mul(x, x) - mul(z, z); over > 0)
                found = joined(found, {y - square_root(over), y + square_root(over)});
            if (edge.run == 0) continue;
            // The ball meets a sloping edge uphill of its centre from above, and downhill from below.
            const double along = mul(x, edge.x) + mul(z, edge.z), half = square_root(left);
            const double uphill = mul(half, edge.sine), middle = y + mul(edge.slope, along);
            if (along + uphill >= 0 && along + uphill <= edge.run)
                found.high = greater(found.high, middle + mul(half, edge.secant));
            if (along - uphill >= 0 && along - uphill <= edge.run)
                found.low = lesser(found.low, middle - mul(half, edge.secant));
        }
        return found;
    }

    /// False only if, seen from above, a point is further than `reach` from it.
    [[nodiscard]] constexpr bool may_be_within(double reach, const PlanPoint& at) const noexcept {
        for (int i = 0; i < 3; ++i) {
            const double inward =
                (mul(at.x - corners[i].x, edges_[i].z) - mul(at.z - corners[i].z, edges_[i].x)) * winding_;
            if (inward < -reach - facet.radius) return false;
        }
        return true;
    }

    /// Of its plane, which must not be upright.
    [[nodiscard]] constexpr double height_at(const PlanPoint& at) const noexcept {
        return corners[0].y - mul(mul(normal.x, at.x - corners[0].x) + mul(normal.z, at.z - corners[0].z), secant_);
    }

    /// As Facet::face(), in the grid's frame.
    [[nodiscard]] constexpr TriangleCore face() const noexcept { return {corners[0], corners[1], corners[2]}; }

    /// 1 if its front faces up over the point, -1 if it faces down there, and otherwise 0. Of two facets that share an
    /// edge, a point under that edge counts for just one.
    [[nodiscard]] constexpr int facing_over(const PlanPoint& at) const noexcept {
        int turns = 0;
        for (int i = 0; i < 3 && normal.y > 0; ++i) {
            const bool rises = corners[i].z < corners[(i + 1) % 3].z;
            const Double3 &from = corners[rises ? i : (i + 1) % 3], &to = corners[rises ? (i + 1) % 3 : i];
            if (from.z <= at.z && at.z < to.z && mul(to.x - from.x, at.z - from.z) > mul(at.x - from.x, to.z - from.z))
                turns += rises ? -1 : 1;
        }
        return turns;
    }

private:
    /// Below this Y of its normal a face is upright: its edges are met first, to within rounding.
    static constexpr double upright_normal = 0x1p-24;

    /// Seen from above: its direction and length, and then the tangent, secant and sine of its slope. All zero if it
    /// is upright.
    struct Edge {
        double x = 0, z = 0, run = 0, slope = 0, secant = 0, sine = 0;
    };

    [[nodiscard]] constexpr bool is_over(const PlanPoint& at) const noexcept {
        for (int i = 0; i < 3; ++i) {
            if ((mul(at.x - corners[i].x, edges_[i].z) - mul(at.z - corners[i].z, edges_[i].x)) * winding_ < 0)
                return false;
        }
        return true;
    }

    Edge edges_[3]{};
    /// The secant is that of its slope.
    double winding_ = 1, secant_ = 0;
};

/// The smallest capsule that the character can be: where it does not fit, the character cannot go.
struct SmallestCapsule {
    double radius, height;
    /// What it keeps from solids at the least.
    double gap;

    /// The heights of the feet over a point at which it is more than `depth` too near an obstacle.
    [[nodiscard]] KILN_NOINLINE constexpr Heights blocked_by(const Obstacle& obstacle, const PlanPoint& at,
                                                             double depth = 0) const noexcept {
        const bool is_zone = obstacle.facet.role != Role::solid;
        const Heights center = obstacle.heights_within((is_zone ? radius - gap : radius + gap) - depth, at);
        if (center.low > center.high) return center;
        return {center.low - (height - radius), center.high - radius + (is_zone ? radius * touch_depth : 0)};
    }
};

}  // namespace kiln::detail
