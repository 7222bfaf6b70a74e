#include <support/maps.hpp>
#include <support/testing.hpp>

#include <algorithm>
#include <set>

namespace kiln::test {
namespace {

using enum MapGame;

/// A box of any size. Its faces take the textures in turn, and the last one fills the rest. They are then shuffled.
std::string some_box(Random& random, const std::vector<std::string>& textures) {
    const MapPoint low{random.whole(-999, 999), random.whole(-999, 999), random.whole(-999, 999)};
    const std::vector<MapPlane> planes =
        box_planes(low, {low[0] + random.whole(1, 500), low[1] + random.whole(1, 500), low[2] + random.whole(1, 500)});
    std::vector<std::string> faces;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        // Flags follow the name, and are written after the numbers that place the texture.
        std::string rest = textures[std::min(i, textures.size() - 1)];
        rest.insert(std::min(rest.find(' '), rest.size()), " 0 0 0 1 1");
        const std::string brush = brush_text({planes[i]}, rest);
        faces.push_back(brush.substr(2, brush.size() - 4));
        std::swap(faces.back(), faces[random.below(faces.size())]);
    }
    std::string text = "{\n";
    for (const std::string& face : faces) text += face;
    return text + "}\n";
}

std::string floor_text() { return entity_text("worldspawn", brush_text(box_planes({0, 0, -8}, {8, 8, 0}))); }

std::string key(const std::string& name, const std::string& value) { return '"' + name + "\" \"" + value + "\"\n"; }

struct Brush {
    MapGame game;
    std::string classname;
    std::vector<std::string> textures;
    std::string keys{};
};

/// What follows the floor: "solid", with the materials that the reader names itself, or "passable".
std::string read_as(const Brush& brush, Random& random) {
    const std::string text = floor_text() + entity_text(brush.classname, brush.keys + some_box(random, brush.textures));
    const Mesh mesh = parse_map(text, {.game = brush.game}).value();
    if (mesh.triangles().size() == 12) return "passable";
    BOOST_TEST(mesh.triangles().size() == 24U);
    const bool has_one_name = mesh.surface_count() == 2;
    const std::string_view name = mesh.material_name(1);
    return has_one_name && (name == "clip" || name == "sky") ? std::string(name) : "solid";
}

void check_in_any_order(const std::string& expected, const std::vector<Brush>& brushes) {
    Random random(71);
    for (const Brush& brush : brushes) {
        for (int order = 0; order < 24; ++order)
            BOOST_TEST(read_as(brush, random) == expected, brush.classname << ' ' << brush.textures.front());
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(maps)

BOOST_AUTO_TEST_CASE(the_textures_of_a_brush_decide_as_in_its_game) {
    check_in_any_order("solid", {{automatic, "func_detail", {"rock/wall", "special/skip"}},
                                 {automatic, "func_detail", {"sav-liquids/glass_tube"}},
                                 {automatic, "func_detail", {"stone", "hintskip"}},
                                 {quake, "func_detail", {"skip"}},
                                 {quake, "func_detail", {"trigger"}},
                                 {quake, "func_detail", {"@sign"}},
                                 {quake, "func_wall", {"*water"}},
                                 {half_life, "func_detail", {"BRICK", "SKY"}},
                                 {half_life, "func_detail", {"SOLIDHINT"}},
                                 {half_life, "func_wall", {"AAATRIGGER"}},
                                 {quake2, "func_group", {"e1u1/wall", "e1u1/skip 0 512 0"}},
                                 {quake2, "func_group", {"e1u1/glass 2 16 0"}},
                                 {quake3, "func_group", {"base/wall", "common/nodraw"}},
                                 {quake3, "func_static", {"common/trigger"}},
                                 {other, "func_detail", {"special/skip"}}});
    check_in_any_order("passable", {{automatic, "func_detail", {"HINT", "SKIP"}},
                                    {automatic, "func_detail", {"hint", "stone"}},
                                    {automatic, "func_detail", {"*lava1", "skip"}},
                                    {automatic, "func_rain", {"common/trigger"}},
                                    {automatic, "func_water", {"!pool"}},
                                    {half_life, "func_detail", {"@glass"}},
                                    {half_life, "func_detail", {"CONTENTWATER", "POOL"}},
                                    {half_life, "func_wall", {"!pool", "NULL"}},
                                    {quake2, "func_group", {"e1u1/grate 4 0 0"}},
                                    {quake2, "func_group", {"e1u1/a 0 256 0", "e1u1/b 0 512 0"}},
                                    {quake2, "func_group", {"e1u1/vine 64 0 0", "e1u1/skip 0 512 0"}},
                                    {quake3, "func_group", {"common/hint", "common/skip"}},
                                    {quake3, "func_group", {"common/areaportal", "common/skip"}},
                                    {quake3, "func_static", {"textures/liquids/lava", "common/caulk"}}});
    check_in_any_order("clip", {{quake, "func_detail", {"clip", "skip"}},
                                {quake2, "func_group", {"e1u1/a 196608 0 0"}},
                                {quake3, "func_group", {"common/clip", "common/nodraw"}}});
    check_in_any_order("sky", {{quake, "func_detail", {"sky4", "stone"}}, {half_life, "func_detail", {"SKY"}}});
}

BOOST_AUTO_TEST_CASE(no_game_obeys_the_names_or_flags_of_another) {
    for (const char* name : {"liquids/ice", "signs/hint", "hint", "hintskip", "*water", "!pool", "common/nodraw"})
        check_in_any_order("solid", {{other, "func_group", {name}}, {other, "func_detail", {name, "wall"}}});
    for (const MapGame game : {quake, half_life, quake3, other}) {
        for (const char* face : {"wall 32 0 0", "wall 0 256 0", "wall 0 512 0", "wall 65536 0 0", "wall 16777216 0 0"})
            check_in_any_order("solid", {{game, "func_group", {face}}});
    }
    check_in_any_order("solid", {{other, "func_group", {"origin", "wall"}},
                                 {other, "func_geo", {"special/origin", "special/skip"}},
                                 {other, "func_geo", {"special/trigger"}},
                                 {quake, "func_group", {"!wall"}},
                                 {quake, "func_group", {"signs/hint", "liquids/ice"}},
                                 {half_life, "func_group", {"signs/skip"}}});
    check_in_any_order("passable", {{other, "func_geo", {"special/origin"}}, {other, "func_area", {"trigger"}}});
}

BOOST_AUTO_TEST_CASE(the_tool_textures_of_half_life_outweigh_other_faces) {
    const auto check = [](const std::string& expected, const std::vector<std::vector<std::string>>& brushes) {
        for (const auto& textures : brushes) check_in_any_order(expected, {{half_life, "func_detail", textures}});
    };
    check("solid", {{"CONTENTSOLID", "!water"}, {"CONTENTSOLID", "@glass"}, {"CONTENTSOLID", "HINT"}, {"BEVELHINT"}});
    check("passable", {{"SKIP"},
                       {"SKIP", "WALL"},
                       {"SKIP", "SKY"},
                       {"NULLNOCLIP", "WALL"},
                       {"NOCLIP", "CONTENTSOLID"},
                       {"CLIPHULL2"},
                       {"CLIPHULL2", "CLIP"}});
    check("clip", {{"CLIPHULL1"},
                   {"CLIPHULL3", "CLIPHULL2"},
                   {"CLIPBEVEL", "WALL"},
                   {"CLIP", "SKIP"},
                   {"CLIP", "HINT"},
                   {"CLIP", "NOCLIP"}});
    check("sky", {{"CONTENTSKY", "WALL"}, {"env_sky"}});
}

BOOST_AUTO_TEST_CASE(only_the_pivot_of_an_entity_is_left_out_without_a_notice) {
    Random random(76);
    const auto notices = [&](MapGame game, const std::string& classname, const std::vector<std::string>& textures) {
        const std::string text = floor_text() + entity_text(classname, some_box(random, textures));
        const Mesh mesh = parse_map(text, {.game = game}).value();
        std::string all;
        for (const Notice& notice : mesh.notices()) all += notice.cause.detail();
        return all;
    };
    for (const MapGame game : {automatic, quake, half_life, quake2, quake3, other}) {
        BOOST_TEST(notices(game, "func_door", {"origin"}).empty());
        BOOST_TEST(notices(game, "func_group", {"origin"}) == "origin");
        if (game != other) BOOST_TEST(notices(game, "func_door", {"origin", "wall"}) == "origin");
    }
    for (int order = 0; order < 12; ++order) BOOST_TEST(notices(quake, "func_group", {"*b", "*a", "*c"}) == "*a");
}

BOOST_AUTO_TEST_CASE(the_class_of_an_entity_decides_as_in_its_game) {
    check_in_any_order("passable", {{half_life, "func_water", {"POOL"}, key("skin", "-3")},
                                    {half_life, "func_door", {"POOL"}, key("skin", "-4")},
                                    {half_life, "func_door", {"WOOD"}, key("spawnflags", "264")},
                                    {half_life, "func_rotating", {"FAN"}, key("spawnflags", "65")},
                                    {half_life, "func_detail", {"VINE"}, key("zhlt_noclip", "1")},
                                    {half_life, "func_ladder", {"RUNGS"}},
                                    {half_life, "func_monsterclip", {"WALL"}},
                                    {half_life, "momentary_rot_button", {"WHEEL"}},
                                    {half_life, "info_hullshape", {"WALL"}},
                                    {quake, "func_detail_illusionary", {"clip"}},
                                    {quake, "func_water", {"pool 1 0 0"}},
                                    {quake2, "func_water", {"e1u1/pool 32 0 0"}},
                                    {quake2, "func_water", {"e1u1/pool"}},
                                    {quake2, "func_killbox", {"e1u1/a"}},
                                    {quake3, "_decal", {"marks/scorch"}}});
    check_in_any_order("solid", {{half_life, "func_water", {"ICE"}, key("skin", "0")},
                                 {half_life, "func_rotating", {"FAN"}, key("spawnflags", "8")},
                                 {half_life, "momentary_rot_button", {"WHEEL"}, key("spawnflags", "1")},
                                 {quake2, "func_water", {"e1u1/ice 1 0 0"}},
                                 {quake, "func_door", {"wood"}, key("spawnflags", "8")},
                                 {quake, "func_mine", {"wood"}}});

    Random random(73);
    const std::string water = entity_text("func_water", key("skin", "-3") + some_box(random, {"!pool"}));
    const LevelStorage level = level_of(parse_map(floor_text() + water, {.strict = true}).value());
    BOOST_TEST(level.view().find_entity("func_water").value().volume_count() == 1U);
    const std::string rain = entity_text("func_rain", some_box(random, {"common/trigger"}));
    BOOST_TEST(parse_map(floor_text() + rain)->notices().front().cause.detail() == "common/trigger");
}

BOOST_AUTO_TEST_CASE(no_mixture_of_faces_depends_on_their_order) {
    const std::vector<std::string> palette{"stone",     "skip",          "SKY1",     "clip",    "*water",
                                           "hint",      "hintskip",      "origin",   "trigger", "a/skip",
                                           "liquids/a", "common/nodraw", "a 64 0 0", "a 1 0 0"};
    Random random(72);
    std::set<std::string> seen;
    for (int i = 0; i < cases(400); ++i) {
        Brush brush{static_cast<MapGame>(random.below(6)), random.one_in(2) ? "func_group" : "func_mine", {}};
        for (int count = random.whole(2, 4); count > 0; --count)
            brush.textures.push_back(palette[random.below(palette.size())]);
        const std::string first = read_as(brush, random);
        for (int order = 0; order < 3; ++order) KILN_HOLDS(read_as(brush, random) == first, i);
        seen.insert(first);
    }
    BOOST_TEST(seen.size() == 4U);
}

BOOST_AUTO_TEST_CASE(an_origin_key_moves_brushes_only_in_quake) {
    Random random(75);
    for (int i = 0; i < 20; ++i) {
        const int origin = random.whole(1, 4000);
        const std::string door = entity_text(
            "func_door", key("origin", std::to_string(origin) + " 0 0") + brush_text(box_planes({0, 0, 0}, {8, 8, 8})));
        const auto read = [&](const std::string& before, const std::string& after, MapGame game = automatic) {
            const Mesh mesh = parse_map(std::string(before).append(door).append(after), {.game = game}).value();
            const float x = level_of(mesh).view().find_entity("func_door").value().bounds().min.x;
            KILN_HOLDS(x == 0 || x == static_cast<float>(origin), x, origin);
            return (x == 0 ? "stays" : "moves") +
                   (mesh.notices().empty() ? "" : ", " + to_string(mesh.notices()[0].cause));
        };
        const std::string in_a_folder = entity_text("func_wall", some_box(random, {"a/b"}));
        BOOST_TEST(read("", "") == "moves, line 1: " + std::string(Error(ErrorCode::guessed_game).message()) +
                                       ": origin moves func_door, as in Quake");
        BOOST_TEST(read("// Game: Generic\n", "").starts_with("moves, line 2"));
        BOOST_TEST(read("", in_a_folder) == "stays");
        BOOST_TEST(read("", entity_text("func_wall", key("rendermode", "4"))) == "stays");
        for (const std::string& rest : {std::string(), in_a_folder}) {
            BOOST_TEST(read("// Game: Quake\r\n", rest) == "moves");
            BOOST_TEST(read("// Game: Half-Life\n", rest) == "stays");
            BOOST_TEST(read("// Game: Half-Life\n", rest, quake) == "moves");
            for (const MapGame game : {half_life, quake2, quake3, other})
                BOOST_TEST(read("// Game: Quake\n", rest, game) == "stays");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_value_may_hold_json) {
    Random random(74);
    const auto some_json = [&](const auto& self, int depth) -> std::string {
        if (depth == 0 || random.one_in(4)) return R"(\"gold\")";
        const std::string blank(random.below(3), ' ');
        const bool is_object = !random.one_in(3);
        std::string text = is_object ? "{" : "[";
        for (int left = random.whole(1, 3); left > 0; --left) {
            text.append(blank).append(is_object ? R"(\"k\":)" : "").append(self(self, depth - 1));
            text.append(blank).append(left > 1 ? "," : "");
        }
        return text + (is_object ? "}" : "]");
    };
    const auto value_in = [](const std::string& entity) {
        const LevelStorage level = level_of(parse_map(entity + floor_text()).value());
        BOOST_TEST(level.view().triangle_count() == 12U);
        return std::string(level.view().find_entity("item").value().find_text("loot").value().view());
    };
    for (int i = 0; i < cases(200); ++i) {
        const std::string json = some_json(some_json, 3);
        BOOST_TEST(value_in(entity_text("item", key("loot", json))) == json);
    }
    for (const std::string ending : {"\n}", "\r\n}", " \n}", "}", " }\n", "} // a path\n"})
        BOOST_TEST(value_in(R"({"classname" "item" "loot" "c:\a\")" + ending) == R"(c:\a\)", ending);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
