#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/queries/sweep.hpp>
#include <kiln/play/mover/limits.hpp>

#include <cstdint>
#include <variant>

// How a character sees the others. They step one after another, so their bodies are not always where they count as
// being.

namespace kiln::detail {

/// How a character knows another.
template <AnyBody B>
constexpr bool is_upright_capsule(const B& body, const MoverLimits& limits) noexcept {
    if (!std::holds_alternative<Capsule>(body.shape)) return false;
    const SegmentCore own = core_of(std::get<Capsule>(body.shape));
    const Double3 axis = frame_of(body.placement).direction(own.b - own.a);
    return axis == Double3{} || limits.walkable(unit(axis)) || limits.walkable(unit(-axis));
}

/// Another character, where its body is now.
template <AnyBody B>
constexpr SegmentCore core_of_character(const B& body) noexcept {
    return BodySpace::of(body).world_core(core_of(std::get<Capsule>(body.shape)));
}

/// From end to end.
constexpr double length_of(const SegmentCore& capsule) noexcept {
    return length(capsule.b - capsule.a) + 2 * capsule.radius;
}

constexpr double gap_between(const SegmentCore& a, const SegmentCore& b) noexcept {
    return length(nearest_cores(a, b).offset) - a.radius - b.radius;
}

/// The least move of `other` that leaves it clear of `own`.
constexpr Double3 clear_of(const SegmentCore& own, const SegmentCore& other, const MoverLimits& limits) noexcept {
    const Double3 offset = nearest_cores(other, own).offset;
    const double apart = length(offset), depth = own.radius + other.radius - apart;
    if (depth <= 0) return {};
    return (apart > depth * motion_noise ? offset / apart : perpendicular(limits.up)) * depth;
}

/// Another character that a moving body carries.
struct Rider {
    std::uint32_t id = no_index;
    /// From its body to where it is once it has been carried for this step.
    Vector3 shift{};
    /// If it is not known whether it has had its turn: the other place where it may be.
    Optional<Vector3> other_shift{};
};

/// The others that a character minds.
enum class Minding : std::uint8_t { everyone, bystanders, no_one };

/// What a character makes of the others.
struct Crowd {
    Minding minding = Minding::everyone;
    ArrayView<const Rider> riders{};
    /// Where it was when it could not get clear of them. Those that it was in count as only touching it there.
    Optional<Double3> squeezed_at{};
};

/// Stands in `Part::triangle` for a rider's other place, since no two pieces may have one Part.
inline constexpr std::uint32_t other_place = no_index - 1;

/// The Part that the game knows.
constexpr Part real_part(Part part) noexcept {
    if (part.triangle == other_place) part.triangle = no_index;
    return part;
}

/// A Provider in which other characters stand still, where the Crowd has them. They got there by going round this one,
/// so the straight line from where they were must not push it.
template <Provider P>
struct AmongCharacters {
    using PieceType = PieceOf<P>;

    const P& provider;
    const MoverLimits& limits;
    const Crowd& crowd;
    /// The character's own, about its origin.
    const SegmentCore& capsule;
    double skin;
    bool has_characters;

    [[nodiscard]] constexpr P at_start() const noexcept { return provider.at_start(); }

    template <Core C, PieceVisitor<PieceType> Visit>
    constexpr bool near_sweep(const C& core, const Double3& motion, const Visit& visit) const {
        float last_limit = 1;
        // A rider may count as being far from its body, so it is not left to the provider to find.
        const bool stopped = provider.near_sweep(core, motion, [&](const PieceType& piece, float& limit) {
            bool stop = false;
            if (piece.is_level() || !has_characters || !is_upright_capsule(*piece.body, limits)) {
                stop = visit(piece, limit);
            } else if (piece.leg.begin == 0 && crowd.minding != Minding::no_one && !is_rider(piece.part.body)) {
                stop = show(piece.part, {}, visit, limit);
            }
            last_limit = limit;
            return stop;
        });
        if (stopped || crowd.minding != Minding::everyone) return stopped;
        for (const Rider& rider : crowd.riders) {
            const Surface surface = provider.body(rider.id).surface;
            if (show({no_index, rider.id, surface}, rider.shift, visit, last_limit) ||
                (rider.other_shift && show({other_place, rider.id, surface}, *rider.other_shift, visit, last_limit)))
                return true;
        }
        return false;
    }

    template <PieceVisitor<PieceType> Visit>
    constexpr bool around(const Double3& point, float limit, const Visit& visit) const {
        return provider.around(point, limit, visit);
    }

private:
    [[nodiscard]] constexpr bool is_rider(std::uint32_t id) const noexcept {
        return find_by(crowd.riders, &Rider::id, id) != crowd.riders.end();
    }

    [[nodiscard]] KILN_NOINLINE constexpr PieceType piece_of(const Part& part, const Vector3& by) const noexcept {
        const auto& body = provider.body(part.body);
        PieceType piece{part, {}, &body, BodySpace::of(body)};
        Double3 shift = widen(by);
        if (const Optional<Double3>& place = crowd.squeezed_at) {
            const SegmentCore own{capsule.a + *place, capsule.b + *place, capsule.radius + skin};
            shift = shift + clear_of(own, shifted(core_of_character(body), shift), limits);
        }
        if (shift == Double3{}) return piece;
        piece.space.moved = true;
        piece.space.frame.origin = piece.space.frame.origin + shift;
        return piece;
    }

    template <PieceVisitor<PieceType> Visit>
    KILN_NOINLINE constexpr bool show(const Part& part, const Vector3& shift, const Visit& visit, float& limit) const {
        return visit(piece_of(part, shift), limit);
    }
};

}  // namespace kiln::detail
