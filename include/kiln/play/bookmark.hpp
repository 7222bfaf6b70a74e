#pragma once

#include <kiln/level/layout.hpp>

#include <cstdint>

namespace kiln {
namespace detail {

/// How far a jump or a drop has got.
enum class LegPhase : std::uint8_t { setting_out, in_the_air, turned, landed };

/// What a Bookmark holds. Of steer()'s input, step_character() reads `is_aside` and `may_slide`, and writes `waited`
/// and `gives_way`.
struct Memory {
    static constexpr std::uint32_t ticks_per_second = 512;
    static constexpr std::uint32_t most_ticks = 0x7ff, most_setbacks = 0xf, no_record = 0x7ff;

    /// Tells its leg from any other: a FlightNote, or the hash of a walk. Zero if it has no leg.
    std::uint64_t signature : 60 = 0;
    /// A LegPhase.
    std::uint64_t phase : 2 = 0;
    /// Whether it heads for `point` itself from beside it, and is not yet on the leg from there.
    std::uint64_t is_joining : 1 = 0;
    /// Whether it has left its leg for a moment, after a setback or to let another by.
    std::uint64_t is_sidestepping : 1 = 0;

    /// The waypoint or the place at which its leg starts.
    std::uint64_t point : 25 = 0;
    /// The low bits of the nearest that it has been to the end of its leg. In a sidestep, what chose that.
    std::uint64_t nearest : 8 = 0;
    /// The ticks since it was that near, or since its sidestep began.
    std::uint64_t waited : 11 = 0;
    /// The least that has been left of the whole way, on a scale of its own, and how often it has failed since.
    std::uint64_t record : 11 = 0;
    std::uint64_t setbacks : 4 = 0;
    /// Whether it has left the line of its leg, and so the ground that the map vouches for.
    std::uint64_t is_aside : 1 = 0;
    /// Whether no zone is so near that sliding round another character could take it there.
    std::uint64_t may_slide : 1 = 0;
    /// That of its Character.
    std::uint64_t gives_way : 1 = 0;
    /// Whether it has bumped into another since it was last on the line.
    std::uint64_t keeps_right : 1 = 0;
    /// Whether its sidestep began at its goal.
    std::uint64_t is_making_way : 1 = 0;

    [[nodiscard]] constexpr LegPhase leg_phase() const noexcept { return static_cast<LegPhase>(phase); }
    constexpr void set_phase(LegPhase now) noexcept { phase = static_cast<std::uint8_t>(now) & 3U; }

    friend constexpr bool operator==(const Memory&, const Memory&) noexcept = default;
};

}  // namespace detail

/// What steer() remembers of a walker, in 16 bytes. It goes from
/// steer() to the input, the state and back.
class Bookmark {
public:
    /// That of a character which has not been steered.
    constexpr Bookmark() noexcept = default;

    /// For kiln's own use.
    constexpr Bookmark(detail::Trusted /*unused*/, const detail::Memory& memory) noexcept : memory_(memory) {}

    /// For kiln's own use.
    [[nodiscard]] constexpr detail::Memory memory(detail::Trusted /*unused*/) const noexcept { return memory_; }

    /// Whether they are the same.
    friend constexpr bool operator==(const Bookmark&, const Bookmark&) noexcept = default;

private:
    detail::Memory memory_{};
};

}  // namespace kiln
