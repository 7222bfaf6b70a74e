#pragma once

#include <kiln/bounds/hull.hpp>
#include <kiln/core/array.hpp>
#include <kiln/formats/surface_table.hpp>
#include <kiln/level/storage.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/walk/explore_options.hpp>
#include <kiln/play/walk/mechanics.hpp>

#include <span>

namespace kiln {
namespace detail {
class RulesWriter;
}  // namespace detail

/// A level as a game plays it: the arguments of explore(). It owns all that they refer to, so the level may go first.
class GameRules {
public:
    /// Takes the data, so views of it stay valid.
    constexpr GameRules(GameRules&&) noexcept = default;
    /// The same.
    constexpr GameRules& operator=(GameRules&&) noexcept = default;

    /// What never moves. Its triangles keep their materials, objects and lines.
    [[nodiscard]] constexpr std::span<const Body> scene() const noexcept KILN_LIFETIME_BOUND { return scene_; }
    /// The player, in the level's units.
    [[nodiscard]] constexpr const Character& character() const noexcept KILN_LIFETIME_BOUND { return character_; }
    /// Where its feet begin.
    [[nodiscard]] constexpr const Starts& starts() const noexcept KILN_LIFETIME_BOUND { return starts_; }
    /// What the level does.
    [[nodiscard]] constexpr const Mechanics& mechanics() const noexcept KILN_LIFETIME_BOUND { return mechanics_; }
    /// What the rules did not understand or had to simplify, at the lines of the level's file.
    [[nodiscard]] constexpr std::span<const Notice> notices() const noexcept KILN_LIFETIME_BOUND { return notices_; }

private:
    friend detail::RulesWriter;

    constexpr GameRules() = default;

    Character character_{};
    Starts starts_{};
    Mechanics mechanics_{};
    // All that a view points to is on the heap, where a move leaves it.
    detail::Array<Body> scene_;
    detail::Array<Switch> switches_;
    detail::Array<Gate> gates_;
    detail::Array<Platform> platforms_;
    detail::Array<Teleporter> teleporters_;
    detail::Array<Launcher> launchers_;
    detail::Array<Notice> notices_;
    detail::SurfaceTable texts_;
    detail::Array<LevelStorage> levels_;
    detail::Array<HullStorage> hulls_;
};

}  // namespace kiln
