#pragma once

#include <kiln/core/hash.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/steering/plans.hpp>

#include <bit>
#include <cstdint>

// A walker knows its leg by a signature, and so notices at once when it is given another way. The signature of a jump
// or a drop is also enough to end it, for in the air nothing says where on a new way it is.

namespace kiln::detail {

/// The signature of a flight. It has the low bits of each coordinate, since a walker is near the points of its flight.
template <Lazy = {}>
class FlightNote {
public:
    static constexpr std::uint64_t mark = std::uint64_t{1} << 59;

    /// For writing. Its unit is the power of two at or below an eighth of a radius.
    constexpr explicit FlightNote(const Agent& agent) noexcept
        : frame_(agent.frame()), exponent_(exponent_of(agent.radius / 8)) {}

    /// For reading. The note has its unit, since a way that leads nowhere does not know the character's size.
    constexpr FlightNote(const Agent& agent, std::uint64_t bits) noexcept : FlightNote(agent) {
        const std::uint32_t noted = static_cast<std::uint32_t>(bits >> (5 * width + 4));
        exponent_ = clamped<std::uint32_t>(exponent_ + (noted - exponent_ + 16) % 32, 17, 270) - 16;
    }

    [[nodiscard]] constexpr std::uint64_t of(const RouteLeg& leg) const noexcept {
        const Waypoint& to = leg.to;
        const Double3 aim = within_range(to.aim, leg.from, 0), turn = within_range(to.turn.point, leg.from, 1);
        std::uint64_t bits =
            static_cast<std::uint64_t>(to.turn.when) << 2 | (to.turn.crouches != 0 ? 2U : 0U) | (to.crouched ? 1U : 0U);
        bits |= exponent_ % 32 << 4;
        for (const double coordinate : {aim.x, aim.z, turn.x, turn.y, turn.z})
            bits = bits << width | low_bits(coordinate);
        return bits | mark;
    }

    /// The rest of that flight, for a walker who is on it.
    [[nodiscard]] constexpr RouteLeg read(std::uint64_t bits, const Vector3& feet) const noexcept {
        const Double3 here = local(feet);
        const auto nearest = [&](int index, double coordinate) {
            const std::uint64_t ahead = ((bits >> index * width) - low_bits(coordinate) + span / 2) % span;
            return floor_of(coordinate + 0.5) + static_cast<double>(ahead) - static_cast<double>(span) / 2;
        };
        const std::uint64_t flags = bits >> 5 * width;
        const Turn turn{world({nearest(2, here.x), nearest(1, here.y), nearest(0, here.z)}),
                        static_cast<Turn::When>(flags >> 2 & 3), static_cast<std::uint16_t>(flags >> 1 & 1)};
        const Vector3 aim = world({nearest(4, here.x), here.y, nearest(3, here.z)});
        return {feet, {.move = Move::drop, .crouched = (flags & 1) != 0, .aim = aim, .turn = turn}};
    }

private:
    static constexpr int width = 10;
    static constexpr std::uint64_t span = std::uint64_t{1} << width;

    static constexpr std::uint32_t exponent_of(float number) noexcept {
        return greater(std::bit_cast<std::uint32_t>(number) >> 23, 1U);
    }

    [[nodiscard]] constexpr double unit() const noexcept { return std::bit_cast<float>(exponent_ << 23); }

    static constexpr std::uint64_t low_bits(double coordinate) noexcept {
        const double whole = floor_of(coordinate + 0.5);
        return static_cast<std::uint64_t>(whole - mul<double>(floor_of(whole / span), span));
    }

    [[nodiscard]] constexpr Double3 local(const Vector3& point) const noexcept {
        return frame_.local_direction(widen(point)) / unit();
    }
    [[nodiscard]] constexpr Vector3 world(const Double3& point) const noexcept {
        return narrow(frame_.direction(point * unit()));
    }

    /// A point that is too far from the take-off gives way to one in the same direction.
    [[nodiscard]] constexpr Double3 within_range(const Vector3& point, const Vector3& from,
                                                 double height) const noexcept {
        constexpr double range = 0.4 * span;
        Double3 way = local(point) - local(from);
        way.y = mul(way.y, height);
        return local(from) + way * (range / greater(largest_magnitude(way), range));
    }

    DoubleTransform frame_;
    /// As a float has it.
    std::uint32_t exponent_;
};

/// How it leaves the ground, or `walk`.
constexpr Move own_move(const Waypoint& to) noexcept { return to.move == Move::link ? to.approach : to.move; }

template <Lazy = {}>
constexpr std::uint64_t hash_of(std::uint64_t hash, const Vector3& point) noexcept {
    for (const float number : {point.x, point.y, point.z}) hash = hash_word(hash, std::bit_cast<std::uint32_t>(number));
    return hash;
}

/// It is never zero.
template <Lazy = {}>
constexpr std::uint64_t signature_of(const Agent& agent, const RouteLeg& leg) noexcept {
    if (!is_on_foot(own_move(leg.to)) && leg.to.move != Move::fly) return FlightNote<>(agent).of(leg);
    return hash_of(hash_of(hash_seed, leg.from), leg.to.position) % FlightNote<>::mark | 1;
}

}  // namespace kiln::detail
