// Where a character may start, in scenes whose right answers follow from how they were drawn.

#include <play/pose.hpp>
#include <play/stepping.hpp>

#include <kiln/play/guards.hpp>

#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace kiln::test {
namespace {

enum class Facing : std::uint8_t { outward, inward, both_ways };

/// Named triangles in plain coordinates. They are mirrored, shuffled, turned, moved and scaled when they are built.
class Site {
public:
    explicit Site(Random& random) : random_(random), pose_(Pose::any(random)) {}

    void name(const std::string& object) { object_ = object; }

    /// Its corners run counter-clockwise, seen from outside.
    void quad(const std::array<Vector3, 4>& c, Facing facing = Facing::outward) {
        if (facing != Facing::inward) add({{c[0], c[1], c[2]}, {c[0], c[2], c[3]}});
        if (facing != Facing::outward) add({{c[2], c[1], c[0]}, {c[3], c[2], c[0]}});
    }

    /// Ground that is `height(x, z)` high, in squares.
    template <std::invocable<float, float> Height>
    void terrain(float square, int count, const Height& height) {
        const auto at = [&](int i, int j) {
            const float x = static_cast<float>(i) * square;
            const float z = static_cast<float>(j) * square;
            return Vector3{x, height(x, z), z};
        };
        for (int i = -count; i < count; ++i) {
            for (int j = -count; j < count; ++j) quad({at(i, j), at(i, j + 1), at(i + 1, j + 1), at(i + 1, j)});
        }
    }

    void sheet(float half, float y, Facing facing = Facing::outward) {
        quad({{{-half, y, -half}, {-half, y, half}, {half, y, half}, {half, y, -half}}}, facing);
    }

    /// A part of one of the four sides of a square.
    void panel(int side, float half, Vector2 low, Vector2 high, Facing facing = Facing::outward) {
        quad({on_side(side, {half, low.y, high.x}), on_side(side, {half, low.y, low.x}),
              on_side(side, {half, high.y, low.x}), on_side(side, {half, high.y, high.x})},
             facing);
    }

    void wall(int side, float half, float height, Facing facing = Facing::outward) {
        panel(side, half, {-half, -1}, {half, height}, facing);
    }

    void wall_with_hole(int side, float half, float height, Vector2 low, Vector2 high) {
        panel(side, half, {-half, -1}, {low.x, height});
        panel(side, half, {high.x, -1}, {half, height});
        panel(side, half, {low.x, -1}, {high.x, low.y});
        panel(side, half, {low.x, high.y}, {high.x, height});
    }

    void block(const BoundingBox& box, Facing facing = Facing::outward) {
        Mesh mesh;
        mesh.add_box(box);
        for (const Triangle& t : triangles_of(mesh)) {
            if (facing != Facing::inward) add({t});
            if (facing != Facing::outward) add({{t.c, t.b, t.a}});
        }
    }

    void bottomless_block(const BoundingBox& box) {
        Mesh mesh;
        mesh.add_box(box);
        for (const Triangle& t : triangles_of(mesh)) {
            if (std::max({t.a.y, t.b.y, t.c.y}) > box.min.y) add({t});
        }
    }

    /// Floor, walls and ceiling that face inward, from one z to another.
    void corridor(float half, float height, float from, float to) {
        const std::array<Vector2, 4> ring{{{-half, 0}, {half, 0}, {half, height}, {-half, height}}};
        for (std::size_t i = 0; i < 4; ++i) {
            const Vector2 a = ring.at(i);
            const Vector2 b = ring.at((i + 1) % 4);
            quad({{{a.x, a.y, from}, {a.x, a.y, to}, {b.x, b.y, to}, {b.x, b.y, from}}});
        }
    }

    /// A block that stands along one of the four sides of a square.
    void slab(int side, float from, float to, float half, float height) {
        block(bounding_box(Segment{on_side(side, {from, -1, -half}), on_side(side, {to, height, half})}));
    }

