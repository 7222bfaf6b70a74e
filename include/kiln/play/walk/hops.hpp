#pragma once

#include <kiln/play/walk/grid.hpp>
#include <kiln/play/waypoint.hpp>

#include <cstdint>

// Places, and the hops that the character has made between them.

namespace kiln::detail {

/// Somewhere that the character has been at rest. Places are sorted by their cells.
struct Place {
    enum Flag : std::uint16_t {
        on_node = 1,
        /// It cannot stand up there.
        cramped = 2,
        /// The ground ends close by.
        by_ledge = 4,
        start = 8,
        exit = 16,
        /// A walk from it goes up or down a step, which may be too high a little aside.
        by_step = 32,
        /// It rests on an edge, with its middle over a drop.
        overhangs = 64,
        /// A start or a link lets go of it there, and it falls.
        in_air = 128,
        /// It is within a radius of touching an exit.
        by_exit = 256,
        swimming = 512,
        climbing = 1024,
        /// No sure way leads from it to a start or an exit.
        trapped = 2048,
        /// It is trapped, but the envelope has a way out.
        may_get_out = 4096,
        /// A wall stops a walk from it.
        by_wall = 8192,
        has_flights = 16384,
        /// A gate shuts some hop from it or to it.
        gated = 32768,
    };

    Vector3 position{};
    std::uint32_t flags = 0;

    [[nodiscard]] constexpr bool is(Flag flag) const noexcept { return (flags & flag) != 0; }
    [[nodiscard]] constexpr bool is_on_ground() const noexcept { return (flags & (in_air | swimming | climbing)) == 0; }
};

/// What a walk has to get past.
enum class Passage : std::uint8_t {
    plain,
    /// It slides along a wall.
    slides,
    /// It climbs a step or a slope that is at the very limit, and may fail from a little aside.
    marginal,
};

/// Heading straight for another place gets the character there, and it never leaves the ground, or the water.
struct Walk {
    static constexpr std::uint32_t place_limit = 1 << 25;
    /// Those of its passage, and of whether it crouches.
    static constexpr std::uint32_t manner_bits = 7;

    std::uint32_t bits = 0;

    /// `heading` is given only for a plain, upright walk from node to node.
    static constexpr Walk of(std::uint32_t to, bool crouched, Passage passage, std::uint32_t heading) noexcept {
        return {to << 7 | heading << 3 | static_cast<std::uint32_t>(passage) << 1 | (crouched ? 1U : 0U)};
    }

    [[nodiscard]] constexpr std::uint32_t to() const noexcept { return bits >> 7; }
    [[nodiscard]] constexpr std::uint32_t heading() const noexcept { return bits >> 3 & 15; }
    [[nodiscard]] constexpr bool is_on_grid() const noexcept { return heading() != heading_count; }
    [[nodiscard]] constexpr Passage passage() const noexcept { return static_cast<Passage>(bits >> 1 & 3); }
    [[nodiscard]] constexpr bool is_plain() const noexcept { return passage() == Passage::plain; }
    [[nodiscard]] constexpr bool crouched() const noexcept { return (bits & 1) != 0; }
};

/// How a flight ends.
enum class Outcome : std::uint8_t { lands, falls_out, exits, fails };

/// Any other way from a place: a jump, a drop, a swim, a climb or a link.
struct Flight {
    /// The place where it lands, if it does.
    std::uint32_t to = no_index;
    Vector3 aim{};
    Turn turn{};
    float run_up = 0;
    /// How far it goes, or for a link how far the character could walk in its time.
    float length = 0;
    std::uint32_t link = 0;
    /// The points of its arc.
    std::uint32_t first_air = 0, air_count = 0;
    /// Which of the map's lists of rules shuts it.
    std::uint16_t gates = 0;
    /// Whether it only catches an edge, passes close by a zone, or fails at an odd frame rate.
    bool is_risky = false;
    /// How it gets to the start of a link.
    Move approach = Move::walk;
    Move move = Move::drop;
    Outcome outcome = Outcome::lands;
    bool crouched = false;
    /// Whether it ended the same way at every frame rate that it was tried at.
    bool is_sure = true;

    [[nodiscard]] constexpr Waypoint ending_at(const Vector3& position) const noexcept {
        return {.position = position,
                .move = move,
                .crouched = crouched,
                .aim = aim,
                .run_up = run_up,
                .link = link,
                .turn = turn,
                .approach = approach};
    }
};

/// A walk or a flight from one place to another.
struct Hop {
    std::uint32_t to = no_index;
    /// The index of the flight, or no_index for a walk.
    std::uint32_t flight = no_index;
};

}  // namespace kiln::detail
