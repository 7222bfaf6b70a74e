// Mesh::append beside a mesh that is drawn in place, call by call.

#include <checks.hpp>
#include <support/maps.hpp>
#include <support/testing.hpp>

#include <kiln/kiln.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

namespace kiln::test {
namespace {

/// Draws the piece that a seed stands for, with each point put through a matrix. `flips` turns its faces over.
void draw_piece(Mesh& mesh, std::uint64_t seed, const Matrix& matrix = Matrix::identity(), bool flips = false) {
    Random random(seed);
    const auto point = [&] { return transform(random.vector(4), matrix); };
    const auto name = [&] { return std::array{"oak", "slate", "well"}[random.below(3)]; };
    const auto decorate = [&] {
        for (std::size_t i = random.below(3); i > 0; --i) {
            const std::string text(random.below(40), 'x');
            mesh.add_property(name(), text);
        }
        for (std::size_t i = random.below(3); i > 0; --i)
            mesh.add_volume(std::array{point(), point(), point(), point()});
    };
    for (int objects = random.whole(1, 3); objects > 0; --objects) {
        mesh.add_object({Name(name()), point()});
        decorate();
        for (int triangles = random.whole(1, 4); triangles > 0; --triangles) {
            mesh.set_material(name());
            const Vector3 a = point(), b = point(), c = point();
            mesh.add_triangle(flips ? Triangle{a, c, b} : Triangle{a, b, c});
        }
        if (random.one_in(2)) continue;
        mesh.add_marker({Name(name()), point()});
        decorate();
    }
}

/// All that a level holds, but for how its markers and objects are turned and scaled.
std::string contents_of(Level level) {
    std::string text;
    const auto add_volume = [&](const LevelVolume& volume) {
        for (std::size_t i = 0; i < volume.corner_count(); ++i) text += pasteable(volume.corner(i));
        text += '\n';
    };
    for (std::size_t i = 0; i < level.triangle_count(); ++i)
        text +=
            pasteable(level.triangle(i), level.name(level.surface(i).material), level.name(level.surface(i).object));
    for (const LevelEntities& entities : {level.markers(), level.objects()}) {
        for (const LevelEntity& one : entities) {
            text += pasteable(one.name, one.position, one.first_triangle(), one.triangle_count());
            for (std::size_t i = 0; i < one.property_count(); ++i)
                text += pasteable(one.property_name(i), one.property_text(i));
            for (std::size_t i = 0; i < one.volume_count(); ++i) add_volume(one.volume(i));
        }
    }
    for (std::size_t i = 0; i < level.liquid_count(); ++i) {
        text += pasteable(level.liquid_at(i).texture);
        add_volume(level.liquid_at(i).volume);
    }
    return text;
}

struct SomeMatrix {
    Matrix matrix;
    bool mirrors = false;