    /// Call it once, when everything has been added.
    Level build() {
        for (std::size_t i = parts_.size(); i > 1; --i) std::swap(parts_[i - 1], parts_[random_.below(i)]);
        Mesh mesh;
        for (const auto& [object, t] : parts_) {
            mesh.set_object(has_names_ ? object : "all");
            mesh.add_triangle({point(t.a), point(mirrored_ ? t.c : t.b), point(mirrored_ ? t.b : t.c)});
        }
        return level_ = level_of(mesh);
    }

    void keep_names() { has_names_ = true; }
    [[nodiscard]] Vector3 point(Vector3 p) const { return pose_(Vector3{mirrored_ ? -p.x : p.x, p.y, p.z}); }
    [[nodiscard]] float scale() const { return pose_.scale; }
    [[nodiscard]] Character character() const {
        return {.radius = 0.4f * scale(),
                .height = 1.8f * scale(),
                .speed = 5 * scale(),
                .gravity = 9.81f * scale(),
                .mover = {.up = pose_.up()}};
    }

    /// The hit of a ray that goes down from a point.
    [[nodiscard]] Vector3 ground_under(Vector3 p) const {
        return raycast(Ray{point(p), -pose_.up()}, level_.view()).value().point;
    }

private:
    static Vector3 on_side(int side, Vector3 p) {
        for (; side > 0; --side) p = {p.z, p.y, -p.x};
        return p;
    }

    void add(const Triangles& triangles) {
        for (const Triangle& triangle : triangles) parts_.emplace_back(object_, triangle);
    }

