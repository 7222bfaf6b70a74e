#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/scene/rounding.hpp>
#include <kiln/play/walk/space/blocked.hpp>
#include <kiln/play/walk/space/convex.hpp>
#include <kiln/play/walk/witness/zone_tests.hpp>

#include <optional>
#include <utility>

// What it is to touch a target, for a character at one place and for the envelope over a cell.

namespace kiln::detail {

template <Lazy = {}>
class Target {
public:
    /// It is a point, some convex pieces, or both.
    constexpr Target(const Agent& agent, const FacetTree& solids, Optional<Vector3> point, Array<ConvexPiece> pieces)
        : agent_(agent), frame_(agent.frame()), solids_(solids), point_(point), pieces_(std::move(pieces)) {
        if (point_) bounds_ = swept_box(frame_, core_of(*point_), {});
        for (const ConvexPiece& piece : pieces_) {
            bounds_ = joined(bounds_, grown(swept_box(frame_, piece, {}), piece.bulge));
            bulge_ = greater(bulge_, piece.bulge);
        }
    }

    /// Where the feet must be to touch it, in the grid's frame.
    [[nodiscard]] constexpr BoxCore reach() const noexcept {
        BoxCore box = grown(bounds_, agent_.radius + gap_at(narrow(component_max(bounds_.high, -bounds_.low))));
        box.low.y -= agent_.height - agent_.radius;
        return box;
    }

    /// To the surface of the nearest piece.
    template <Core C>
    [[nodiscard]] constexpr Nearest nearest_piece(const C& core) const noexcept {
        Nearest best{{endless, 0, 0}, {}};
        for (const ConvexPiece& piece : pieces_) {
            Nearest found = nearest_cores(core, piece);
            const Double3 rounding = unit(found.offset) * lesser(piece.radius, length(found.offset));
            best.keep_nearer({found.offset - rounding, found.on_b + rounding});
        }
        return best;
    }

    /// Its point that is nearest to a character.
    [[nodiscard]] constexpr Vector3 nearest_to(const Vector3& feet) const noexcept {
        return point_ ? *point_ : narrow(nearest_piece(core_of(touching_shape(agent_, feet, false))).on_b);
    }

    /// Whether a character touches it.
    constexpr bool operator()(const Vector3& feet, bool crouched) const {
        const Double3 local = frame_.local_direction(widen(feet));
        if (!overlap(reach(), {local, local})) return false;
        const SegmentCore capsule = core_of(touching_shape(agent_, feet, crouched));
        const double height = crouched ? agent_.crouch_height : agent_.height;
        if (point_ && is_in_cylinder({{local.x, local.z}, {local.x, local.z}}, local.y, local.y + height) &&
            is_in_sight(nearest(core_of(*point_), capsule).on_b, widen(*point_)))
            return true;
        if (pieces_.empty()) return false;
        const Nearest found = nearest_piece(capsule);
        const double gap = length(found.offset) - agent_.radius;
        return gap <= 0 || (gap <= gap_at(feet) && is_in_sight(found.on_b + found.offset, found.on_b));
    }

    /// Feet over an area that may touch it, if they are above `low` and the head is below `head`. It is empty only if
    /// no such feet can. Both are in the grid's frame.
    [[nodiscard]] constexpr Optional<Double3> spot_in(const PlanRectangle& area, double low, double head) const {
        if (!may_be_touched(area, low, head)) return std::nullopt;
        const SmallestCapsule capsule{agent_.radius, agent_.crouch_height, agent_.radii(skin_per_radius / 2)};
        const BoxCore in_reach = reach();
        low = greater(low, in_reach.low.y);
        head = lesser(head, in_reach.high.y + agent_.height);
        Array<Obstacle> facets;
        const BoxCore box = grown(area.between({low, head}), agent_.radius + capsule.gap);
        solids_.any_in(box, [&](std::uint32_t index) {
            if (const Facet facet = solids_.at(index); overlap(box_in(frame_, facet), box))
                facets.push_back({facet, frame_});
            return false;
        });
        Obstacles obstacles;
        for (const Obstacle& facet : facets) obstacles.push_back(&facet);
        BlockedHeights<> blocked(capsule);
        return search(area, {low, head}, blocked, obstacles, obstacles.empty() ? 0 : walk_settings.touch_halvings);
    }

private:
    /// What lies on a surface is touched across the gap that the mover keeps from that.
    [[nodiscard]] constexpr double gap_at(const Vector3& point) const noexcept { return agent_.precision_at(point); }

