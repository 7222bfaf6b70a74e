#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/character/bank.hpp>
#include <kiln/play/character/own_motion.hpp>
#include <kiln/play/character/water_and_ladders.hpp>

#include <optional>

// In water and on a ladder a character has no weight, and goes where the input asks. A spell also ends where it gets
// in or out, and at the top, so here too it does not matter where steps end.

namespace kiln::detail {

/// Water slows a dive at least this many times as hard as gravity sped it up.
inline constexpr double least_water_drag = 2;

/// Two numbers between which something stops being true.
struct Bracket {
    double holds, fails;
};

/// Narrows a bracket to `width`, by halving it.
template <Predicate<double> Test>
constexpr Bracket last_of(double holds, double fails, double width, const Test& test) noexcept {
    while (fails - holds > width) {
        const double middle = (holds + fails) / 2;
        (test(middle) ? holds : fails) = middle;
    }
    return {holds, fails};
}

/// Runs a character that may swim or climb through the time of one step. It keeps `state`'s flags up to date.
template <Provider P>
class SwimAndClimb {
public:
    constexpr SwimAndClimb(OwnMotion<P>& own, const CharacterInput& input, CharacterState& state) noexcept
        : own_(own), input_(input), state_(state), way_out_(widen(state.climb_out)) {}

    constexpr void run() noexcept {
        medium_ = medium_at(position());
        start();
        for (int spell = 0; own_.left > 0 && spell < phase_limit; ++spell) {
            choose_medium();
            if (is_held(state_) && way_out_ == Double3{}) look_for_bank();
            const bool had_ground = own_.progress.ground.has_value();
            if (way_out_ != Double3{}) {
                own_.left -= climb_out();
            } else if (is_held(state_)) {
                own_.left -= float_on();
            } else {
                own_.left -=
                    own_.go_for(until_change(own_.next_spell(), [&](double time) { return own_.way_in(time); }));
            }
            medium_ = medium_at(position(), had_ground && !own_.progress.ground);
        }
        choose_medium();
        state_.climb_out = narrow(way_out_);
        state_.jump_held = input_.jump && is_held(state_);
    }

private:
    /// What is at one place.
    struct Medium {
        bool is_water = false, is_below_surface = false;
        Optional<Rung> rung{};

        [[nodiscard]] constexpr bool is_below_ladder_top() const noexcept { return rung && rung->room > 0; }
        [[nodiscard]] constexpr bool is_like(const Medium& other) const noexcept {
            return is_water == other.is_water && is_below_surface == other.is_below_surface &&
                   rung.has_value() == other.rung.has_value() && is_below_ladder_top() == other.is_below_ladder_top();
        }
    };

    [[nodiscard]] constexpr const Character& character() const noexcept { return own_.character; }
    [[nodiscard]] constexpr const MoverLimits& limits() const noexcept { return own_.around.limits; }
    [[nodiscard]] constexpr const Double3& position() const noexcept { return own_.progress.position(); }
    [[nodiscard]] constexpr double speed() const noexcept {
        return state_.swimming ? character().swim_speed : character().climb_speed;
    }
    [[nodiscard]] constexpr bool is_at_top() const noexcept {
        return state_.swimming ? !medium_.is_below_surface : !medium_.is_below_ladder_top();
    }

    [[nodiscard]] constexpr Medium medium_at(const Double3& feet, bool has_walked_off = false) const noexcept {
        const Surroundings<P>& around = own_.around;
        Medium medium;
        if (character().water_layers != 0) {
            const P water = around.provider.on_layers(character().water_layers);
            const Double3 waist = waist_of(character(), limits(), feet);
            medium.is_water = is_in_water(water, waist, around.rounding);
            medium.is_below_surface =
                medium.is_water && is_in_water(water, waist + limits().up * around.skin, around.rounding);
        }
        if (character().ladder_layers != 0) {
            medium.rung = rung_at(around, around.provider.on_layers(character().ladder_layers), feet,
                                  state_.climbing || has_walked_off);
        }
        return medium;
    }

    /// Shortens a spell so that it ends just after the medium changes. `way_in(time)` is where it goes.
    template <Callable<double> Way>
    [[nodiscard]] KILN_NOINLINE constexpr double until_change(double time, const Way& way_in) const noexcept {
        const double way = length(way_in(time));
        if (way == 0) return time;
        const auto is_alike = [&](double share) {
            return medium_at(position() + way_in(mul(time, share))).is_like(medium_);
        };
        const double probes = lesser<double>(floor_of(way / own_.around.capsule.radius) + 1, medium_probes);
        int probe = 1;
        while (probe <= probes && is_alike(probe / probes)) ++probe;
        if (probe > probes) return time;
        return mul(time, last_of((probe - 1) / probes, probe / probes, own_.around.skin / (4 * way), is_alike).fails);
    }

