#pragma once

#include <kiln/queries/convex/cores.hpp>

#include <cstdint>

namespace kiln::detail {

/// What a part of the scene is to the character.
enum class Role : std::uint8_t {
    solid,
    exit,
    avoided,
    water,
    ladder,
    /// The space that the top of a moving body passes through.
    carrier,
};

/// The name of an object and its material, and that of the material alone, padded with zeros.
struct SurfaceName {
    char chars[80]{}, material[64]{};
};

/// A triangle in the world, with a radius round it. A sphere is one whose corners are all the same, and a capsule one
/// with two that are. A walk map knows its scene as facets alone.
struct Facet {
    Vector3 a{}, b{}, c{};
    float radius = 0;
    /// Which of the map's names it has.
    std::uint16_t name = 0;
    Role role = Role::solid;
    /// Whether it stands for a part of a curved surface.
    bool is_curved = false;
    /// Zero if it is always there. Otherwise it is there only with this pose of a gate or a switch.
    std::uint32_t pose = 0;
    /// Whether its body is a Capsule, which may be another character. It fills a word.
    std::uint32_t is_capsule = 0;

    [[nodiscard]] constexpr bool is_zone() const noexcept { return role == Role::exit || role == Role::avoided; }

    /// Clang crashes if it evaluates the braces of a TriangleCore in a lambda that captures `this`, so those call this.
    [[nodiscard]] constexpr TriangleCore face() const noexcept { return {widen(a), widen(b), widen(c)}; }

    /// Calls a function with its Core, and gives back the result.
    template <Callable<TriangleCore> Use>
    constexpr auto with_core(const Use& use) const {
        if (radius > 0) return use(SegmentCore{widen(a), widen(b), radius});
        return use(face());
    }
};

}  // namespace kiln::detail
