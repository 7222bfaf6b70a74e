// The mover among bodies that carry, push and crush.

#include <play/stepping.hpp>

#include <cmath>

namespace kiln::test {
namespace {

/// A body that has no `previous` placement pushes by overlap alone.
void put(World& world, std::uint32_t body, const RigidTransform& placement, bool is_swept) {
    world.next_step();
    (is_swept ? world.move(body, placement) : world.teleport(body, placement)).value();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(mover)

BOOST_AUTO_TEST_CASE(is_crushed_on_its_own_side_of_a_wall) {
    Random random(23);
    for (int i = 0; i < cases(100); ++i) {
        const float radius = i == 0 ? 0.4f : random.between(0.2f, 0.6f);
        const bool is_swept = i % 2 == 1;
        const float speed = i == 0 ? 0.01f : radius * std::exp2(random.between(-6, is_swept ? 6.65f : -1));
        const LevelStorage level =
            level_of(boxes_on_a_floor({{{1, 0, -9}, {i == 0 ? 1.2f : 1 + random.between(0, 0.2f), 9, 9}}}));
        World world;
        world.add({level});
        const std::uint32_t ram = world.add({BoundingBox{{-99, 0, -9}, {0, 9, 9}}, {{-1, 0, 0}}});
        MoveResult moved{{{}, true}};
        for (float face = -1; face < 2;) {
            face += speed;
            put(world, ram, {{face, 0, 0}}, is_swept);
            moved = slide(upright(radius), moved.state, {0, -0.01f, 0}, world);
            const float room = 1 - face - 2 * radius;
            KILN_HOLDS(moved.state.position.x <= 1 - radius + 1e-5f && moved.state.position.y >= 0, radius, speed, face,
                       moved);
            if (room > 0.001f)
                KILN_HOLDS(!moved.stuck && moved.state.position.x >= face + radius - 1e-5f, radius, speed, face, moved);
            if (room < -0.001f) KILN_HOLDS(moved.stuck && moved.pusher->body == ram, radius, speed, face, moved);
        }
    }
}

BOOST_AUTO_TEST_CASE(is_not_towed_by_what_it_leans_on) {
    Random random(28);
    const LevelStorage floor = level_of(boxes_on_a_floor({}));
    for (int i = 0; i < cases(100); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float lean = math::to_radians(i == 0 ? 5 : random.between(-20, 38));
        const float speed = std::exp2(random.between(-8, 0));
        const Quaternion tilt = Quaternion::from_axis_angle({0, 0, 1}, -lean);
        World world;
        world.add({BoundingBox{{0, -9, -99}, {1, 9, 99}}, {{1, 0, 0}, tilt}});
        world.add({floor});
        MoveResult moved = slide_often(upright(radius), {-1, 0, 0}, {0.1f, -0.1f, 0}, 30, world);
        const MoverState rest = moved.state;
        KILN_HOLDS(moved.wall.has_value(), radius, lean, moved);
        for (int k = 1; k <= 20; ++k) {
            put(world, 0, {{1, 0, speed * static_cast<float>(k)}, tilt}, true);
            moved = slide(upright(radius), moved.state, {0, -0.1f, 0}, world);
            KILN_HOLDS(moved.state == rest && !moved.pusher, radius, lean, speed, rest, moved);
        }
    }
}

BOOST_AUTO_TEST_CASE(names_the_body_that_pushes_it) {
    Random random(38);
    const LevelStorage floor = level_of(boxes_on_a_floor({}));
    for (int i = 0; i < cases(100); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const bool is_swept = i % 3 != 0;
        const float speed = i < 2 ? 0.02f : radius * std::exp2(random.between(-5, is_swept ? 5 : -1));
        World world;
        world.add({floor});
        // So thin that only a sweep can find it, when it is fast.
        const std::uint32_t sheet = world.add({BoundingBox{{-0.01f, 0, -2}, {0, 3, 2}}, {{-1.01f * radius, 0, 0}}});
        MoveResult moved{{{}, true}};
        for (int k = 1; k <= 4; ++k) {
            const float face = speed * static_cast<float>(k) - 1.01f * radius;
            put(world, sheet, {{face, 0, 0}}, is_swept);
            moved = slide(upright(radius), moved.state, {0, -0.1f, 0}, world);
            KILN_HOLDS(moved.pusher && moved.pusher->body == sheet && !moved.stuck && moved.state.grounded &&
                           std::abs(moved.state.position.x - face - radius) < radius / 64,
                       radius, speed, k, moved);
        }
    }
}

BOOST_AUTO_TEST_CASE(stays_ahead_of_a_swinging_door) {
    Random random(39);
    const LevelStorage floor = level_of(boxes_on_a_floor({}));
    for (int i = 0; i < cases(100); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float turn = std::exp2(random.between(-7, -1));
        World world;
        world.add({floor});
        const std::uint32_t door = world.add({BoundingBox{{0, 0, 0}, {9, 3, 0.05f}}});
        MoveResult moved{{{random.between(1, 3), 0, -1.01f * radius}, true}};
        for (int k = 1; static_cast<float>(k) * turn < 1; ++k) {
            const float angle = static_cast<float>(k) * turn;
            put(world, door, turn_about_y(angle), true);
            moved = slide(upright(radius), moved.state, {0, -0.1f, 0}, world);
            const float before_it = -transform(moved.state.position, inverse(turn_about_y(angle))).z;
            KILN_HOLDS(!moved.stuck && before_it >= radius && before_it < 1.5f * radius, radius, turn, angle, moved);
            if (length(moved.motion) > radius / 64)
                KILN_HOLDS(moved.pusher && moved.pusher->body == door, radius, turn, angle, moved);
        }
    }
}

BOOST_AUTO_TEST_CASE(is_crushed_by_a_lift_under_a_ceiling) {
    for (const float speed : {0.01f, 0.3f, 30.0f}) {
        World world;
        const std::uint32_t lift = world.add({BoundingBox{{-2, -0.2f, -2}, {2, 0, 2}}});
        world.add({BoundingBox{{-9, 3, -9}, {9, 3.1f, 9}}});
        MoveResult moved{{{}, true}};
        for (float deck = 0; deck < 1.25f;) {
            deck += speed;
            put(world, lift, {{0, deck, 0}}, true);
            moved = slide(player, moved.state, {0, -0.1f, 0}, world);
            KILN_HOLDS(moved.state.position.y < 1.2001f && (deck > 1.19f || !moved.stuck), speed, deck, moved);
        }
        KILN_HOLDS(moved.stuck && moved.pusher->body == lift, speed, moved);
    }
}

BOOST_AUTO_TEST_CASE(is_not_stuck_once_it_has_walked_to_where_there_is_room) {
    Random random(40);
    for (int i = 0; i < cases(50); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float depth = radius * random.between(0.05f, 0.8f);
        World world;
        world.add({BoundingBox{{-9, -1, -9}, {9, 0, 9}}});
        world.add({BoundingBox{{radius, 0, -9}, {9, 9, 0}}});
        world.add({BoundingBox{{-9, 0, -9}, {depth - radius, 9, 9}}});
        const MoverState squeezed{{0, 0, -1}, true};
        KILN_HOLDS(slide(upright(radius), squeezed, {}, world).stuck, radius, depth);
        // The wall on one side ends at z = 0.
        const MoveResult moved = slide(upright(radius), squeezed, {0, 0, random.between(2, 4)}, world);
        KILN_HOLDS(!moved.stuck && moved.state.position.x >= depth && moved.state.grounded, radius, depth, moved);
    }
}

BOOST_AUTO_TEST_CASE(is_squeezed_between_two_posts_that_leave_no_room_for_its_skin) {
    Random random(41);
    for (int i = 0; i < cases(50); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float apart = radius * (2 + random.between(0.2f, 0.6f) / 128);
        const float depth = radius * random.between(0.5f, 0.9f);
        World world;
        for (const float side : {-apart, apart}) world.add({upright(radius), {{side, 0, 0.2f * radius}}});
        world.add({BoundingBox{{-9, -9, -9}, {9, 9, depth - radius}}});
        const MoveResult moved = slide(upright(radius), {}, {}, world);
        KILN_HOLDS(!moved.stuck && moved.state.position.z >= depth, radius, apart, depth, moved);
    }
}

BOOST_AUTO_TEST_CASE(slips_off_a_post_unless_it_is_rammed_straight_at_it) {
    Random random(42);
    for (int i = 0; i < cases(100); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float depth = radius * random.between(0.5f, 0.95f);
        // The sine of the wedge between the ram and the post, on either side of 1/16.
        const bool slips = i % 2 == 0;
        const float sine = slips ? random.between(0.07f, 0.15f) : random.between(0, 0.05f);
        const Vector3 post = Vector3{sine, 0, std::sqrt(1 - sine * sine)} * (2.01f * radius);
        World world;
        world.add({upright(radius), {post}});
        world.add({BoundingBox{{-9, -9, -9}, {9, 9, depth - radius}}});
        const MoveResult moved = slide(upright(radius), {}, {}, world);
        // Two radii to the side would clear the post altogether.
        KILN_HOLDS(moved.stuck != slips && length(moved.motion) < radius * (slips ? 3 : 0.02f), radius, depth, sine,
                   moved);
    }
}

BOOST_AUTO_TEST_CASE(gets_out_of_a_crate_whose_nearest_sides_are_shut) {
    Random random(69);
    for (int i = 0; i < cases(100); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const RigidTransform turn = turn_about_y(random.between(0, 7), random.vector(9));
        // The crate fills the end of a low corridor, so the only way out is the longest. It may turn a corner there.
        const float half = radius * random.between(1.1f, 2), depth = radius * random.between(4, 6), roof = 5 * radius;
        Mesh mesh =
            boxes_on_a_floor({{{-9, roof, -9}, {9, 9, 9}}, {{0, 0, -9}, {1, 9, 9}}, {{-9, 0, half}, {0, 9, 9}}});
        mesh.add_box({{i % 2 == 0 ? -9 : -depth + 2.5f * radius, 0, -9}, {0, 9, -half}});
        if (i % 2 == 1) mesh.add_box({{-9, 0, -9}, {-depth, 9, 9}});
        const LevelStorage level = level_of(mesh);
        World world;
        world.add({level, turn});
        world.add({BoundingBox{{-depth, 0, -half}, {0, roof, half}}, turn});
        const Vector3 start{-radius * random.between(1.01f, 2), 0, (half - radius) * random.between(-0.9f, 0.9f)};
        const MoveResult moved = slide(upright(radius), {transform(start, turn)}, {}, world);
        const Vector3 end = transform(moved.state.position, inverse(turn));
        const bool is_out =
            i % 2 == 0 ? end.x < -depth - 0.999f * radius : end.z < -half - 0.999f * radius && end.x > -depth;
        KILN_HOLDS(!moved.stuck && is_out && end.y > -1e-5f && end.y < radius && end.z < half, i, radius, half, depth,
                   start, end, moved);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
