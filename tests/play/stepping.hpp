#pragma once

#include <support/testing.hpp>

#include <cmath>
#include <concepts>
#include <initializer_list>
#include <span>
#include <vector>

// The mover is slow to compile, so its tests share one copy of it for each kind of scene.

namespace kiln::test {

inline constexpr Capsule player{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};
inline constexpr int frame_rates[] = {20, 30, 60, 144, 240, 500};

constexpr float period(int rate) { return 1.0f / static_cast<float>(rate); }

MoveResult slide(const Capsule& capsule, const MoverState& state, Vector3 motion, Level level,
                 const MoverOptions& options = {});
MoveResult slide(const Capsule& capsule, const MoverState& state, Vector3 motion, const World& world,
                 const MoverOptions& options = {});
CharacterResult step(const Character& character, const CharacterState& state, const CharacterInput& input,
                     float seconds, Level level);
CharacterResult step(const Character& character, const CharacterState& state, const CharacterInput& input,
                     float seconds, const World& world);
CharacterResult step(const Character& character, const CharacterState& state, const CharacterInput& input,
                     float seconds, std::span<const Body> bodies);

/// The whole path of the same calls, where a result has room for only its beginning.
std::vector<Vector3> whole_path(const Capsule& capsule, const MoverState& state, Vector3 motion, Level level);
std::vector<Vector3> whole_path(const Character& character, const CharacterState& state, const CharacterInput& input,
                                float seconds, const World& world);

/// A scene that those calls take.
template <class T>
concept Stage = std::convertible_to<const T&, Level> || std::same_as<T, World>;

/// The last of so many equal moves.
template <Stage S>
MoveResult slide_often(const Capsule& capsule, Vector3 start, Vector3 motion, int steps, const S& scene,
                       const MoverOptions& options = {}) {
    MoveResult result{{start}};
    for (int i = 0; i < steps; ++i) result = slide(capsule, result.state, motion, scene, options);
    return result;
}

/// The last of the equal steps that fill a time.
template <Stage S>
CharacterResult run(const Character& character, const CharacterState& state, const CharacterInput& input, float seconds,
                    int rate, const S& scene) {
    CharacterResult result{state};
    const auto steps = static_cast<int>(std::lround(seconds * static_cast<float>(rate)));
    for (int i = 0; i < steps; ++i)
        result = step(character, result.state, input, seconds / static_cast<float>(steps), scene);
    return result;
}

inline bool within(float found, float expected, float share) {
    return std::abs(found - expected) <= std::abs(expected) * share;
}

inline CharacterState standing_at(Vector3 position) { return {.position = position, .grounded = true}; }

inline Capsule upright(float radius) { return {{0, radius, 0}, {0, 3.5f * radius, 0}, radius}; }

/// Boxes on a wide floor at y = 0.
inline Mesh boxes_on_a_floor(std::initializer_list<BoundingBox> boxes) {
    Mesh mesh;
    mesh.add_quad({-99, 0, -99}, {-99, 0, 99}, {99, 0, 99}, {99, 0, -99});
    for (const BoundingBox& box : boxes) mesh.add_box(box);
    return mesh;
}

/// Closed blocks that rise along X from x = 0, and end in a long landing.
inline Mesh stairs(float riser, float tread, int count) {
    Mesh mesh = boxes_on_a_floor({});
    for (int i = 0; i < count; ++i) {
        const auto n = static_cast<float>(i);
        mesh.add_box({{n * tread, n * riser, -99}, {99, (n + 1) * riser, 99}});
    }
    return mesh;
}

inline RigidTransform turn_about_y(float angle, Vector3 place = {}) {
    return {place, Quaternion::from_axis_angle({0, 1, 0}, angle)};
}

}  // namespace kiln::test
