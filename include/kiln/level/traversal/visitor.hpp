#pragma once

#include <kiln/level/traversal/stored_triangle.hpp>

#include <concepts>

namespace kiln::detail {

/// What a kernel has learnt about a triangle that it could not rule out.
struct HitBounds {
    /// Whether the ray surely passes through the face, at a t from `earliest` to `latest`. For a sphere or a
    /// capsule that is still, they bound the distance from its core instead.
    bool sure = false;
    float earliest = 0;
    float latest = 0;
};

/// Cares for nothing past a t of `limit`.
template <class T>
concept Limited = requires(const T& visitor) {
    { visitor.limit } -> std::convertible_to<float>;
};

/// Is shown every triangle of its `level` that may be met up to its `limit`, which it may lower. Returns true to stop.
template <class T>
concept Visitor = Limited<T> && requires(T& visitor, Slot slot, HitBounds bounds) {
    { visitor(slot, bounds) } -> std::same_as<bool>;
    { visitor.level } -> std::convertible_to<const Word*>;
};

/// Like a Visitor, but it is shown a StoredTriangle, and so knows nothing of the layout.
template <class T>
concept TriangleVisitor = Limited<T> && requires(T& visitor, StoredTriangle triangle, HitBounds bounds) {
    { visitor(triangle, bounds) } -> std::same_as<bool>;
};

/// Lets a TriangleVisitor stand where the kernels want a Visitor, in a level that is a tree.
template <TriangleVisitor V>
struct InLevel : V {
    const Word* level;

    KILN_ALWAYS_INLINE constexpr bool operator()(Slot slot, const HitBounds& bounds) noexcept {
        return V::operator()(StoredTriangle(level, slot), bounds);
    }
};

/// Stands for any TriangleVisitor, in a level of either layout. So the traversals of a height field, and the portable
/// ones, are compiled once.
struct AnyVisitor {
    const Word* level;
    float limit;
    bool (*call)(AnyVisitor&, StoredTriangle, const HitBounds&);

    constexpr bool operator()(Slot slot, const HitBounds& bounds) noexcept {
        if (!is_height_field(level)) return call(*this, {level, slot}, bounds);
        const GridPlace cell = FieldBlock::of(slot.leaf[unpacked_leaf_reference]).cell(slot.lane);
        return call(*this, {level, cell, slot.lane / 4}, bounds);
    }
};

/// It derives, because constant evaluation cannot cast from void*.
template <TriangleVisitor V>
class VisitorRef : public AnyVisitor {
public:
    constexpr explicit VisitorRef(InLevel<V>& visitor) noexcept
        : AnyVisitor{visitor.level, visitor.limit, forward}, visitor_(visitor) {}

private:
    static constexpr bool forward(AnyVisitor& any, StoredTriangle triangle, const HitBounds& bounds) noexcept {
        V& visitor = static_cast<VisitorRef&>(any).visitor_;
        const bool stop = visitor(triangle, bounds);
        any.limit = visitor.limit;
        return stop;
    }

    V& visitor_;
};

}  // namespace kiln::detail
