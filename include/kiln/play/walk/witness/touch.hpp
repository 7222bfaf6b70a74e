#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/witness/plan.hpp>
#include <kiln/play/walk/witness/target.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

// The one search for a way to touch something: a guard's target, or the start of a link.

namespace kiln::detail {

/// A map or a graph of places.
template <class T>
concept PlaceSet = requires(const T& places, GridCell cell, void (&visit)(std::uint32_t)) {
    { places.place(0U) } -> std::convertible_to<Place>;
    places.for_each_place_in(cell, cell, visit);
};

/// Feet with which the envelope may touch a target.
struct Spot {
    Vector3 feet;
    Origin origin;
};

/// The spots of a target, a few for each origin.
template <Lazy = {}>
class Spots {
public:
    Array<Spot> all;

    constexpr Spots(const Agent& agent, const Target<>& target) noexcept
        : agent_(agent), grid_(agent), target_(target) {}

    /// The block of the envelope's cells that may have some.
    [[nodiscard]] constexpr Pair<GridCell, GridCell> cells() const noexcept {
        return {cell_at(target_.reach().low, width()), cell_at(target_.reach().high, width())};
    }

    /// Looks for one in a cell, where the feet are above `low` and the head is below `head`.
    constexpr void look_in(GridCell cell, double low, double head, Origin origin) {
        const PlanRectangle area = cell_area(cell, cell, width());
        const Vector3 middle = grid_.world({area.center().x, 0, area.center().z});
        std::size_t like_it = 0;
        for (const Spot& spot : all) {
            if (spot.origin.is_leap() != origin.is_leap()) continue;
            if (origin.is_leap() || ++like_it == walk_settings.most_ways) return;
            if (spot.origin == origin && agent_.horizontal_distance(spot.feet, middle) < agent_.radii(2)) return;
        }
        if (const Optional<Double3> feet = target_.spot_in(area, low, head))
            all.push_back({grid_.world(*feet), origin});
    }

private:
    [[nodiscard]] constexpr double width() const noexcept { return agent_.radii(walk_settings.cell_width); }

    const Agent& agent_;
    Grid grid_;
    const Target<>& target_;
};

/// A way to touch something: get to a place, walk straight on to `start`, and then perhaps fly.
struct Touch {
    std::uint32_t place;
    Stance start;
    Optional<Waypoint> flight{};
    Array<Vector3> arc{};
    bool is_sure = true;
};

/// Whether a straight walk touches a target at its end, or where an exit cuts it short.
template <Provider P>
constexpr bool touches_on_walk(const Prober<P>& prober, const Target<>& target, const Vector3& from,
                               const Stance& end) {
    const Optional<ZoneTouch> exit = prober.zones.first_touch(from, end.feet, end.crouched);
    return target(exit ? exit->feet : end.feet, end.crouched);
}

/// `cost_of(place)` is what it takes to get there, and is infinite for a place that does not count.
template <Provider P, PlaceSet Places, Callable<std::uint32_t> Cost>
class TouchSearch {
public:
    /// The try that came nearest, if none got there.
    Leap best_try{.shortfall = math::largest};

    constexpr TouchSearch(const Prober<P>& prober, const Places& places, const Target<>& target,
                          const Cost& cost_of) noexcept
        : prober_(prober), agent_(prober.agent), grid_(agent_), places_(places), target_(target), cost_of_(cost_of) {}

    /// The cheapest place at which it touches the target without a move.
    [[nodiscard]] constexpr std::optional<Touch> standing() const {
        std::optional<Touch> best;
        double least = unbounded;
        for_each_in(target_.reach(), [&](std::uint32_t index, const Place& place) {
            if (cost_of_(index) >= least || !target_(place.position, place.is(Place::cramped))) return;
            least = cost_of_(index);
            best = Touch{index, stance_at(place)};
        });
        return best;
    }

    /// A walk or a flight to one of the spots. One that is not sure is given only if there is no other.
    constexpr std::optional<Touch> moving(ArrayView<const Spot> spots) {
        Array<Suggestion> hops;
        for (const Spot& spot : spots) suggest(spot, hops);
        std::optional<Touch> lucky;
        for (const Suggestion& hop : hops) {
            std::optional<Touch> touch = walk(hop);
            if (touch && touch->is_sure) return touch;
            if (!lucky) lucky = std::move(touch);
        }
        for (int variation = 0; variation < walk_settings.edge_tries; ++variation) {
            for (const Suggestion& hop : hops) {
                std::optional<Touch> touch = fly(hop, variation);
                if (touch && touch->is_sure) return touch;
                if (!lucky) lucky = std::move(touch);
            }
        }
        return lucky;
    }

private:
    /// Calls `visit(index, place)` for each that counts, and is in a box of the grid's frame.
    template <Callable<std::uint32_t, const Place&> Visit>
    constexpr void for_each_in(const BoxCore& box, const Visit& visit) const {
        places_.for_each_place_in(cell_at(box.low, agent_.radius), cell_at(box.high, agent_.radius),
                                  [&](std::uint32_t index) {
                                      const Place place = places_.place(index);
                                      const Double3 feet = grid_.local(place.position);
                                      if (overlap(box, {feet, feet}) && cost_of_(index) < unbounded)
                                          visit(index, place);
                                  });
    }