    explicit SomeMatrix(Random& random, bool is_even = false) {
        const float even = random.between(0.25f, 4);
        const auto factor = [&] {
            const bool is_negative = random.one_in(3);
            mirrors = mirrors != is_negative;
            return (is_even ? even : random.between(0.25f, 4)) * (is_negative ? -1.0f : 1.0f);
        };
        const Matrix stretch = Matrix::scale({factor(), factor(), factor()});
        matrix = stretch * Matrix::rigid({random.vector(50), random.rotation()});
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(appending)

BOOST_AUTO_TEST_CASE(pieces_are_as_if_drawn_in_place) {
    Random random(2821);
    for (int trial = 0; trial < cases(100); ++trial) {
        Mesh joined, drawn;
        for (int pieces = random.whole(1, 4); pieces > 0; --pieces) {
            const std::uint64_t seed = random.bits();
            const SomeMatrix some(random);
            Mesh piece;
            draw_piece(piece, seed);
            if (random.one_in(2)) {
                joined.append(piece, some.matrix);
            } else {
                joined.append(level_of(piece), some.matrix);
            }
            draw_piece(drawn, seed, some.matrix, some.mirrors);
        }
        KILN_HOLDS(contents_of(level_of(joined)) == contents_of(level_of(drawn)), trial);
    }
}

BOOST_AUTO_TEST_CASE(a_mesh_is_appended_to_itself) {
    Random random(2822);
    for (int trial = 0; trial < cases(100); ++trial) {
        const std::uint64_t seed = random.bits();
        const SomeMatrix some(random);
        Mesh joined, drawn;
        draw_piece(joined, seed);
        joined.append(joined, some.matrix);
        draw_piece(drawn, seed);
        draw_piece(drawn, seed, some.matrix, some.mirrors);
        KILN_HOLDS(contents_of(level_of(joined)) == contents_of(level_of(drawn)), trial);
    }
}

BOOST_AUTO_TEST_CASE(a_marker_keeps_its_facing_and_its_box) {
    Random random(2823);
    for (int trial = 0; trial < cases(400); ++trial) {
        const bool is_even = random.one_in(2);
        const Matrix matrix = SomeMatrix(random, is_even).matrix;
        const Marker own{Name("lamp"), random.vector(4), random.rotation(), random.in({{1, 1, 1}, {3, 3, 3}})};
        Mesh piece, joined;
        piece.add_marker(own);
        joined.append(piece, matrix);
        const Marker placed = joined.markers()[0];
        const Vector3 ahead = transform(own.position + own.facing(), matrix) - placed.position;
        KILN_HOLDS(close(placed.facing(), normalize(ahead), 1e-4f), trial);
        if (!is_even) continue;
        for (const Vector3& corner : corners(own.box())) {
            const auto is_its_image = [&](Vector3 other) { return close(other, transform(corner, matrix), 1e-4f); };
            KILN_HOLDS(std::ranges::any_of(corners(placed.box()), is_its_image), trial, corner);
        }
    }
}

BOOST_AUTO_TEST_CASE(unnamed_triangles_join_no_object) {
    Mesh plain, joined;
    plain.add_box({{0, 0, 0}, {1, 1, 1}});
    joined.set_object("door");
    joined.add_box({{2, 0, 0}, {3, 1, 1}});
    joined.append(plain);
    const LevelStorage level = level_of(joined);
    BOOST_TEST(level.view().objects("door").front().triangle_count() == 12U);
    BOOST_TEST((level.view().surface(12) == Surface{}));
}

BOOST_AUTO_TEST_CASE(a_piece_has_no_line_in_the_file_that_it_joins) {
    Mesh keep = keep_mesh();
    const LevelStorage alone = level_of(keep);
    keep.append(keep, Matrix::translation({100, 0, 0}));
    const LevelStorage both = level_of(keep);
    const std::size_t count = alone.view().triangle_count();
    for (std::size_t i = 0; i < count; ++i) {
        KILN_HOLDS(both.view().source_line(i) == alone.view().source_line(i) && both.view().source_line(i) != 0, i);
        KILN_HOLDS(both.view().source_line(count + i) == 0, i);
    }
}

BOOST_AUTO_TEST_CASE(a_matrix_that_is_not_finite_is_refused_by_the_builder) {
    for (const float bad : {nan, inf}) {
        Mesh mesh;
        mesh.append(keep_mesh(), Matrix::scale({1, bad, 1}));
        BOOST_TEST((build_level(mesh).error().code() == ErrorCode::not_finite));
    }
}

BOOST_AUTO_TEST_CASE(a_whole_map_survives_the_round_trip) {
    const auto brush = [](int x, const std::string& texture) {
        return brush_text(box_planes({x, 0, 0}, {x + 32, 32, 32}), texture + " 0 0 0 1 1");
    };
    const std::string text = R"({ "classname" "worldspawn" )" + brush(0, "stone") + brush(64, "*water1") +
                             R"(} { "classname" "trigger_once" "target" "gate" )" + brush(128, "trigger") +
                             R"(} { "classname" "func_door" "targetname" "gate" )" + brush(192, "metal") +
                             R"(} { "classname" "info_player_start" "origin" "8 8 56" "angle" "30" })";
    const LevelStorage level = level_of(parse_map(text).value());
    Mesh copy;
    copy.append(level);
    const LevelStorage again = level_of(copy);
    BOOST_TEST(level.view().liquid_count() == 1U);
    BOOST_TEST(content_hash(again) == content_hash(level));
    BOOST_TEST((contents_of(again) == contents_of(level)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
