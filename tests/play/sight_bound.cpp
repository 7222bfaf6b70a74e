// What shots cannot reach, in Quake's units. The oracle tests a line against every triangle.

#include <support/random.hpp>

#include <kiln/play/walk/progress/sight_bound.hpp>

#include <boost/test/unit_test.hpp>

namespace kiln::test {
namespace {

using detail::Bits;
using detail::BoxCore;
using detail::Double3;
using detail::Facet;

constexpr double any_range = 1e9;

constexpr Bits poses_of(std::initializer_list<std::uint32_t> poses) {
    Bits all;
    for (const std::uint32_t pose : poses) all.set(pose);
    return all;
}

/// Made in the grid's frame.
struct Brushes {
    detail::DoubleTransform frame{};
    detail::Array<Facet> facets{};

    constexpr void add(const BoxCore& box, std::uint32_t pose = 0, const detail::DoubleTransform& turn = {}) {
        const auto corner = [&](int bits) {
            const auto side = [&](int bit) { return (bits & bit) != 0 ? 1.0 : -1.0; };
            return narrow(frame.direction(turn.direction(box.furthest({side(1), side(2), side(4)}))));
        };
        for (const int u : {1, 2, 4}) {
            const int v = u * 2 % 7;
            for (const int base : {0, 7 - u - v}) {
                for (const int middle : {u, v})
                    facets.push_back(
                        {.a = corner(base), .b = corner(base + middle), .c = corner(base + u + v), .pose = pose});
            }
        }
    }

    /// Six walls that meet only along their edges, so that no one plane covers a corner. That at +X has the pose.
    constexpr void add_closet(const BoxCore& inside, std::uint32_t door = 0, const detail::DoubleTransform& turn = {}) {
        for (int axis = 0; axis < 3; ++axis) {
            const Double3 wall = detail::unit_axis(axis) * 8,
                          across = detail::unit_axis(axis) * (inside.high - inside.low)[axis];
            add({inside.low - wall, inside.high - across}, 0, turn);
            add({inside.low + across, inside.high + wall}, axis == 0 ? door : 0, turn);
        }
    }

    [[nodiscard]] constexpr detail::Optional<Bits> hides(const detail::Array<BoxCore>& eyes, const BoxCore& target,
                                                         const Bits& poses = {}, double range = any_range) const {
        detail::Array<std::uint32_t> words;
        const detail::FacetTables tables = detail::FacetTreeBuilder<>(facets, frame).append_to(words);
        return detail::SightBound({words.data(), tables}, frame, 4).hides(eyes, target, range, poses);
    }

    /// By Cramer's rule. The facet is grown by a share of its size.
    [[nodiscard]] bool crosses(const Facet& facet, const Double3& from, const Double3& to, double margin) const {
        const Double3 a = detail::widen(facet.a), b = detail::widen(facet.b), c = detail::widen(facet.c);
        const Double3 way = frame.direction(to - from), start = frame.direction(from) - a;
        const double whole = dot(cross(b - a, c - a), way);
        const double u = dot(cross(start, c - a), way) / whole, v = dot(cross(b - a, start), way) / whole,
                     t = -dot(cross(b - a, c - a), start) / whole;
        return u >= -margin && v >= -margin && u + v <= 1 + margin && t >= -1e-3 && t <= 1 + 1e-3;
    }

