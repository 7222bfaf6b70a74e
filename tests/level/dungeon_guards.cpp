// Twenty ordinary guards on a real level. The compile-time benchmark times this file.

#include <kiln/kiln.hpp>
#include <levels/dungeon.hpp>

using namespace kiln;
using levels::dungeon;

constexpr Capsule player{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};
constexpr Vector3 spawns[] = {{39, 10, 1}, {17, 10, -1}, {1, 10, -19}, {-3, 0, 1}, {12, 10, -40}};
constexpr Vector3 eye{0, 1.6f, 0};
constexpr Capsule player_at(Vector3 feet) { return transform(player, RigidTransform{feet}); }

static_assert(require<fits(dungeon, player_at(spawns[0]))>());
static_assert(require<fits(dungeon, player_at(spawns[1]))>());
static_assert(require<fits(dungeon, player_at(spawns[2]))>());
static_assert(require<fits(dungeon, player_at(spawns[3]))>());
static_assert(require<fits(dungeon, BoundingBox{spawns[4], spawns[4] + Vector3{0.5f, 0.5f, 0.5f}})>());
static_assert(require<has_ground(dungeon, spawns[0], 0.1f)>());
static_assert(require<has_ground(dungeon, spawns[1], 0.1f)>());
static_assert(require<has_ground(dungeon, spawns[2], 0.1f)>());
static_assert(require<has_ground(dungeon, spawns[3], 0.1f)>());
static_assert(require<has_ground(dungeon, spawns[4], 0.1f)>());
static_assert(require<floor_holds(dungeon, {{-4, 9, -22}, {4, 10.5f, -16}}, 0.25f)>());
static_assert(require<floor_holds(dungeon, {{37, 9, -2}, {43, 10.5f, 3}}, 0.25f)>());
static_assert(require<sees(dungeon, spawns[0] + eye, spawns[1] + eye)>());
static_assert(require<sees(dungeon, spawns[2] + eye, {5, 10, -19})>());
static_assert(require<cannot_see(dungeon, spawns[0] + eye, spawns[4] + eye)>());
static_assert(require<cannot_see(dungeon, spawns[3] + eye, spawns[2] + eye)>());
static_assert(require<can_walk(dungeon, player, {spawns[2], {5, 10, -19}})>());
static_assert(require<can_walk(dungeon, player, {spawns[0], {42, 10, 1}, {42, 10, -1}})>());
static_assert(require<within_budget(dungeon, {.triangles = 10'133, .bytes = 1'000'000})>());
// Recorded from kiln-bake's summary.
static_assert(require<has_hash(dungeon, 0x2e7b34f5f2da9134)>());
