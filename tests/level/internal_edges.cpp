// Resting and piercing shapes, on floors whose right answers follow from how they were drawn.

#include <support/stage.hpp>

namespace kiln::test {
namespace {

constexpr Vector3 up{0, 1, 0};

/// A floor from -6 to 6 in x and z, of rows that are each cut in other places, so that it has T-junctions.
void add_floor(Stage& stage, Random& random, bool of_blocks) {
    for (const float z : {-6.0f, -3.0f, 0.0f, 3.0f}) {
        for (float x = -6; x < 6;) {
            const float next = std::min(6.0f, x + static_cast<float>(random.whole(1, 4)));
            if (of_blocks) {
                stage.add_block({{x, -random.between(2, 3), z}, {next, 0, z + 3}});
            } else {
                stage.add_quad({x, 0, z}, {x, 0, z + 3}, {next, 0, z + 3}, {next, 0, z});
            }
            x = next;
        }
    }
}

/// Often on a joint, or where joints cross.
Vector3 spot(Random& random, float height) {
    const auto place = [&] {
        return random.one_in(2) ? static_cast<float>(random.whole(-3, 3)) : random.between(-3, 3);
    };
    return {place(), height, place()};
}

float sinking(Random& random) { return std::array{0.0f, 1e-5f, 1e-3f, 0.1f}.at(random.below(4)); }

Vector3 horizontal_way(Random& random) {
    return random.one_in(3) ? Vector3{1, 0, 0} : normalize(random.direction() * Vector3{1, 0, 1});
}

bool faces(Vector3 normal, Vector3 expected) { return distance(normal, expected) < 2e-3f; }

}  // namespace

BOOST_AUTO_TEST_SUITE(internal_edges)

BOOST_AUTO_TEST_CASE(a_resting_shape_slides_over_joints_and_off_the_rim) {
    Random random(1);
    for (int i = 0; i < cases(1500); ++i) {
        Stage stage(random);
        add_floor(stage, random, i % 2 == 0);
        const Vector3 foot = spot(random, -sinking(random));
        const AnyShape shape = stage.standing(random.below(9), 0.5f, foot);
        const Vector3 way = horizontal_way(random) * random.between(1, 12);
        const auto hit = any_sweep(shape, stage.motion(way), stage.scene());
        KILN_HOLDS(!hit, i, shape.index(), foot, way, stage.scale(), hit);
    }
}

BOOST_AUTO_TEST_CASE(it_slides_over_any_convex_edge) {
    Random random(2);
    for (int i = 0; i < cases(600); ++i) {
        Stage stage(random);
        const float angle = random.between(0.01f, 3);
        const Vector3 down = Vector3{math::cos(angle), -math::sin(angle), 0} * 3;
        stage.add_quad({-4, 0, -4}, {-4, 0, 4}, {4, 0, 4}, {4, 0, -4});
        stage.add_quad({4, 0, -4}, {4, 0, 4}, Vector3{4, 0, 4} + down, Vector3{4, 0, -4} + down);
        const Vector3 foot = spot(random, -sinking(random)) * Vector3{0.5f, 1, 0.5f};
        const AnyShape shape = stage.standing(random.below(9), 0.5f, foot);
        const auto hit = any_sweep(shape, stage.motion({9, 0, random.between(-1, 1)}), stage.scene());
        KILN_HOLDS(!hit, i, shape.index(), foot, angle, hit);
    }
}

BOOST_AUTO_TEST_CASE(overhanging_a_convex_edge_is_no_deeper_than_it_has_sunk) {
    Random random(8);
    for (int i = 0; i < cases(1500); ++i) {
        Stage stage(random);
        const float angle = random.between(0.05f, math::pi / 2);
        const Vector3 down = Vector3{math::cos(angle), -math::sin(angle), 0} * 3;
        const float strip = random.one_in(2) ? 1 : 0.25f;
        for (int row = -8; row < 8; ++row) {
            const Vector3 from{0, 0, static_cast<float>(row) * strip};
            const Vector3 to = from + Vector3{0, 0, strip};
            stage.add_quad(from - Vector3{4, 0, 0}, to - Vector3{4, 0, 0}, to, from);
            stage.add_quad(from, to, to + down, from + down);
        }
        const AnyScene scene = stage.scene();
        const float sunk = std::array{0.0f, 1e-3f, 0.05f}.at(random.below(3));
        const auto place = [&] {
            return random.one_in(2) ? static_cast<float>(random.whole(-3, 3)) / 8 : random.between(-0.375f, 0.375f);
        };
        const Vector3 foot = Vector3{place(), -sunk, place()} * stage.scale();
        const Vector3 half = Vector3{0.5f, 0, 0.5f} * stage.scale();
        const Vector3 head = foot + up * stage.scale();
        const AnyShape shape =
            stage.placed(i % 2 == 0 ? AnyShape(BoundingBox{foot - half, head + half}) : Cylinder{foot, head, half.x});
        for (const LevelContact& contact : any_contacts(scene, shape))
            KILN_HOLDS(contact.depth / stage.scale() < sunk + 2e-3f, i, angle, foot, sunk, stage.scale(), contact);
        const auto back = any_sweep(shape, stage.motion({-1, 0.001f, 0}), scene);
        KILN_HOLDS(!back, i, angle, foot, sunk, back);
        if (sunk == 0) continue;
        const auto pressed = any_sweep(shape, stage.motion(-up), scene);
        KILN_HOLDS(pressed && pressed->t == 0, i, angle, foot, sunk, pressed);
    }
}

BOOST_AUTO_TEST_CASE(a_wall_or_a_kerb_still_stops_it) {
    Random random(3);
    for (int i = 0; i < cases(800); ++i) {
        Stage stage(random);
        add_floor(stage, random, i % 2 == 0);
        const bool is_wall = random.one_in(2);
        stage.add_block({{5, -1, -6}, {5.5f, is_wall ? 4 : 0.005f, 6}});
        const Vector3 foot = spot(random, -sinking(random)) * Vector3{0.5f, 1, 0.5f};
        const AnyShape shape = stage.standing(random.below(9), 0.5f, foot);
        const auto hit = any_sweep(shape, stage.motion({9, 0, 0}), stage.scene());
        const Vector3 ahead = stage.direction({1, 0, 0});
        const float gap = dot(stage.point({5, 0, 0}) - any_support(shape, ahead), ahead) / stage.scale();
        KILN_HOLDS(hit && hit->t * 9 > gap - 1e-3f && hit->t * 9 < 5.001f - foot.x, i, shape.index(), foot, gap, hit);
        if (is_wall) KILN_HOLDS(hit->t * 9 < gap + 1e-3f && faces(hit->normal, -ahead), i, shape.index(), gap, hit);
    }
}

BOOST_AUTO_TEST_CASE(every_contact_with_a_floor_has_its_normal) {
    Random random(4);
    for (int i = 0; i < cases(1500); ++i) {
        Stage stage(random);
        add_floor(stage, random, i % 2 == 0);
        const AnyScene scene = stage.scene();
        const Vector3 foot = spot(random, random.one_in(2) ? -0.002f : -0.1f);
        // A long, thin shape is nearer to an edge than to either end.
        const float depth = random.one_in(2) ? 0 : random.between(0.2f, 0.9f);
        const Vector3 top = foot + Vector3{random.one_in(2) ? 0 : random.between(-0.3f, 0.3f), 2.5f, 0};
        const float radius = random.one_in(3) ? 0.001f : 0.1f;
        const AnyShape shape =
            depth == 0 ? stage.standing(random.below(9), 0.5f, foot)
                       : Capsule{stage.point(foot + up * (radius - depth)), stage.point(top), radius * stage.scale()};
        const Vector3 normal = stage.direction(up);
        const float sunk = dot(stage.point({}) - any_support(shape, -normal), normal) / stage.scale();
        const std::vector<LevelContact> found = any_contacts(scene, shape);
        // A segment can lie in the crack that rounding opens at a joint.
        if (found.empty() && std::holds_alternative<Segment>(shape)) continue;
        KILN_HOLDS(!found.empty() && std::abs(found[0].depth / stage.scale() - sunk) < 1e-3f, i, shape.index(), foot,
                   sunk, found);
        for (const LevelContact& contact : found)
            KILN_HOLDS(faces(contact.normal, stage.direction(up)), i, shape.index(), foot, contact);
        const auto hit = any_sweep(shape, stage.motion(horizontal_way(random) - up), scene);
        KILN_HOLDS(hit && hit->t == 0 && faces(hit->normal, stage.direction(up)), i, shape.index(), foot, hit);
    }
}

BOOST_AUTO_TEST_CASE(the_real_rim_pushes_outward) {
    Random random(5);
    for (int i = 0; i < cases(500); ++i) {
        Stage stage(random);
        add_floor(stage, random, i % 2 == 0);
        const Vector3 axis{6 + random.between(-0.05f, 0.09f) * static_cast<float>(random.whole(0, 1)), 0,
                           spot(random, 0).z};
        const Capsule pole{stage.point(axis - up * 0.9f), stage.point(axis + up * 1.1f), stage.scale() / 10};
        const std::vector<LevelContact> found = any_contacts(stage.scene(), pole);
        KILN_HOLDS(!found.empty() && std::abs(found[0].depth / stage.scale() - (6.1f - axis.x)) < 1e-3f, i, axis,
                   found);
        for (const LevelContact& contact : found)
            KILN_HOLDS(dot(contact.normal, stage.direction({1, 0, 0})) > 0.99f, i, axis, contact);
    }
}

BOOST_AUTO_TEST_CASE(a_stray_triangle_does_not_make_an_internal_edge_a_rim) {
    Random random(7);
    for (int i = 0; i < cases(300); ++i) {
        Stage stage(random);
        stage.add_quad({-3, 0, -3}, {-3, 0, 3}, {1, 0, 3}, {1, 0, -3});
        stage.add_quad({1, 0, -3}, {1, 0, 3}, {5, 0, 3}, {5, 0, -3});
        stage.add_quad({1, -0.5f, 1}, {1.5f, 0, 0.5f}, {1, 1, 0}, {1, 1, 0});
        const Capsule pole{stage.point({1, 1.5f, 0.5f}), stage.point({1, -1, 0.5f}), stage.scale() / 1000};
        const std::vector<LevelContact> found = any_contacts(stage.scene(), pole);
        KILN_HOLDS(!found.empty() && std::abs(found[0].depth / stage.scale() - 1) < 2e-3f, i, found);
    }
}

BOOST_AUTO_TEST_CASE(a_capsule_that_slants_through_a_wall_beside_a_joint_is_in_the_wall) {
    // The triangles lie in one plane, and the axis crosses the first, 6 from the edge that they share. Its lower end is
    // 10.6 behind the plane and its upper end 15.7 in front.
    Mesh wall;
    wall.add_triangle({{400, 399.97693f, 400}, {500, 400, 381.24097f}, {500, 472.7143f, 400}});
    wall.add_triangle({{500, 500, 407.03925f}, {400, 399.97693f, 400}, {500, 472.7143f, 400}});
    const LevelStorage storage = level_of(wall);
    const Capsule capsule{{469.78015f, 430.88434f, 383.70123f}, {479.1774f, 467.03625f, 418.91028f}, 23.87f};
    const Vector3 front{0.17877f, -0.24578f, 0.9527f};

    const std::vector<LevelContact> found = any_contacts(Level(storage), capsule);
    BOOST_TEST(found.size() == 2U);
    for (const LevelContact& contact : found) BOOST_TEST(faces(contact.normal, front));
    const auto hit = any_sweep(capsule, {0, 190.97f, 0}, Level(storage));
    BOOST_TEST((hit && hit->t == 0 && faces(hit->normal, front)));
    BOOST_TEST(!any_sweep(capsule, {0, -190.97f, 0}, Level(storage)), "going down takes it out of the front");
}

BOOST_AUTO_TEST_CASE(a_box_that_fills_a_notch_is_no_deeper_than_rounding) {
    Random random(6);
    for (int i = 0; i < cases(400); ++i) {
        Stage stage(random);
        stage.add_quad({-3, 0, -3}, {-3, 0, 3}, {0, 0, 3}, {0, 0, -3});
        stage.add_quad({0, 0, -3}, {0, 0, 0}, {3, 0, 0}, {3, 0, -3});
        const Vector3 size = random.in({{0.5f, 1, 0.5f}, {2, 2, 2}}) * stage.scale();
        const AnyShape box = stage.placed(BoundingBox{{0, -stage.scale(), 0}, size});
        for (const LevelContact& contact : any_contacts(stage.scene(), box))
            KILN_HOLDS(contact.depth < 1e-3f * stage.scale(), i, size, contact);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
