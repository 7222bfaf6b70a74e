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
