#pragma once

#include <checks.hpp>

#include <kiln/kiln.hpp>

#include <initializer_list>

// Small scenes that are easy to get wrong. The static tests ask about them in the compiler, and the other tests again
// at run time.

namespace kiln::test::scenes {

constexpr LevelStorage blocks(std::initializer_list<BoundingBox> boxes) {
    Mesh mesh;
    for (const BoundingBox& box : boxes) mesh.add_box(box);
    return *build_level(mesh);
}

/// Unit quads from (-4, 0, -4) to (4, 0, 4).
inline constexpr Level tiles = bake([] {
    Mesh mesh;
    for (int i = 0; i < 64; ++i) {
        const Vector3 at{static_cast<float>(i % 8 - 4), 0, static_cast<float>(int{i / 8} - 4)};
        mesh.add_quad(at, at + Vector3{0, 0, 1}, at + Vector3{1, 0, 1}, at + Vector3{1, 0, 0});
    }
    return mesh;
});

inline constexpr Level quad = bake([] { return parse_obj("v 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\nf 1 2 3 4"); });
inline constexpr BoundingBox table{{-1, -1, -1}, {1, 0, 1}};
inline constexpr BoundingBox next_table{{1, -1, -1}, {5, 0, 1}};

constexpr BoundingBox crate(float height) { return {{-0.25f, height, -0.25f}, {0.25f, height + 0.5f, 0.25f}}; }
constexpr Capsule pole(float x, float z) { return {{x, -0.9f, z}, {x, 1.1f, z}, 0.1f}; }

constexpr bool slides_off_a_table() { return !sweep(crate(0), {3, 0, 0}, blocks({table})); }

constexpr bool slides_over_hidden_faces() {
    const Body bodies[] = {{table}, {next_table}};
    return !sweep(crate(-0.001f), {3, 0, 0}, blocks({table, next_table})) && !sweep(crate(-0.001f), {3, 0, 0}, bodies);
}

constexpr bool a_low_kerb_stops_a_sunken_shape() {
    const auto hit = sweep(crate(-0.01f), {3, 0, 0}, blocks({table, {{1, -1, -1}, {5, 0.001f, 1}}}));
    return hit && hit->t == 0.25f && hit->normal == Vector3{-1, 0, 0};
}

constexpr bool pole_leaves_by(float x, float z, Vector3 normal, float depth) {
    LevelContact buffer[8];
    const Found<LevelContact> found = contacts(tiles, pole(x, z), buffer);
    for (const LevelContact& contact : found) {
        if (!close(contact.normal, normal)) return false;
    }
    return found.total > 0 && close(found[0].depth, depth);
}

constexpr bool four_solids_make_one_floor() {
    const Body floor[] = {{table}, {table, {{2, 0, 0}}}, {table, {{0, 0, 2}}}, {table, {{2, 0, 2}}}};
    LevelContact buffer[4];
    for (const LevelContact& contact : contacts(floor, pole(1, 1), buffer)) {
        if (contact.normal != Vector3{0, 1, 0}) return false;
    }
    return close(buffer[3].depth, 1);
}

constexpr bool sweeps_agree_on_internal_edges() {
    const auto down = sweep(pole(1, 0.5f), {0, -1, 0}, tiles);
    return down && down->t == 0 && down->normal == Vector3{0, 1, 0} && !sweep(pole(1, 0.5f), {-2, 0, 1}, tiles);
}

constexpr bool ricochets_stay_in_a_corner() {
    Mesh mesh;
    mesh.add_box(OrientedBox{{4, 2, 4}, {4, 2, 4}, Quaternion::from_axis_angle({0, 1, 0}, 0.5f)});
    const LevelStorage room = *build_level(mesh);
    Ray ray{{7.5f, 0.5f, 3.8f}, {-5.092628f, 3.5f, 5.62803268f}};
    for (int bounce = 0; bounce < 20; ++bounce) {
        const std::optional<LevelHit> hit = raycast(ray, room);
        if (!hit) return false;
        ray = ricochet(ray, *hit, room);
    }
    return true;
}

constexpr bool a_far_end_forgives_no_near_wall() {
    return !line_of_sight(blocks({{{-0.4f, -0.4f, -0.4f}, {0.4f, 0.4f, 0.4f}}}), {}, {3e5f, 1e6f, 2e5f});
}

constexpr bool a_joint_blocks_sight_to(Vector3 end) {
    const Body wall[] = {{BoundingBox{{-2, 0, 0}, {0, 3, 1}}}, {BoundingBox{{0, 0, 0}, {2, 3, 1}}}};
    return !line_of_sight(wall, {0, 1.5f, -5}, end);
}

constexpr bool every_query_skips_a_lone_level() {
    const Ray rays[] = {{{1, 1, 2}, {0, -1, 0}}};
    const BoundingSphere ball{{1, 0, 2}, 1};
    std::optional<LevelHit> first[1];
    bool blocked[] = {true};
    LevelHit hits[1];
    LevelContact touches[1];
    Part parts[1];
    raycast(rays, quad, first, {.skip_body = 0});
    occluded(rays, quad, blocked, {.skip_body = 0});
    return !raycast(rays[0], quad, {.skip_body = 0}) && !occluded(rays[0], quad, {.skip_body = 0}) && !first[0] &&
           !blocked[0] && raycast_all(rays[0], quad, hits, {.skip_body = 0}).total == 0 &&
           !sweep(ball, {0, -1, 0}, quad, {.skip_body = 0}) && !intersects(quad, ball, {.skip_body = 0}) &&
           contacts(quad, ball, touches, {.skip_body = 0}).total == 0 &&
           triangles_in(quad, ball, parts, {.skip_body = 0}).total == 0 && !closest_point(quad, {}, {.skip_body = 0}) &&
           !contains(quad, {}, {.skip_body = 0}) && line_of_sight(quad, {1, 1, 2}, {1, -1, 2}, {.skip_body = 0});
}

constexpr bool a_joint_between_levels_is_no_bump() {
    const Body floor[] = {{quad}, {quad, {{4, 0, 0}}}};
    return !sweep(Capsule{{1, 0.4f, 2}, {1, 1.4f, 2}, 0.4f}, {6, 0, 0}, floor) &&
           !sweep(BoundingSphere{{1, 0.4f, 2}, 0.5f}, {6, 0, 0}, floor);
}

constexpr bool an_unmoved_body_is_exact() {
    const Body box[] = {{BoundingBox{{0, 0, 0}, {1, 1, 1}}}};
    return !intersects(box, Vector3{-1e-10f, 0.5f, 0.5f}) && intersects(box, Vector3{0, 0.5f, 0.5f});
}

/// A ball rests on a slab, or `gap` above it, and the slab rises at 8 a second for a twentieth of one.
constexpr std::optional<LevelSweepHit> ball_over_a_lift(float gap, bool bodies_move) {
    const Body lift[] = {{BoundingBox{{-1, -0.2f, -1}, {1, 0, 1}}, {{0, 0.8f, 0}}, {}, RigidTransform{{0, 0.4f, 0}}}};
    return sweep(BoundingSphere{{0, 0.5f + gap, 0}, 0.1f}, {}, lift, {.bodies_move = bodies_move});
}

constexpr bool walkers_see_each_other(float bystander_z) {
    const Capsule walker{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};
    const Body walkers[] = {{walker}, {walker, {{2, 0, bystander_z}}}, {walker, {{5, 0, 0}}}};
    const std::uint32_t asking[] = {0, 2};
    return line_of_sight(
        walkers, {0, 1.6f, 0}, {5, 1.6f, 0},
        {Filter::where([&](const Part& part) { return part.body != asking[0] && part.body != asking[1]; })});
}

}  // namespace kiln::test::scenes
