#pragma once

#include <support/draw.hpp>
#include <support/meshes.hpp>

#include <kiln/kiln.hpp>
#include <kiln/xna/xna.hpp>

#include <bit>
#include <cstdint>

// Hashes the answers of every kind of query on seeded input. It all has internal linkage, so that files built with
// different -march can each have their own.

namespace kiln::test {
namespace {

struct Hash {
    std::uint64_t value = 0;

    template <std::regular... Values>
    constexpr void operator()(const Values&... values) {
        (add(values), ...);
    }

    template <std::regular T>
    constexpr void add(const T& item) {
        if constexpr (requires { item.has_value(); }) {
            item ? add(*item) : add(false);
        } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
            value = detail::hash_word(value, static_cast<std::uint32_t>(item));
        } else if constexpr (std::derived_from<T, TriangleHit>) {
            (*this)(RayHit(item), item.u, item.v, item.front_face);
        } else if constexpr (detail::OneOf<T, LevelSweepHit, LevelContact, LevelPoint>) {
            (*this)(item.point, item.triangle, item.body);
            if constexpr (!std::same_as<T, LevelPoint>) (*this)(item.normal, item.depth);
            if constexpr (std::same_as<T, LevelSweepHit>) add(item.t);
        } else {
            for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(item)) add(word);
        }
    }
};

constexpr void numbers(Hash& hash, Draw& draw) {
    const Vector3 v = draw.direction();
    const Vector3 w = draw.point();
    const Quaternion q = draw.random.rotation();
    const Matrix m = Matrix::scale(v + Vector3{3, 3, 3}) * Matrix::rigid({w, q});
    hash(math::sin(w.x), math::cos(w.y), math::tan(v.x), math::atan2(v.y, w.z), math::acos(v.z / 2),
         math::sqrt(math::abs(w.x)), math::lerp(v.x, v.y, v.z));
    // Alternating subtraction and addition is a pattern that GCC fuses even when told not to.
    hash(v * w.x + w * v.y - v / 3, cross(v, w), dot(v, w), normalize(w), reflect(w, v),
         Vector4{v.x, v.y, v.z, w.x} * v.y + Vector4{-v.z, v.x, -v.y, v.z});
    hash(slerp(q, draw.random.rotation(), 0.3f), q * q, m * m, inverse(m), determinant(m), decompose(m),
         Matrix::look_at(w, v, {0, 1, 0}), project({0, 0, 9, 7}, v, m));
    const auto curve =
        Curve<3>::from_keys({{v.x, v.y}, {v.z + 5, w.x}, {9, 1}}, CurveLoop::oscillate, CurveLoop::cycle_offset)
            ->with_tangents(CurveTangent::smooth);
    hash(evaluate(curve, w.y), xna::evaluate(curve, w.y), Color::from_vector3(v), xna::invert(m),
         xna::normalize(v + Vector3{3, 0, 0}));
}

constexpr void bounding_types(Hash& hash, Draw& draw) {
    const auto ray = draw.shape<Ray>();
    const auto plane = draw.shape<Plane>();
    const auto box = draw.shape<BoundingBox>();
    const auto sphere = draw.shape<BoundingSphere>();
    const auto frustum = draw.shape<BoundingFrustum>();
    // Braces fix the order of drawing, which a call's arguments would not.
    const Vector3 axes[] = {draw.direction(), draw.direction(), draw.direction()};
    const Matrix shear = Matrix::from_axes(axes[0], axes[1], axes[2], ray.origin);
    hash(raycast(ray, plane), raycast(ray, box), raycast(ray, sphere), raycast(ray, frustum), classify(plane, box),
         classify(plane, sphere), normalize(plane));
    hash(containment(box, sphere), containment(sphere, box), containment(frustum, sphere), cull(frustum, box),
         corners(frustum), bounding_sphere(frustum));
    hash(transform(sphere, shear), transform(box, shear), transform(plane, shear), merge(sphere, bounding_sphere(box)),
         smallest_bounding_sphere(corners(frustum)), bounding_sphere(corners(frustum)));
    hash(xna::corners(frustum), xna::bounding_sphere(frustum), xna::merge(sphere, xna::bounding_sphere(box)),
         xna::raycast(ray, sphere), xna::raycast(ray, box));
}