    /// A marker is often on the floor, where a capsule is round, so a point counts if it is in the cylinder round that.
    [[nodiscard]] constexpr bool is_in_cylinder(const PlanRectangle& area, double low, double head) const noexcept {
        const Double3 point = frame_.local_direction(widen(*point_));
        const Double3 beside{point.x - clamped(point.x, area.low.x, area.high.x), 0,
                             point.z - clamped(point.z, area.low.z, area.high.z)};
        const double gap = gap_at(*point_);
        return point.y >= low - agent_.radii(0.5) && point.y <= head + gap && length(beside) <= agent_.radius + gap;
    }

    /// Ground is no obstacle to a look down, since a marker may be sunk in it.
    [[nodiscard]] constexpr bool is_looked_down_on(const Double3& normal, const Double3& from,
                                                   const Double3& point) const noexcept {
        return dot(from - point, frame_.y) > 0 &&
               magnitude(dot(normal, frame_.y)) >= sine_cosine(agent_.max_slope).cosine;
    }

    /// Whether a point lies on some faces, and all of a shape is behind each of them.
    template <Core C>
    [[nodiscard]] constexpr bool is_behind(const C& core, const Double3& point) const {
        const double rounding = 4 * rounding_reach(narrow(point)) + agent_.radii(motion_noise);
        bool lies_on_one = false;
        const bool sees_one =
            solids_.any_in(swept_box(frame_, PointCore{point, rounding}, {}), [&](std::uint32_t index) {
                const Facet facet = solids_.at(index);
                const TriangleCore face = facet.face();
                const Double3 normal = cross(face.b - face.a, face.c - face.a);
                if (normal == Double3{} || length(nearest(PointCore{point}, face).offset) > rounding) return false;
                lies_on_one = true;
                return dot(core.furthest(normal) - point, normal) > 0 ||
                       is_looked_down_on(unit(normal), core.furthest(frame_.y), point);
            });
        return lies_on_one && !sees_one;
    }

    [[nodiscard]] constexpr bool is_in_sight(const Double3& from, const Double3& point) const {
        const Double3 way = point - from;
        // Within the capsule there is nothing to be in the way.
        if (length(way) < agent_.radius) return true;
        const PointCore eye{from};
        const double short_of_it = 1 - gap_at(narrow(point)) / (4 * length(way));
        return !is_behind(eye, point) && !solids_.any_in(swept_box(frame_, eye, way), [&](std::uint32_t index) {
            const Facet facet = solids_.at(index);
            const Double3 normal = unit(cross(widen(facet.b) - widen(facet.a), widen(facet.c) - widen(facet.a)));
            return !is_looked_down_on(normal, from, point) && facet.with_core([&](const auto& core) {
                return cores_overlap(SegmentCore{from, from + way * short_of_it}, core);
            });
        });
    }

    [[nodiscard]] constexpr bool may_be_touched(const PlanRectangle& area, double low, double head) const {
        const BoxCore in_reach = reach();
        if (!overlap(in_reach, area.between({low, greater(head - agent_.crouch_height, low)}))) return false;
        low = greater(low, in_reach.low.y);
        head = lesser(head, in_reach.high.y + agent_.height);
        const auto axes = placed(area.between({low + agent_.radii(1 - touch_depth), head - agent_.radius}), frame_);
        if (point_ && is_in_cylinder(area, low, head) && !is_behind(axes, widen(*point_))) return true;
        if (pieces_.empty()) return false;
        const Nearest found = nearest_piece(axes);
        const double gap = length(found.offset) - agent_.radius - bulge_;
        return gap <= 0 || (gap <= gap_at(narrow(found.on_b)) && !is_behind(axes, found.on_b));
    }

    /// `body` is from the lowest feet to the highest head.
    constexpr Optional<Double3> search(const PlanRectangle& area, const Heights& body, BlockedHeights<>& blocked,
                                       const Obstacles& obstacles, int halvings) const {
        for (const Heights& free : HeightSet(blocked.free_over(area, obstacles))) {
            const Heights part = common(body, {free.low, free.high + agent_.crouch_height});
            if (part.high - part.low < agent_.crouch_height - agent_.radii(skin_per_radius) ||
                !may_be_touched(area, part.low, part.high))
                continue;
            if (halvings == 0) {
                const double height = (bounds_.low.y + bounds_.high.y - agent_.height) / 2;
                return Double3{area.center().x, greater(lesser(height, part.high - agent_.height), part.low),
                               area.center().z};
            }
            for (int i = 0; i < 4; ++i) {
                if (const Optional<Double3> spot = search(area.part(i), part, blocked, obstacles, halvings - 1))
                    return spot;
            }
        }
        return std::nullopt;
    }

    Agent agent_;
    DoubleTransform frame_;
    FacetTree solids_;
    Optional<Vector3> point_;
    Array<ConvexPiece> pieces_;
    /// In the grid's frame.
    BoxCore bounds_ = core_of(empty_box);
    double bulge_ = 0;
};

}  // namespace kiln::detail
