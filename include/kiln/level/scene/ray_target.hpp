#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/piece.hpp>
#include <kiln/level/scene/selection.hpp>
#include <kiln/level/traversal/trace.hpp>

#include <concepts>
#include <cstdint>

namespace kiln::detail {

/// Stands for the scale of a body that is neither moved nor scaled, which saves every ray a word.
inline constexpr float unmoved = 0;

/// A level's triangle that a ray may hit. Unlike a Piece it loads nothing until it is asked, and most never are.
struct RayTarget {
    StoredTriangle stored;
    std::uint32_t body;
    float scale;
    /// Unused unless it has moved.
    const RigidTransform* placement;

    [[nodiscard]] constexpr bool moved() const noexcept { return scale > unmoved; }
    [[nodiscard]] constexpr Part part() const noexcept { return {stored.index(), body, stored.surface()}; }
    [[nodiscard]] constexpr BodySpace space() const noexcept {
        return moved() ? BodySpace::of(*placement, scale) : BodySpace{};
    }

    /// The t at which the ray hits, or infinity. `proved` says that a kernel has shown that it does.
    [[nodiscard]] constexpr float time(const Line& ray, bool front_only, bool proved) const noexcept {
        const Line line = moved() ? space().to_local(ray) : ray;
        const Triangle triangle = stored.triangle();
        const Optional<TriangleEntry> found =
            proved ? entry_of(line, triangle, crossing(line, triangle)) : entry(line, triangle);
        return found && (found->front_face || !front_only) ? line.rounded(found->t) : math::infinity;
    }

    /// Fills in the hit of a ray that is known to meet it.
    KILN_ALWAYS_INLINE constexpr void fill(const Line& ray, LevelHit& hit) const noexcept {
        hit.triangle = stored.index();
        hit.body = body;
        hit.surface = stored.surface();
        if (moved()) [[unlikely]] {
            return fill_moved(ray, hit);
        }
        fill_hit(ray, stored, hit);
    }

private:
    KILN_NOINLINE constexpr void fill_moved(const Line& ray, LevelHit& hit) const noexcept {
        const BodySpace own = space();
        fill_hit(own.to_local(ray), stored, hit);
        own.to_world(hit);
    }
};

/// What every question about a ray starts from.
struct RayQuery {
    Line line;
    /// The greatest t that still matters.
    float limit;
    bool front_faces_only;

    /// Member by member: copying a struct that was just written stalls the processor until the last ray is done.
    KILN_ALWAYS_INLINE constexpr void aim(const Ray& ray, const LevelRayOptions& options) noexcept {
        copy_members(line.origin, ray.origin);
        copy_members(line.head, ray.direction);
        line.tail = {};
        line.first = greater(options.min_t, -math::largest);
        line.last = limit = lesser(options.max_t, math::largest);
        front_faces_only = options.front_faces_only;
    }

    /// Whether a kernel's bounds show that the ray meets the triangle within its range.
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr bool proves_hit(const HitBounds& bounds) const noexcept {
        return bounds.sure && bounds.earliest >= line.first && bounds.latest <= line.last;
    }
};

/// Is shown each level triangle that its ray may hit, and each convex body as a Piece. Either call returns true to
/// stop.
template <class T>
concept RayVisitor = std::derived_from<T, RayQuery> && requires(T& visitor, RayTarget target, LevelPiece piece) {
    { visitor.on_triangle(target, /*proved=*/false) } -> std::same_as<bool>;
    { visitor.on_solid(piece) } -> std::same_as<bool>;
};

/// A query that may take a proved hit on trust, without working it out. Only this much is compiled into the kernel.
template <class T>
concept TrustsBounds = RayVisitor<T> && requires(T& visitor, RayTarget target, HitBounds bounds) {
    { visitor.trusts(bounds) } -> std::same_as<bool>;
    { visitor.on_sure_hit(target, bounds) } -> std::same_as<bool>;
};

/// Passes a ray's query the triangles of one level that the selection sees.
template <RayVisitor V>
struct RayInLevel : V {
    const Selection* selection;
    const RigidTransform* placement;
    std::uint32_t body;
    float scale;
    bool has_filter;
    /// Whether every triangle counts, from either side.
    bool sees_all;

    KILN_ALWAYS_INLINE constexpr bool operator()(const StoredTriangle& stored, const HitBounds& bounds) noexcept {
        if constexpr (TrustsBounds<V>) {
            if (sees_all && this->proves_hit(bounds) && this->trusts(bounds)) [[likely]] {
                return this->on_sure_hit({stored, body, scale, placement}, bounds);
            }
        }
        return examine(stored, this->proves_hit(bounds));
    }

    /// Cold, or GCC keeps the whole of the kernel's state in memory for the sake of this call.
    KILN_COLD constexpr bool examine(StoredTriangle stored, bool proved) noexcept {
        const RayTarget target{stored, body, scale, placement};
        return (!has_filter || selection->sees(target.part())) && this->on_triangle(target, proved);
    }
};

/// A ray's query, with room for a provider to note which level it is in. They are one object, since a pointer between
/// them costs a tenth of a ray's time.
template <RayVisitor V>
struct Tracing : InLevel<RayInLevel<V>> {
    /// `own_placement` is read only if the body has moved.
    KILN_ALWAYS_INLINE constexpr void enter(Level entered, const Selection& seen, std::uint32_t id = 0,
                                            float own_scale = unmoved,
                                            const RigidTransform* own_placement = nullptr) noexcept {
        this->level = entered.data(Trusted{});
        this->has_filter = seen.has_filter();
        if (this->has_filter) this->selection = &seen;
        this->sees_all = !this->has_filter && !this->front_faces_only;
        this->placement = own_placement;
        this->body = id;
        this->scale = own_scale;
    }
};

}  // namespace kiln::detail
