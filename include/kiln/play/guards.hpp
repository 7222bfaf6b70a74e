#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/level/queries/sight.hpp>
#include <kiln/play/floor_cover.hpp>
#include <kiln/play/mover.hpp>
#include <kiln/play/verdict.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

// docs/guards.md says exactly what each guard proves.

namespace kiln {

/// The most that a level may cost.
struct Budget {
    std::size_t triangles = SIZE_MAX;  ///< Inclusive.
    std::size_t bytes = SIZE_MAX;      ///< Inclusive, of Level::size_bytes().
};

/// Passes if the level is within the budget.
[[nodiscard]] constexpr Verdict within_budget(Level level, const Budget& budget) noexcept {
    const auto over = [](std::size_t used, std::string_view what, std::size_t allowed) {
        return Verdict::fail("within_budget", (Name() << used << what << allowed).view());
    };
    if (level.triangle_count() > budget.triangles)
        return over(level.triangle_count(), " triangles, over ", budget.triangles);
    return level.size_bytes() > budget.bytes ? over(level.size_bytes(), " bytes, over ", budget.bytes)
                                             : Verdict::pass();
}

/// Passes if content_hash() is as pinned. A failure shows the hash as it now is.
[[nodiscard]] constexpr Verdict has_hash(Level level, std::uint64_t pinned) noexcept {
    const std::uint64_t hash = content_hash(level);
    if (hash == pinned) return Verdict::pass();
    Name cause("the hash is now 0x");
    for (int shift = 60; shift >= 0; shift -= 4)
        cause << std::string_view(detail::hex_digits + ((hash >> shift) & 15), 1);
    return Verdict::fail("has_hash", cause.view());
}

/// Passes if the level has no open_edges().
[[nodiscard]] constexpr Verdict is_closed(Level level, const Filter& filter = {}) {
    const std::vector<Segment> open = open_edges(level, filter);
    if (open.empty()) return Verdict::pass();
    return Verdict::fail("is_closed", (Name() << open.size() << " open edges, the first").view(),
                         lerp(open[0].a, open[0].b, 0.5f));
}

namespace detail {

constexpr Verdict invalid_input(std::string_view guard) noexcept {
    return Verdict::fail(guard, "the input is empty or not finite");
}

constexpr Name described(std::string_view what, const Part& part) noexcept {
    return part.triangle == no_index ? Name(what) << " body " << part.body
                                     : Name(what) << " triangle " << part.triangle;
}

}  // namespace detail

/// Passes if the shape cuts into nothing. Touching is fitting, give or take the rounding of its coordinates.
template <Scene S, Convex Asking = Vector3>
[[nodiscard]] constexpr Verdict fits(const S& scene, const Asking& shape, const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape)) return detail::invalid_input("fits");
    LevelContact deepest[1]{};
    const BoundingBox box = bounding_box(shape);
    if (contacts(scene, shape, deepest, options).total == 0 ||
        deepest[0].depth <= detail::rounding_reach(box.min, box.max))
        return Verdict::pass();
    const Name sinks = Name("sinks ") << detail::readable(deepest[0].depth).view() << " into";
    return Verdict::fail("fits", detail::described(sinks.view(), deepest[0]).view(), deepest[0].point);
}

/// Passes if the first thing below the point is within `max_drop`, and is not too steep to stand on.
template <Scene S>
[[nodiscard]] constexpr Verdict has_ground(const S& scene, Vector3 point, float max_drop,
                                           const MoverOptions& options = {}) noexcept {
    if (!is_finite(point) || !(max_drop >= 0) || !detail::is_valid(options)) return detail::invalid_input("has_ground");
    const detail::MoverLimits limits(options, 0);
    // A point that was put on the floor may have been rounded to just under it.
    const float rounding = detail::narrow(detail::rounding_reach(point, point));
    const auto hit =
        raycast(Ray{point, narrow(-limits.up)}, scene,
                {.min_t = -rounding, .max_t = max_drop, .filter = options.filter, .skip_body = options.skip_body});
    if (!hit) return Verdict::fail("has_ground", "nothing below", point);
    return limits.walkable(detail::widen(hit->normal))
               ? Verdict::pass()
               : Verdict::fail("has_ground", "the ground is too steep", hit->point);
}

