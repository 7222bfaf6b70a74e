#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/play/walk/witness/cover.hpp>
#include <kiln/play/walk/witness/suggest.hpp>
#include <kiln/play/walk/witness/walking.hpp>

#include <cstdint>

// What every search for witnesses shares: the graph, and the one way in which a suggestion becomes a flight in it.

namespace kiln::detail {

/// A flight that the character has made, before it is in the graph.
struct Attempt {
    std::uint32_t from;
    FlightPlan plan;
    Flown flown;
    /// The known place that it lands at, or no_index.
    std::uint32_t to = no_index;
};

constexpr Flight flight_of(const Waypoint& way, const Array<Vector3>& arc) noexcept {
    Flight flight{.aim = way.aim, .turn = way.turn, .run_up = way.run_up, .move = way.move, .crouched = way.crouched};
    for (std::size_t i = 1; i < arc.size(); ++i)
        flight.length = narrow(flight.length + distance_between(arc[i - 1], arc[i]));
    return flight;
}

template <Provider P>
class Witnesses {
public:
    const Prober<P>& prober;
    const Agent& agent = prober.agent;
    Columns<>& columns;
    PlaceGraph<> graph{agent};
    Walking<P> walking{prober, graph, columns};
    OpenWalks<> open_walks{columns.open_ground, graph};
    Cover<> cover;
    Suggester<> suggester;
    /// Footholds that have got a place since the list was last emptied.
    Array<std::uint32_t> newly_covered{};

    constexpr Witnesses(const Prober<P>& source, const Physique& physique, Columns<>& space)
        : prober(source), columns(space), cover(physique, space, open_walks), suggester(physique, space, graph) {}

    /// Walks on from each new place, until there is none or it `stops()`. Gives whether there is none.
    template <Predicate Stops>
    constexpr bool walk_on(const Stops& stops) {
        // One place of a coast at a time, so that what stands on its shore is done while that is in warm memory.
        while (walk_off_tiles(stops)) {
            walking.catch_up();
            if (open_walks.coast.empty()) return true;
            const std::uint32_t place = open_walks.coast.back();
            open_walks.coast.pop_back();
            for (const bool to_corners : {false, true}) {
                if (!graph.is_inland(place)) walking.spread_from(place, to_corners);
            }
        }
        return false;
    }

    constexpr Attempt attempt(const Suggestion& hop, int variation) {
        return attempt(hop.from, Planner(prober, hop, variation).plan());
    }

    constexpr Attempt attempt(std::uint32_t from, const FlightPlan& plan) {
        Attempt tried{from, plan, {}};
        tried.flown = try_flight(prober, tried.plan.start, tried.plan.way, NoGoal{});
        if (tried.flown.outcome != Outcome::lands) return tried;
        step_off_rim(tried);
        tried.to = walking.place_near(tried.flown.end);
        return tried;
    }

    /// Whether it ends on ground that no place stands for.
    constexpr bool finds_ground(const Attempt& tried) {
        const Stance& end = tried.flown.end;
        return tried.flown.outcome == Outcome::lands && tried.to == no_index &&
               cover.is_new({.position = end.feet, .flags = end.medium});
    }

    [[nodiscard]] constexpr bool is_sure(const Attempt& tried) const {
        return replays(prober, tried.plan.start, way_of(tried), tried.flown, NoGoal{});
    }

    /// Whether a flight that lands only catches an edge, passes close by a zone, or fails at an odd frame rate.
    [[nodiscard]] constexpr bool is_risky(const Attempt& tried) const {
        const Flown& flown = tried.flown;
        RouteLeg leg{tried.plan.start.feet, way_of(tried)};
        for (std::size_t i = 1; i < flown.arc.size(); ++i) {
            if (prober.brushes_zone(flown.arc[i - 1], flown.arc[i], leg.to.crouched)) return true;
        }
        // A take-off comes anywhere within a step, and soonest at the highest rate. A character that turns at once
        // makes up for that.
        leg.to.run_up = narrow(greater(leg.to.run_up - agent.speed / walk_settings.odd_rates[1], 0.0));
        return prober.overhangs(flown.end) ||
               (!agent.is_nimble_in_air() && any_of(walk_settings.odd_rates, [&](double rate) {
                   return !replays_once(prober, tried.plan.start, leg, rate, flown, NoGoal{});
               }));
    }

