#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/route.hpp>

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
    constexpr RouteField(detail::Trusted /*unused*/, const detail::OpenMap<>& map, detail::PathTree tree)
        : map_(map), tree_(std::move(tree)), clearances_(map.clearances) {}

    /// For kiln's own use.
    constexpr RouteField(detail::Trusted /*unused*/, const Error& why) noexcept : error_(why) {}

    /// Why routes_to() refused to make it, if it did. It then leads nowhere.
    [[nodiscard]] constexpr const std::optional<Error>& error() const noexcept KILN_LIFETIME_BOUND { return error_; }

    /// About how far it is to the goal from a point, where crouching and flights count extra. Nothing, if there is no
    /// way.
    [[nodiscard]] constexpr std::optional<float> distance_from(Vector3 point) const noexcept {
        const std::uint32_t place = place_near(point);
        return place != no_index ? std::optional(tree_.cost[place]) : std::nullopt;
    }

private:
    friend struct detail::FieldPlan;

    [[nodiscard]] constexpr std::uint32_t place_near(const Vector3& point) const noexcept {
        const std::uint32_t place = map_.nearest(point, [&](std::uint32_t i) {
            return clearances_.empty() || clearances_[i] != detail::Clearance::blocked;
        });
        return place != no_index && tree_.has(place) ? place : no_index;
    }

    detail::MapReader map_{WalkMap{}};
    detail::PathTree tree_{};
    detail::Array<detail::Clearance> clearances_;
    std::optional<Error> error_{};
};

/// The ways to the place that is nearest to a point. If the map has none near it, or a zone is refused, they lead
/// nowhere, and the field has the error.
template <detail::Lazy = {}>
[[nodiscard]] constexpr RouteField routes_to(WalkMap map, Vector3 goal, const RouteOptions& options = {}) {
    if (const detail::MaybeError checked = detail::check_avoided(options.avoid); !checked)
        return {detail::Trusted{}, checked.error()};
    const detail::OpenMap<> open(map, options.avoid);
    const std::uint32_t root[] = {open_place_near(open, goal)};
    if (root[0] == no_index) return {detail::Trusted{}, Error(ErrorCode::off_the_map, 0, "the goal")};
    return {detail::Trusted{}, open, ways_to(open, root)};
}

KILN_EXPLAIN_WRONG_CALLS(routes_to, "write routes_to(map, goal[, RouteOptions])");

}  // namespace kiln