    /// The input as one vector, of any length.
    [[nodiscard]] constexpr Double3 steering() const noexcept {
        return widen(input_.walk) - limits().up * (input_.crouch ? 1.0 : 0.0);
    }

    /// The input in water, in multiples of its speed.
    [[nodiscard]] constexpr Double3 stroke() const noexcept {
        const Double3 way = steering() + limits().up * (input_.jump ? 1.0 : 0.0);
        return medium_.is_below_surface ? way : without_rise(way);
    }

    [[nodiscard]] constexpr Double3 without_rise(const Double3& way) const noexcept {
        return limits().rise(way) > 0 ? limits().level_part(way) : way;
    }

    /// The normal of the ladder's side. Where it is in the ladder, or under it, that of a wall will do.
    [[nodiscard]] KILN_NOINLINE constexpr Optional<Double3> facing() const noexcept {
        const auto is_side = [&](const Double3& normal) {
            return normal != Double3{} && !limits().walkable(normal) && !limits().walkable(-normal);
        };
        if (is_side(medium_.rung->normal)) return medium_.rung->normal;
        for (const SceneImpact& touch : own_.around.touches(position())) {
            if (is_side(touch.impact.normal) && !own_.around.is_character(touch.part)) return touch.impact.normal;
        }
        return std::nullopt;
    }

    /// The input at a ladder, in multiples of its speed. A walk at the ladder goes up, and one away from it down.
    [[nodiscard]] constexpr Double3 climb() const noexcept {
        Double3 horizontal = limits().level_part(steering());
        double rise = limits().rise(steering());
        if (horizontal == Double3{} && rise == 0) return {};
        Double3 along = limits().up;
        if (const Optional<Double3> normal = facing()) {
            along = unit(along - *normal * limits().rise(*normal));
            const double toward = -dot(horizontal, unit(limits().level_part(*normal)));
            const bool is_within_45_degrees = 2 * mul(toward, toward) >= length_squared(horizontal);
            if (is_within_45_degrees && (toward < 0 || medium_.is_below_ladder_top())) {
                rise += toward > 0 ? length(horizontal) : -length(horizontal);
                horizontal = {};
            }
        }
        return horizontal + along * (medium_.is_below_ladder_top() ? rise : lesser(rise, 0.0));
    }

    [[nodiscard]] KILN_NOINLINE constexpr Double3 wanted_velocity() const noexcept {
        const Double3 way = state_.swimming ? stroke() : climb();
        return way * (speed() / greater(length(way), 1.0));
    }

    [[nodiscard]] constexpr bool asks_to_go_up() const noexcept {
        const Double3 way = climb();
        return limits().rise(way) > 0 && limits().rise(way) >= length(way) / 2;
    }

    constexpr void let_fall() noexcept {
        if (is_held(state_)) own_.velocity.start_to_fall(limits());
        state_.swimming = state_.climbing = false;
        way_out_ = {};
    }

    /// Deals with a jump or a written velocity, which both act at the start of a step.
    constexpr void start() noexcept {
        Velocity& velocity = own_.velocity;
        const bool is_knocked = velocity.knockback != Double3{};
        if (way_out_ != Double3{}) {
            if (is_knocked || state_.velocity == Vector3{}) let_fall();
        } else if (state_.climbing && (is_knocked || (input_.jump && !state_.jump_held && !medium_.is_water))) {
            let_fall();
            state_.let_go = true;
            if (is_knocked || !medium_.rung) return;
            velocity.rise = character().jump_speed;
            if (const Optional<Double3> normal = facing())
                velocity.walking = unit(limits().level_part(*normal)) * character().speed;
        } else if (state_.grounded && velocity.rise > 0 && medium_.rung) {
            state_.let_go = true;
        }
    }

    [[nodiscard]] constexpr bool holds_ladder() const noexcept {
        if (!medium_.rung) return false;
        // A ladder that ends at the floor leads up from it only by rounding.
        if (own_.progress.ground) return medium_.rung->room > own_.around.skin && asks_to_go_up();
        if (medium_.is_water) return state_.climbing ? limits().rise(climb()) >= 0 : asks_to_go_up();
        return !state_.let_go || (own_.rise() <= 0 && asks_to_go_up());
    }

