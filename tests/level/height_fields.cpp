// The oracle is a level that is built from the same triangles, whose own answers the other suites check.

#include <support/any_query.hpp>
#include <support/fields.hpp>
#include <support/hard_rays.hpp>
#include <support/testing.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::test {
namespace {

/// Calls `check(field, mesh, random)` on seeded ground.
template <std::invocable<Level, Level, Random&> Check>
void on_rough_ground(int count, const Check& check) {
    Random random(static_cast<std::uint64_t>(count));
    for (int i = 0; i < count; ++i) {
        const Heights ground = rough_ground(random, i % 20 == 0 ? 150 : 40);
        check(ground.field(), level_of(ground.mesh()), random);
    }
}

void check_ray(Level field, Level mesh, const Ray& ray, const LevelRayOptions& options) {
    const std::optional<LevelHit> hit = raycast(ray, mesh, options);
    KILN_HOLDS(raycast(ray, field, options) == hit && occluded(ray, field, options) == hit.has_value(), ray, hit);
    std::array<LevelHit, 8> ours{};
    std::array<LevelHit, 8> theirs{};
    const std::size_t total = raycast_all(ray, field, ours, options).total;
    KILN_HOLDS(total == raycast_all(ray, mesh, theirs, options).total && ours == theirs, ray);
}

AnyShape shape_at(Vector3 place, float size, Random& random) {
    const Vector3 half = random.in({{}, {size, size, size}});
    return std::array<AnyShape, 6>{BoundingSphere{place, size},
                                   Capsule{place, place + random.vector(size), size / 2},
                                   BoundingBox{place - half, place + half},
                                   OrientedBox{place, half, random.rotation()},
                                   Cylinder{place, place + Vector3{0, size, 0}, size / 2},
                                   Segment{place, place + random.vector(size)}}
        .at(random.below(6));
}

ErrorCode error_of(std::size_t count, std::size_t columns, std::size_t rows, const HeightFieldOptions& options = {}) {
    return build_height_field(std::vector<std::uint16_t>(count), columns, rows, options).error().code();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(height_fields)

BOOST_AUTO_TEST_CASE(hold_the_same_triangles) {
    on_rough_ground(cases(100), [](Level field, Level mesh, Random& /*random*/) {
        KILN_HOLDS(content_hash(field) == content_hash(mesh) && field.bounds() == mesh.bounds(), field.bounds());
        KILN_HOLDS(field.objects().front().bounds() == mesh.bounds() && !mesh.height_field(), field.bounds());
        for (const std::string_view name : Heights::materials)
            KILN_HOLDS(field.name(material_id(name)) == mesh.name(material_id(name)), Name(name));
        const std::vector<std::byte> bytes = save_level(field);
        KILN_HOLDS(std::ranges::equal(view_level(bytes).value().words(), field.words()), field.bounds());
    });
}

BOOST_AUTO_TEST_CASE(give_back_what_they_were_given) {
    Random random(1);
    for (int i = 0; i < cases(40); ++i) {
        const Heights ground = rough_ground(random, 70);
        const LevelStorage level = ground.field();
        const Mesh mesh = ground.mesh();
        const HeightField grid = level.view().height_field().value();
        BOOST_REQUIRE((grid.columns() == ground.columns && grid.rows() == ground.rows &&
                       grid.offset() == ground.offset && grid.spacing() == ground.spacing &&
                       grid.height_step() == ground.height_step && grid.first_column() == ground.first_column &&
                       grid.first_row() == ground.first_row));
        for (std::size_t k = 0; k < ground.samples.size(); ++k) {
            const std::size_t column = k % ground.columns, row = k / ground.columns;
            KILN_HOLDS(
                grid.sample(column, row) == ground.samples[k] && grid.position(column, row) == mesh.vertices()[k], k);
        }
        for (std::size_t k = 0; k < ground.cells.size(); ++k) {
            const std::size_t column = k % (ground.columns - 1), row = k / (ground.columns - 1);
            KILN_HOLDS(ground.cells[k] == hole_cell
                           ? grid.is_hole(column, row)
                           : !grid.is_hole(column, row) &&
                                 grid.surface(column, row).material == material_id(Heights::materials[ground.cells[k]]),
                       k);
        }
    }
}

BOOST_AUTO_TEST_CASE(answer_rays_as_their_triangles_do) {
    on_rough_ground(cases(101), [](Level field, Level mesh, Random& random) {
        for (int i = 0; i < 400; ++i) {
            LevelRayOptions options{.front_faces_only = random.one_in(6)};
            if (random.one_in(4)) options.max_t = random.nudge(1);
            if (random.one_in(6)) options.min_t = random.one_in(4) ? -math::infinity : random.between(-2, 1);
            if (random.one_in(6)) options.filter = Filter::without(material_id("rock"));
            Ray ray = hard_ray(mesh, random);
            // From near by, so that it starts low in the tree.
            if (i % 2 == 0) ray = {point_at(ray, 0.95f), ray.direction / 20};
            check_ray(field, mesh, ray, options);
        }
        const std::vector<Ray> rays(20, hard_ray(mesh, random));
        std::array<std::optional<LevelHit>, 20> hits{};
        raycast(rays, field, hits);
        KILN_HOLDS(hits[3] == raycast(rays[3], mesh), rays[3]);
    });
}

BOOST_AUTO_TEST_CASE(answer_shapes_as_their_triangles_do) {
    int hits = 0;
    on_rough_ground(cases(102), [&](Level field, Level mesh, Random& random) {
        const RigidTransform placement{random.vector(20), random.rotation()};
        const Body bodies[] = {{field, placement}, {mesh, placement}};
        for (int i = 0; i < 40; ++i) {
            const bool is_body = i % 4 == 0;
            const AnyScene ours = is_body ? AnyScene(std::span(bodies).first(1)) : field;
            const AnyScene theirs = is_body ? AnyScene(std::span(bodies).last(1)) : mesh;
            const float size = random.between(0.1f, 1.5f);
            const Vector3 place = point_on(mesh, random) + random.vector(2 * size);
            const AnyShape shape = shape_at(is_body ? transform(place, placement) : place, size, random);
            const Vector3 motion = random.vector(random.one_in(4) ? 40 : 2);
            const auto hit = any_sweep(shape, motion, theirs);
            hits += hit ? 1 : 0;
            KILN_HOLDS(any_sweep(shape, motion, ours) == hit, place, size, motion, hit);
            KILN_HOLDS(any_contacts(ours, shape) == any_contacts(theirs, shape) &&
                           any_triangles_in(ours, shape) == any_triangles_in(theirs, shape) &&
                           any_intersects(ours, shape) == any_intersects(theirs, shape),
                       place, size);
        }
    });
    BOOST_TEST(hits > 10 * cases(102));
}

BOOST_AUTO_TEST_CASE(answer_points_as_their_triangles_do) {
    on_rough_ground(cases(103), [](Level field, Level mesh, Random& random) {
        for (int i = 0; i < 60; ++i) {
            const float reach = std::ldexp(1.0f, random.one_in(20) ? 43 : random.whole(-3, 7));
            const Vector3 point =
                on_an_edge(mesh.triangle(random.below(mesh.triangle_count())), random) + random.vector(reach);
            const LevelPointOptions options{.max_distance = random.one_in(2) ? reach : math::infinity};
            KILN_HOLDS(closest_point(field, point, options) == closest_point(mesh, point, options), point, reach);
            const Vector3 other = point_on(mesh, random);
            KILN_HOLDS(contains(field, point) == contains(mesh, point) &&
                           line_of_sight(field, point, other) == line_of_sight(mesh, point, other),
                       point, other);
        }
    });
}

/// A ray that is steeper than any slope, and passes over the field, must hit it.
BOOST_AUTO_TEST_CASE(let_no_ray_through_a_grid_line_or_a_sample) {
    Random random(2);
    for (int i = 0; i < cases(30); ++i) {
        Heights ground = rough_ground(random, 60);
        ground.cells.clear();
        if (ground.columns < 4 || ground.rows < 4) continue;
        const LevelStorage level = ground.field();
        const HeightField grid = level.view().height_field().value();
        for (int k = 0; k < 4000; ++k) {
            const std::size_t column = 1 + random.below(ground.columns - 3), row = 1 + random.below(ground.rows - 3);
            const Vector3 target =
                lerp(grid.position(column, row), grid.position(column + random.below(2), row + random.below(2)),
                     random.one_in(2) ? 0 : random.between(0, 1));
            const Vector3 way = Vector3{0, k % 2 == 0 ? 256.0f : -256.0f, 0} + random.vector(k % 3 == 0 ? 0 : 0.1f);
            const Ray ray{target - way, way};
            KILN_HOLDS(raycast(ray, level) && occluded(ray, level), ray);
        }
    }
}

BOOST_AUTO_TEST_CASE(scale_by_powers_of_two) {
    Random random(3);
    for (const int power : {-100, -40, 25}) {
        Heights ground = rough_ground(random, 30);
        ground.spacing = std::ldexp(ground.spacing, power);
        ground.height_step = std::ldexp(ground.height_step, power);
        ground.offset = ground.offset * std::ldexp(1.0f, power);
        const LevelStorage field = ground.field(), mesh = level_of(ground.mesh());
        for (int i = 0; i < 300; ++i) check_ray(field, mesh, hard_ray(mesh, random), {});
    }
}

BOOST_AUTO_TEST_CASE(reach_the_longest_side) {
    Random random(4);
    for (const bool is_wide : {false, true}) {
        Heights strip{is_wide ? limits::field_side : 3, is_wide ? 3 : limits::field_side};
        for (std::size_t i = 0; i < 3 * limits::field_side; ++i)
            strip.samples.push_back(static_cast<std::uint16_t>(random.below(4)));
        const LevelStorage field = load_level(save_level(strip.field())).value(), mesh = level_of(strip.mesh());
        for (int i = 0; i < 300; ++i) check_ray(field, mesh, hard_ray(mesh, random), {});
    }
}

BOOST_AUTO_TEST_CASE(take_under_two_and_a_half_bytes_a_sample) {
    const std::vector<std::uint16_t> samples(std::size_t{1025} * 1025);
    BOOST_TEST(2 * build_height_field(samples, 1025, 1025)->view().size_bytes() < 5 * samples.size());
}

BOOST_AUTO_TEST_CASE(refuse_what_does_not_fit) {
    const std::uint8_t holes[] = {hole_cell, hole_cell};
    const std::uint8_t unnamed[] = {0, 1};
    BOOST_TEST(error_of(5, 3, 2) == ErrorCode::bad_layout);
    BOOST_TEST(error_of(3, 3, 1) == ErrorCode::no_faces);
    BOOST_TEST(error_of(0, 2, limits::field_side + 1) == ErrorCode::too_many_samples);
    BOOST_TEST(error_of(9, 3, 3, {.cells = holes}) == ErrorCode::bad_layout);
    BOOST_TEST(error_of(6, 3, 2, {.cells = holes}) == ErrorCode::no_faces);
    BOOST_TEST(build_height_field(std::vector<std::uint16_t>(6), 3, 2, {.cells = unnamed}).error().detail() ==
               "material 1, in column 1 of row 0");
    BOOST_TEST(error_of(6, 3, 2, {.spacing = 0}) == ErrorCode::bad_option);
    BOOST_TEST(error_of(6, 3, 2, {.spacing = 0.01f, .offset = {300'000, 0, 0}}) == ErrorCode::bad_option);
    BOOST_TEST(error_of(6, 3, 2, {.first_column = 1 << 24}) == ErrorCode::bad_option);
    BOOST_TEST(error_of(6, 3, 2, {.spacing = 0x1p30f, .first_row = -2000}) == ErrorCode::coordinate_too_large);
    BOOST_TEST(error_of(6, 3, 2, {.height_step = -1}) == ErrorCode::bad_option);
    BOOST_TEST(error_of(6, 3, 2, {.offset = {0, math::infinity, 0}}) == ErrorCode::bad_option);
    BOOST_TEST(error_of(6, 3, 2, {.height_step = 0x1p25f}) == ErrorCode::coordinate_too_large);
    BOOST_TEST(error_of(6, 3, 2, {.object = std::string(300, 'x')}) == ErrorCode::name_too_long);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
