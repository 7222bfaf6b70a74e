#pragma once

#include <support/random.hpp>

#include <kiln/shapes/convex.hpp>

#include <concepts>

namespace kiln::test {

/// Draws shapes at one scale. On a small lattice they often touch exactly, run parallel or collapse.
struct Draw {
    Random& random;
    bool on_lattice = random.one_in(2);
    float scale = std::bit_cast<float>(static_cast<std::uint32_t>(127 + random.whole(-30, 30)) << 23);

    constexpr float number(int low, int high) {
        return on_lattice ? static_cast<float>(random.whole(low, high))
                          : random.between(static_cast<float>(low), static_cast<float>(high));
    }
    constexpr Vector3 direction() { return {number(-2, 2), number(-2, 2), number(-2, 2)}; }
    constexpr Vector3 point() { return direction() * scale; }

    template <Shape S>
    constexpr S shape() {
        if constexpr (std::same_as<S, Vector3>) {
            return point();
        } else if constexpr (detail::OneOf<S, Segment, Ray>) {
            return {point(), point()};
        } else if constexpr (std::same_as<S, Triangle>) {
            return {point(), point(), point()};
        } else if constexpr (std::same_as<S, Plane>) {
            const Vector3 normal = direction();
            return {normal == Vector3{} ? Vector3{0, 3, 0} : normal, number(-2, 2) * scale};
        } else if constexpr (std::same_as<S, BoundingBox>) {
            return bounding_box(shape<Segment>());
        } else if constexpr (std::same_as<S, BoundingSphere>) {
            return {point(), number(0, 3) * scale};
        } else if constexpr (std::same_as<S, OrientedBox>) {
            return {point(), Vector3{number(0, 2), number(0, 2), number(0, 2)} * scale,
                    on_lattice ? Quaternion{number(0, 1), 0, number(0, 1), 1} : random.rotation()};
        } else if constexpr (std::same_as<S, BoundingFrustum>) {
            const Matrix lens = random.one_in(2) ? Matrix::orthographic(4 * scale, 2 * scale, -scale, scale)
                                                 : Matrix::perspective(2 * scale, 2 * scale, scale, 3 * scale);
            const RigidTransform placement{point(), on_lattice ? Quaternion{} : random.rotation()};
            return BoundingFrustum::from_matrix(Matrix::rigid(placement) * lens).value();
        } else {
            return {point(), point(), number(0, 2) * scale};
        }
    }
};

/// The shape moved, and still of its own type.
template <Shape S>
constexpr S moved(const S& shape, Vector3 by) {
    if constexpr (std::same_as<S, BoundingBox>) {
        return {shape.min + by, shape.max + by};
    } else {
        return transform(shape, RigidTransform{by});
    }
}

/// Moves a shape to within a few ulps of where `test` changes its answer, if it finds such a place.
/// The test only places the case: it never gives the expected answer.
template <Shape S, std::predicate<S> Test>
constexpr S at_boundary(const S& shape, Draw& draw, const Test& test) {
    if (draw.on_lattice)
        return draw.random.one_in(2) ? shape : moved(shape, draw.direction() * (draw.scale * 0x1p-22f));
    Vector3 here{};
    Vector3 there{};
    const bool answer = test(shape);
    for (int tries = 0; tries < 20 && test(moved(shape, there)) == answer; ++tries) there = draw.point() * 2;
    for (int halvings = draw.random.whole(18, 30); halvings > 0; --halvings) {
        const Vector3 middle = lerp(here, there, 0.5f);
        (test(moved(shape, middle)) == answer ? here : there) = middle;
    }
    return moved(shape, draw.random.one_in(2) ? here : there);
}

}  // namespace kiln::test
