#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/compiled.hpp>
#include <kiln/level/scene/contact_set.hpp>
#include <kiln/queries/sweep/sweep.hpp>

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

    constexpr Optional<SceneImpact> run() noexcept {
        find_earliest();
        const bool is_in_doubt = supports_may_change(best_);
        if (!is_in_doubt && put_off_count_ == 0) return best_;
        contacts_.find_supports();
        knows_supports_ = true;
        if (is_in_doubt && !still_stops_as_soon()) {
            find_earliest();
        } else {
            float limit = best_ ? narrow(best_->impact.t) : 1;
            for (std::size_t i = 0; i < put_off_count_; ++i) try_piece(put_off_[i].value, limit);
        }
        return best_;
    }

private:
    using Contact = PieceContact<PieceOf<P>>;

    /// As many as half a kilobyte of stack holds.
    static constexpr std::size_t most_put_off = greater(512 / sizeof(PieceOf<P>), std::size_t{1});

    constexpr void find_earliest() noexcept {
        best_.reset();
        provider_.near_sweep(core_, motion_, [this](const PieceOf<P>& piece, float& limit) {
            try_piece(piece, limit);
            return false;
        });
    }

    /// Tries again what stopped the shape, now that the supports are known. They bring no other impact forward, so if
    /// it still does, the scene need not be searched again.
    constexpr bool still_stops_as_soon() noexcept {
        if (!best_ || !contacts_.is_whole()) return false;
        float limit = narrow(best_->impact.t);
        best_.reset();
        if (limit > 0) {
            try_piece(PieceOf<P>(best_piece_.value), limit);
        } else {
            for (std::size_t i = 0; i < contacts_.size(); ++i) try_piece(contacts_.at(i).piece, limit);
        }
        return best_.has_value();
    }

    KILN_NOINLINE constexpr void try_piece(const PieceOf<P>& piece, float& limit) noexcept {
        const Optional<Impact> impact =
            piece.with_core([&](const auto& target) { return impact_in_step(piece, target, limit); });
        if (!impact || narrow(impact->t) > limit) return;
        if (!best_ || narrow(impact->t) < limit || comes_first(piece.part, best_->part)) {
            best_ = SceneImpact{*impact, piece.part};
            best_piece_.set(piece);
        }
        limit = narrow(impact->t);
    }

    [[nodiscard]] constexpr bool supports_may_change(const Optional<SceneImpact>& first) const noexcept {
        return contacts_.any([&](const Contact& contact) {
            if (contact.is_detour) return true;
            // Another contact may cover the one that stops it at once.
            return first && ((first->impact.t == 0 && contacts_.size() > 1) || any_moved_ ||
                             is_behind(contact, motion_, first->impact));
        });
    }

    /// The impact on a piece, which may be in one leg of a body's motion.
    template <Core Target>
    constexpr Optional<Impact> impact_in_step(const PieceOf<P>& piece, const Target& target, float limit) noexcept {
        const Leg& leg = piece.leg;
        any_moved_ = any_moved_ || leg.moves;
        // Against a body that turns, what counts is the motion of the shape's nearest point.
        const Double3 motion = piece.relative_motion(leg.turns ? nearest_point_to(target) : Double3{}, motion_);
        Optional<Impact> impact = impact_on(piece, target, motion, leg.turns ? 1 : lesser(1.0, limit + tie_margin));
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
    constexpr Optional<Impact> impact_on(const PieceOf<P>& piece, const Target& target, const Double3& motion,
                                         double max_t) noexcept {
        const auto is_over_it = [&](const Contact& contact) { return slides_over(contact, motion, target); };
        if (knows_supports_ && contacts_.any_support(is_over_it)) return std::nullopt;
        // Such a piece is only grazed, which takes a cast many steps. A support will most likely hide it.
        const bool may_wait = !knows_supports_ && put_off_count_ < most_put_off && contacts_.any(is_over_it);
        const FirstTouch touch = first_touch(core_, motion, target, may_wait ? 0 : max_t);
        if (may_wait && !touch.impact) put_off_[put_off_count_++].set(piece);
        if (!knows_supports_ && !touch.at_start() && touch.start_gap > piece.margin) [[likely]] {
            if (!touch.impact) return std::nullopt;
            return with_preferred_normal(core_, motion, target, *touch.impact);
        }
        return impact_near_start(piece, target, motion, touch);
    }

    /// Until the supports are known, this also gathers the contacts at the start.
    template <Core Target>
    KILN_NOINLINE constexpr Optional<Impact> impact_near_start(const PieceOf<P>& piece, const Target& target,
                                                               const Double3& motion,
                                                               const FirstTouch& touch) noexcept {
        const std::optional<Contact> contact = starting_contact(piece, target, touch);
        if (contact && !knows_supports_) contacts_.add(*contact);

        const bool is_detour = contact && contact->is_detour;
        const auto start = [&] { return contact ? contact->separation : contact_separation(core_, target); };
        Optional<Impact> impact = is_detour ? Impact{} : impact_of(touch, core_, motion, target, start);
        if (!impact || !knows_supports_) return impact;
        if (contact) {
            const Separation resolved = contacts_.resolved(core_, *contact);
            if ((is_detour || resolved.normal != contact->separation.normal) && deepens(motion, resolved.normal)) {
                impact = Impact{0, resolved.normal, resolved.on_b, greater(0.0, -resolved.distance)};
            } else if (is_detour) {
                return std::nullopt;
            }
        }
        return unless_hidden(*impact, piece, target, motion, is_detour ? -contact->separation.distance : 0);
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
        if (const auto place = knows_supports_ ? contacts_.place_of(piece.part) : std::nullopt)
            return contacts_.at(*place);
        const Contact contact =
            contact_with(provider_, core_, piece, target, starting_separation(core_, target, touch));
        return touch.at_start() || contact.separation.distance <= contact.rounding ? Optional(contact) : std::nullopt;
    }

    /// How far the shape must be lifted at t, to be clear of a support and of what rounding has left above it.
    [[nodiscard]] static constexpr double clearance(const Contact& support, const Double3& motion, double t,
                                                    double rounding) noexcept {
        const double risen = greater(0.0, mul(dot(motion, support.separation.normal), t));
        return support.rounding + rounding + largest_magnitude(motion) * placing_error - support.separation.distance -
               risen;
    }

    /// Whether a piece is wholly behind the plane of a contact that the motion does not deepen. If that is a support,
    /// this is a quick way to what unless_hidden() would find.
    template <Core Target>
    [[nodiscard]] static constexpr bool slides_over(const Contact& contact, const Double3& motion,
                                                    const Target& target) noexcept {
        const Double3& normal = contact.separation.normal;
        return dot(motion, normal) >= largest_magnitude(motion) * (-placing_error / 2) &&
               highest_along(target, normal) - contact.plane_offset <= contact.rounding;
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

    /// `detour` is the length of the shape's detour out of the piece, or zero. A shorter lift could clear the piece
    /// only across an internal edge, so a shallower support does not hide it.
    template <Core Target>
    [[nodiscard]] constexpr Optional<Impact> unless_hidden(Impact impact, const PieceOf<P>& piece, const Target& target,
                                                           const Double3& motion, double detour) const noexcept {
        const bool hidden = contacts_.any_support([&](const Contact& support) {
            if (detour > greater(-support.separation.distance, 0.0) + support.rounding) return false;
            if (!is_behind(support, motion, impact)) return false;

            const Double3& up = support.separation.normal;
            // A rising shape is lifted only by what is left of its depth, so its way is tried from just before the
            // impact.
            const double from = dot(motion, up) > 0 ? mul(impact.t, 1 - run_up) : 0;
            const double sunk_by = clearance(support, motion, from, rounding_along(up, piece, target));
            if (sunk_by <= 0) return false;
            const Optional<Impact> lifted =
                cast(core_, motion * (1 - from), shifted(target, up * -sunk_by - motion * from));
            if (!lifted) return true;
            // It is really in the way, but the sunken part met it at an edge, whose normal is no use for sliding.
            const Double3 normal = support.hides(piece) ? up : lifted->normal;
            if (impact.t > 0 && deepens(motion, normal)) impact.normal = normal;
            return false;
        });
        return hidden ? std::nullopt : Optional(impact);
    }

    const P& provider_;
    const C& core_;
    const Double3& motion_;
    ContactSet<PieceOf<P>> contacts_;
    Optional<SceneImpact> best_;
    Cell<PieceOf<P>> best_piece_;
    /// Pieces that are tried once the supports are known.
    Cell<PieceOf<P>> put_off_[most_put_off];
    std::size_t put_off_count_ = 0;
    bool knows_supports_ = false;
    bool any_moved_ = false;
};

/// The first impact of a shape on a scene: the least t, and then the first Part.
template <Provider P, Core C>
constexpr Optional<SceneImpact> first_impact(const P& provider, const C& core, const Double3& motion) noexcept {
    return SceneSweep(provider, core, motion).run();
}

}  // namespace detail

