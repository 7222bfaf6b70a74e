#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/routes/taut_way.hpp>

#include <cstdint>
#include <expected>
#include <span>
#include <utility>

namespace kiln {
namespace detail {

struct RoutePlan;

/// The nearest place to a point that touches nothing which is to be avoided.
template <Lazy = {}>
constexpr std::uint32_t open_place_near(const OpenMap<>& map, const Vector3& point) {
    return map.nearest(point, [&](std::uint32_t place) { return map.clearance(place) != Clearance::blocked; });
}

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
        : agent_(agent), waypoints_(std::move(points)) {
        std::uint64_t hash = detail::hash_seed;
        for (const Waypoint& waypoint : waypoints_) {
            for (const float number : {waypoint.position.x, waypoint.position.y, waypoint.position.z})
                hash = detail::hash_word(hash, std::bit_cast<std::uint32_t>(number));
        }
        id_ = static_cast<std::uint32_t>(hash) | 1;
    }

    /// The first is where it starts.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const Waypoint> waypoints() const noexcept KILN_LIFETIME_BOUND {
        return detail::span_of<L>(waypoints_.data(), waypoints_.size());
    }

    /// The sum of the straight lines between its waypoints, less its links.
    [[nodiscard]] constexpr float length() const noexcept {
        double sum = 0;
        for (std::size_t i = 1; i < waypoints_.size(); ++i) {
            if (waypoints_[i].move != Move::link)
                sum += detail::distance_between(waypoints_[i - 1].position, waypoints_[i].position);
        }
        return detail::narrow(sum);
    }

private:
    friend struct detail::RoutePlan;

    detail::Agent agent_{};
    detail::Array<Waypoint> waypoints_;
    /// Odd, where a field's is even.
    std::uint32_t id_ = 1;
};

/// About the quickest way between the places of a map that are nearest to two points.
template <detail::Lazy = {}>
[[nodiscard]] constexpr std::expected<Route, Error> find_route(WalkMap map, Vector3 from, Vector3 to,
                                                               const RouteOptions& options = {}) {
    if (const detail::MaybeError checked = detail::check_avoided(options.avoid); !checked)
        return std::unexpected(checked.error());
    const detail::OpenMap<> open(map, options.avoid);
    const std::uint32_t start[] = {open_place_near(open, from)};
    const std::uint32_t goal = open_place_near(open, to);
    if (start[0] == no_index || goal == no_index)
        return detail::fail(ErrorCode::off_the_map, 0, start[0] == no_index ? "the start" : "the goal");
    const detail::PathTree tree = ways_from(open, start, goal);
    if (!tree.has(goal)) return detail::fail(ErrorCode::no_route);
    const auto toward_root = [&](std::uint32_t place) { return tree.toward_root[place]; };
    return Route(detail::Trusted{}, open.agent(), detail::TautWay<>(open, toward_root, goal).waypoints());
}

KILN_EXPLAIN_WRONG_CALLS(find_route, "write find_route(map, from, to[, RouteOptions])");

}  // namespace kiln