    /// From the spot's origin, and from the nearest place on each floor or in each water below or beside it.
    constexpr void suggest(const Spot& spot, Array<Suggestion>& hops) const {
        const auto add = [&](std::uint32_t index, const Place& place) {
            const auto is_like = [&](const Suggestion& hop) {
                return distance_between(hop.take_off, place.position) < agent_.radii(0.75) &&
                       distance_between(hop.feet, spot.feet) < agent_.radii(2);
            };
            if (place.is(Place::exit) || hops.size() == walk_settings.most_ways || any_of(hops, is_like)) return;
            // It heads for the target itself where it can, and so presses against the wall that a button is on.
            const Vector3 point = target_.nearest_to(spot.feet);
            const bool is_beside = agent_.horizontal_distance(point, spot.feet) > agent_.radii(0.25);
            const Vector3 aim = is_beside ? agent_.raised(point, agent_.rise(point, spot.feet)) : spot.feet;
            hops.push_back({index, stance_at(place), place.position, spot.feet, aim});
        };
        if (spot.origin.is_leap()) return;
        if (spot.origin.is_place() && cost_of_(spot.origin.index()) < unbounded)
            add(spot.origin.index(), places_.place(spot.origin.index()));
        const Double3 feet = grid_.local(spot.feet);
        const double around = agent_.radii(2.5);
        Array<Pair<double, std::uint32_t>> nearby;
        for_each_in({{feet.x - around, -endless, feet.z - around}, {feet.x + around, endless, feet.z + around}},
                    [&](std::uint32_t index, const Place& place) {
                        const double below = agent_.rise(place.position, spot.feet);
                        if (!place.is_on_ground() || below <= agent_.jump_height() + agent_.height)
                            nearby.push_back({distance_between(place.position, spot.feet), index});
                    });
        sort(nearby);
        for (std::size_t i = 0; i < lesser(nearby.size(), std::size_t{4}); ++i)
            add(nearby[i].second, places_.place(nearby[i].second));
    }

    [[nodiscard]] constexpr std::optional<Touch> walk(const Suggestion& hop) const {
        if (hop.stance.medium != 0 || magnitude(agent_.rise(hop.stance.feet, hop.feet)) > agent_.height)
            return std::nullopt;
        for (const bool crouched : {hop.stance.crouched, agent_.can_crouch()}) {
            for (const Vector3& point : {hop.aim, hop.feet}) {
                const Walked walked = prober_.walk(hop.stance.feet, point, crouched);
                if (walked.left_ground || !touches_on_walk(prober_, target_, hop.stance.feet, walked.end)) continue;
                const bool is_step = magnitude(agent_.rise(hop.stance.feet, walked.end.feet)) > agent_.radii(0.25);
                const bool is_sure =
                    sure_passage(prober_, hop.stance.feet, walked.end.feet, walked, is_step).has_value();
                return Touch{.place = hop.from, .start = walked.end, .is_sure = is_sure};
            }
        }
        return std::nullopt;
    }

    constexpr std::optional<Touch> fly(Suggestion hop, int variation) {
        if (variation % 3 == 2) hop.aim = hop.feet;
        FlightPlan plan = Planner(prober_, hop, variation).plan();
        // What is over its head takes a jump, however near it is.
        if (plan.way.move == Move::drop && hop.stance.medium == 0 && agent_.jump_speed > 0 &&
            agent_.rise(hop.take_off, hop.feet) > 0)
            plan.way.move = Move::jump;
        // A climber has no start to choose, so its second try would be the same as its first.
        if (variation == 1 && hop.stance.medium == Place::climbing && agent_.jump_speed > 0) plan.way.move = Move::jump;
        Flown flown = try_flight(prober_, plan.start, plan.way, target_);
        if (!flown.met_goal) {
            if (flown.miss < best_try.shortfall) best_try = {hop.from, hop.feet, narrow(flown.miss)};
            return std::nullopt;
        }
        // A swimmer or a climber stops short of its waypoint, which must therefore lie beyond the first touch.
        plan.way.position = flown.end.medium != 0 ? plan.way.aim : flown.end.feet;
        return Touch{hop.from, plan.start, plan.way, std::move(flown.arc),
                     replays(prober_, plan.start, plan.way, flown, target_)};
    }

    const Prober<P>& prober_;
    const Agent& agent_;
    Grid grid_;
    const Places& places_;
    const Target<>& target_;
    const Cost& cost_of_;
};

}  // namespace kiln::detail
