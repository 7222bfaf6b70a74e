#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/route_field.hpp>
#include <kiln/play/walk/witness/follow.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

// What steering asks of a route and of a field. Both are points, with at most one leg from each.

namespace kiln::detail {

/// The leg from a point, or the way to the point itself for a walker who is beside it.
struct LegName {
    std::uint32_t point = no_index;
    bool is_joining = false;
};

struct PlannedLeg : RouteLeg {
    LegName name;
    /// The point at which it ends.
    std::uint32_t end;
};

/// - `leg(name)` is empty at the goal, and for a point that is not on the way.
/// - `locate(feet)` is the leg to take up.
/// - `left_from(point)` falls along the way.
/// - `is_clear(leg, feet)` is whether a walker who has strayed there from a leg is sure to touch no zone.
template <class T>
concept Plan = requires(const T& plan, const LegName& name, const PlannedLeg& leg, const Vector3& feet) {
    { plan.agent() } -> std::convertible_to<const Agent&>;
    { plan.leg(name) } -> std::same_as<Optional<PlannedLeg>>;
    { plan.locate(feet) } -> std::same_as<LegName>;
    { plan.left_from(name.point) } -> std::same_as<float>;
    { plan.is_clear(leg, feet) } -> std::same_as<bool>;
};

/// The point of a leg that is nearest to some feet, seen from above.
constexpr Vector3 nearest_on(const Agent& agent, const RouteLeg& leg, const Vector3& feet) noexcept {
    return point_between(leg.from, leg.to.position, share_done(agent, leg.from, leg.to.position, feet));
}

constexpr bool is_within_room(const Agent& agent, const RouteLeg& leg, const Vector3& feet) noexcept {
    const Double3 off = agent.horizontal_way(nearest_on(agent, leg, feet), feet);
    const double leftward = dot(off, cross(widen(agent.up), agent.horizontal_way(leg.from, leg.to.position)));
    const Room& room = leg.to.room;
    return length(off) <= (leftward > 0 ? room.left : leftward < 0 ? room.right : lesser(room.left, room.right)) +
                              agent.precision_at(feet);
}

constexpr bool is_on_foot(Move move) noexcept { return move == Move::walk || move == Move::crouch; }

struct RoutePlan {
    const Route& route;

    [[nodiscard]] constexpr const Agent& agent() const noexcept { return route.agent_; }

    [[nodiscard]] constexpr Optional<PlannedLeg> leg(const LegName& name) const noexcept {
        const std::uint32_t end = name.is_joining ? name.point : name.point + 1;
        if (name.point == no_index || end >= count()) return std::nullopt;
        Waypoint to = waypoint(end);
        if (name.is_joining) to.move = Move::walk;
        return PlannedLeg{{waypoint(name.point).position, to}, name, end};
    }

    /// The nearest waypoint, or a walk that it is already on.
    [[nodiscard]] constexpr LegName locate(const Vector3& feet) const noexcept {
        LegName best;
        double least = unbounded;
        const auto offer = [&](const LegName& name, const Vector3& point) {
            // After a missed jump, its landing is close overhead.
            constexpr double climbing_cost = 16;
            const double too_steep =
                agent().rise(feet, point) - agent().horizontal_distance(feet, point) - agent().radii(0.5);
            const double cost = distance_between(feet, point) + climbing_cost * greater(too_steep, 0.0);
            if (cost >= least) return;
            least = cost;
            best = name;
        };
        for (std::uint32_t to = 0; to < count(); ++to) {
            const Waypoint& end = waypoint(to);
            offer({to, true}, end.position);
            if (to == 0 || !is_on_foot(end.move)) continue;
            const Waypoint& start = waypoint(to - 1);
            const Vector3 on_leg = nearest_on(agent(), {start.position, end}, feet);
            if (agent().is_at(feet, on_leg, start.leeway) || distance_between(on_leg, start.position) > agent().radius)
                offer({to - 1}, on_leg);
        }
        return best;
    }

    [[nodiscard]] constexpr float left_from(std::uint32_t point) const noexcept {
        double sum = 0;
        for (; point + 1 < count(); ++point)
            sum += distance_between(waypoint(point).position, waypoint(point + 1).position);
        return narrow(sum);
    }

    [[nodiscard]] constexpr bool is_clear(const PlannedLeg& leg, const Vector3& feet) const noexcept {
        return is_within_room(agent(), leg, feet);
    }

private:
    [[nodiscard]] constexpr std::size_t count() const noexcept { return route.waypoints_.size(); }
    [[nodiscard]] constexpr const Waypoint& waypoint(std::uint32_t i) const noexcept { return route.waypoints_[i]; }
};

struct FieldPlan {
    const RouteField& field;

    [[nodiscard]] constexpr const Agent& agent() const noexcept { return field.map_.agent(); }

    [[nodiscard]] constexpr Optional<PlannedLeg> leg(const LegName& name) const noexcept {
        if (!has(name.point)) return std::nullopt;
        const Hop hop = name.is_joining ? Hop{name.point} : next(name.point);
        if (hop.to == no_index) return std::nullopt;
        return PlannedLeg{{position(name.point), waypoint(name.point, hop)}, name, hop.to};
    }

    [[nodiscard]] constexpr LegName locate(const Vector3& feet) const noexcept { return {place_near(feet), true}; }

    [[nodiscard]] constexpr float left_from(std::uint32_t point) const noexcept {
        return field.distance_from(position(point)).value_or(math::largest);
    }

    /// No point of a floor is further than this from a place, and a place that is not by a zone has a radius of room.
    [[nodiscard]] constexpr bool is_clear(const PlannedLeg& /*leg*/, const Vector3& feet) const noexcept {
        const std::uint32_t place = place_near(feet);
        return place != no_index && !is_by_zone(place) &&
               agent().horizontal_distance(feet, position(place)) <= agent().radius;
    }

private:
    // All that steering knows of the inside of a field.

    [[nodiscard]] constexpr bool has(std::uint32_t place) const noexcept {
        return place < field.map_.place_count() && field.tree_.has(place);
    }
    [[nodiscard]] constexpr std::uint32_t place_near(const Vector3& feet) const noexcept {
        return field.place_near(feet);
    }
    [[nodiscard]] constexpr Vector3 position(std::uint32_t place) const noexcept { return field.map_.position(place); }
    [[nodiscard]] constexpr Hop next(std::uint32_t place) const noexcept {
        // How many walks one leg may stand for. It bounds the work of a step.
        constexpr int longest_leg = 12;
        return legs().from(place, longest_leg);
    }
    [[nodiscard]] constexpr Waypoint waypoint(std::uint32_t from, Hop hop) const noexcept {
        return legs().waypoint(from, hop);
    }
    /// Whether it is within a radius of touching an exit or an avoided zone.
    [[nodiscard]] constexpr bool is_by_zone(std::uint32_t place) const noexcept {
        return field.map_.place(place).is(Place::by_exit) ||
               (!field.clearances_.empty() && field.clearances_[place] != Clearance::clear);
    }
    [[nodiscard]] constexpr Legs<> legs() const noexcept {
        return {field.map_, field.tree_.toward_root, field.clearances_};
    }
};

template <Lazy = {}>
constexpr RoutePlan plan_of(const Route& route) noexcept {
    return {route};
}
template <Lazy = {}>
constexpr FieldPlan plan_of(const RouteField& field) noexcept {
    return {field};
}

}  // namespace kiln::detail
