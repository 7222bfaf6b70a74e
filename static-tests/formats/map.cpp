#include <checks.hpp>

#include <kiln/formats/map.hpp>
#include <kiln/level/level.hpp>

namespace kiln::test {

// clang-format off
#define SIDES(x0, y0, z0, x1, y1, a, b, c, d, e)             \
    "(" #x0 " 0 0) (" #x0 " 1 0) (" #x0 " 0 1) " a "\n"      \
    "(" #x1 " 0 0) (" #x1 " 0 1) (" #x1 " 1 0) " b "\n"      \
    "(0 " #y0 " 0) (0 " #y0 " 1) (1 " #y0 " 0) " c "\n"      \
    "(0 " #y1 " 0) (1 " #y1 " 0) (0 " #y1 " 1) " d "\n"      \
    "(0 0 " #z0 ") (1 0 " #z0 ") (0 1 " #z0 ") " e "\n"
#define LID(z, face) "(0 0 " #z ") (0 1 " #z ") (1 0 " #z ") " face "\n"
#define PLAIN(texture) texture " 0 0 0 1 1"
#define OPEN_BOX(face) SIDES(0, 0, 0, 8, 8, face, face, face, face, face)
#define CUBE(face) "{\n" OPEN_BOX(face) LID(8, face) "}\n"
#define BOX(x0, y0, z0, x1, y1, z1, t) \
    "{\n" SIDES(x0, y0, z0, x1, y1, PLAIN(t), PLAIN(t), PLAIN(t), PLAIN(t), PLAIN(t)) LID(z1, PLAIN(t)) "}\n"
#define KEY(name, value) "\"" name "\" \"" value "\"\n"
#define ENTITY(classname, rest) "{\n" KEY("classname", classname) rest "}\n"
#define WORLD(rest) ENTITY("worldspawn", rest)
#define FLOOR WORLD(CUBE(PLAIN("stone")))

constexpr Level town = bake([] {
    return parse_map(
        WORLD(KEY("message", "say \\\"hi\\\" // twice") KEY("_folder", "c:\\a\\") KEY("wad", "a.wad")
              BOX(0, 0, -16, 256, 128, 0, "stone") BOX(0, 0, 0, 8, 8, 8, "CLIP") BOX(16, 0, 0, 24, 8, 8, "sky4")
              BOX(32, 0, 0, 40, 8, 8, "*lava") BOX(48, 0, 0, 56, 8, 8, "*lava"))
        ENTITY("info_player_start", KEY("origin", "1 2 24") KEY("angle", "90") KEY("team", "red") KEY("team", "blue"))
        ENTITY("item_health", KEY("angle", "-1") KEY("health", "25") KEY("tint", "1 0.5 0"))
        ENTITY("item_cells", KEY("angle", "180") KEY("angles", "90 0 0"))
        ENTITY("light", KEY("mangle", "180 0 0") KEY("targetname", "lamp"))
        ENTITY("trigger_once", "{" OPEN_BOX(PLAIN("a")) "(0 0 8) (0 1 8) (8 0 0) a 0 0 0 1 1 }" BOX(0, 16, 0, 8, 24, 8, "a")));
});
static_assert(town.triangle_count() == 36, "a box is twelve triangles, and liquids and triggers are none");
static_assert(town.bounds() == BoundingBox{{0, -16, -128}, {256, 8, 0}}, "a map is turned from Z up to Y up");
static_assert(raycast(Ray{{100, 5, -50}, {0, -1, 0}}, town, {.front_faces_only = true})->t == 5, "a brush faces outward");
static_assert(town.surface(12).material == town.material("clip"), "a clip brush is of the material clip, in any case");
static_assert(town.surface(24).material == town.material("sky"), "every sky is of the material sky");
static_assert(town.notice_count() == 2, "what is left out is said once");
static_assert(town.notice_at(0) == Notice{Error(ErrorCode::not_solid, 30, "*lava"), 2}, "a notice has the first line and a count");

// Entities.
constexpr LevelEntity start = town.entity("info_player_start");
static_assert(start.position == Vector3{1, 24, -2}, "a point entity stands at its origin");
static_assert(start.facing() == Vector3{0, 0, -1}, "an angle of 90 faces the map's +Y");
static_assert(close(town.marker("item_health").facing(), {0, 1, 0}), "an angle of -1 faces up");
static_assert(close(town.marker("item_cells").facing(), {0, -1, 0}), "angles win over angle, and pitch looks down");
static_assert(close(town.entity("lamp").facing(), {-1, 0, 0}), "a light's mangle starts with its yaw");
static_assert(start.text("team") == "red", "the first of a repeated key is taken");
static_assert(town.notice_at(1).cause.code() == ErrorCode::repeated_key, "a repeated key is noticed");
static_assert(start.property_count() == 4 && start.property_name(3) == "team", "keys are listed in file order");
static_assert(start.property_text(3) == "red", "so are their values");
static_assert(town.entity("item_health").number("health") == 25, "a key is read as a number");
static_assert(town.entity("item_health").vector("tint") == Vector3{1, 0.5f, 0}, "a key is read as a vector");
static_assert(!start.find_number("team") && !start.find_vector("angle"), "a key of another form is no number or vector");
static_assert(town.entity("worldspawn").text("message") == "say \\\"hi\\\" // twice", "quotes hide escapes and comments");
static_assert(town.entity("worldspawn").text("_folder") == "c:\\a\\", "a backslash may end a value");
static_assert(!town.entity("worldspawn").find_text("wad"), "the designer's paths stay out of the game");
static_assert(!town.find_entity("item_*", 2) && town.markers("item_*").size() == 2, "entities are chosen by pattern");
static_assert([] {
    auto at = town.markers("item_*").begin();
    const auto first = at++;
    const auto second = at;
    ++at;
    return (*first).name == "item_health" && (*second).name == "item_cells" && at == town.markers("item_*").end();
}(), "a range goes through its matches in file order");

constexpr LevelEntity trigger = town.entity("trigger_once");
static_assert(trigger.bounds() == BoundingBox{{0, 0, -24}, {8, 8, 0}}, "a trigger has the bounds of its brushes");
static_assert(trigger.box() == OrientedBox{{4, 4, -12}, {4, 4, 12}, {}}, "a trigger's box is its bounds");
static_assert(trigger.volume_count() == 2 && trigger.volume(0).corner_count() == 6, "each brush of a trigger is a volume");
static_assert(bounding_box(trigger.volume(1)).min.z == -24 && trigger.volume(1).corner(0).z == -16, "volumes are in file order");
static_assert(support(trigger.volume(0), {-1, 1, 1}) == Vector3{0, 8, 0}, "a volume is a convex shape");
static_assert(!intersects(trigger.volume(0), BoundingSphere{{7, 7, -4}, 1}), "a volume has its brush's slant");

// Forms.
constexpr bool is_the_cube(std::string_view text) {
    const auto mesh = parse_map(text);
    return mesh && mesh->triangles().size() == 12 && mesh->material_name(0) == "a" && mesh->triangle(11).b.y == 8;
}
static_assert(is_the_cube(WORLD(CUBE("a [ 1 0 -0 0 ] [ 0 1e-7 -nan 0 ] 0 1 1"))), "Valve's form is read");
static_assert(is_the_cube(WORLD("{ brushDef" CUBE("( ( 1 0 0 ) ( 0 1 0 ) ) a 0 0 0") "}")), "brush primitives are read");
static_assert(is_the_cube("; a\n# b\n/* { */" WORLD(CUBE("a 0 0 0 1 1 134217728 0 0 // c"))), "Quake 2's form is read");
static_assert([] {
    const Mesh mesh = *parse_map(WORLD("{" SIDES(0, 0, 0, 8, 8, PLAIN("{grate"), PLAIN("42"), PLAIN("\"old brick\""), PLAIN("a}b"), PLAIN("+0lamp")) LID(8, PLAIN("-1e3")) "}"));
    std::size_t i = 0;
    for (const std::string_view name : {"{grate", "42", "old brick", "a}b", "+0lamp", "-1e3"})
        if (mesh.material_name(i++) != name) return false;
    return mesh.triangles().size() == 12;
}(), "no texture's name breaks the parse");

constexpr Level arch = bake([] {
    return parse_map(WORLD("{ patchDef2 { base/tile ( 3 3 0 0 0 ) ("
                           "( (0 0 0 0 0) (0 4 0 0 0) (0 8 0 0 0) ) ( (4 0 8 0 0) (4 4 8 0 0) (4 8 8 0 0) )"
                           "( (8 0 0 0 0) (8 4 0 0 0) (8 8 0 0 0) ) ) } }"), {.patch_steps = 2});
});
static_assert(arch.triangle_count() == 8, "each step of a patch, each way, is two triangles");
static_assert(raycast(Ray{{4, 9, -1}, {0, -1, 0}}, arch, {.front_faces_only = true})->t == 5, "a patch rises half way to its middle points");

// A door, alone.
#define DOOR ENTITY("func_door", KEY("targetname", "gate") BOX(64, 0, 0, 128, 8, 96, "wood") BOX(60, 0, 44, 68, 8, 52, "origin"))
constexpr Level with_door = bake([] { return parse_map(FLOOR DOOR); });
constexpr LevelEntity gate = with_door.objects("func_door").front();
static_assert(gate.name == "gate", "an object is named for its targetname, and found by its class too");
static_assert(gate.first_triangle() == 12 && gate.triangle_count() == 12, "an origin brush does not collide");
static_assert(gate.bounds() == BoundingBox{{64, 0, -8}, {128, 96, 0}}, "an origin brush does not move its door");
static_assert(gate.position == Vector3{64, 48, -4}, "an origin brush marks the pivot");
constexpr Level door = bake([] { return parse_map(FLOOR DOOR, {.scale = 0.5f, .keep_objects = "func_door#1", .pivot = "gate"}); });
static_assert(door.bounds() == BoundingBox{{0, -24, -2}, {32, 24, 2}}, "a door is baked alone about its pivot");
static_assert(door.pivot() == Vector3{32, 24, -2}, "a door baked alone knows where it belongs");

// Games.
#define MOVED ENTITY("func_wall", KEY("origin", "64 0 0") CUBE(PLAIN("a")))
static_assert(parse_map(MOVED)->notices()[0].cause == Error(ErrorCode::guessed_game, 1, "origin moves func_wall, as in Quake"),
              "a guess that moves brushes is noticed");
static_assert(parse_map(MOVED, {.game = MapGame::half_life})->vertices()[0].x <= 8, "in Half-Life an origin key moves nothing");
#undef MOVED

// Markers alone.
constexpr Level waypoints = bake([] { return parse_map(ENTITY("path_corner", KEY("origin", "1 2 3"))); });
static_assert(waypoints.triangle_count() == 0 && waypoints.bounds() == BoundingBox{}, "a level may have no triangles");
static_assert(waypoints.marker("path_corner").position == Vector3{1, 3, -2}, "it keeps its markers");

// Faults.
static_assert(parse_map(WORLD("{" OPEN_BOX(PLAIN("a")) "}" CUBE(PLAIN("a"))))->notices()[0].cause ==
              Error(ErrorCode::open_brush, 3, "entity 0, brush 0"), "an open brush is left out with a notice");
static_assert(parse_map(WORLD(BOX(0, 0, 0, 8, 8, 0, "a")), {.strict = true}).error() ==
              Error(ErrorCode::empty_brush, 3, "entity 0, brush 0"), "strict makes a notice an error");
static_assert(parse_map("{\n{\n( 0 0 x )").error() == Error(ErrorCode::expected_number, 3, "x"), "a bad number has its line");
// clang-format on

#undef SIDES
#undef LID
#undef PLAIN
#undef OPEN_BOX
#undef CUBE
#undef BOX
#undef KEY
#undef ENTITY
#undef WORLD
#undef FLOOR
#undef DOOR

}  // namespace kiln::test
