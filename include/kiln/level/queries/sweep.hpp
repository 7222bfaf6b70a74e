#pragma once

#include <kiln/level/scene/contact_set.hpp>
#include <kiln/queries/sweep/sweep.hpp>

#include <concepts>
#include <optional>

namespace kiln {
namespace detail {

struct SceneImpact {
    Impact impact;
    Part part;
};

/// A motion slides on a support if less than this share of it runs into it. Rounding tilts a small, distant triangle
/// by far more than deepens() forgives.
inline constexpr double sliding_slope = 0x1p-12;
/// How far past the best t a cast still looks, so that a tie is worked out in full and the order of visits cannot show.
inline constexpr double tie_margin = 0x1p-12;

/// The share of the way to an impact that is tried again, so that a flat shape still knows which side it came from.
inline constexpr double run_up = 0x1p-4;

/// Sweeps a shape through a scene. A shape that starts clear hits whatever it touches first. One that starts in contact
/// does not hit what it would pass if it were lifted clear of the surface that it slides on.
template <Provider P, Core C>
class SceneSweep {
public:
    constexpr SceneSweep(const P& provider, const C& core, const Double3& motion) noexcept
        : provider_(provider), core_(core), motion_(motion) {}

    constexpr std::optional<SceneImpact> run() noexcept {
        const std::optional<SceneImpact> first = earliest_impact();
        if (!supports_may_change(first)) return first;
        contacts_.find_supports();
        knows_supports_ = true;
        return earliest_impact();
    }

private:
    using Contact = PieceContact<PieceOf<P>>;

    constexpr std::optional<SceneImpact> earliest_impact() noexcept {
        std::optional<SceneImpact> best;
        provider_.near_sweep(core_, motion_, [&](const PieceOf<P>& piece, float& limit) {
            const std::optional<Impact> impact =
                piece.with_core([&](const auto& target) { return impact_in_step(piece, target, limit); });
            if (!impact || narrow(impact->t) > limit) return false;
            if (!best || narrow(impact->t) < limit || comes_first(piece.part, best->part)) best = {*impact, piece.part};
            limit = narrow(impact->t);
            return false;
        });
        return best;
    }

    [[nodiscard]] constexpr bool supports_may_change(const std::optional<SceneImpact>& first) const noexcept {
        return contacts_.any([&](const Contact& contact) {
            if (contact.is_detour) return true;
            return first && (first->impact.t == 0 || any_moved_ || is_behind(contact, motion_, first->impact));
        });
    }

    /// The impact on a piece, which may be in one leg of a body's motion.
    template <Core Target>
    constexpr std::optional<Impact> impact_in_step(const PieceOf<P>& piece, const Target& target,
                                                   float limit) noexcept {
        const Leg& leg = piece.leg;
        any_moved_ = any_moved_ || leg.moves;
        // Against a body that turns, what counts is the motion of the shape's nearest point.
        const Double3 motion = piece.relative_motion(leg.turns ? nearest_point_to(target) : Double3{}, motion_);
        std::optional<Impact> impact =
            impact_on(piece, target, motion, leg.turns ? 1 : lesser(1.0, limit + tie_margin));
        if (impact && leg.moves) {
            const double t = leg.time(impact->t);
            impact->on_b = impact->on_b + motion_ * t - motion * impact->t;
            impact->t = t;
        }
        return impact;
    }

    template <Core Target>
    [[nodiscard]] KILN_NOINLINE constexpr Double3 nearest_point_to(const Target& target) const noexcept {
        const Separation found = separation(core_, target);
        return found.on_b + found.normal * (found.distance + core_.radius);
    }

    template <Core Target>
    constexpr std::optional<Impact> impact_on(const PieceOf<P>& piece, const Target& target, const Double3& motion,
                                              double max_t) noexcept {
        const FirstTouch touch = first_touch(core_, motion, target, max_t);
        if (!knows_supports_ && !touch.at_start() && touch.start_gap > piece.margin) [[likely]] {
            if (!touch.impact) return std::nullopt;
            return with_preferred_normal(core_, motion, target, *touch.impact);
        }
        return impact_near_start(piece, target, motion, touch);
    }

    /// Until the supports are known, this also gathers the contacts at the start.
    template <Core Target>
    KILN_NOINLINE constexpr std::optional<Impact> impact_near_start(const PieceOf<P>& piece, const Target& target,
                                                                    const Double3& motion,
                                                                    const FirstTouch& touch) noexcept {
        const std::optional<Contact> contact = starting_contact(piece, target, touch);
        if (contact && !knows_supports_) contacts_.add(*contact);

        const bool is_detour = contact && contact->is_detour;
        const auto start = [&] { return contact ? contact->separation : contact_separation(core_, target); };
        std::optional<Impact> impact = is_detour ? Impact{} : impact_of(touch, core_, motion, target, start);
        if (!impact || !knows_supports_) return impact;
        if (contact) {
            const Separation resolved = contacts_.resolved(core_, *contact);
            if ((is_detour || resolved.normal != contact->separation.normal) && deepens(motion, resolved.normal)) {
                impact = Impact{0, resolved.normal, resolved.on_b, greater(0.0, -resolved.distance)};
            } else if (is_detour) {
                return std::nullopt;
            }
        }
        return unless_hidden(*impact, piece, target, motion);
    }

