#include <play/stepping.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>

namespace kiln::test {
namespace {

/// What is written to a buffer that has room for any path, by a step that gives where it ends.
std::vector<Vector3> written_by(const std::function<Vector3(std::span<Vector3>)>& write) {
    constexpr Vector3 unused{math::largest, 0, 0};
    std::vector<Vector3> corners(1 << 15, unused);
    const Vector3 end = write(corners);
    BOOST_REQUIRE(corners.back() == unused);
    corners.erase(std::ranges::find(corners, unused), corners.end());
    // Moves that were tried and undone may have left corners beyond the end.
    const auto last = std::find(corners.rbegin(), corners.rend(), end).base();
    if (last - corners.begin() > std::ptrdiff_t{detail::path_capacity}) corners.erase(last, corners.end());
    return corners;
}

}  // namespace

MoveResult slide(const Capsule& capsule, const MoverState& state, Vector3 motion, Level level,
                 const MoverOptions& options) {
    return move_and_slide(capsule, state, motion, level, options);
}

MoveResult slide(const Capsule& capsule, const MoverState& state, Vector3 motion, const World& world,
                 const MoverOptions& options) {
    return move_and_slide(capsule, state, motion, world, options);
}

CharacterResult step(const Character& character, const CharacterState& state, const CharacterInput& input,
                     float seconds, Level level) {
    return step_character(character, state, input, seconds, level);
}

CharacterResult step(const Character& character, const CharacterState& state, const CharacterInput& input,
                     float seconds, const World& world) {
    return step_character(character, state, input, seconds, world);
}

CharacterResult step(const Character& character, const CharacterState& state, const CharacterInput& input,
                     float seconds, std::span<const Body> bodies) {
    return step_character(character, state, input, seconds, bodies);
}

std::vector<Vector3> whole_path(const Capsule& capsule, const MoverState& state, Vector3 motion, Level level) {
    const MoverOptions options;
    return written_by([&](std::span<Vector3> corners) {
        return move_capsule(detail::provider_of(level, options), capsule, state, motion, options, corners)
            .state.position;
    });
}

std::vector<Vector3> whole_path(const Character& character, const CharacterState& state, const CharacterInput& input,
                                float seconds, const World& world) {
    return written_by([&](std::span<Vector3> corners) {
        return step_in(detail::provider_of(world, character.mover), character, state, input, seconds, corners)
            .state.position;
    });
}

}  // namespace kiln::test