    /// Of the ladder or the water that it is at.
    [[nodiscard]] constexpr Double3 holder_velocity(bool is_ladder) const noexcept {
        const Surroundings<P>& around = own_.around;
        const std::uint32_t holder =
            is_ladder ? medium_.rung->part.body
                      : moving_water_at(around.provider.on_layers(character().water_layers),
                                        waist_of(character(), limits(), position()), around.rounding, false);
        return velocity_at(around.provider, holder, around.lower_center(position()), own_.seconds);
    }

    KILN_NOINLINE constexpr void choose_medium() noexcept {
        if (way_out_ != Double3{}) return;
        Velocity& velocity = own_.velocity;
        const bool climbs = holds_ladder(), swims = !climbs && medium_.is_water;
        if (climbs || swims || own_.progress.ground) state_.let_go = false;
        if (!climbs && !swims) {
            let_fall();
            if (own_.progress.ground) velocity.rise = 0;
            return;
        }
        if (!is_held(state_)) {
            // From here on its velocity is measured against what holds it.
            const Double3 carried = holder_velocity(climbs);
            velocity.knockback = velocity.knockback + limits().up * velocity.rise + (velocity.platform - carried);
            velocity.platform = carried;
            velocity.rise = velocity.slide = own_.coyote_left = 0;
        }
        if (climbs && !state_.climbing) velocity.walking = velocity.knockback = {};
        state_.swimming = swims;
        state_.climbing = climbs;
        own_.progress.ground.reset();
        if (is_at_top()) velocity.walking = without_rise(velocity.walking);
    }

    constexpr void look_for_bank() noexcept {
        const Double3 way = wanted_velocity();
        const Double3 heading = limits().level_part(way);
        if (length(heading) <= -limits().rise(way)) return;
        if (state_.swimming ? is_water_at(character().height) : !is_at_top()) return;
        const Optional<Impact> wall = wall_ahead(own_.around, position(), unit(heading));
        if (!wall) return;
        const double highest = state_.swimming ? depth() + character().height / 2.0 : limits().step_height;
        way_out_ = way_up_bank(own_.around, position(), *wall, highest).value_or(Double3{});
    }

    [[nodiscard]] constexpr bool is_water_at(double above_feet) const noexcept {
        return is_in_water(own_.around.provider.on_layers(character().water_layers),
                           position() + limits().up * above_feet, own_.around.rounding);
    }

    /// How far the feet of a swimmer whose head is out are under the surface.
    [[nodiscard]] constexpr double depth() const noexcept {
        return last_of(character().height / 2.0, character().height, own_.around.skin / 4,
                       [&](double above_feet) { return is_water_at(above_feet); })
            .holds;
    }

    /// A straight slide of this length leaves an edge by a skin.
    [[nodiscard]] constexpr double longest_slide() const noexcept {
        return square_root(2 * mul(own_.around.capsule.radius, own_.around.skin));
    }

    /// Whether a climber comes to another character, above or below, that it cannot go round without losing hold. It
    /// stops a radius short, or it would pin one that stands at the foot.
    [[nodiscard]] KILN_NOINLINE constexpr bool must_wait(const Double3& motion) const noexcept {
        if constexpr (P::has_bodies) {
            const Surroundings<P>& around = own_.around;
            if (limits().rise(motion) == 0) return false;
            const Double3 ahead = motion + unit(motion) * around.capsule.radius;
            const Optional<SceneImpact> hit = around.cast(position(), ahead);
            if (!hit || !around.is_character(hit->part)) return false;
            const Double3& normal = hit->impact.normal;
            if (mul(limits().rise(motion), limits().rise(normal)) >= 0) return false;
            const double apart =
                around.capsule.radius + around.skin + core_of_character(around.provider.body(hit->part.body)).radius;
            // A slide goes straight on, so it ends a little wide.
            const double aside = mul(apart, 1 - length(limits().level_part(normal))) + longest_slide();
            const Double3 met = position() + ahead * hit->impact.t, way_round = outward_of(limits(), normal) * aside;
            return !medium_at(met + way_round).rung || around.cast(met, way_round);
        }
        return false;
    }

    /// A spell ends at a wall, or a swimmer could slip under a pier unawares. Along one it is short, or a climber would
    /// be thrown off the ladder by the edge that it goes round.
    [[nodiscard]] KILN_NOINLINE constexpr double share_before_turning(const Double3& motion) const noexcept {
        const auto hit = motion == Double3{} ? std::nullopt : own_.around.cast(position(), motion);
        if (!hit) return 1;
        if (mul(length(motion), hit->impact.t) > own_.around.skin) return hit->impact.t;
        return state_.climbing ? lesser(longest_slide() / length(motion), 1.0) : 1;
    }