/// Passes if no sphere of this radius can drop straight down through the region, wherever over it its centre is.
/// Only what lies between the region's top and bottom counts.
template <std::convertible_to<Level> L>
[[nodiscard]] constexpr Verdict floor_holds(const L& level, const BoundingBox& region, float radius,
                                            const Filter& filter = {}) {
    if (!detail::is_valid(region) || !detail::is_valid_radius(radius)) return detail::invalid_input("floor_holds");
    detail::FloorCover cover(region, radius);
    const BoundingBox reach = detail::grown(region, {radius, 0, radius});
    const LevelOptions options{filter};
    for_each_near(detail::provider_of(level, options), detail::core_of(reach), [&](const detail::LevelPiece& piece) {
        const Triangle& triangle = piece.triangle;
        if (detail::overlap(bounding_box(triangle), reach)) cover.add(triangle);
        return false;
    });
    const auto gap = cover.find_gap();
    if (!gap) return Verdict::pass();
    return Verdict::fail("floor_holds", gap->certain ? "a hole in the floor" : "a gap as wide as the sphere",
                         narrow(gap->place + detail::Double3{0, center(region).y, 0}));
}

/// Passes if line_of_sight() holds.
template <Scene S>
[[nodiscard]] constexpr Verdict sees(const S& scene, Vector3 from, Vector3 to,
                                     const LevelOptions& options = {}) noexcept {
    if (!is_finite(from) || !is_finite(to)) return detail::invalid_input("sees");
    const std::optional<LevelHit> blocker = detail::sight_blocker(scene, from, to, options);
    return blocker ? Verdict::fail("sees", detail::described("blocked by", *blocker).view(), blocker->point)
                   : Verdict::pass();
}

/// Passes if line_of_sight() does not hold.
template <Scene S>
[[nodiscard]] constexpr Verdict cannot_see(const S& scene, Vector3 from, Vector3 to,
                                           const LevelOptions& options = {}) noexcept {
    if (!is_finite(from) || !is_finite(to)) return detail::invalid_input("cannot_see");
    return line_of_sight(scene, from, to, options) ? Verdict::fail("cannot_see", "in plain view", to) : Verdict::pass();
}

/// Passes if move_and_slide() takes a character straight from each point of a route to the next, a radius at a time,
/// always on the ground. The points are positions of the capsule's origin, within a step and a radius in height.
template <Scene S>
[[nodiscard]] constexpr Verdict can_walk(const S& scene, const Capsule& capsule, std::span<const Vector3> route,
                                         const MoverOptions& options = {}) noexcept {
    bool valid = detail::is_valid(capsule) && capsule.radius > 0 && detail::is_valid(options) && !route.empty();
    for (const Vector3& point : route) valid = valid && is_finite(point);
    if (!valid) return detail::invalid_input("can_walk");
    const detail::MoverLimits limits(options, capsule.radius);
    const double leeway = limits.step_height + capsule.radius;
    MoverState state = move_and_slide(capsule, {route.front()}, narrow(limits.up * -leeway), scene, options).state;
    for (const Vector3& goal : route) {
        for (double before = detail::unbounded;;) {
            if (!state.grounded) return Verdict::fail("can_walk", "the character falls", state.position);
            const detail::Double3 ahead = limits.level_part(detail::widen(goal) - detail::widen(state.position));
            const double left = length(ahead);
            if (left <= capsule.radius / 8.0 + mover_skin(capsule, goal)) break;
            if (before - left < capsule.radius / 64.0)
                return Verdict::fail("can_walk", "the character is blocked", state.position);
            before = left;
            state = move_and_slide(capsule, state, narrow(ahead * detail::lesser(1.0, capsule.radius / left)), scene,
                                   options)
                        .state;
        }
        const double height = dot(detail::widen(goal) - detail::widen(state.position), limits.up);
        if (detail::magnitude(height) > leeway)
            return Verdict::fail("can_walk", "it arrives at the wrong height", state.position);
    }
    return Verdict::pass();
}

/// The same, with the route in braces.
template <Scene S>
[[nodiscard]] constexpr Verdict can_walk(const S& scene, const Capsule& capsule, std::initializer_list<Vector3> route,
                                         const MoverOptions& options = {}) noexcept {
    return can_walk(scene, capsule, std::span(route.begin(), route.size()), options);
}

}  // namespace kiln
