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

/// - `leads_from_anywhere` is whether it has a point by every spot of ground.
/// - `leg(name)` is empty at the goal, and for a point that is not on the way.
/// - `locate(feet)` is the leg to take up.
/// - `left_from(point)` falls along the way.
/// - `is_clear(leg, feet)` is whether a walker who has strayed there from a leg is sure to touch no zone.
template <class T>
concept Plan = requires(const T& plan, const LegName& name, const PlannedLeg& leg, const Vector3& feet) {
    { T::leads_from_anywhere } -> std::convertible_to<bool>;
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

constexpr double distance_from_leg(const Agent& agent, const RouteLeg& leg, const Vector3& feet) noexcept {
    return agent.horizontal_distance(feet, nearest_on(agent, leg, feet));
}

constexpr bool is_within_room(const Agent& agent, const RouteLeg& leg, const Vector3& feet) noexcept {
    const Double3 off = agent.horizontal_way(nearest_on(agent, leg, feet), feet);
    const double leftward = dot(off, cross(widen(agent.up), agent.horizontal_way(leg.from, leg.to.position)));
    const Room& room = leg.to.room;
    return length(off) <= (leftward > 0   ? room.left
                           : leftward < 0 ? room.right
                                          : lesser(room.left, room.right)) +
                              agent.precision_at(feet);
}

constexpr bool is_on_foot(Move move) noexcept { return move == Move::walk || move == Move::crouch; }

struct RoutePlan {
    static constexpr bool leads_from_anywhere = false;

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
            // After a missed jump, or beside a ramp, the route is close overhead.
            constexpr double climbing_cost = 16;
            const double climb = greater(agent().rise(feet, point) - agent().radius, 0.0);
            const double cost = distance_between(feet, point) + climbing_cost * climb;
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

template <Lazy = {}>
struct WaysPlan {
    static constexpr bool leads_from_anywhere = true;

    const FieldWays<>& ways;

    [[nodiscard]] constexpr const Agent& agent() const noexcept { return ways.map.agent(); }

    [[nodiscard]] constexpr Optional<PlannedLeg> leg(const LegName& name) const noexcept {
        if (!ways.has(name.point)) return std::nullopt;
        const Hop hop = name.is_joining ? Hop{name.point} : ways.next(name.point);
        if (hop.to == no_index) return std::nullopt;
        return PlannedLeg{{ways.map.position(name.point), ways.waypoint(name.point, hop)}, name, hop.to};
    }

    [[nodiscard]] constexpr LegName locate(const Vector3& feet) const noexcept { return {ways.start_at(feet), true}; }

    [[nodiscard]] constexpr float left_from(std::uint32_t point) const noexcept { return ways.tree.cost[point]; }

    /// A place that is not beside a zone has a radius of room. Ground that has no way on is as bad as a zone.
    [[nodiscard]] constexpr bool is_clear(const PlannedLeg& /*leg*/, const Vector3& feet) const noexcept {
        const std::uint32_t index = ways.start_at(feet);
        if (!ways.has(index)) return false;
        const Place place = ways.map.place(index);
        return !place.is(Place::by_exit) && ways.price_at(index) > 0 &&
               agent().horizontal_distance(feet, place.position) <= agent().radius;
    }
};

/// All that steering knows of the inside of a field.
struct FieldPlan {
    template <Lazy L = {}>
    static constexpr WaysPlan<L> of(const RouteField& field) noexcept {
        return {field.ways_};
    }
};

template <Lazy = {}>
constexpr RoutePlan plan_of(const Route& route) noexcept {
    return {route};
}
template <Lazy L = {}>
constexpr WaysPlan<L> plan_of(const RouteField& field) noexcept {
    return FieldPlan::of<L>(field);
}

}  // namespace kiln::detail