    /// Each gives the time that it took.
    constexpr double climb_out() noexcept {
        // A motion that gets less than this share of its way is blocked.
        constexpr double least_progress = 0.25;
        const Surroundings<P>& around = own_.around;
        const double rise = limits().rise(way_out_);
        const Double3 ahead = limits().level_part(way_out_);
        if (dot(widen(input_.walk), ahead) <= 0 || speed() == 0) {
            let_fall();
            return 0;
        }
        const bool is_up = rise <= around.skin / 4;
        Double3 leg = is_up ? ahead : limits().up * rise;
        // Its head goes round the edge of a pier.
        if (const auto edge = is_up ? std::nullopt : around.cast(position(), limits().up * around.skin))
            leg = unit(leg - edge->impact.normal * dot(leg, edge->impact.normal)) * lesser(rise, longest_slide());
        leg = leg * share_before_turning(leg);
        const double time = lesser(own_.left, length(leg) / speed());
        own_.velocity.walking = unit(leg) * speed();
        own_.velocity.knockback = {};
        const Double3 start = position(), motion = own_.velocity.walking * time;
        own_.wish += largest_magnitude(motion);
        fly(around, own_.progress, motion, AtCeiling::slide, {.height = 0.0});
        const Double3 got = position() - start;
        way_out_ = way_out_ - got;
        if (own_.progress.ground || dot(got, motion) < length_squared(motion) * least_progress ||
            (is_up && length(limits().level_part(way_out_)) <= around.skin)) {
            let_fall();
            if (!own_.progress.ground) own_.progress.ground = ground_below(around, own_.progress.trail, 0);
        }
        return time;
    }

    constexpr double float_on() noexcept {
        Velocity& velocity = own_.velocity;
        const Double3 wanted = wanted_velocity();
        const VelocityRamp walking{velocity.walking, wanted,
                                   state_.swimming ? character().acceleration : math::infinity};
        const VelocityRamp knockback{
            velocity.knockback, {}, greater<double>(character().braking, least_water_drag * character().gravity)};
        const auto way_in = [&](double time) { return walking.travel(time) + knockback.travel(time); };
        const double longest = walking.is_changing() || knockback.is_changing() ? longest_speeding : longest_flight;
        double time = until_change(own_.spell_of(longest), way_in);
        if (state_.climbing && must_wait(way_in(time))) {
            own_.progress.met_character = true;
            velocity.walking = {};
            return own_.left;
        }
        time = mul(time, share_before_turning(way_in(time)));
        const Double3 motion = way_in(time);
        return own_.without_gain(wanted, [&] {
            const double used = mul(time, 1 - glide(motion));
            velocity.walking = along_surfaces(walking, used);
            velocity.knockback = along_surfaces(knockback, used);
            return used;
        });
    }

    /// Gives the share of the motion that is left where a climber lands, or where a swimmer's ground ends.
    constexpr double glide(const Double3& motion) noexcept {
        const Surroundings<P>& around = own_.around;
        Progress& progress = own_.progress;
        own_.wish += largest_magnitude(motion);
        const double left = fly(around, progress, motion, AtCeiling::slide, {.height = 0.0});
        if (state_.swimming && progress.ground)
            return mul(left, walk(around, progress, limits().level_part(motion) * left));
        // From the top of a ladder it steps on to the floor that it is just above.
        if (state_.climbing && is_at_top() && !progress.ground && motion != Double3{})
            progress.ground = floor_below(around, progress.trail);
        return left;
    }

    [[nodiscard]] KILN_NOINLINE constexpr Double3 along_surfaces(const VelocityRamp& ramp, double time) const noexcept {
        const Double3 velocity = ramp.after(time);
        const Progress& progress = own_.progress;
        if (!progress.ground) return progress.walls.slide(velocity);
        return progress.walls.walk(limits().level_part(velocity), progress.ground->normal, limits());
    }

    OwnMotion<P>& own_;
    const CharacterInput& input_;
    CharacterState& state_;
    /// What is left of its way on to a bank.
    Double3 way_out_;
    /// Where it is now.
    Medium medium_{};
};

/// OwnMotion::run() for a character that has layers for water or ladders, or was in either.
template <Provider P>
KILN_NOINLINE constexpr void run_with_water_and_ladders(OwnMotion<P>& own, const CharacterInput& input,
                                                        CharacterState& state) noexcept {
    if constexpr (requires { own.around.provider.on_layers(all_layers); }) {
        SwimAndClimb<P>(own, input, state).run();
    } else {
        // A level by itself has neither.
        if (is_held(state)) own.velocity.start_to_fall(own.around.limits);
        state.swimming = state.climbing = state.let_go = state.jump_held = false;
        state.climb_out = {};
        own.run();
    }
}

}  // namespace kiln::detail
