#pragma once

#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/routes/picker.hpp>

#include <concepts>
#include <cstdint>
#include <expected>

namespace kiln {

/// Gives an unsigned number of at least 30 random bits at each call, as std::mt19937 does.
template <class T>
concept RandomBits = requires(T& random) {
    { random() } -> std::unsigned_integral;
};

/// A place within a distance of a point, to which find_route() has a way from there. It is good ground to wander to:
/// not by a ledge, an exit or a zone, and not in a trap. If there is no other, it is the place nearest to the point.
template <RandomBits Random>
[[nodiscard]] constexpr std::expected<Vector3, Error> random_place(RouteMap map, Vector3 center, float radius,
                                                                   Random& random, const RouteOptions& options = {}) {
    const detail::NavReader reader(map);
    if (!(radius >= 0)) return detail::fail(ErrorCode::bad_option, 0, "the radius is negative or NaN");
    if (const detail::MaybeError checked = check_options(reader, options); !checked)
        return std::unexpected(checked.error());
    detail::RoutePlanner<> planner;
    detail::RouteFilter<> filter(reader, options, planner.filter_memory);
    const std::uint32_t start = start_near(reader, center, [&](std::uint32_t place) { return filter.is_free(place); });
    if (start == no_index) return detail::fail(ErrorCode::off_the_map, 0, "the center");
    const auto below = [&](std::uint32_t count) { return static_cast<std::uint32_t>(random() % count); };
    const std::uint32_t place = detail::PlacePicker<>(filter, planner, start, {center, radius}).pick(below);
    if (!filter.is_free(place))
        return detail::fail(ErrorCode::no_route, 0, "a zone or a gate covers all that is in reach");
    return reader.position(place);
}

KILN_EXPLAIN_WRONG_CALLS(random_place, "write random_place(map, center, radius, random engine[, RouteOptions])");

}  // namespace kiln