    /// Makes a small hole along a line, with T-junctions all round it.
    void pierce(const Double3& from, const Double3& to) {
        for (int round = 0; round < 6; ++round) {
            for (const Facet& facet : std::exchange(facets, {})) {
                const Vector3 ab = (facet.a + facet.b) / 2, bc = (facet.b + facet.c) / 2, ca = (facet.c + facet.a) / 2;
                if (!crosses(facet, from, to, 0.1)) {
                    facets.push_back(facet);
                } else if (round < 5) {
                    facets.append(
                        detail::Array<Facet>{{facet.a, ab, ca}, {facet.b, bc, ab}, {facet.c, ca, bc}, {ab, bc, ca}});
                }
            }
        }
    }
};

constexpr BoxCore cube(const Double3& center, double half) { return detail::grown(BoxCore{center, center}, half); }

detail::DoubleTransform some_turn(Random& random) {
    const Double3 x = unit(detail::widen(random.direction())), y = perpendicular(x);
    return {x, y, cross(x, y)};
}

/// It is often by a side, where a bound is tightest.
Double3 some_point(Random& random, const BoxCore& box) {
    const auto along = [&](int axis) {
        return box.low[axis] + (box.high - box.low)[axis] * std::clamp(random.between(-0.5f, 1.5f), 0.01f, 0.99f);
    };
    return {along(0), along(1), along(2)};
}

/// Over a floor at 0, but for those that meet a box.
detail::Array<BoxCore> eyes_round(const BoxCore& box) {
    detail::Array<BoxCore> eyes;
    for (int x = -10; x <= 10; ++x) {
        for (int z = -10; z <= 10; ++z) {
            if (const BoxCore eye = cube({48.0 * x, 48, 48.0 * z}, 24); !overlap(eye, box)) eyes.push_back(eye);
        }
    }
    return eyes;
}

constexpr bool needs_the_door() {
    Brushes scene;
    scene.add({{40, -99, -99}, {48, 99, 99}}, 3);
    const detail::Array<BoxCore> eyes{cube({99, 0, 0}, 16)};
    return scene.hides(eyes, cube({}, 16), poses_of({3, 4})) == poses_of({3}) && !scene.hides(eyes, cube({}, 16));
}

static_assert(needs_the_door(), "a door hides what is behind it only while it is there");

}  // namespace

BOOST_AUTO_TEST_SUITE(sight_bound)

BOOST_AUTO_TEST_CASE(a_closet_hides_while_its_door_is_shut) {
    Random random(1);
    for (int i = 0; i < 8; ++i) {
        Brushes scene{i == 0 ? detail::DoubleTransform{} : some_turn(random)};
        scene.add_closet({{-48, 0, -48}, {48, 96, 48}}, 5);
        scene.add({{900, 0, 0}, {908, 96, 96}}, 6);
        const detail::Array<BoxCore> eyes = eyes_round(cube({}, 64));
        // It stands in a corner, sunk into the floor.
        const BoxCore target{{-47, -2, -47}, {-11, 58, -11}};
        BOOST_TEST((scene.hides(eyes, target, poses_of({5, 6})) == poses_of({5})), "scene " << i);
        BOOST_TEST(!scene.hides(eyes, target, poses_of({6})), "scene " << i);
        BOOST_TEST(scene.hides(eyes, {{-54, 30, -18}, {-42, 66, 18}}, poses_of({5})).has_value(), "a button in a wall");
        BOOST_TEST(!scene.hides(eyes, {{46, -2, -50}, {58, 98, 50}}, poses_of({5})), "the door can be shot");
    }
}

BOOST_AUTO_TEST_CASE(two_corners_hide_a_room) {
    Brushes scene;
    scene.add_closet({{-520, 0, -520}, {520, 128, 520}});
    scene.add({{100, 0, -520}, {108, 128, 400}});
    const detail::Array<BoxCore> eyes = eyes_round({{84, 0, -999}, {999, 128, 999}});
    const BoxCore target = cube({400, 30, 300}, 32);
    BOOST_TEST(!scene.hides(eyes, target));
    scene.add({{200, 0, -400}, {208, 128, 520}});
    BOOST_TEST((scene.hides(eyes, target) == Bits{}));
}

BOOST_AUTO_TEST_CASE(range_is_between_the_nearest_points) {
    const detail::Array<BoxCore> eyes{cube({62, 72, 0}, 16)};
    BOOST_TEST(!Brushes{}.hides(eyes, cube({}, 16), {}, 50));
    BOOST_TEST(Brushes{}.hides(eyes, cube({}, 16), {}, 49.9).has_value());
    BOOST_TEST(Brushes{}.hides({}, cube({}, 16)).has_value());
}

BOOST_AUTO_TEST_CASE(a_slit_is_not_a_seam) {
    for (const double slit : {0.0, 1.0 / 16}) {
        Brushes scene;
        scene.add({{40, -99, -99}, {48, 99, 5}});
        scene.add({{40, -70, 5 + slit}, {48, 80, 99}});
        BOOST_TEST(scene.hides({cube({99, 0, 0}, 16)}, cube({}, 16)).has_value() == (slit == 0));
    }
}

BOOST_AUTO_TEST_CASE(a_pinhole_opens_any_closet) {
    Random random(2);
    const detail::Array<BoxCore> eyes = eyes_round(cube({}, 120));
    for (int i = 0; i < 30; ++i) {
        Brushes scene{some_turn(random)};
        scene.add_closet(cube({}, 56), 0, i % 2 == 0 ? detail::DoubleTransform{} : some_turn(random));
        const BoxCore target = cube(detail::widen(random.vector(12)), 18);
        BOOST_TEST(scene.hides(eyes, target).has_value(), "scene " << i);
        scene.pierce(some_point(random, target), some_point(random, eyes[random.below(eyes.size())]));
        BOOST_TEST(!scene.hides(eyes, target), "scene " << i);
    }
}

BOOST_AUTO_TEST_CASE(no_line_passes_the_facets_of_a_proof) {
    Random random(3);
    int proofs = 0;
    for (int i = 0; i < 300; ++i) {
        Brushes scene{some_turn(random)};
        for (std::uint32_t k = 0; k < 10; ++k) {
            const Double3 center = detail::widen(random.vector(60)),
                          half = magnitudes(detail::widen(random.vector(70)));
            scene.add({center - half, center + half}, k / 2,
                      random.one_in(2) ? detail::DoubleTransform{} : some_turn(random));
        }
        const Double3 end = detail::widen(random.direction()) * random.between(60, 200);
        const BoxCore eye = cube(end, 32), target = cube(-end, 24);
        const detail::Optional<Bits> needed = scene.hides({eye}, target, poses_of({1, 2, 3}));
        if (!needed) continue;
        ++proofs;
        BOOST_TEST(!needed->has(4));
        int free_lines = 0;
        for (int k = 0; k < 200; ++k) {
            const Double3 from = some_point(random, eye), to = some_point(random, target);
            free_lines += std::ranges::none_of(scene.facets, [&](const Facet& facet) {
                return (facet.pose == 0 || needed->has(facet.pose)) && scene.crosses(facet, from, to, 1e-4);
            });
        }
        BOOST_TEST(free_lines == 0, "scene " << i);
        scene.pierce(some_point(random, eye), some_point(random, target));
        BOOST_TEST(!scene.hides({eye}, target, poses_of({1, 2, 3})), "scene " << i);
    }
    BOOST_TEST(proofs > 60);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