/// The first contact of a shape as it moves by `motion` without turning: the least t, and of those the lowest index.
/// A shape that starts in contact may slide or leave, and nothing behind the surface that it rests on stops it.
/// With `bodies_move`, the shape and the bodies both start as they were at the start of the step.
template <ConvexShape Moving = Vector3, Scene S>
[[nodiscard]] KILN_QUERY constexpr std::optional<LevelSweepHit> sweep(const Moving& shape, Vector3 motion,
                                                                      const S& scene,
                                                                      const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape) || !is_finite(motion)) return std::nullopt;
    const auto provider = detail::provider_of(scene, options);
    const auto sweep_in = [&](const auto& seen) {
        return first_impact(seen, detail::core_of(shape), detail::widen(motion));
    };
    // Choosing between the providers would copy one that has only just been written, which stalls.
    const auto found = provider.has_bodies && options.bodies_move ? sweep_in(provider.in_motion()) : sweep_in(provider);
    return found ? std::optional(LevelSweepHit{hit_of(found->impact), found->part}) : std::nullopt;
}

#define KILN_SWEEPS_OF(prefix, S, Shape) \
    prefix std::optional<LevelSweepHit> sweep(const Shape&, Vector3, const S&, const LevelOptions&) noexcept
#define KILN_SWEEPS(prefix, S) KILN_FOR_COMPILED_SHAPES(KILN_SWEEPS_OF, prefix, S)
KILN_COMPILED_QUERIES(KILN_SWEEPS);

}  // namespace kiln
