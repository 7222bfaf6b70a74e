#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/route.hpp>
#include <kiln/play/walk/routes/field_ways.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace kiln {
namespace detail {

struct FieldPlan;

}  // namespace detail

/// The way to one goal from everywhere on a map, for any number of walkers. The map must outlive it.
class RouteField {
public:
    /// A field that leads nowhere.
    constexpr RouteField() noexcept = default;

    /// For kiln's own use.
    constexpr RouteField(detail::Trusted /*unused*/, detail::FieldWays<> ways) noexcept : ways_(std::move(ways)) {}

    /// For kiln's own use.
    constexpr RouteField(detail::Trusted /*unused*/, const Error& why) noexcept : error_(why) {}

    /// Why routes_to() refused to make it, if it did. It then leads nowhere.
    [[nodiscard]] constexpr const std::optional<Error>& error() const noexcept KILN_LIFETIME_BOUND { return error_; }

    /// The error that find_route() would give for the way from a point, if any.
    template <detail::Lazy = {}>
    [[nodiscard]] constexpr std::optional<Error> error_from(Vector3 point) const noexcept {
        if (error_) return error_;
        const std::uint32_t place = ways_.start_at(point);
        if (place == no_index) return Error(ErrorCode::off_the_map, 0, "the start");
        return ways_.has(place) ? std::nullopt : std::optional(Error(ErrorCode::no_route));
    }

    /// About how far it is to the goal from a point, where crouching, flights and costly ground count extra. Nothing,
    /// if there is no way.
    template <detail::Lazy = {}>
    [[nodiscard]] constexpr std::optional<float> distance_from(Vector3 point) const noexcept {
        const std::uint32_t place = ways_.start_at(point);
        return ways_.has(place) ? std::optional(ways_.tree.cost[place]) : std::nullopt;
    }

private:
    friend struct detail::FieldPlan;

    detail::FieldWays<> ways_;
    std::optional<Error> error_{};
};

/// The ways to the place that is nearest to a point. If the goal or an option is refused, they lead nowhere, and the
/// field has the error.
template <detail::Lazy = {}>
[[nodiscard]] constexpr RouteField routes_to(RouteMap map, Vector3 goal, const RouteOptions& options = {}) {
    const detail::NavReader reader(map);
    if (options.or_nearest)
        return {detail::Trusted{}, Error(ErrorCode::bad_option, 0, "or_nearest is only for find_route")};
    if (const detail::MaybeError checked = check_options(reader, options); !checked)
        return {detail::Trusted{}, checked.error()};
    detail::FilterMemory memory;
    detail::RouteFilter<> filter(reader, options, memory);
    std::uint32_t root = no_index;
    if (const detail::MaybeError found = find_goal(filter, goal, root); !found)
        return {detail::Trusted{}, found.error()};
    return {detail::Trusted{}, detail::FieldWays<>(filter, root)};
}

KILN_EXPLAIN_WRONG_CALLS(routes_to, "write routes_to(map, goal[, RouteOptions])");

}  // namespace kiln
