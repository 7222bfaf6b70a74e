#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/routes/planner.hpp>

#include <cstdint>
#include <expected>
#include <span>
#include <utility>

namespace kiln {
namespace detail {

struct RoutePlan;

}  // namespace detail

/// A way from one point to another, which steer() leads a character along. It needs its map no more.
class Route {
public:
    /// A route with no waypoints.
    constexpr Route() noexcept = default;

    /// A route for this character through these waypoints, such as those of a Verdict's witness.
    constexpr Route(const Character& character, std::span<const Waypoint> points)
        : Route(detail::Trusted{}, detail::agent_of(character), {points.data(), points.data() + points.size()}) {}

    /// For kiln's own use.
    constexpr Route(detail::Trusted /*unused*/, const detail::Agent& agent, detail::Array<Waypoint> points) noexcept
        : agent_(agent), waypoints_(std::move(points)) {}

    /// The first is where it starts.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const Waypoint> waypoints() const noexcept KILN_LIFETIME_BOUND {
        return detail::span_of<L>(waypoints_.data(), waypoints_.size());
    }

    /// The sum of the straight lines between its waypoints, less its links.
    [[nodiscard]] constexpr float length() const noexcept { return detail::narrow(detail::length_of(waypoints_)); }

    /// Whether it ends short of its goal, as RouteOptions::or_nearest allows.
    [[nodiscard]] constexpr bool is_partial() const noexcept { return is_partial_; }

private:
    friend struct detail::RoutePlan;
    template <detail::Lazy>
    friend class BasicRouteWorkspace;

    detail::Agent agent_{};
    detail::Array<Waypoint> waypoints_;
    bool is_partial_ = false;
};

/// The memory of a search, and the last route that it found. It serves one thread at a time.
template <detail::Lazy L>
class BasicRouteWorkspace {
public:
    /// It allocates as it needs to.
    constexpr BasicRouteWorkspace() noexcept = default;

    /// It reserves what any search of a map needs, unless that looks at more than `most_places`.
    constexpr explicit BasicRouteWorkspace(RouteMap map, std::size_t most_places = no_index) {
        const detail::NavReader reader(map);
        const std::size_t places = detail::lesser<std::size_t>(most_places, reader.place_count());
        planner_.reserve(reader, places);
        route_.waypoints_.reserve(planner_.usual_waypoints + places);
    }

    /// It has no waypoints if the last search failed.
    [[nodiscard]] constexpr const Route& route() const noexcept KILN_LIFETIME_BOUND { return route_; }

    /// For kiln's own use.
    [[nodiscard]] constexpr Route take_route(detail::Trusted /*unused*/) noexcept { return std::move(route_); }

    /// For kiln's own use.
    constexpr detail::MaybeError find(detail::Trusted /*unused*/, const detail::NavReader& map, const Vector3& from,
                                      const Vector3& to, const RouteOptions& options) {
        const detail::MaybeError found = planner_.plan(map, from, to, options, route_.waypoints_);
        route_ = {detail::Trusted{}, map.agent(), std::move(route_.waypoints_)};
        route_.is_partial_ = found && !planner_.has_arrived;
        return found;
    }

private:
    detail::RoutePlanner<L> planner_;
    Route route_;
};

/// What find_route() needs, so as to allocate nothing.
using RouteWorkspace = BasicRouteWorkspace<detail::Lazy{}>;

/// Finds about the quickest way between the places that are nearest to two points, and leaves it in a workspace.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr std::expected<void, Error> find_route(RouteMap map, Vector3 from, Vector3 to,
                                                              BasicRouteWorkspace<L>& workspace,
                                                              const RouteOptions& options = {}) {
    return workspace.find(detail::Trusted{}, detail::NavReader(map), from, to, options);
}

/// The same, with memory of its own.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr std::expected<Route, Error> find_route(RouteMap map, Vector3 from, Vector3 to,
                                                               const RouteOptions& options = {}) {
    BasicRouteWorkspace<L> workspace;
    if (const detail::MaybeError found = find_route(map, from, to, workspace, options); !found)
        return std::unexpected(found.error());
    return workspace.take_route(detail::Trusted{});
}

KILN_EXPLAIN_WRONG_CALLS(find_route, "write find_route(map, from, to[, RouteWorkspace][, RouteOptions])");

}  // namespace kiln