constexpr void convex(Hash& hash, Draw& draw) {
    const auto ray = draw.shape<Ray>();
    const auto triangle = draw.shape<Triangle>();
    const auto capsule = draw.shape<Capsule>();
    const auto box = draw.shape<OrientedBox>();
    const auto cylinder = draw.shape<Cylinder>();
    hash(raycast(ray, triangle), raycast(ray, capsule), raycast(ray, box), raycast(ray, cylinder),
         barycentric(triangle, ray.origin), closest_points(triangle, capsule));
    hash(closest_points(box, cylinder), penetration(box, triangle), sweep(capsule, ray.direction, triangle),
         sweep(box, ray.direction, capsule), bounding_box(cylinder));
}

constexpr Mesh make_ground() {
    Mesh mesh = terrain(6);
    mesh.add_box({{2, 0, 2}, {4, 1.75f, 3}});
    return mesh;
}

constexpr Level ground = bake([] { return make_ground(); });

constexpr void level_queries(Hash& hash, Draw& draw) {
    const Ray ray{draw.random.in({{0, 2, 0}, {6, 4, 6}}), draw.direction() + Vector3{0, -2, 0}};
    World bodies;
    bodies.add({ground, {{0.5f, 0, 0}, Quaternion::from_axis_angle({0, 1, 0}, 0.1f)}});
    bodies.add({Cylinder{{3, 0, 3}, {3, 3, 3}, 1}});
    // More than one node holds.
    for (int i = 0; i < 8; ++i)
        bodies.add({BoundingBox{{}, {1, 1, 1}}, {draw.random.in({{0, 0, 0}, {6, 2, 6}}), draw.random.rotation()}});
    LevelContact buffer[1];
    hash(raycast(ray, ground), occluded(ray, ground), raycast(ray, bodies), closest_point(ground, ray.origin),
         contains(ground, ray.origin), line_of_sight(ground, ray.origin, {3, 1, 4}));
    hash(sweep(BoundingSphere{ray.origin, 0.4f}, ray.direction, ground),
         contacts(ground, BoundingSphere{ray.origin, 1}, buffer).total, buffer[0]);
}

constexpr Level dune = bake([] {
    std::uint16_t samples[11 * 7]{};
    Random random(3);
    for (std::uint16_t& sample : samples) sample = static_cast<std::uint16_t>(random.below(1000));
    return build_height_field(samples, 11, 7, {.spacing = 0.7f, .height_step = 0.0013f, .offset = {-0.3f, 0.1f, 0.9f}});
});

constexpr void field_queries(Hash& hash, Draw& draw) {
    const Ray ray{draw.random.in({{0, 1.5f, 1}, {6, 3, 5}}), draw.direction() + Vector3{0, -2, 0}};
    const Vector3 half{0.6f, 0.1f, 0.6f};
    hash(raycast(ray, dune), closest_point(dune, ray.origin),
         sweep(BoundingBox{ray.origin - half, ray.origin + half}, ray.direction, dune));
}

using Group = void (*)(Hash&, Draw&);
constexpr Group groups[] = {numbers, bounding_types, convex, level_queries, field_queries};

constexpr std::uint64_t answers(Group group, int count, std::uint64_t seed) {
    Random random(seed);
    Hash hash;
    for (int i = 0; i < count; ++i) {
        Draw draw{random, i % 3 == 0, i % 2 == 0 ? 1 : 0x1p-9f};
        group(hash, draw);
    }
    return hash.value;
}

}  // namespace
}  // namespace kiln::test