    /// Adds its flight, and the places at both ends if they are new. Gives it, if it could.
    constexpr Optional<Flight> add_flight(const Attempt& tried, bool sure) {
        const std::uint32_t from = walking.place_walked_to(tried.from, tried.plan.start);
        if (from == no_index) return std::nullopt;
        const Flown& flown = tried.flown;
        Flight flight = flight_of(way_of(tried), flown.arc);
        flight.outcome = flown.outcome;
        flight.is_sure = sure;
        if (flown.outcome == Outcome::lands) {
            flight.is_risky = is_risky(tried);
            flight.to = tried.to != no_index ? tried.to : walking.add_place(flown.end);
        }
        graph.add(from, flight, flown.arc);
        return flight;
    }

    constexpr bool keep(const Attempt& tried, bool sure) { return add_flight(tried, sure).has_value(); }

    /// The place of a character that is let go at a point. The fall that it takes if it does not steer is its first
    /// flight.
    constexpr std::uint32_t place_let_go(const Vector3& point, const Flown& fall) {
        const bool lands = fall.outcome == Outcome::lands;
        const std::uint32_t landing = lands ? walking.place_at(fall.end) : no_index;
        if (lands && agent.rise(graph.position(landing), point) <= agent.radius) return landing;
        GraphPlace place;
        place.position = point;
        place.flags = Place::in_air;
        const std::uint32_t index = graph.add(std::move(place));
        Flight flight = flight_of({.move = Move::drop, .aim = lands ? graph.position(landing) : point}, fall.arc);
        flight.to = landing;
        flight.outcome = fall.outcome;
        if (fall.outcome != Outcome::fails) graph.add(index, flight, fall.arc);
        return index;
    }

private:
    /// walk_on(), from the places that are on no open tile.
    template <Predicate Stops>
    constexpr bool walk_off_tiles(const Stops& stops) {
        for (; walked_ < graph.size(); ++walked_) {
            // The sides of the squares come first, since they often say that the diagonals need no walk.
            for (; sides_walked_ < graph.size() && !stops(); ++sides_walked_) {
                open_walks.spread_from(sides_walked_, stops);
                if (!graph.places[sides_walked_].is_open) walking.spread_from(sides_walked_, false);
            }
            if (stops()) return false;
            if (graph.places[walked_].is_open) continue;
            walking.spread_from(walked_, true);
            cover.add(walked_, graph.place(walked_), graph.is_inland(walked_),
                      [&](std::uint32_t foothold) { newly_covered.push_back(foothold); });
        }
        return true;
    }

    /// One that has caught an edge goes on to the top, where it can stay.
    constexpr void step_off_rim(Attempt& tried) const {
        Stance& end = tried.flown.end;
        const Double3 inward = agent.horizontal_way(end.feet, end.ground.point);
        if (end.medium != 0 || inward == Double3{} || !prober.overhangs(end)) return;
        const Walked walked = prober.walk(end.feet, narrow(widen(end.feet) + inward), end.crouched);
        if (!walked.left_ground && !prober.is_at_zone(walked.end)) end = walked.end;
    }

    [[nodiscard]] constexpr Waypoint way_of(const Attempt& tried) const noexcept {
        Waypoint way = tried.plan.way;
        way.position = tried.to != no_index ? graph.position(tried.to) : tried.flown.end.feet;
        way.leeway = narrow(agent.radii(tight_leeway));
        way.crouched = way.crouched || (tried.to != no_index && graph.place(tried.to).is(Place::cramped));
        return way;
    }

    /// How many places it has walked from in every direction, and along the axes.
    std::uint32_t walked_ = 0, sides_walked_ = 0;
};

}  // namespace kiln::detail
