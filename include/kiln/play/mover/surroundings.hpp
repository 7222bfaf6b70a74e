#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/bare_impact.hpp>
#include <kiln/play/mover/crowd.hpp>
#include <kiln/play/mover/deferred.hpp>
#include <kiln/play/mover/touches.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// How far rounding a position to floats can move a capsule, as a share of its coordinates: 2^-24 on each of three
/// axes.
inline constexpr double position_error = 0x1p-22;

/// The longest leg is a radius, or this share of the motion if that is longer. It bounds the work of one step.
inline constexpr double least_stride_share = 0x1p-8;

/// A capsule and its scene: every question that the mover asks.
template <Provider P>
struct Surroundings {
    P provider;
    /// About its own origin.
    SegmentCore capsule;
    MoverLimits limits;
    /// The gap that it keeps.
    double skin;
    /// How far the rounding of its position can have moved it.
    double rounding;
    /// Whether upright capsules are other characters, who are no ground.
    bool among_characters = false;
    /// The body that the capsule is in, if it is, which must not hide the others.
    Optional<std::uint32_t> overlapped{};
    Crowd crowd{};

    [[nodiscard]] constexpr SegmentCore at(const Double3& position, double gap) const noexcept {
        return {capsule.a + position, capsule.b + position, capsule.radius + gap};
    }

    /// The centre of the capsule's lower end.
    [[nodiscard]] constexpr Double3 lower_center(const Double3& position) const noexcept {
        return capsule.furthest(-limits.up) + position;
    }

    /// The longest leg of a motion, where it follows a surface.
    [[nodiscard]] constexpr double stride(const Double3& motion) const noexcept {
        return greater(capsule.radius, length(motion) * least_stride_share);
    }

    [[nodiscard]] KILN_NOINLINE constexpr Optional<SceneImpact> sweep(const SegmentCore& shape,
                                                                      const Double3& motion) const noexcept {
        Optional<SceneImpact> hit = first_impact(within_stack<false>(), shape, motion);
        if constexpr (P::has_bodies) {
            if (overlapped) {
                const SegmentCore inner{shape.a, shape.b, lesser(shape.radius, capsule.radius + skin / 2)};
                const Optional<SceneImpact> hidden = bare_impact(seen(), inner, motion, *overlapped);
                if (hidden && (!hit || hidden->impact.t < hit->impact.t)) hit = hidden;
            }
            if (hit) hit->part = real_part(hit->part);
        }
        return hit;
    }

    [[nodiscard]] constexpr Provider auto seen() const noexcept {
        if constexpr (P::has_bodies) {
            return AmongCharacters<P>{provider, limits, crowd, capsule, skin, among_characters};
        } else {
            return provider;
        }
    }

    /// What it sees, in a form that a small stack can hold if the capsule `MayBeDeep` in it, or is known to be. A level
    /// by itself needs no care, since its pieces are small.
    template <bool MayBeDeep>
    [[nodiscard]] constexpr Provider auto within_stack() const noexcept {
        if constexpr (P::has_bodies) {
            return Deferred<decltype(seen()), MayBeDeep>{seen(), capsule.extent().size + 2 * skin,
                                                         MayBeDeep || overlapped.has_value()};
        } else {
            return provider;
        }
    }

    [[nodiscard]] constexpr Optional<SceneImpact> cast(const Double3& position, const Double3& motion) const noexcept {
        return sweep(at(position, skin), motion);
    }

    /// What a point meets. Nothing, if it starts inside something.
    [[nodiscard]] KILN_NOINLINE constexpr Optional<Impact> feel(const Double3& start,
                                                                const Double3& motion) const noexcept {
        Optional<SceneImpact> best;
        const SegmentCore point{start, start};
        const bool buried = seen().near_sweep(point, motion, [&](const PieceOf<P>& piece, float& /*limit*/) {
            return piece.with_core([&](const auto& target) {
                const FirstTouch touch = first_touch(point, motion, target, 1);
                if (touch.impact && !touch.at_start())
                    keep_first(best, {with_preferred_normal(point, motion, target, *touch.impact), piece.part});
                return touch.at_start();
            });
        });
        return best && !buried ? Optional(best->impact) : std::nullopt;
    }

    [[nodiscard]] constexpr Touches touches(const Double3& position) const noexcept {
        Touches found;
        list_touches(position, found);
        return found;
    }

    /// The same in a list that exists, which saves making and copying a large one.
    KILN_NOINLINE constexpr void list_touches(const Double3& position, Touches& found) const noexcept {
        found.clear();
        const SegmentCore core = at(position, skin + rounding);
        for_each_contact(
            within_stack<true>(), core,
            [&](const PieceOf<P>& piece) {
                return piece.with_core([&](const auto& other) { return cores_overlap(core, other); });
            },
            [&](const Separation& contact, const Part& part) {
                found.add({{0, contact.normal, contact.on_b, -contact.distance - rounding}, real_part(part)});
            });
    }

    /// Whether the capsule itself cuts into something, and not only its skin.
    [[nodiscard]] constexpr bool overlaps(const Touches& found) const noexcept {
        return found.depth() > skin + rounding;
    }

    constexpr void note_overlap(const Touches& found) noexcept {
        overlapped = overlaps(found) ? Optional(found.begin()->part.body) : std::nullopt;
    }

    /// Out of line, so that the list is not on the stack under the sweeps that follow.
    KILN_NOINLINE constexpr void note_overlap_at(const Double3& position) noexcept { note_overlap(touches(position)); }

    [[nodiscard]] constexpr bool is_character(const Part& part) const noexcept {
        if constexpr (P::has_bodies) return among_characters && is_upright_capsule(provider.body(part.body), limits);
        return false;
    }
};

/// `reach` bounds the step's motion. A sweep forgives a tiny share of that, which the skin must cover.
template <Provider P>
constexpr Surroundings<P> surroundings_of(const P& provider, const Capsule& capsule, const Vector3& position,
                                          double reach, const MoverOptions& options) noexcept {
    const SegmentCore core = core_of(capsule);
    const double coordinates =
        largest_magnitude(position) + greater(largest_magnitude(core.a), largest_magnitude(core.b)) + core.radius;
    return {provider, core, MoverLimits(options, capsule.radius),
            mover_skin(capsule, position) + reach * (2 * deepening_share), coordinates * position_error};
}

}  // namespace kiln::detail
