// Open ground that is accepted a tile at a time is still bounded by the envelope, can really be walked, and gives the
// verdicts that cells give. KILN_EFFORT=100 plays 2,400,000 steps on it.

#include <play/envelope.hpp>
#include <play/rough_scenes.hpp>

#include <kiln/debug/page.hpp>

#include <cmath>
#include <vector>

namespace kiln::test {
namespace {

/// Tiles are looked for only in a wide scene. A speck far off makes any scene one, and changes nothing else.
World widened(World world) {
    world.add({Triangle{{150, 0, 150}, {150.1f, 0, 150}, {150, 0, 150.1f}}});
    return world;
}

std::size_t tile_count(WalkMap map) { return detail::MapReader(map).header().tiles.count; }

/// Hills with a cliff and holes, and things on them and over them. The character starts over the origin.
class Hills {
public:
    static constexpr int half = 10;

    World world;
    /// What the aimed player is curious about.
    LevelStorage sights;
    Vector3 start{};

    explicit Hills(Random& random) : random_(random) {
        add_terrain();
        for (int i = random.whole(3, 7); i > 0; --i) add_something();
        sights = level_of(mesh_);
        start = on_ground(0, 0) + Vector3{0, 0.5f, 0};
    }

private:
    [[nodiscard]] Vector3 on_ground(float x, float z) const {
        const float hills = steepness_ * (3 * std::sin(x / 6 + phase_) + 2 * std::sin(z / 5 + x / 9 + 2 * phase_));
        return {x, hills + (x + z / 4 < -5 ? cliff_ : 0), z};
    }

    void add_terrain() {
        constexpr std::size_t count = 2 * half + 1;
        std::vector<std::uint16_t> samples;
        const float roughness = random_.one_in(2) ? 0 : 0.05f;
        for (int z = -half; z <= half; ++z) {
            for (int x = -half; x <= half; ++x) {
                const float y = on_ground(static_cast<float>(x), static_cast<float>(z)).y;
                samples.push_back(static_cast<std::uint16_t>((y + random_.between(0, roughness) + 20) * 1000));
            }
        }
        std::vector<std::uint8_t> cells((count - 1) * (count - 1), 0);
        for (int i = random_.whole(0, 2); i > 0; --i) cells[random_.below(cells.size() / 4)] = hole_cell;
        terrain_ = build_height_field(samples, count, count,
                                      {.height_step = 0.001f, .offset = {-half, -20, -half}, .cells = cells})
                       .value();
        world.add({terrain_});
        for (std::size_t i = 0; i < terrain_.view().triangle_count(); ++i)
            mesh_.add_triangle(terrain_.view().triangle(i));
    }

    void add_something() {
        const float angle = random_.between(0, 7), distance = random_.between(4, 8);
        const Vector3 at = on_ground(distance * std::cos(angle), distance * std::sin(angle));
        const Vector3 size = random_.in({{0.2f, 0.1f, 0.2f}, {1, 1, 1}});
        const auto add_box = [&](Vector3 center, Vector3 extents, Quaternion rotation) {
            world.add({OrientedBox{center, extents, rotation}});
            mesh_.add_box(OrientedBox{center, extents, rotation});
        };
        const Quaternion upright = Quaternion::from_axis_angle({0, 1, 0}, angle);
        switch (random_.below(5)) {
            case 0: return add_box(at, size, random_.rotation());
            case 1: return add_box(at, size, upright);
            case 2: return add_box(at + Vector3{0, random_.between(0.8f, 3), 0}, {size.x, 0.05f, size.z}, upright);
            case 3:  // A ramp to jump off.
                return add_box(at, {2.5f, 0.05f, 0.6f},
                               concatenate(Quaternion::from_axis_angle({0, 0, 1}, 0.6f), upright));
            default: world.add({Cylinder{{0, -1, 0}, {0, 5 * size.y, 0}, size.x / 2}, {at}});
        }
    }

