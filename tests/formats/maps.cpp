#include <oracles/exact.hpp>
#include <support/maps.hpp>
#include <support/testing.hpp>
#include <support/text.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace kiln::test {
namespace {

std::string world(const std::string& brushes) { return entity_text("worldspawn", brushes); }

std::string cube(const std::string& texture, const char* flags = "") {
    return brush_text(box_planes({0, 0, 0}, {8, 8, 8}), texture + " 0 0 0 1 1" + flags);
}

std::string outcome(const std::string& text, const ImportOptions& options = {}) {
    const auto mesh = parse_map(text, options);
    return mesh ? std::to_string(mesh->triangles().size()) : to_string(mesh.error());
}

Vector3 in_file(Vector3 v) { return {v.x, -v.z, v.y}; }

MapPoint some_point(Random& random, MapPoint middle, int reach) {
    for (int& coordinate : middle) coordinate += random.whole(-reach, reach);
    return middle;
}

/// A box, less some sides and cut by planes. On a small grid, many planes meet at each corner.
std::vector<MapPlane> some_brush(Random& random) {
    const int reach = random.one_in(2) ? 2 : 200;
    const MapPoint middle = some_point(random, {}, random.one_in(2) ? 0 : 4000);
    std::vector<MapPlane> planes = box_planes({middle[0] - reach, middle[1] - reach, middle[2] - reach},
                                              {middle[0] + reach, middle[1] + reach, middle[2] + reach});
    std::erase_if(planes, [&](const MapPlane& /*side*/) { return random.one_in(5); });
    const Vector3 inside{static_cast<float>(middle[0]), static_cast<float>(middle[1]), static_cast<float>(middle[2])};
    for (int cuts = random.whole(1, 7); cuts > 0; --cuts) {
        const MapPlane plane{some_point(random, middle, reach), some_point(random, middle, reach),
                             some_point(random, middle, reach)};
        planes.push_back(oracle::brush_side(plane, inside) > 0 && !random.one_in(4) ? reversed(plane) : plane);
        if (random.one_in(10)) planes.push_back(random.one_in(2) ? plane : reversed(plane));
    }
    return planes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(maps)

BOOST_AUTO_TEST_CASE(brushes_agree_with_exact_rationals) {
    Random random(17);
    std::map<std::string, int> seen;
    for (int i = 0; i < cases(400); ++i) {
        const std::vector<MapPlane> planes = some_brush(random);
        const std::string text = brush_text(planes);
        const std::vector<Vector3> truth = oracle::brush_corners(planes);
        float size = 0;
        for (const Vector3& corner : truth) size = std::max(size, detail::largest_magnitude(corner));
        int reach = 0;
        for (const MapPlane& plane : planes) {
            for (const MapPoint& p : plane) reach = std::max({reach, std::abs(p[0]), std::abs(p[1]), std::abs(p[2])});
        }
        const Mesh mesh = parse_map(world(text + brush_text(box_planes({0, 0, 0}, {1, 1, 1})))).value();
        const std::size_t count = mesh.triangles().size() - 12;
        if (truth.empty() || size > 1024 * static_cast<float>(reach)) {
            const ErrorCode expected = truth.empty() ? ErrorCode::empty_brush : ErrorCode::open_brush;
            KILN_HOLDS(count == 0 && mesh.notices().back().cause.code() == expected, i, expected);
            ++seen[to_string(expected)];
            continue;
        }
        ++seen["solid"];
        KILN_HOLDS(count == 2 * truth.size() - 4, i, count, truth);
        KILN_HOLDS(open_edges(level_of(mesh)).empty(), i);
        const std::span<const Vector3> found = mesh.vertices().first(truth.size());
        for (const Vector3& corner : truth) {
            const auto error = [&](const Vector3& v) { return detail::largest_magnitude(in_file(v) - corner); };
            const float least = error(*std::ranges::min_element(found, {}, error));
            KILN_HOLDS(least <= 0x1p-13f * size, i, corner);
            ++seen[least <= 0x1p-20f * size ? "near corners" : "far corners"];
        }
        // So the triangles enclose the true brush.
        for (std::size_t k = 0; k < count; ++k) {
            const auto is_outside = [&](const MapPlane& plane) {
                return std::ranges::all_of(corners(mesh.triangle(k)), [&](const Vector3& v) {
                    return oracle::brush_side(plane, in_file(v)) >= 0;
                });
            };
            KILN_HOLDS(std::ranges::any_of(planes, is_outside), i, mesh.triangle(k));
        }
    }
    for (const auto& [kind, count] : seen) BOOST_TEST_MESSAGE(kind << ": " << count);
    BOOST_TEST((seen["solid"] > 150 && seen[to_string(ErrorCode::empty_brush)] > 9 &&
                seen[to_string(ErrorCode::open_brush)] > 9));
    BOOST_TEST(seen["far corners"] < seen["near corners"] / 20);
}

BOOST_AUTO_TEST_CASE(touching_brushes_leave_no_crack) {
    // One brush lies beyond the line y = x / 3, and two meet it from this side, at (40, 40 / 3).
    const MapPlane slant{{{0, 0, 0}, {96, 32, 0}, {0, 0, 1}}};
    const auto piece = [&](int from, int to, int top, bool is_beyond) {
        std::vector<MapPlane> planes = box_planes({from, 0, -16}, {to, 32, top});
        planes.push_back(is_beyond ? reversed(slant) : slant);
        return brush_text(planes);
    };
    Random random(58);
    // When the two are lower, their edges lie in the middle of its face.
    for (const int top : {0, -4}) {
        for (const float scale : {1.0f, 0.0254f}) {
            const std::string text =
                world(piece(0, 96, 0, true) + piece(0, 40, top, false) + piece(40, 96, top, false));
            const LevelStorage level = level_of(parse_map(text, {.scale = scale}).value());
            BOOST_REQUIRE(level.view().triangle_count() == 28U);
            BOOST_TEST(level.view().bounds().max.y == 0, "the floor stays flat");
            for (int i = 0; i < cases(5000); ++i) {
                const float x = random.between(1, 95) * scale;
                const Ray ray{{x, scale, random.nudge(-x / 3)}, {0, -scale, 0}};
                KILN_HOLDS(occluded(ray, level, {.max_t = 5.5f}), ray, scale, top);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(what_stops_a_player_is_baked) {
    const auto is_solid = [](const std::string& classname, const std::string& brush) {
        return outcome(world(cube("a")) + entity_text(classname, brush)) == "24";
    };
    for (const char* name : {"skip", "clip", "sky1", "trigger", "common/caulk", "common/weapclip", "common/full_clip",
                             "common/slick", "common/cushion", "textures/common/clip", "skies/blue"})
        BOOST_TEST(is_solid("func_group", cube(name)), name);
    for (const char* name : {"hint", "HintSkip", "origin", "*water", "common/nodraw", "common/nodrawnonsolid",
                             "common/hint", "common/skip", "common/origin", "common/areaportal", "common/clusterportal",
                             "common/donotenter", "common/nodrop", "common/botclip", "liquids/lava", "common/lightgrid",
                             "common/antiportal", "common/monsterclip", "common/watercaulk"})
        BOOST_TEST(!is_solid("func_detail", cube(name)), name);
    for (const char* name : {"func_detail_wall", "func_detail_fence", "func_wall", "func_door_secret", "func_train"})
        BOOST_TEST(is_solid(name, cube("a")), name);
    for (const char* name : {"func_illusionary", "func_detail_illusionary", "trigger_hurt"})
        BOOST_TEST(!is_solid(name, cube("a")), name);
    for (const char* flags : {" 0 0 0", " 1 0 0", " 2 0 0", " 65536 0 0", " 32"})
        BOOST_TEST(is_solid("func_wall", cube("a", flags)), flags);
    for (const char* flags : {" 8 0 0", " 16 0 0", " 32 0 0", " 64 0 0"})
        BOOST_TEST(!is_solid("func_wall", cube("a", flags)), flags);
    BOOST_TEST(is_solid("func_wall", cube("*water")));
    BOOST_TEST(!is_solid("func_wall", "\"_omitbrushes\" \"1\"\n" + cube("a")));
    BOOST_TEST(parse_map(world(cube("common/playerclip"))).value().material_name(0) == "clip");
    BOOST_TEST(outcome(world(cube("a")) + entity_text("misc_external_map", R"("_external_map" "hut.map")"),
                       {.strict = true}) == "line 12: external map is left out: hut.map");
    std::string hinted = cube("a");
    BOOST_TEST(!is_solid("func_group", hinted.replace(hinted.find('a'), 1, "hint")));
    BOOST_TEST(outcome(world(cube("a") + cube("*water")), {.drop_materials = "?water", .strict = true}) == "12");

    const auto least_x = [](const std::string& texture) {
        return level_of(parse_map(entity_text("func_wall", R"("origin" "64 0 0")" + cube(texture))).value())
            .view()
            .bounds()
            .min.x;
    };
    BOOST_TEST(least_x("a") == 64, "in Quake an origin key shifts the brushes");
    BOOST_TEST(least_x("e1u1/a") == 0, "in later games it only marks the pivot");
}

BOOST_AUTO_TEST_CASE(layers_and_groups_take_their_members_along) {
    const auto file = [](const std::string& in_world, const std::string& in_layer) {
        return world(in_world + cube("a")) +
               entity_text("func_group",
                           R"("_tb_type" "_tb_layer" "_tb_name" "attic" "_tb_id" "1")" + in_layer + cube("a")) +
               entity_text("func_wall", R"("_tb_group" "2")" + cube("a")) +
               entity_text("func_group",
                           R"("_tb_type" "_tb_group" "_tb_name" "bed" "_tb_id" "2" "_tb_layer" "1")" + cube("a"));
    };
    const std::string omit = R"("_tb_layer_omit_from_export" "1")";
    BOOST_TEST(outcome(file("", R"("_tb_layer_hidden" "1")")) == "48");
    BOOST_TEST(outcome(file("", omit)) == "12");
    BOOST_TEST(outcome(file(omit, "")) == "36");
    BOOST_TEST(outcome(file("", omit), {.strict = true}) == "line 12: omitted from export: attic");
    BOOST_TEST(outcome(file("", ""), {.keep_objects = "bed", .strict = true}) == "24");
    BOOST_TEST(outcome(file("", omit), {.drop_objects = "attic", .strict = true}) == "12");
    BOOST_TEST(outcome(file("", R"("_tb_group" "2")")) == "line 12: nested too deeply, or in a cycle: groups");
}

BOOST_AUTO_TEST_CASE(a_group_of_entities_is_no_marker_and_no_pivot) {
    const std::string map = world("") +
                            entity_text("func_group", R"("_tb_type" "_tb_group" "_tb_name" "pair" "_tb_id" "1")") +
                            entity_text("func_door", R"("_tb_group" "1")" + cube("a"));
    const Mesh pair = parse_map(map, {.keep_objects = "pair", .strict = true}).value();
    BOOST_TEST((pair.triangles().size() == 12 && pair.markers().empty()));
    BOOST_TEST(outcome(map, {.pivot = "pair"}) ==
               "line 4: invalid option: the pivot is a group without brushes of its own");
}

BOOST_AUTO_TEST_CASE(a_pivot_of_several_places_is_noticed) {
    const auto doors = [](const std::string& second) {
        return entity_text("func_door", cube("a")) + entity_text("func_door", second);
    };
    const std::string apart = doors(brush_text(box_planes({8, 0, 0}, {16, 8, 8})));
    BOOST_TEST(level_of(parse_map(apart, {.pivot = "func_door"}).value()).view().pivot() == (Vector3{4, 4, -4}));
    BOOST_TEST(outcome(apart, {.pivot = "func_door", .strict = true}) ==
               "line 12: several pivots; the first is taken: func_door");
    BOOST_TEST(outcome(apart, {.pivot = "func_door#2", .strict = true}) == "24");
    BOOST_TEST(outcome(doors(cube("b")), {.pivot = "func_door", .strict = true}) == "24");
}

BOOST_AUTO_TEST_CASE(patches_that_share_a_border_share_its_points) {
    // Two halves of a closed pillow, of which one has its rows and columns exchanged and reversed.
    Random random(3);
    std::array<Vector3, 15> grid{};
    for (Vector3& point : grid) point = random.vector(100);
    const auto patch = [&](bool exchanged) {
        std::ostringstream text;
        text << "{ patchDef2 { a ( " << (exchanged ? "3 5" : "5 3") << " 0 0 0 ) (";
        for (std::size_t i = 0; i < 15; ++i) {
            const std::size_t rows = exchanged ? 5 : 3;
            const std::size_t place = exchanged ? (4 - i % 5) * 3 + 2 - i / 5 : i;
            const Vector3 p = grid.at(place) * (exchanged && (place == 4 || place == 7 || place == 10) ? 2.0f : 1.0f);
            text << (i % rows == 0 ? "( (" : "(") << p.x << ' ' << p.y << ' ' << p.z
                 << (i % rows == rows - 1 ? " 0 0) )" : " 0 0)");
        }
        return text.str() + ") } }";
    };
    const LevelStorage pillow =
        level_of(parse_map(world(patch(false) + patch(true)), {.scale = 0.3f, .patch_steps = 7}).value());
    BOOST_TEST(pillow.view().triangle_count() == 2U * 2 * 14 * 7);
    BOOST_TEST(open_edges(pillow).empty());
}

BOOST_AUTO_TEST_CASE(any_ordinary_saving_gives_the_same_level) {
    const std::string map = read_file(KILN_SOURCE_DIR "/tests/samples/yard.map").value();
    const auto hash_of = [](const std::string& text) { return content_hash(level_of(parse_map(text).value())); };
    std::string wide = "\xff\xfe";
    for (const char letter : map) wide += std::string{letter, '\0'};
    const std::string primitives = replaced(replaced(map, R"(\{\n(\([^}]*)\})", "{\nbrushDef\n{\n$1}\n}"),
                                            R"((\S+) 0 0 0 1 1)", "( ( 0.5 0 0 ) ( 0 0.5 0 ) ) $1 0 0 0");
    for (const std::string& saved :
         {replaced(map, "\n", "\r\n"), replaced(map, "\n", "\r"), replaced(map, "\n", " \n\n\t"), "\xef\xbb\xbf" + map,
          wide, map + "\x1a", replaced(replaced(map, "//.*", ""), "\n", " "), replaced(map, "//", ";"),
          replaced(map, R"(\( | (?=\)))", "$&\t"), replaced(replaced(map, R"(\( )", "("), R"( \))", ")"),
          replaced(map, R"((\d) \))", "$1.000000 )"), replaced(map, R"((\d) \))", "$1.0e+00 )"),
          replaced(map, R"( 0 \))", " -0 )"), replaced(map, " 1 1\n", " 1 1 0 0 0\n"),
          replaced(map, " 0 0 0 1 1", " [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"),
          replaced(map, R"((\S+)( 0 0 0 1 1))", "\"$1\"$2"),
          replaced(map, " 0 0 0 1 1", " -nan(ind) nan(snan) 0 1.#INF -nan(ind)"),
          replaced(map, " 0 0 0 1 1", " [ -nan(ind) 0 0 -1.#IND ] [ 0 0 0 -nan(ind)] 0 1 1"), primitives}) {
        BOOST_REQUIRE(saved != map);
        BOOST_TEST(hash_of(saved) == hash_of(map), saved);
    }
}

BOOST_AUTO_TEST_CASE(a_broken_map_gets_its_line_and_cause) {
    const std::string good = world(cube("a"));
    const auto with = [&](const std::string& old, const std::string& changed) {
        return outcome(std::string(good).replace(good.rfind(old), old.size(), changed));
    };
    BOOST_TEST(with("( 8 8 8 )", "( 8 8 )") == "line 9: invalid .map: expected a number, not )");
    BOOST_TEST(with("( 8 8 8 )", "( 8 8 8,5 )") == "line 9: decimal comma: export with points: 8,5");
    BOOST_TEST(with("( 8 8 8 )", "( 8 8 nan )") == "line 9: number is NaN or infinite: nan");
    BOOST_TEST(with("( 8 8 8 )", "( 8 -nan(ind) 8 )") == "line 9: number is NaN or infinite: -nan(ind)");
    BOOST_TEST(with("( 8 8 8 )", "( 8 8 1e13 )") == "line 9: coordinate is beyond 2^40: 1e13");
    BOOST_TEST(with("( 8 8 8 )", std::string(4096, '\0')) == "line 9: binary data, not text: zero bytes");
    BOOST_TEST(with(" 1 1\n", "\n") == "line 9: invalid .map: too few numbers after the texture");
    BOOST_TEST(with("}\n}\n", "}\n") == "line 11: the data is cut short: expected a key, a brush or }");
    BOOST_TEST(with("spawn\"", "spawn\n\"a\" \"b\"") == "line 2: invalid .map: a quote is not closed");
    BOOST_TEST(with("{\n(", "{ brushDef3 (") == "line 3: invalid .map: expected a face or }, not brushDef3");
    BOOST_TEST(outcome("Version 2\n" + good) == "line 1: invalid .map: expected {, not Version");
    BOOST_TEST(outcome(world("{ patchDef2 { a ( 4 3 0 0 0 )")).starts_with("line 3: invalid .map: a patch's sides"));
    BOOST_TEST(outcome(world(cube("*water"))) == "line 3: there are no faces: not solid, so left out: *water");
    BOOST_TEST(outcome(good, {.pivot = "gate"}) == "nothing has this name: gate");
}

BOOST_AUTO_TEST_CASE(input_past_a_limit_is_refused) {
    std::vector<MapPlane> prism = box_planes({-1, -1, 0}, {9999, 999'999, 8});
    for (int x = 0; prism.size() < limits::brush_faces; ++x)
        prism.push_back({{{x, x * x, 0}, {x, x * x, 1}, {x + 1, (x + 1) * (x + 1), 0}}});
    BOOST_TEST(parse_map(world(brush_text(prism))).value().triangles().size() > 3900U);
    prism.push_back(prism.back());
    BOOST_TEST(outcome(world(brush_text(prism))) == "line 3: brush has more than 1024 faces");
    BOOST_TEST(outcome(world(repeated("{}", limits::brushes + 1))) == "line 3: over 2^20 brushes or entities");
    BOOST_TEST(outcome(world(repeated(R"("a" "b")", limits::entity_keys))).ends_with("more than 256 keys"));
    BOOST_TEST(outcome("\n" + world(R"("note" ")" + repeated("x", 1024) + '"' + cube("a")), {.strict = true}) ==
               "line 2: property too long, so skipped: note");
    const std::string patch =
        "{ patchDef2 { a ( 99 99 ) (" + repeated("(" + repeated("(0 0 0 0 0)", 99) + ")", 99) + ") } }";
    BOOST_TEST(outcome(world(patch), {.patch_steps = 64}) == "line 3: more than 2^24 triangles");
    BOOST_TEST(outcome(world(patch), {.patch_steps = 65}) == "invalid option: patch-steps");
    const Mesh littered = parse_map(world(repeated("{}", 1000) + cube("a"))).value();
    BOOST_TEST(littered.notices().size() == limits::notices);
    BOOST_TEST((littered.notices().back() == Notice{Error(ErrorCode::more_notices), 1000 - 255}));
}

BOOST_AUTO_TEST_SUITE_END()

/// The figures come with the files, from exact arithmetic on each brush's planes.
BOOST_AUTO_TEST_CASE(real_maps) {
    struct Figures {
        const char* file;
        std::size_t entities, point_entities, triangles, in_worldspawn, textures, starts;
        BoundingBox bounds;
        Vector3 start;
    };
    // Of lqdm13's 3204 triangles, four lie between corners that are one point as floats.
    for (const Figures& map :
         {Figures{"old-start", 106, 67, 2662, 1764, 63, 2, {{-1152, -386, -1920}, {1024, 320, 0}}, {-1094, 24, -1728}},
          Figures{
              "lqdm13", 143, 82, 3200, 1720, 10, 9, {{-2048, -1664, -2048}, {2048, 2048, 2048}}, {-384, 152, -1088}}}) {
        const std::filesystem::path path = shared_file("levels/librequake/" + std::string(map.file) + ".map");
        if (!is_present(path)) return;
        const LevelStorage everything = level_of(read_mesh(path, {.all_brushes = true}).value());
        const Level all = everything;
        std::set<MaterialId> textures;
        for (std::size_t i = 0; i < all.triangle_count(); ++i) textures.insert(all.surface(i).material);
        BOOST_TEST(all.triangle_count() == map.triangles);
        BOOST_TEST(all.find_entity("worldspawn").value().triangle_count() == map.in_worldspawn);
        BOOST_TEST(textures.size() == map.textures);
        BOOST_TEST(all.marker_count() == map.point_entities);
        BOOST_TEST(all.bounds() == map.bounds);
        BOOST_TEST(open_edges(all).empty());

        const LevelStorage solid = level_of(read_mesh(path).value());
        const Level level = solid;
        BOOST_TEST(level.marker_count() + level.objects().size() == map.entities);
        BOOST_TEST(level.find_marker("info_player_start").value().position == map.start);
        BOOST_TEST(level.markers("info_player_*").size() == map.starts);
        const Character ranger{.radius = 16, .height = 56, .speed = 320, .gravity = 800, .mover = {.step_height = 18}};
        for (const Marker& start : level.markers("info_player_*")) {
            const Vector3 feet = start.position - Vector3{0, 24, 0};
            CharacterState state{.position = feet + Vector3{0, 8, 0}};
            for (int step = 0; step < 30; ++step) state = step_character(ranger, state, {}, 1.0f / 60, level).state;
            KILN_HOLDS(state.grounded && distance(state.position, feet) < 1, start, state.position);
            KILN_HOLDS(can_stand(level, ranger, state.position), start, can_stand(level, ranger, state.position));
        }
    }
}

}  // namespace kiln::test
