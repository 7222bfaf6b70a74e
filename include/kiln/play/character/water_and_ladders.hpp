#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/queries/inside.hpp>
#include <kiln/level/world/body_bounds.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/mover/surroundings.hpp>

#include <cstdint>

// What a character finds of water and ladders. It swims where its waist is in water, and can hold a ladder that is
// beside any part of it.

namespace kiln::detail {

/// How far from a ladder a character takes hold, in skins: more than it keeps from one that is solid. It keeps hold
/// twice as far, so that rounding does not shake it off.
inline constexpr double ladder_reach = 3;

/// How much further from a ladder it can be once it has hold, or as it walks off an edge, in radii. That takes it round
/// a lip that juts out so far.
inline constexpr double ladder_lip = 0.5;

/// The most places of one spell at which it looks for water and ladders. They are a radius apart, if that is enough.
inline constexpr int medium_probes = 64;

/// The point that is half the standing height above the feet, whether or not it crouches.
constexpr Double3 waist_of(const Character& character, const MoverLimits& limits, const Double3& feet) noexcept {
    return feet + limits.up * (character.height / 2.0);
}

/// Whether a point is in a convex body or a closed level of `water`. It falls through no crack that `rounding` opens.
template <Provider P>
KILN_NOINLINE constexpr bool is_in_water(const P& water, const Double3& point, double rounding) noexcept {
    const SegmentCore probe{point, point, rounding};
    const auto is_touched = [&](const PieceOf<P>& piece) {
        return piece.with_core([&](const auto& core) { return cores_overlap(probe, core); });
    };
    return for_each_near(water, probe, is_touched) || winds_round(water, narrow(point));
}

/// The ladder that a character can hold.
struct Rung {
    Part part;
    /// From the ladder to the character. Zero if its axis is in the ladder.
    Double3 normal;
    /// How much higher its feet can go, to end a skin above the ladder.
    double room;
};

/// The nearest piece of `ladders` that is in reach, and does not end below the feet.
template <Provider P>
KILN_NOINLINE constexpr Optional<Rung> rung_at(const Surroundings<P>& around, const P& ladders, const Double3& feet,
                                               bool has_hold) noexcept {
    const Double3& up = around.limits.up;
    const double margin = mul(around.skin, has_hold ? 2 * ladder_reach : ladder_reach);
    const double lip = has_hold ? mul(around.capsule.radius, ladder_lip) : 0;
    // It starts at the feet, since the round end would lose the ladder before they were at its top. The lip adds
    // nothing above the head.
    const SegmentCore probe{feet, around.capsule.furthest(up) + feet - up * lip, around.capsule.radius + lip + margin};
    Optional<Rung> nearest;
    double least = unbounded, most_room = -unbounded;
    for_each_near(ladders, probe, [&](const PieceOf<P>& piece) {
        with_own_core(piece, [&](const auto& core) {
            const double room = highest_along(core, up) + around.skin - dot(feet, up);
            if (room < -margin) return;
            const Double3 offset = nearest_cores(probe, core).offset;
            const double distance = length(offset) - core.radius;
            if (distance > probe.radius) return;
            most_room = greater(most_room, room);
            if (nearest && (distance != least ? distance > least : comes_first(nearest->part, piece.part))) return;
            least = distance;
            nearest = Rung{piece.part, length(offset) > around.skin ? unit(offset) : Double3{}, 0};
        });
        return false;
    });
    if (nearest) nearest->room = most_room;
    return nearest;
}

/// The first of the moving bodies of `water` that has the point in its box, at the start of the step or at its end.
template <Provider P>
KILN_NOINLINE constexpr std::uint32_t moving_water_at(const P& water, const Double3& point, double margin,
                                                      bool at_start) noexcept {
    std::uint32_t first = no_index;
    if constexpr (P::has_bodies) {
        water.each_body_near(grown(BoxCore{point, point}, margin), {}, [&](const auto& one) {
            one.for_each_body([&](std::uint32_t id, const auto& body) {
                if (id > first || start_of(body) == body.placement) return false;
                const Double3 local = frame_of(at_start ? start_of(body) : body.placement).local_point(point);
                const BoxCore box = grown(box_of_shape(body, {}), margin);
                if (component_min(local, box.low) == box.low && component_max(local, box.high) == box.high) first = id;
                return false;
            });
        });
    }
    return first;
}

/// Whether a character that drifts, and goes up to `reach` by itself, may come to a ladder or water that moves.
template <Provider P>
KILN_NOINLINE constexpr bool is_near_moving_holder(const Surroundings<P>& around, const Character& character,
                                                   const Double3& feet, const Double3& drift, double reach) noexcept {
    bool is_near = false;
    if constexpr (P::has_bodies) {
        const std::uint32_t layers = character.water_layers | character.ladder_layers;
        if (layers == 0) return false;
        // Its waist and its reach are both within a height of its capsule.
        const SegmentCore core = around.at(feet, reach + length(drift) + character.height);
        const P holders = around.provider.in_motion().on_layers(layers);
        holders.near_sweep(core, drift, [&](const PieceOf<P>& piece, float& /*limit*/) {
            is_near = start_of(*piece.body) != piece.body->placement && piece.with_core([&](const auto& target) {
                return first_touch(core, piece.relative_motion(core.extent().center, drift), target, 1)
                    .impact.has_value();
            });
            return is_near;
        });
    }
    return is_near;
}

/// The ladder or the water that a character was in at the start of the step, if that has moved since.
template <Provider P>
KILN_NOINLINE constexpr std::uint32_t moving_holder(const Surroundings<P>& around, const Character& character,
                                                    const CharacterState& state) noexcept {
    if constexpr (P::has_bodies) {
        const P before = around.provider.in_motion().at_start();
        const Double3 feet = widen(state.position);
        if (state.swimming) {
            return moving_water_at(before.on_layers(character.water_layers), waist_of(character, around.limits, feet),
                                   around.rounding, true);
        }
        if (const Optional<Rung> rung = rung_at(around, before.on_layers(character.ladder_layers), feet, true)) {
            const auto& body = before.body(rung->part.body);
            if (start_of(body) != body.placement) return rung->part.body;
        }
    }
    return no_index;
}

}  // namespace kiln::detail
