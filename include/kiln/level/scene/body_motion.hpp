#pragma once

#include <kiln/level/scene/body.hpp>
#include <kiln/level/scene/body_space.hpp>

// In one step a body goes from `previous` to `placement`: its origin in a straight line, while it turns evenly by the
// shorter way. A sweep follows that in legs. In each the body stands still, and the shape moves relative to it.
// Its scale is the same throughout, so rigid frames tell how its points move.

namespace kiln::detail {

/// The most that a body turns in one leg, in radians.
inline constexpr float leg_angle = 0x1p-5f;
/// How far a straight leg may stray from a point's true path, as a share of the point's distance from the body's origin
/// or of how far it travels. An arc of leg_angle strays by this much.
inline constexpr double leg_error = 0x1p-13;
static_assert(leg_error >= leg_angle * leg_angle / 8);

/// A body's placement at the start of the step.
template <AnyBody B>
constexpr const RigidTransform& start_of(const B& body) noexcept {
    return body.previous && is_valid(*body.previous) ? *body.previous : body.placement;
}

/// One leg of a body's motion. The default is the whole step of a body that stands still.
struct Leg {
    float begin = 0, end = 1;
    bool moves = false, turns = false;
    Quaternion last_rotation{};

    /// The t in the whole step, of a share of this leg.
    [[nodiscard]] constexpr double time(double share) const noexcept { return begin + mul(share, double{end} - begin); }
};

/// Some of the `count` legs of a body's motion.
struct LegRange {
    int first = 0, end = 1, count = 1;
};

/// The legs of a body's motion.
class BodyMotion {
public:
    constexpr BodyMotion(const RigidTransform& from, const RigidTransform& to) noexcept : from_(from), to_(to) {}

    /// How many legs it takes to follow a point that moves by `shape_motion` meanwhile.
    [[nodiscard]] constexpr int leg_count(const Double3& point, const Double3& shape_motion) const noexcept {
        if (!turns()) return 1;
        const Vector4 from = components(normalize(from_.rotation));
        const Vector4 to = components(normalize(dot(from_.rotation, to_.rotation) < 0 ? -to_.rotation : to_.rotation));
        const double angle = 4 * math::atan2(length(to - from), length(to + from));
        // A path that is straight in the world bends in the body's space, by a quarter of each leg's angle times its
        // travel.
        const double travel = length(shape_motion - shift());
        const double scale = greater(travel, length(point - widen(from_.translation)));
        const double for_travel = travel > 0 ? square_root(mul(angle, travel / scale) / (4 * leg_error)) : 0;
        return 1 + static_cast<int>(greater(angle / leg_angle, for_travel));
    }

    /// The legs in which such a point may be within `reach` of the body's origin. A body that turns as it goes a long
    /// way has up to a hundred, and is near in few.
    [[nodiscard]] constexpr LegRange legs_within(double reach, const Double3& point,
                                                 const Double3& shape_motion) const noexcept {
        const Double3 start = point - widen(from_.translation), way = shape_motion - shift();
        const double travel = length(way);
        // Far more than the legs stray by, and than anything's rounding.
        const double radius =
            reach + mul<double>(reach + travel, leg_angle) + mul(largest_magnitude(point) + length(start), leg_error);
        const double along = travel > 0 ? -dot(start, way) / travel : 0;
        const double room = mul(radius, radius) - (length_squared(start) - mul(along, along));
        if (room < 0) return {0, 0};
        const double enters = along - square_root(room), leaves = along + square_root(room);
        if (leaves < 0 || enters > travel) return {0, 0};
        const int count = leg_count(point, shape_motion);
        const auto leg_at = [&](double distance) { return static_cast<int>(mul<double>(distance / travel, count)); };
        return {enters <= 0 ? 0 : lesser(leg_at(enters), count - 1),
                leaves >= travel ? count : lesser(leg_at(leaves) + 1, count), count};
    }

    [[nodiscard]] constexpr bool turns() const noexcept { return from_.rotation != to_.rotation; }

    [[nodiscard]] constexpr Leg leg(int index, int count) const noexcept {
        const auto share = [&](int legs) { return static_cast<float>(legs) / static_cast<float>(count); };
        return {share(index), share(index + 1), true, turns(), rotation_at(share(index + 1))};
    }

    /// Where the body stands during a leg, if the shape is taken to start that leg where it started the step.
    [[nodiscard]] constexpr DoubleTransform frame_in(const Leg& leg, const Double3& shape_motion) const noexcept {
        return frame_at(leg.begin, rotation_at(leg.begin), shape_motion);
    }

    /// How a point of the shape moves in a leg, relative to the body that stands in `space`.
    [[nodiscard]] constexpr Double3 relative_motion(const Leg& leg, const BodySpace& space, const Double3& point,
                                                    const Double3& shape_motion) const noexcept {
        if (leg.turns)
            return space.frame.point(frame_at(leg.end, leg.last_rotation, shape_motion).local_point(point)) - point;
        // A shape that rides along differs from the body by the rounding of its placements, which is no motion at all.
        const Double3 relative = shape_motion - shift();
        const Double3 rounding = rounding_by_axis({widen(from_.translation), widen(to_.translation)});
        const auto beyond_rounding = [&](int axis) {
            const double noise = lesser(rounding[axis], magnitude(shape_motion[axis]) * riding_error);
            return magnitude(relative[axis]) <= noise ? 0 : relative[axis];
        };
        return {beyond_rounding(0), beyond_rounding(1), beyond_rounding(2)};
    }

private:
    /// The greatest share of a rider's own motion that is put down to rounding, so that a slow, distant body still
    /// counts.
    static constexpr double riding_error = 0x1p-8;

    [[nodiscard]] constexpr Double3 shift() const noexcept { return widen(to_.translation) - widen(from_.translation); }

    [[nodiscard]] constexpr Quaternion rotation_at(float t) const noexcept {
        if (t == 0 || !turns()) return from_.rotation;
        return t == 1 ? to_.rotation : slerp(normalize(from_.rotation), normalize(to_.rotation), t);
    }

    [[nodiscard]] constexpr DoubleTransform frame_at(double t, const Quaternion& rotation,
                                                     const Double3& shape_motion) const noexcept {
        DoubleTransform frame = frame_of(rotation, from_.translation);
        frame.origin = frame.origin + (shift() - shape_motion) * t;
        return frame;
    }

    RigidTransform from_, to_;
};

}  // namespace kiln::detail
