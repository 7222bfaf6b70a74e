// The overloads that explain a wrong call (see wrong_calls.inl) take no call away from anyone.

#include <kiln/kiln.hpp>
#include <kiln/xna/xna.hpp>

#include <algorithm>
#include <iterator>

namespace game {

using kiln::BoundingSphere;
using kiln::Ray;
using kiln::Vector3;

/// What the game's own overloads give.
enum class Own : std::uint8_t { exact, base, converted, generic, defaulted, variadic };

struct Entity {};
struct Monster : Entity {};

/// Anything with a position converts to this.
struct Spot {
    constexpr Spot(Vector3 /*point*/) {}
    constexpr Spot(const Ray& /*ray*/) {}
};

template <std::regular T>
struct Grid {};

constexpr Own intersects(const Entity& /*entity*/, const BoundingSphere& /*sphere*/) { return Own::base; }
constexpr Own contains(const kiln::Level& /*level*/, const BoundingSphere& /*sphere*/) { return Own::exact; }
constexpr Own occluded(Spot /*from*/, Spot /*to*/) { return Own::converted; }
constexpr Own transform(const kiln::Capsule& /*capsule*/, Vector3 /*offset*/) { return Own::exact; }

template <std::regular T>
constexpr Own raycast(const Ray& /*ray*/, const Grid<T>& /*grid*/) {
    return Own::generic;
}

template <std::integral Steps = int>
constexpr Own line_of_sight(Spot /*from*/, Spot /*to*/) {
    return Own::defaulted;
}

constexpr Own ricochet(...) { return Own::variadic; }

constexpr BoundingSphere ball{{}, 1};
constexpr Ray east{{-3, 0, 0}, {1, 0, 0}};

static_assert(contains(kiln::Level{}, ball) == Own::exact, "a game may give meaning to a call that kiln refuses");
static_assert(transform(kiln::Capsule{}, {1, 2, 3}) == Own::exact, "a game's overload takes braces");
static_assert(intersects(Monster{}, ball) == Own::base, "a game's overload is reached through a base class");
static_assert(occluded(Vector3{}, east) == Own::converted, "a game's overload is reached by converting every argument");
static_assert(raycast(east, Grid<int>{}) == Own::generic, "a game's template is chosen");
static_assert(line_of_sight(Vector3{}, east) == Own::defaulted, "a game's template is reached through conversions");
static_assert(ricochet(east) == Own::variadic, "a game's own last resort comes before kiln's");

template <std::copyable A, std::copyable B>
constexpr bool can_sweep = requires(const A& a, const B& b) { sweep(a, Vector3{}, b); };
static_assert(can_sweep<BoundingSphere, kiln::Level>, "generic code can detect a right call");
static_assert(!can_sweep<kiln::Level, BoundingSphere>, "generic code can detect a wrong call, without an error");

}  // namespace game

namespace kiln::test {

// Argument-dependent lookup finds kiln's names beside the standard library's.
constexpr std::array<Vector3, 2> points{{{1, 0, 0}, {2, 0, 0}}};
constexpr Vector3 doubled(Vector3 point) { return 2 * point; }

static_assert(
    [] {
        using std::distance;
        return distance(points.data(), points.data() + 2);
    }() == 2,
    "std::distance counts between pointers to kiln's types");
static_assert(distance(points.rbegin(), points.rend()) == 2, "std::distance is found through its iterators");
static_assert(
    [] {
        std::vector<Vector3> images;
        transform(points.rbegin(), points.rend(), std::back_inserter(images), doubled);
        return images[0].x;
    }() == 4,
    "std::transform is found through its iterators");
static_assert(
    [] {
        std::array<Vector3, 2> images;
        std::ranges::transform(points, images.begin(), doubled);
        return images[1].x;
    }() == 4,
    "std::ranges::transform works on kiln's types");
static_assert(std::ranges::distance(points) == 2, "std::ranges::distance works on kiln's types");

static_assert(distance({0, 0, 0}, {0, 3, 4}) == 5, "braces alone are points");
static_assert(raycast({{-3, 0, 0}, {1, 0, 0}}, game::ball, {.max_t = 2})->t == 2, "braces make a ray and options");
static_assert(transform({1, 0, 0}, RigidTransform{{0, 2, 0}}).y == 2, "transform takes braces for a point");
static_assert(xna::intersects(game::ball, game::ball), "kiln::xna keeps its own overloads");
static_assert(
    [] {
        using xna::raycast;
        return raycast({{-3, 0, 0}, {1, 0, 0}}, game::ball);
    }() == 2,
    "kiln::xna's overloads may be brought in beside kiln's");

}  // namespace kiln::test