    Random& random_;
    Pose pose_;
    bool mirrored_ = random_.one_in(2);
    bool has_names_ = random_.one_in(2);
    std::string object_ = "ground";
    std::vector<std::pair<std::string, Triangle>> parts_;
    LevelStorage level_;
};

/// Anywhere in a square room, and often up against its walls.
Vector3 spot_within(Random& random, float half, float y = 0) {
    const float most = half - 0.55f;
    const auto along = [&] { return std::clamp(random.between(-1.5f, 1.5f) * most, -most, most); };
    return {along(), y, along()};
}

/// Every guard that takes a start passes, and the character comes to rest within a radius.
void check_good_spawn(Level level, const Character& character, Vector3 feet, int i) {
    const Verdict stands = can_stand(level, character, feet);
    KILN_HOLDS(stands, i, feet, stands);
    const Verdict walks = can_walk(level, capsule_of(character), {feet}, character.mover);
    KILN_HOLDS(walks, i, feet, walks);
    const Verdict ground = has_ground(level, feet, 0, character.mover);
    KILN_HOLDS(ground, i, feet, ground);
    const CharacterResult rest = run(character, {.position = feet}, {}, 0.25f, 20, level);
    KILN_HOLDS(rest.ground && !rest.stuck && distance(rest.state.position, feet) < character.radius, i, feet,
               rest.state.position);
}

void check_buried(Level level, const Character& character, Vector3 feet, int i) {
    const Verdict stands = can_stand(level, character, feet);
    KILN_HOLDS(says(stands, "buried in"), i, feet, stands);
    const Verdict walks = can_walk(level, capsule_of(character), {feet}, character.mover);
    KILN_HOLDS(says(walks, "buried in"), i, feet, walks);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(spawn_points)

BOOST_AUTO_TEST_CASE(a_slope_is_good_up_to_the_limit) {
    Random random(1);
    for (int i = 0; i < cases(300); ++i) {
        Site site(random);
        Character character = site.character();
        character.mover.max_slope = random.between(0.3f, 1.4f);
        if (random.one_in(3)) character.mover.step_height = 0;
        const float slope = character.mover.max_slope * (random.one_in(4) ? 0.999f : random.between(0, 0.999f));
        site.terrain(random.one_in(2) ? 8 : 200, 1, [&](float x, float /*z*/) { return x * std::tan(slope); });
        const Level level = site.build();
        const Vector3 feet = site.ground_under({random.between(-2, 2), 99, random.between(-2, 2)});
        check_good_spawn(level, character, feet, i);
        const Vector3 sunk = feet - character.mover.up * (character.radius * random.between(0.05f, 1));
        KILN_HOLDS(!can_stand(level, character, sunk), i, sunk);
        character.mover.max_slope = slope - 0.02f;
        KILN_HOLDS(slope < 0.02f || !can_stand(level, character, feet), i, feet, slope);
    }
}

BOOST_AUTO_TEST_CASE(so_is_any_point_of_creased_terrain) {
    Random random(2);
    for (int i = 0; i < cases(40); ++i) {
        Site site(random);
        const float square = random.between(0.25f, 2);
        // Neighbours differ by at most 0.82 of a square, so no triangle is steeper than 49.3 degrees.
        const std::uint64_t seed = random.bits();
        site.terrain(square, 6, [&](float x, float z) {
            Random own(seed + static_cast<std::uint64_t>(std::lround((x + 99 * z) / square) + 999));
            return square * (i % 2 == 0 ? own.between(0, 0.82f) : 0.82f * static_cast<float>(own.whole(0, 1)));
        });
        const Level level = site.build();
        for (int k = 0; k < 12; ++k) {
            const auto along = [&] {
                return square * (random.one_in(2) ? static_cast<float>(random.whole(-2, 2)) : random.between(-2, 2));
            };
            check_good_spawn(level, site.character(), site.ground_under({along(), 9, along()}), i);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_stair_is_good_but_not_the_side_of_a_crate) {
    Random random(3);
    for (int i = 0; i < cases(100); ++i) {
        Site site(random);
        const bool is_step = i % 2 == 0;
        site.sheet(9, 0);
        site.block({{0, 0, -2}, {3, is_step ? random.between(0.02f, 0.29f) : random.between(0.5f, 3), 2}});
        const Level level = site.build();
        const Verdict verdict = can_stand(level, site.character(), site.point({-random.between(0.01f, 0.38f), 0, 0}));
        KILN_HOLDS(is_step ? verdict.passed : says(verdict, "sinks"), i, verdict);
    }
}

BOOST_AUTO_TEST_CASE(so_is_any_point_of_a_flight_of_stairs) {
    Random random(10);
    for (int i = 0; i < cases(60); ++i) {
        Site site(random);
        const float rise = i % 4 == 0 ? 0.25f : random.between(0.1f, 0.29f);
        const float tread = i % 4 == 0 ? 0.25f : random.between(0.15f, 0.4f);
        site.sheet(9, 0);
        for (int k = 0; k < 12; ++k)
            site.block({{static_cast<float>(k) * tread, 0, -2}, {8, static_cast<float>(k + 1) * rise, 2}});
        const Level level = site.build();
        const Character character = site.character();
        for (int k = 0; k < 10; ++k) {
            const Vector3 feet = site.ground_under({random.between(-0.5f, 8 * tread), 9, random.between(-1, 1)});
            const CharacterResult rest = run(character, {.position = feet}, {}, 0.5f, 20, level);
            KILN_HOLDS(rest.ground && !rest.stuck, i, rise, tread, feet);
            const Verdict stands = can_stand(level, character, feet);
            KILN_HOLDS(stands, i, rise, tread, feet, stands);
            const Vector3 sunk = feet - character.mover.up * (character.radius * random.between(0.05f, 0.5f));
            KILN_HOLDS(!can_stand(level, character, sunk), i, rise, tread, sunk);
        }
    }
}

BOOST_AUTO_TEST_CASE(but_not_the_foot_of_a_flight_with_a_riser_too_high) {
    Random random(11);
    for (int i = 0; i < cases(60); ++i) {
        Site site(random);
        const float low = i % 2 == 0 ? 0 : random.between(0.1f, 0.29f);
        const float high = low + random.between(0.5f, 1.5f);
        site.sheet(9, 0);
        site.block({{0, -1, -2}, {3, low, 2}});
        site.block({{0.05f, -1, -2}, {3, high, 2}});
        site.block({{0.1f, -1, -2}, {3, high + random.between(0.1f, 0.29f), 2}});
        const Level level = site.build();
        const Verdict verdict = can_stand(level, site.character(), site.point({-random.between(0.01f, 0.25f), 0, 0}));
        KILN_HOLDS(says(verdict, "sinks"), i, verdict);
    }
}

BOOST_AUTO_TEST_CASE(a_closed_block_buries_whatever_passes_through_it) {
    Random random(12);
    for (int i = 0; i < cases(120); ++i) {
        Site site(random);
        const float half = random.between(0.8f, 2);
        const float length = random.one_in(2) ? random.between(1, 5) : random.between(5, 90);
        const float over = i % 2 == 0 ? 0 : random.between(0.1f, 9);
        site.name("corridor");
        if (i % 3 == 0) site.block({{-half, 0, -120}, {half, 3, 120}}, Facing::inward);
        if (i % 3 == 1) site.corridor(half, 3, -120, 120);
        if (i % 3 == 2) {
            // Its pieces end where the block does, and so may share its edges.
            site.corridor(half, 3, -120, -length);
            site.corridor(half, 3, -length, length);
            site.corridor(half, 3, length, 120);
        }
        site.name("plug");
        const BoundingBox plug{{-half - over, -over, -length}, {half + over, 3 + over, length}};
        if (i % 5 == 0) {
            // An object of its own needs no bottom.
            site.keep_names();
            site.bottomless_block(plug);
        } else {
            site.block(plug);
        }
        const Level level = site.build();
        const float x = random.between(-1, 1) * (half - 0.5f);
        check_buried(level, site.character(), site.point({x, 0, random.between(-1, 1) * (length - 0.5f)}), i);
        check_good_spawn(level, site.character(), site.ground_under({x, 1, length + random.between(0.5f, 9)}), i);
    }
}

BOOST_AUTO_TEST_CASE(but_a_hollow_in_one_is_a_room) {
    Random random(13);
    for (int i = 0; i < cases(80); ++i) {
        Site site(random);
        const float half = random.between(2, 9);
        const float thick = i % 4 == 0 ? 0 : random.between(0.1f, 3);
        const BoundingBox outside{{-half - thick, -thick, -half - thick}, {half + thick, 3 + thick, half + thick}};
        site.name("outside");
        if (i % 4 != 3) site.block(outside);
        site.name("inside");
        if (i % 4 != 3) site.block({{-half, 0, -half}, {half, 3, half}}, Facing::inward);
        // A room next door, or slabs that overlap and have the edges of one box.
        if (i % 8 == 0) site.block({{half, 0, -half}, {half + 4, 3, half}}, Facing::both_ways);
        if (i % 4 == 3) {
            const auto [low, high] = outside;
            for (const Vector3& end : {Vector3{-half, high.y, high.z}, {high.x, 0, high.z}, {high.x, high.y, -half}})
                site.block({low, end});
            for (const Vector3& start : {Vector3{half, low.y, low.z}, {low.x, 3, low.z}, {low.x, low.y, half}})
                site.block({start, high});
        }
        const Level level = site.build();
        check_good_spawn(level, site.character(), site.ground_under(spot_within(random, half, 1)), i);
    }
}

BOOST_AUTO_TEST_CASE(a_shut_house_buries_whatever_is_stuck_to_it) {
    Random random(4);
    for (int i = 0; i < cases(200); ++i) {
        Site site(random);
        const float half = random.between(2.5f, 12);
        const float height = random.between(2.5f, 6);
        site.sheet(40, 0);
        site.name("house");
        if (random.one_in(2)) site.sheet(half, -0.01f, random.one_in(2) ? Facing::inward : Facing::outward);
        site.sheet(half, height, static_cast<Facing>(random.below(3)));
        for (int side = 0; side < 4; ++side) {
            site.name("wall " + std::to_string(side));
            const float x = random.between(-half + 0.1f, half - 2.1f);
            const int kind = random.whole(0, 4);
            // A window, a slit that is too narrow, or a doorway with its door shut.
            if (kind == 0) site.wall_with_hole(side, half, height, {x, 0.9f}, {x + 2, 2.2f});
            if (kind == 1) site.wall_with_hole(side, half, height, {x, -0.5f}, {x + 0.7f, 2.2f});
            if (kind == 2) site.wall_with_hole(side, half, height, {x, -0.5f}, {x + 1.2f, 2.2f});
            if (kind > 2) site.wall(side, half, height);
            if (random.one_in(2)) site.name("trim");
            if (kind == 2) site.panel(side, half, {x, 0}, {x + 1.2f, 2.2f}, Facing::both_ways);
            if (kind == 3) site.panel(side, half - 0.1f, {x, 0}, {x + 2, 2.4f}, Facing::inward);
            if (kind == 4) site.panel(side, half - 0.1f, {-half, 0.1f}, {half, 0.8f}, Facing::inward);
        }
        const Level level = site.build();
        check_buried(level, site.character(), site.point(spot_within(random, half)), i);
        check_good_spawn(level, site.character(), site.ground_under({half + 0.5f, 1, 0}), i);
    }
}

BOOST_AUTO_TEST_CASE(so_does_a_block_among_others_or_sunk_in_a_hill) {
    Random random(5);
    for (int i = 0; i < cases(160); ++i) {
        Site site(random);
        const float half = random.between(1, 6);
        const float slope = i % 4 == 0 ? random.between(0, 1.1f) : 0;
        const float height = half * slope + random.between(2.5f, 5);
        site.terrain(40, 1, [&](float x, float /*z*/) { return x * slope; });
        site.name("block");
        site.block({{-half, -9, -half}, {half, height, half}});
        site.name("others");
        // Neighbours that are flush with it or overlap it, or the walls of a room that it is sunk into.
        for (int side = 0; side < 4; ++side) {
            if (i % 4 == 1) site.slab(side, half, half + 2, half, height);
            if (i % 4 == 2) site.slab(side, half - 0.1f, half + 2, half + 1, height + 1);
            if (i % 4 == 3) site.wall(side, side < 3 ? half - 0.1f : half + 9, height + 1, Facing::inward);
        }
        if (i % 4 == 3) site.keep_names();
        const Level level = site.build();
        check_buried(level, site.character(), site.ground_under(spot_within(random, half, height - 0.1f)), i);
    }
}

BOOST_AUTO_TEST_CASE(a_room_is_good_however_its_walls_are_made) {
    Random random(6);
    for (int i = 0; i < cases(200); ++i) {
        Site site(random);
        const float half = random.between(2, 30);
        const float height = random.between(2, 5);
        const int kind = i % 5;
        // A cellar that showed a back face could as well be a block whose sides others overlap.
        site.sheet(90, 0, kind == 3 ? Facing::outward : static_cast<Facing>(random.below(3)));
        site.name("ceiling");
        site.sheet(half, height, kind == 3 ? Facing::inward : static_cast<Facing>(random.below(3)));
        for (int side = 0; side < 4; ++side) {
            site.name("wall " + std::to_string(side));
            if (kind == 0) site.wall(side, half, height, side == 0 ? Facing::outward : Facing::inward);
            if (kind == 1) site.wall(side, half, height, Facing::both_ways);
            if (kind == 2 || kind == 3) site.slab(side, half, half + 0.3f, half + 0.3f, height);
            if (kind == 4) site.wall(side, half, height, Facing::inward);
            // The sides of a hill over a cellar, or the walls of the next rooms.
            site.name("beyond " + std::to_string(side));
            if (kind == 3) site.wall(side, half + 5, height + 5);
            if (kind == 4) site.wall(side, half + (random.one_in(2) ? 0 : 0.2f), height);
        }
        site.name("table");
        site.block({{-0.4f, 0.7f, -0.4f}, {0.4f, 0.8f, 0.4f}});
        const Level level = site.build();
        const Vector3 spot = spot_within(random, half, 0.5f);
        if (length(spot) > 1.2f) check_good_spawn(level, site.character(), site.ground_under(spot), i);
    }
}

BOOST_AUTO_TEST_CASE(walls_that_face_outward_need_a_doorway_or_an_open_sky) {
    Random random(7);
    for (int i = 0; i < cases(150); ++i) {
        Site site(random);
        const float half = random.between(2, 5);
        const bool has_roof = i % 3 != 0;
        // The ground is a sheet, or a slab that is inside out.
        site.sheet(40, i % 2 == 0 ? 0 : -2);
        if (i % 2 != 0) site.sheet(40, 0, Facing::inward);
        site.name("shed");
        if (has_roof) site.sheet(half, 3);
        const float x = random.between(-half + 0.1f, half - 1.6f);
        const float width = has_roof ? random.between(1, 1.5f) : 0.01f;
        site.wall_with_hole(0, half, 3, {x, random.between(-0.2f, 0.2f)}, {x + width, 2.2f});
        for (int side = 1; side < 4; ++side) site.wall(side, half, 3);
        const Level level = site.build();
        // From beside its own wall, a doorway cannot be seen through.
        Vector3 spot = spot_within(random, half, 1);
        spot.x = std::min(spot.x, 0.0f);
        check_good_spawn(level, site.character(), site.ground_under(spot), i);
    }
}

BOOST_AUTO_TEST_CASE(no_doorway_helps_on_the_back_of_a_ceiling) {
    Random random(9);
    for (int i = 0; i < cases(20); ++i) {
        Site site(random);
        site.sheet(40, 0, Facing::inward);
        site.sheet(3, 3);
        for (int side = 1; side < 4; ++side) site.wall(side, 3, 3);
        site.wall_with_hole(0, 3, 3, {-1, -0.5f}, {1, 2.5f});
        const Level level = site.build();
        check_buried(level, site.character(), site.point(spot_within(random, 3)), i);
    }
}

BOOST_AUTO_TEST_CASE(a_house_of_bodies_buries_too) {
    Random random(8);
    Mesh box;
    box.add_box({{-3, -1, -3}, {3, 4, 3}});
    for (int i = 0; i < cases(10); ++i) {
        const RigidTransform placement = turn_about_y(random.between(0, 6));
        std::vector<Body> bodies{{BoundingBox{{-9, -1, -9}, {9, 0, 9}}}};
        for (const Triangle& triangle : triangles_of(box)) bodies.push_back({triangle, placement});
        bodies.push_back({BoundingBox{{2.9f, 0, -1}, {3.1f, 2, 1}}, placement});
        KILN_HOLDS(says(can_stand(bodies, {}, transform(spot_within(random, 3), placement)), "buried in"), i);
        KILN_HOLDS(can_stand(bodies, {}, {6, 0, 0}), i);
    }
}

BOOST_AUTO_TEST_CASE(every_player_start_of_a_real_map_is_good) {
    const Character ranger{.radius = 16, .height = 56, .mover = {.step_height = 18}};
    for (const char* name : {"lq_e0m1", "lq_e0m3", "lq_e0m4", "lq_e0m5", "lq_e0m6", "lq_e0m7", "lq_e0m8", "lqdm11"}) {
        const std::filesystem::path path = shared_file("levels/librequake/" + std::string(name) + ".map");
        if (!is_present(path)) continue;
        const LevelStorage storage = level_of(read_mesh(path).value());
        const Level level = storage;
        BOOST_TEST(!level.markers("info_player_*").empty());
        for (const Marker& start : level.markers("info_player_*")) {
            const Verdict verdict = can_stand(level, ranger, raycast(Ray{start.position, {0, -1, 0}}, level)->point);
            KILN_HOLDS(verdict, std::string_view(name), start, verdict);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