    /// A shape that was put on a surface may have been rounded to just above it, and is in contact all the same.
    template <Core Target>
    [[nodiscard]] constexpr std::optional<Contact> starting_contact(const PieceOf<P>& piece, const Target& target,
                                                                    const FirstTouch& touch) const noexcept {
        if (piece.leg.begin > 0) return std::nullopt;
        if (!touch.at_start() &&
            (knows_supports_ ||
             touch.start_gap > search_margin(rounding_of(core_), piece.rounding_in(box_around(target)))))
            return std::nullopt;
        const Contact contact = contact_with(provider_, core_, piece, target);
        return touch.at_start() || contact.separation.distance <= contact.rounding ? std::optional(contact)
                                                                                   : std::nullopt;
    }

    /// How far the shape must be lifted at t, to be clear of a support and of what rounding has left above it.
    [[nodiscard]] static constexpr double clearance(const Contact& support, const Double3& motion, double t,
                                                    double rounding) noexcept {
        const double risen = greater(0.0, mul(dot(motion, support.separation.normal), t));
        return support.rounding + rounding + largest_magnitude(motion) * placing_error - support.separation.distance -
               risen;
    }

    /// Whether an impact is on the part of the shape that is sunk in a support. It is measured from the shape, which
    /// keeps the normal's error from growing with the way travelled.
    [[nodiscard]] constexpr bool is_behind(const Contact& support, const Double3& motion,
                                           const Impact& impact) const noexcept {
        const Double3& normal = support.separation.normal;
        if (dot(motion, normal) < largest_magnitude(motion) * -sliding_slope) return false;
        const double height = dot(normal, impact.on_b - motion * impact.t) - lowest_along(core_, normal);
        const double tilt = (core_.extent().size + largest_magnitude(motion)) * sliding_slope;
        return height <= clearance(support, motion, impact.t, support.rounding) + tilt;
    }

    template <Core Target>
    [[nodiscard]] constexpr std::optional<Impact> unless_hidden(Impact impact, const PieceOf<P>& piece,
                                                                const Target& target,
                                                                const Double3& motion) const noexcept {
        const bool hidden = contacts_.any_support([&](const Contact& support) {
            if (!is_behind(support, motion, impact)) return false;

            const Double3& up = support.separation.normal;
            // A capsule whose axis passes through a piece is not resting on the far side of that piece's edge.
            const auto is_pierced = [&](const Contact& own) {
                return own.piece.part == piece.part && own.separation.distance + core_.radius < -own.rounding;
            };
            if (impact.t == 0 && support.separation.distance + core_.radius > support.rounding &&
                are_one_face(-up, impact.normal) && contacts_.any_support(is_pierced))
                return false;
            // A rising shape is lifted only by what is left of its depth, so its way is tried from just before the
            // impact.
            const double from = dot(motion, up) > 0 ? mul(impact.t, 1 - run_up) : 0;
            const double sunk_by = clearance(support, motion, from, rounding_along(up, piece, target));
            if (sunk_by <= 0) return false;
            const std::optional<Impact> lifted =
                cast(core_, motion * (1 - from), shifted(target, up * -sunk_by - motion * from));
            if (!lifted) return true;
            // It is really in the way, but the sunken part met it at an edge, whose normal is no use for sliding.
            const Double3 normal = support.hides(piece) ? up : lifted->normal;
            if (impact.t > 0 && deepens(motion, normal)) impact.normal = normal;
            return false;
        });
        return hidden ? std::nullopt : std::optional(impact);
    }

    const P& provider_;
    const C& core_;
    const Double3& motion_;
    ContactSet<PieceOf<P>> contacts_;
    bool knows_supports_ = false;
    bool any_moved_ = false;
};

/// The first impact of a shape on a scene: the least t, and then the first Part.
template <Provider P, Core C>
constexpr std::optional<SceneImpact> first_impact(const P& provider, const C& core, const Double3& motion) noexcept {
    return SceneSweep(provider, core, motion).run();
}

}  // namespace detail

/// The first contact of a shape as it moves by `motion` without turning: the least t, and of those the lowest index.
/// A shape that starts in contact may slide or leave, and nothing behind the surface that it rests on stops it.
/// With `bodies_move`, the shape and the bodies both start as they were at the start of the step.
template <Convex Moving = Vector3, Scene S>
[[nodiscard]] constexpr std::optional<LevelSweepHit> sweep(const Moving& shape, Vector3 motion, const S& scene,
                                                           const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape) || !is_finite(motion)) return std::nullopt;
    const auto provider = detail::provider_of(scene, options);
    const auto found = first_impact(options.bodies_move ? provider.in_motion() : provider, detail::core_of(shape),
                                    detail::widen(motion));
    return found ? std::optional(LevelSweepHit{hit_of(found->impact), found->part}) : std::nullopt;
}

}  // namespace kiln