    Random& random_;
    float steepness_ = random_.one_in(5) ? 0 : random_.between(0.05f, 0.9f), phase_ = random_.between(0, 7);
    float cliff_ = random_.between(-4, 4);
    LevelStorage terrain_;
    Mesh mesh_;
};

/// Whether heading straight from one point for another gets there, and never leaves the ground.
bool walks_straight(const World& world, const Character& character, Vector3 from, Vector3 to, int rate) {
    CharacterState state = standing_at(from);
    for (int i = 0; i < 2 * rate; ++i) {
        const Vector3 way{to.x - state.position.x, 0, to.z - state.position.z};
        if (length(way) < 0.01f) return std::abs(state.position.y - to.y) < 0.02f;
        const float stride = character.speed * period(rate);
        state = step(character, state, {.walk = way / std::max(length(way), stride)}, period(rate), world).state;
        if (!state.grounded) return false;
    }
    return false;
}

/// A walled yard that is 20 wide.
World yard() {
    World world;
    world.add({BoundingBox{{-11, -1, -11}, {11, 0, 11}}});
    for (int side = 0; side < 4; ++side)
        world.add({BoundingBox{{-11, 0, 10}, {11, 12, 11}}, turn_about_y(static_cast<float>(side) * math::pi / 2)});
    return world;
}

enum class Answer : std::uint8_t { passes, fails, in_doubt };

bool is(const Verdict& verdict, Answer answer) {
    return (verdict ? Answer::passes : verdict.in_doubt ? Answer::in_doubt : Answer::fails) == answer;
}

/// Calls `check(map, world)` for a scene without tiles, and with them.
void both_ways(const World& world, const Character& character, Vector3 start, const ExploreOptions& options,
               const std::function<void(WalkMap, const World&)>& check) {
    for (const bool has_tiles : {false, true}) {
        BOOST_TEST_CONTEXT((has_tiles ? "with tiles" : "without tiles")) {
            const World scene = has_tiles ? widened(world) : world;
            const WalkMapStorage map = explored(scene, character, start, options).value();
            BOOST_TEST((tile_count(map) > 0) == has_tiles);
            check(map, scene);
        }
    }
}

constexpr Character jumper{.jump_speed = 5};

}  // namespace

BOOST_AUTO_TEST_SUITE(open_ground)

BOOST_AUTO_TEST_CASE(holds_aimed_play_and_can_be_walked) {
    const int count = cases(1000) < 1000 ? 1 : cases(1000) / 333;
    std::size_t tiles = 0;
    for (int seed = 1; seed <= count; ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const Character character = seed % 3 == 1 ? jumper : some_character(random);
        const Hills hills(random);
        const World world = widened(hills.world);
        // The bound must hold by itself.
        detail::Allowances allowances(detail::agent_of(character));
        allowances.witnesses = false;
        const WalkMapStorage map = explored_with(world, character, hills.start, allowances).value();
        tiles += tile_count(map);
        const std::optional<CharacterState> outside = escape(map, world, hills.sights, character, hills.start, 8000, 1);
        BOOST_TEST(!outside, "scene " << seed << ": " << outside.value_or(CharacterState{}));

        // Every walk that is taken on trust begins on a node of a tile, or on one beside that.
        const detail::MapReader reader(map);
        for (std::uint32_t i = 0; i < reader.header().tiles.count; ++i) {
            const detail::Run tile = reader.at(reader.header().tiles, i);
            const detail::GridCell first = tile.cell + tile.cell - detail::GridCell{1, 1};
            const detail::GridCell last = first + detail::GridCell{3, 3};
            reader.for_each_place_in(first, last, [&](std::uint32_t from) {
                const auto heading = static_cast<std::uint32_t>(random.below(detail::heading_count));
                const auto is_node = [&](std::uint32_t place) {
                    return reader.place(place).is(detail::Place::on_node);
                };
                std::uint32_t to = no_index;
                reader.for_each_walk(from, [&](std::uint32_t /*index*/, detail::Walk walk) {
                    if (walk.is_plain() && !walk.crouched() && is_node(from) && is_node(walk.to()) &&
                        reader.cell(walk.to()) == reader.cell(from) + detail::headings[heading])
                        to = walk.to();
                });
                if (to == no_index || !random.one_in(4) || reader.position(from).y < tile.low - 1) return;
                const detail::GridCell end = reader.cell(to);
                if (std::min(end.row - first.row, end.column - first.column) < 0 || end.row > last.row ||
                    end.column > last.column)
                    return;
                BOOST_TEST(walks_straight(world, character, reader.position(from), reader.position(to),
                                          random.one_in(2) ? 20 : 144),
                           "scene " << seed << ": " << reader.position(from) << " to " << reader.position(to));
            });
        }
    }
    BOOST_TEST(tiles > 50U * static_cast<std::size_t>(count));
}

BOOST_AUTO_TEST_CASE(a_jump_over_it_keeps_its_margins) {
    // The limits are those of the manual, for a gap and for a ledge.
    for (const float gap : {5.8f, 6.8f}) {
        World world = yard();
        world.add({BoundingBox{{-7, 0, -1}, {-4, 4, 1}}});
        world.add({BoundingBox{{gap - 4, 0, -1}, {gap - 1, 4, 1}}});
        world.add({BoundingBox{{-6, 0, 5}, {-4, 1.57f, 7}}});
        world.add({BoundingBox{{4, 0, -9}, {6, 1.59f, -7}}});
        both_ways(world, jumper, {-5, 4, 0}, {}, [&](WalkMap map, const World& /*scene*/) {
            const Vector3 over{gap - 2, 4.5f, 0};
            BOOST_TEST((gap < 6 ? reaches(map, over) : never_reaches(map, over)).passed);
            // There is no way back up to the start.
            BOOST_TEST(is(has_no_trap(map), Answer::fails));
            BOOST_TEST(stays_inside(map).passed);
        });
    }
    World world = yard();
    world.add({BoundingBox{{-7, 0, 5}, {-4, 1.57f, 8}}});
    world.add({BoundingBox{{4, 0, -8}, {7, 1.59f, -5}}});
    both_ways(world, jumper, {}, {}, [](WalkMap map, const World& /*scene*/) {
        BOOST_TEST(reaches(map, Vector3{-5.5f, 4, 6.5f}).passed);
        BOOST_TEST(never_reaches(map, Vector3{5.5f, 4, -6.5f}).passed);
        // The head gets to 1.8 + 1.274.
        BOOST_TEST(reaches(map, Vector3{3.1f, 3, 3.1f}).passed);
        BOOST_TEST(never_reaches(map, Vector3{3.1f, 3.12f, 3.1f}).passed);
        BOOST_TEST(never_reaches(map, Vector3{3.1f, -0.5f, 3.1f}).passed);
        BOOST_TEST(has_no_trap(map).passed);
    });
}

BOOST_AUTO_TEST_CASE(a_wall_parts_it) {
    World world = yard();
    world.add({BoundingBox{{0, 0, -10}, {0.02f, 12, 4}}});
    world.add({BoundingBox{{0, 0, 6}, {0.02f, 12, 10}}});
    const Body door{BoundingBox{{0, 0, 4}, {0.02f, 12, 6}}};
    const Vector3 west{-5, 0, -5}, east{5, 0, -5};
    both_ways(world, jumper, west, {}, [&](WalkMap map, const World& scene) {
        BOOST_TEST(std::abs(map.area() - 19.2f * 18.4f) < 25);
        BOOST_TEST(is(never_reaches(map, east), Answer::fails));
        BOOST_TEST(never_reaches(map, east, {.avoid = door}).passed);
        BOOST_TEST(is(never_reaches(map, east, {.avoid = BoundingSphere{{-5, 0, 2}, 1}}), Answer::fails));
        BOOST_TEST(arrives(find_route(map, west, east).value(), jumper, scene, west, east, 60, 10));
    });

    world.add(door);
    // Only a jump from open ground touches it.
    const Link link[] = {{.from = {-5, 2.9f, 3}, .to = east}};
    both_ways(world, jumper, west, {.links = link}, [&](WalkMap map, const World& /*scene*/) {
        BOOST_TEST(reaches(map, Vector3{7, 1, 7}).passed);
        BOOST_TEST(is(has_no_trap(map), Answer::fails));
        BOOST_TEST(faults(map).size() == 1U);
    });

    // Only the envelope gets on to this wall.
    world = yard();
    world.add({BoundingBox{{0, 0, -10}, {1, 1.582f, 10}}});
    both_ways(world, jumper, west, {}, [&](WalkMap map, const World& /*scene*/) {
        BOOST_TEST(is(never_reaches(map, Vector3{7, 1, 7}), Answer::in_doubt));
        BOOST_TEST(is(has_no_trap(map), Answer::in_doubt));
        BOOST_TEST(std::abs(map.doubtful_area() - 19.2f * 9.8f) < 15);
    });
}

BOOST_AUTO_TEST_CASE(what_is_hidden_in_it_is_found) {
    // One cell of a flat field is a hole, a pit or deadly.
    constexpr std::size_t count = 23, middle = 14;
    const auto field = [](bool has_hole, bool has_pit) {
        std::vector<std::uint16_t> samples(count * count, 5);
        std::vector<std::uint8_t> cells((count - 1) * (count - 1), 0);
        if (has_hole) cells[middle * (count - 1) + middle] = hole_cell;
        for (std::size_t i = 0; i < 4 && has_pit; ++i) samples[(middle + i / 2) * count + middle + i % 2] = 0;
        return build_height_field(samples, count, count, {.offset = {-11, -5, -11}, .cells = cells}).value();
    };
    for (const bool has_hole : {false, true}) {
        const LevelStorage ground = field(has_hole, !has_hole);
        World world = yard();
        BOOST_TEST(world.remove(0).has_value());
        world.add({ground});
        both_ways(world, jumper, {}, {}, [&](WalkMap map, const World& /*scene*/) {
            BOOST_TEST(is(stays_inside(map), has_hole ? Answer::fails : Answer::passes));
            BOOST_TEST(is(has_no_trap(map), has_hole ? Answer::passes : Answer::fails));
        });
    }
    const BoundingBox lava{{2, -1, -10}, {10, 0, 10}};
    both_ways(yard(), Character{}, {}, {.exits = lava},
              [](WalkMap map, const World& /*scene*/) { BOOST_TEST(never_reaches(map, Vector3{6, 0.5f, 0}).passed); });
}

BOOST_AUTO_TEST_CASE(a_page_that_shows_fewer_places_covers_them_all) {
    World world = yard();
    world.add({BoundingBox{{-7, 0, -1}, {-4, 4, 1}}});
    const WalkMapStorage map = explored(widened(world), Character{}, Vector3{-5, 4, 0}).value();
    const detail::MapReader reader(map);
    const std::vector<std::uint32_t> shown = detail::places_by_cube(reader, 2);
    // The floor has 11 by 11 squares, and the top of the block a few more.
    BOOST_TEST(shown.size() < 160U);
    for (std::uint32_t i = 0; i < reader.place_count(); ++i) {
        BOOST_TEST(std::ranges::any_of(shown, [&](std::uint32_t one) {
            return detail::largest_magnitude(reader.position(one) - reader.position(i)) <= 2 &&
                   (reader.place(one).is(detail::Place::trapped) || !reader.place(i).is(detail::Place::trapped));
        }));
    }
}

BOOST_AUTO_TEST_CASE(a_cylinder_is_never_too_large) {
    Random random(1);
    for (int i = 0; i < cases(20); ++i) {
        const Cylinder trunk{{0, -1, 0}, {0, random.between(1, 10), 0}, random.between(0.1f, 5)};
        const Body body{trunk, {random.vector(500), random.rotation()}};
        const detail::ConvexPiece piece = detail::convex_pieces(body, 0.002).front();
        BOOST_TEST(piece.bulge <= 0.002);
        const Vector3 way = random.direction();
        const double reach =
            dot(detail::widen(support(transform(trunk, body.placement), way)) - piece.furthest(detail::widen(way)),
                detail::widen(way));
        BOOST_TEST((reach > -0.0002 && reach < 0.0022), reach);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
