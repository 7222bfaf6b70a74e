#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/route_field.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

// What steering asks of a route and of a field. A bookmark whose `from` is its `to` leads to that point from beside it.

namespace kiln::detail {

template <class T>
concept Plan = requires(const T& plan, const Bookmark& bookmark, const Vector3& feet) {
    { plan.agent() } -> std::convertible_to<const Agent&>;
    { plan.owns(bookmark) } -> std::same_as<bool>;
    { plan.leg(bookmark) } -> std::same_as<RouteLeg>;
    { plan.after(bookmark) } -> std::same_as<Optional<Bookmark>>;
    { plan.locate(feet) } -> std::same_as<Optional<Bookmark>>;
};

struct RoutePlan {
    const Route& route;

    [[nodiscard]] constexpr const Agent& agent() const noexcept { return route.agent_; }

    [[nodiscard]] constexpr bool owns(const Bookmark& bookmark) const noexcept {
        return bookmark.plan == route.id_ && bookmark.from <= bookmark.to && bookmark.to < route.waypoints_.size();
    }

    [[nodiscard]] constexpr RouteLeg leg(const Bookmark& bookmark) const noexcept {
        Waypoint to = route.waypoints_[bookmark.to];
        if (bookmark.from == bookmark.to) to.move = Move::walk;
        return {route.waypoints_[bookmark.from].position, to};
    }

    [[nodiscard]] constexpr Optional<Bookmark> after(const Bookmark& bookmark) const noexcept {
        if (bookmark.to + 1 == route.waypoints_.size()) return std::nullopt;
        return Bookmark{route.id_, bookmark.to, bookmark.to + 1};
    }

    /// The nearest waypoint, or a walk that it is already on.
    [[nodiscard]] constexpr Optional<Bookmark> locate(const Vector3& feet) const noexcept {
        Optional<Bookmark> best;
        double least = unbounded;
        const auto offer = [&](std::uint32_t from, std::uint32_t to, const Vector3& point) {
            // After a missed jump, its landing is close overhead.
            constexpr double climbing_cost = 16;
            const double too_steep =
                agent().rise(feet, point) - agent().horizontal_distance(feet, point) - agent().radii(0.5);
            const double cost = distance_between(feet, point) + climbing_cost * greater(too_steep, 0.0);
            if (cost >= least) return;
            least = cost;
            best = Bookmark{route.id_, from, to};
        };
        for (std::uint32_t to = 0; to < route.waypoints_.size(); ++to) {
            const Waypoint& end = route.waypoints_[to];
            offer(to, to, end.position);
            if (to == 0 || (end.move != Move::walk && end.move != Move::crouch)) continue;
            const Waypoint& start = route.waypoints_[to - 1];
            const Vector3 on_leg =
                point_between(start.position, end.position, share_done(agent(), start.position, end.position, feet));
            if (agent().is_at(feet, on_leg, start.leeway) || distance_between(on_leg, start.position) > agent().radius)
                offer(to - 1, to, on_leg);
        }
        return best;
    }
};

struct FieldPlan {
    const RouteField& field;

    [[nodiscard]] constexpr const Agent& agent() const noexcept { return field.ways_.map.agent(); }

    /// A leg stays good in any field of the same map, so a new goal does not spoil a jump.
    [[nodiscard]] constexpr bool owns(const Bookmark& bookmark) const noexcept {
        const PlaceReader& map = field.ways_.map;
        return bookmark.plan == id() && greater(bookmark.from, bookmark.to) < map.place_count() &&
               field.ways_.has(bookmark.to) &&
               (bookmark.flight == no_index || bookmark.flight < map.tables.flights.count);
    }

    [[nodiscard]] constexpr RouteLeg leg(const Bookmark& bookmark) const noexcept {
        return {field.ways_.map.position(bookmark.from),
                field.ways_.waypoint(bookmark.from, {bookmark.to, bookmark.flight})};
    }

    [[nodiscard]] constexpr Optional<Bookmark> after(const Bookmark& bookmark) const noexcept {
        const Hop hop = field.ways_.next(bookmark.to);
        if (hop.to == no_index) return std::nullopt;
        return Bookmark{id(), bookmark.to, hop.to, hop.flight};
    }

    [[nodiscard]] constexpr Optional<Bookmark> locate(const Vector3& feet) const noexcept {
        const std::uint32_t place = field.ways_.start_at(feet);
        if (!field.ways_.has(place)) return std::nullopt;
        return Bookmark{id(), place, place};
    }

private:
    [[nodiscard]] constexpr std::uint32_t id() const noexcept { return 2 * field.ways_.map.tables.seal.size; }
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
