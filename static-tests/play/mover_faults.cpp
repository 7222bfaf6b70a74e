#include <checks.hpp>

#include <kiln/kiln.hpp>

namespace kiln::test {

constexpr Capsule walker_shape{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};

/// Lanes along X: a kerb before a block at z = 0, stairs at z = 10, a ditch at z = 20, and a tight ceiling at z = 30.
constexpr Level course = bake([] {
    Mesh mesh;
    mesh.add_quad({-9, 0, -5}, {-9, 0, 35}, {9, 0, 35}, {9, 0, -5});
    mesh.add_box({{-1, 0, -4}, {-0.95f, 0.12f, 4}});
    mesh.add_box({{0, 0, -4}, {4, 1.2f, 4}});
    for (const float n : {0.0f, 1.0f, 2.0f}) mesh.add_box({{n * 0.28f, n * 0.18f, 8}, {4, (n + 1) * 0.18f, 12}});
    mesh.add_quad({-5, 1, 20}, {5, 1.17f, 20}, {5, 4.63f, 18}, {-5, 4.46f, 18});
    mesh.add_quad({-5, 1, 20}, {-5, 4.46f, 22}, {5, 4.63f, 22}, {5, 1.17f, 20});
    mesh.add_box({{0, 1.804f, 28}, {4, 3, 32}});
    return mesh;
});

constexpr MoveResult walked(Vector3 start, Vector3 motion) {
    return move_and_slide(walker_shape, {start, true}, motion, course);
}

static_assert(close(walked({-1.5f, 0, 0}, {3, -0.003f, 0}).state.position, {-0.4f, 0, 0}, 0.01f),
              "a kerb launches no one");
static_assert(close(walked({-0.5f, 0, 10}, {2, 0, 0}).state.position, {1.5f, 0.54f, 10}, 0.01f),
              "one call takes many stairs");
static_assert(move_and_slide(walker_shape, {{0, 2, 20}}, {0, -1, 0}, course).state.grounded, "a ditch is ground");
static_assert(close(walked({-0.3f, 0, 0}, {}).state.position, {-0.4f, 0, 0}, 0.01f), "it is pushed clear of a block");
static_assert(close(walked({-0.403125f, 0.003125f, 0}, {0.004f, 0, 0.0004f}).motion.z, 0.0004f),
              "the least slide counts");
static_assert(close(walked({3.5f, 0.003125f, 30}, {1, -0.0027f, 0}).motion.x, 1, 0.01f), "it leaves a tight ceiling");

static_assert(close(walked({-0.41f, 0, 8.5f}, {0.26f, 0, 2.99f}).motion.x, 0.26f, 0.01f),
              "a stair is mounted at five degrees from parallel");
static_assert(
    [] {
        const MoverState rest = move_and_slide(walker_shape, {{0, 2, 20}}, {0, -1, 0}, course).state;
        return close(move_and_slide(walker_shape, rest, {0.5f, 0, 0}, course).motion.x, 0.5f, 0.01f);
    }(),
    "it walks up the crease of a ditch");

/// A slope of 20 degrees up to a kerb of 0.25 at z = 0. At z = 10, a cliff of 70 degrees, stacked from blocks.
constexpr Level hillside = bake([] {
    Mesh mesh;
    mesh.add_quad({-5, -1.82f, -2}, {-5, -1.82f, 2}, {0, 0, 2}, {0, 0, -2});
    mesh.add_box({{0, -1, -2}, {4, 0.25f, 2}});
    mesh.add_quad({-5, 0, 8}, {-5, 0, 12}, {0, 0, 12}, {0, 0, 8});
    for (const float n : {0.0f, 1.0f, 2.0f, 3.0f}) {
        const auto front = [](float level, float z) { return Vector3{level * 0.182f, level * 0.5f, z}; };
        const auto back = [](float tier, float z) { return Vector3{4, tier * 0.5f, z}; };
        mesh.add_quad(front(n, 8), front(n, 12), front(n + 1, 12), front(n + 1, 8));
        mesh.add_quad(front(n + 1, 8), front(n + 1, 12), back(n + 1, 12), back(n + 1, 8));
        mesh.add_quad(front(n, 12), front(n, 8), back(n, 8), back(n, 12));
    }
    return mesh;
});

static_assert(close(move_and_slide(walker_shape, {{-0.6f, -0.19f, 0}, true}, {1, 0, 0}, hillside, {.step_height = 0.3f})
                        .state.position,
                    {0.4f, 0.25f, 0}, 0.02f),
              "a slope does not shrink the step at its top");
static_assert(move_and_slide(walker_shape, {{-0.1f, 1, 10}}, {0.5f, -1.5f, 0}, hillside).state.position.y < 0.01f,
              "the hidden faces of stacked blocks give no footing");

constexpr Body shelf[] = {{BoundingBox{{0.5f, 4.6f, -5}, {9, 5, 5}}}};
static_assert(move_and_slide(walker_shape, {{0, 3, 0}}, {1, -3, 0}, shelf).state.position == Vector3{1, 0, 0},
              "a slanting flight is a straight line");

/// The walker leans on a slab that is five degrees from upright, which then slides past.
static_assert(
    [] {
        const RigidTransform lean{{1, 0, 0}, Quaternion::from_axis_angle({0, 0, 1}, math::to_radians(-5.0f))};
        Body world[] = {{BoundingBox{{-9, -1, -9}, {9, 0, 9}}}, {BoundingBox{{0, -9, -9}, {1, 9, 9}}, lean}};
        const MoveResult leaning = move_and_slide(walker_shape, {{0.5f, 0, 0}, true}, {0.3f, 0, 0}, world);
        world[1].previous = lean;
        world[1].placement.translation.z = 0.5f;
        return leaning.wall && move_and_slide(walker_shape, leaning.state, {0, -0.1f, 0}, world).state == leaning.state;
    }(),
    "what it only touches does not tow it");

/// A ram closes on the walker, who stands at the block.
constexpr MoveResult rammed_to(float face) {
    const Body world[] = {{course},
                          {.shape = BoundingBox{{-9, 0, -4}, {0, 3, 4}},
                           .placement = {{face, 0, 0}},
                           .previous = RigidTransform{{-0.92f, 0, 0}}}};
    return move_and_slide(walker_shape, {{-0.5f, 0, 0}, true}, {}, world);
}
constexpr MoveResult pushed = rammed_to(-0.85f);
constexpr MoveResult crushed = rammed_to(1);
static_assert(!pushed.stuck && pushed.pusher->body == 1, "a push names the body");
static_assert(crushed.stuck && crushed.pusher->body == 1, "so does a crush");
static_assert(crushed.state.position.x <= -0.4f, "it is crushed on its own side");

}  // namespace kiln::test
