#pragma once

#include <kiln/level/traversal/trace.hpp>
#include <kiln/queries/raycast/triangle.hpp>

#include <optional>

namespace kiln::detail {

constexpr RayOptions range_of(const LevelRayOptions& options) noexcept {
    return {options.min_t, options.max_t, options.front_faces_only};
}

/// One ray's question to the triangles of a level.
struct RayQuery {
    const Word* level;
    /// Only where it hides something, so that a caller's default options need not be written to memory.
    const Filter* filter;
    Line line;
    float limit;
    bool front_faces_only;
    bool has_filter;
    /// Whether every triangle counts, from either side.
    bool unfiltered;

    /// Member by member: copying a struct that was just written stalls the processor until the last ray is done.
    KILN_ALWAYS_INLINE constexpr void aim(Level asked, const Ray& ray, const LevelRayOptions& choices) noexcept {
        level = asked.words().data();
        has_filter = !choices.filter.passes_all();
        if (has_filter) filter = &choices.filter;
        front_faces_only = choices.front_faces_only;
        copy_members(line.origin, ray.origin);
        copy_members(line.head, ray.direction);
        line.tail = {};
        line.first = greater(choices.min_t, -math::largest);
        line.last = limit = lesser(choices.max_t, math::largest);
        unfiltered = !has_filter && !front_faces_only;
    }

    /// Whether a bounds shows that the ray meets the triangle within its range.
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr bool proves_hit(const HitBounds& bounds) const noexcept {
        return bounds.sure && bounds.earliest >= line.first && bounds.latest <= line.last;
    }

    /// The t at which the ray hits a triangle that the options let it see, or infinity.
    [[nodiscard]] constexpr float decide(Slot slot, bool proved) const noexcept {
        if (has_filter && !filter->passes(slot.surface(level))) return math::infinity;
        const Triangle triangle = slot.triangle();
        const std::optional<TriangleEntry> found =
            proved ? entry_of(line, triangle, crossing(line, triangle)) : entry(line, triangle);
        return found && (found->front_face || !front_faces_only) ? line.rounded(found->t) : math::infinity;
    }
};

struct AnyHit : RayQuery {
    bool found;

    KILN_ALWAYS_INLINE constexpr void ask(Level asked, const Ray& ray, const LevelRayOptions& choices) noexcept {
        aim(asked, ray, choices);
        found = false;
    }

    KILN_ALWAYS_INLINE constexpr bool operator()(Slot slot, const HitBounds& bounds) noexcept {
        return found = (unfiltered && proves_hit(bounds)) || hits(slot, proves_hit(bounds));
    }

    [[nodiscard]] KILN_NOINLINE constexpr bool hits(Slot slot, bool proved) const noexcept {
        return decide(slot, proved) < math::infinity;
    }

    constexpr void report(bool& answer) const noexcept { answer = found; }
};

/// Keeps the hit with the least t, and then the lowest index. While a bounds shows which of two hits is nearer, neither
/// is worked out, so most rays compute just one t.
struct NearestHit : RayQuery {
    /// The best hit's t is from here to `limit`.
    float earliest;
    Slot best;

    KILN_ALWAYS_INLINE constexpr void ask(Level asked, const Ray& ray, const LevelRayOptions& choices) noexcept {
        aim(asked, ray, choices);
        earliest = math::infinity;
        best = {};
    }

    KILN_ALWAYS_INLINE constexpr bool operator()(Slot slot, const HitBounds& bounds) noexcept {
        if (unfiltered && proves_hit(bounds) && bounds.latest < earliest) [[likely]] {
            best = slot;
            earliest = bounds.earliest;
            limit = bounds.latest;
        } else {
            compare(slot, proves_hit(bounds));
        }
        return false;
    }

    KILN_NOINLINE constexpr void compare(Slot slot, bool proved) noexcept {
        const float t = decide(slot, proved);
        if (t > limit) return;
        if (t >= earliest && earliest != limit) earliest = limit = decide(best, true);
        if (t > earliest || (t == earliest && slot.index() > best.index())) return;
        best = slot;
        earliest = limit = t;
    }

    constexpr void report(std::optional<LevelHit>& answer) const noexcept {
        if (best.leaf == nullptr) return answer.reset();
        LevelHit& hit = answer.emplace();
        hit.triangle = best.index();
        hit.surface = best.surface(level);
#if KILN_HAS_VECTORS
        if !consteval {
            return KILN_KERNEL(describe_hit(line, best, hit));
        }
#endif
        static_cast<TriangleHit&>(hit) = ray_hit(line, best.triangle());
    }
};

}  // namespace kiln::detail
