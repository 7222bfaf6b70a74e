#pragma once

#include <kiln/play/guards/fits.hpp>
#include <kiln/play/guards/rim.hpp>
#include <kiln/play/mover.hpp>
#include <kiln/play/mover/buried.hpp>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

namespace kiln {
namespace detail {

/// A character that walks for can_walk(), and is checked after every step.
template <Scene S>
class TestWalker {
public:
    constexpr TestWalker(const S& scene, const Capsule& capsule, const MoverOptions& options) noexcept
        : scene_(scene), capsule_(capsule), options_(options), limits_(options, capsule.radius) {}

    constexpr Verdict start_at(const Vector3& point) {
        now_ = move_and_slide(capsule_, {point}, narrow(limits_.up * -leeway()), scene_, options_);
        note_position();
        const Verdict standing = stands(std::nullopt);
        const auto solid = standing ? buried_in(scene_, capsule_, now_.state.position, options_) : std::nullopt;
        return solid ? fail("the character is buried in ", *solid) : standing;
    }

    constexpr Verdict walk_to(const Vector3& goal) noexcept {
        while (length(ahead(goal, now_)) > capsule_.radius * arrival + mover_skin(capsule_, goal)) {
            if (const Verdict stepped = step_toward(goal); !stepped) return stepped;
        }
        const double height = dot(widen(goal) - widen(now_.state.position), limits_.up);
        // On a slope the capsule rests above the ground that is under its axis.
        const Double3 normal = widen(now_.ground->normal);
        const double lift = limits_.walkable(normal) ? capsule_.radius / limits_.rise(normal) - capsule_.radius : 0;
        const bool is_there = height <= leeway() && -height <= leeway() + lift;
        return is_there ? Verdict::pass() : fail("it arrives at the wrong height, on ", *now_.ground);
    }

private:
    /// How near to a point of the route it must come, in radii.
    static constexpr double arrival = 1.0 / 8;
    /// The shortest stride, in radii. A gap that is wider than the capsule by less than this may be crossed.
    static constexpr double least_stride = 1.0 / 16;
    /// A step that gains less than this share of its stride is blocked.
    static constexpr double least_gain = 1.0 / 64;

    /// How far in height a point of the route may be from the ground.
    [[nodiscard]] constexpr double leeway() const noexcept { return limits_.step_height + capsule_.radius; }

    [[nodiscard]] constexpr Double3 ahead(const Vector3& point, const MoveResult& from) const noexcept {
        return limits_.level_part(widen(point) - widen(from.state.position));
    }

    constexpr Verdict step_toward(const Vector3& goal) noexcept {
        const MoveResult before = now_;
        const Double3 way = ahead(goal, before);
        // A long stride could carry it over a gap that a slower walker falls into.
        double stride = 2 * lesser<double>(length(way), capsule_.radius);
        do {
            stride /= 2;
            now_ = move_and_slide(capsule_, before.state, narrow(unit(way) * stride), scene_, options_);
        } while (now_.ground && stride > capsule_.radius * least_stride && !is_held_since(before));
        note_position();
        const Verdict standing = stands(before.ground);
        if (!standing || length(way) - length(ahead(goal, now_)) >= stride * least_gain) return standing;
        return fail("the character is blocked by ", now_.wall.value_or(now_.ceiling.value_or(*now_.ground)));
    }

    /// Keeps the turns of its way, or the last of them.
    constexpr void note_position() noexcept {
        const Vector3& here = now_.state.position;
        const std::size_t size = way_.size();
        const auto is_straight_on = [&] {
            const SegmentCore leg{widen(way_[size - 2].position), widen(here)};
            return length(nearest(PointCore{widen(way_[size - 1].position)}, leg).offset) <= mover_skin(capsule_, here);
        };
        if (size < 2 || !is_straight_on()) {
            if (way_.push_back({here})) return;
            for (std::size_t i = 1; i < size; ++i) way_[i - 1] = way_[i];
        }
        way_[size - 1] = {here};
    }

    /// Whether, all the way, one of the two points that it stood on was under the capsule.
    [[nodiscard]] constexpr bool is_held_since(const MoveResult& before) const noexcept {
        const Double3 foot = limits_.level_part(
            widen(dot(widen(capsule_.b) - widen(capsule_.a), limits_.up) < 0 ? capsule_.b : capsule_.a));
        const Double3 first = ahead(before.ground->point, before) - foot;
        const Double3 second = ahead(now_.ground->point, before) - foot;
        const SegmentCore path{{}, ahead(now_.state.position, before)};
        const Double3 between = nearest(PointCore{(first + second) / 2}, path).on_b;
        return greater(length(first - between), length(second - between)) <=
               capsule_.radius + 2.0 * mover_skin(capsule_, now_.state.position);
    }

    [[nodiscard]] constexpr Verdict stands(const std::optional<LevelContact>& last_ground) const noexcept {
        // The mover goes on as well as it can where there is no room.
        const Verdict room = fits(scene_, transform(capsule_, RigidTransform{now_.state.position}),
                                  {options_.filter, options_.skip_body, options_.layers});
        if (!room) return fail((Name("the character ") << room.cause.view()).view());
        if (now_.stuck) return fail("the character is stuck in ", *now_.pusher);
        if (now_.ground) return Verdict::pass();
        if (last_ground) return fail("the character falls off ", *last_ground);
        const auto rim = rim_beside(provider_of(scene_, options_), widen(now_.state.position), limits_.up, leeway());
        return fail(with_rim("the character falls", rim, scene_).view());
    }

    [[nodiscard]] constexpr Verdict fail(std::string_view cause) const noexcept {
        Verdict verdict = Verdict::fail("can_walk", cause, now_.state.position);
        verdict.witness = way_;
        return verdict;
    }

    [[nodiscard]] constexpr Verdict fail(std::string_view what, const Part& part) const noexcept {
        return fail((Name(what) << name_of(part, scene_).view()).view());
    }

    const S& scene_;
    const Capsule& capsule_;
    const MoverOptions& options_;
    MoverLimits limits_;
    MoveResult now_{};
    Witness way_;
};

}  // namespace detail

/// Passes if move_and_slide() takes a character from each point of a route to the next, a radius at a time, always on
/// the ground and cutting into nothing. The points are positions of the capsule's origin, within a step and a radius
/// in height. It must not start buried, as can_stand() judges that. A failure has the way that it went as its witness.
template <Scene S>
[[nodiscard]] constexpr Verdict can_walk(const S& scene, const Capsule& capsule, std::span<const Vector3> route,
                                         const MoverOptions& options = {}) {
    bool valid = detail::is_valid(capsule) && capsule.radius > 0 && detail::is_valid(options) && !route.empty();
    for (const Vector3& point : route) valid = valid && is_finite(point);
    if (!valid) return detail::invalid_input("can_walk");
    detail::TestWalker<S> walker(scene, capsule, options);
    Verdict verdict = walker.start_at(route.front());
    for (const Vector3& goal : route) {
        if (verdict) verdict = walker.walk_to(goal);
    }
    return verdict;
}

/// The same, with the route in braces.
template <Scene S>
[[nodiscard]] constexpr Verdict can_walk(const S& scene, const Capsule& capsule, std::initializer_list<Vector3> route,
                                         const MoverOptions& options = {}) {
    return can_walk(scene, capsule, std::span(route.begin(), route.size()), options);
}

}  // namespace kiln
