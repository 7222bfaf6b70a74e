#pragma once

#include <kiln/level/scene/found.hpp>
#include <kiln/level/scene/ray_target.hpp>

#include <optional>

// The RayVisitors behind occluded(), raycast() and raycast_all().

namespace kiln::detail {

constexpr bool has_valid_range(const LevelRayOptions& options) noexcept {
    return is_valid(RayOptions{options.min_t, options.max_t});
}

class AnyHit : public RayQuery {
public:
    using Answer = bool;
    static constexpr bool nearest_first = false;

    KILN_ALWAYS_INLINE constexpr void begin(const Ray& ray, const LevelRayOptions& options, bool& answer) noexcept {
        aim(ray, options);
        answer_ = &answer;
        answer = false;
    }

    static constexpr bool trusts(const HitBounds& /*bounds*/) noexcept { return true; }

    constexpr bool on_sure_hit(const RayTarget& /*target*/, const HitBounds& /*bounds*/) noexcept {
        return *answer_ = true;
    }

    constexpr bool on_triangle(const RayTarget& target, bool proved) noexcept {
        return *answer_ = target.time(line, front_faces_only, proved) < math::infinity;
    }

    template <Piece P>
    constexpr bool on_solid(const P& solid) noexcept {
        return *answer_ = solid.hit(line, front_faces_only).has_value();
    }

    constexpr void finish() const noexcept {}

private:
    bool* answer_;
};

/// Keeps the hit with the least t, and then the first Part. While a kernel's bounds show which of two hits is nearer,
/// neither is worked out, so most rays compute just one t.
class NearestHit : public RayQuery {
public:
    using Answer = std::optional<LevelHit>;
    static constexpr bool nearest_first = true;

    KILN_ALWAYS_INLINE constexpr void begin(const Ray& ray, const LevelRayOptions& options, Answer& answer) noexcept {
        aim(ray, options);
        answer_ = &answer;
        answer.reset();
        earliest_ = math::infinity;
        is_pending_ = false;
    }

    [[nodiscard]] constexpr bool trusts(const HitBounds& bounds) const noexcept { return bounds.latest < earliest_; }

    KILN_ALWAYS_INLINE constexpr bool on_sure_hit(const RayTarget& target, const HitBounds& bounds) noexcept {
        pending_ = target;
        is_pending_ = true;
        earliest_ = bounds.earliest;
        limit = bounds.latest;
        return false;
    }

    constexpr bool on_triangle(const RayTarget& target, bool proved) noexcept {
        if (!takes_lead(target.time(line, front_faces_only, proved), {target.stored.index(), target.body}))
            return false;
        pending_ = target;
        is_pending_ = true;
        return false;
    }

    template <Piece P>
    constexpr bool on_solid(const P& solid) noexcept {
        const std::optional<LevelHit> hit = solid.hit(line, front_faces_only);
        if (!hit || !takes_lead(hit->t, solid.part)) return false;
        *answer_ = hit;
        is_pending_ = false;
        return false;
    }

    KILN_ALWAYS_INLINE constexpr void finish() const noexcept {
        if (is_pending_) pending_.fill(line, answer_->emplace());
    }

private:
    /// Whether a hit at exactly `t` beats the best so far. If so, that is the new limit.
    constexpr bool takes_lead(float t, const Part& part) noexcept {
        if (t > limit) return false;
        if (t >= earliest_ && earliest_ != limit) earliest_ = limit = pending_.time(line, false, true);
        if (t > earliest_ || (t == earliest_ && comes_first(is_pending_ ? pending_.part() : Part(**answer_), part)))
            return false;
        earliest_ = limit = t;
        return true;
    }

    Answer* answer_;
    /// The best hit's t is from here to `limit`.
    float earliest_;
    /// Whether the best hit is on `pending_`, and not yet in the answer.
    bool is_pending_;
    RayTarget pending_;
};

struct EveryHit : RayQuery {
    Collector<LevelHit> hits{{}};

    constexpr bool on_triangle(const RayTarget& target, bool proved) noexcept {
        if (target.time(line, front_faces_only, proved) == math::infinity) return false;
        LevelHit hit;
        target.fill(line, hit);
        hits.add(hit);
        return false;
    }

    template <Piece P>
    constexpr bool on_solid(const P& solid) noexcept {
        if (const std::optional<LevelHit> hit = solid.hit(line, front_faces_only)) hits.add(*hit);
        return false;
    }
};

/// A question with one answer for each ray.
template <class T>
concept RayQuestion = OneOf<T, AnyHit, NearestHit>;

}  // namespace kiln::detail
