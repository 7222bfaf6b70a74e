#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/reader.hpp>
#include <kiln/play/walk/zones.hpp>

#include <cstdint>

namespace kiln::detail {

/// How a place lies to the zones that are to be avoided.
enum class Clearance : std::uint8_t { clear, beside, blocked };

/// In radii, what a hop costs beyond its length: the stop before a flight, and the chance that it fails.
inline constexpr double take_off_cost = 4;
inline constexpr double edge_landing_cost = 200;
inline constexpr double unsure_cost = 1000;
/// How much more than its length a walk costs, if it slides along a wall or ends by a ledge or an exit.
inline constexpr double tight_walk_cost = 1.25;
/// The same, if it ends over the ledge.
inline constexpr double overhanging_walk_cost = 3;
/// The same, if it leaves the grid or skirts a wall. Only walks in the open join into straight legs, which are up to
/// this much shorter.
inline constexpr double crooked_walk_cost = 1.08;

constexpr double care_for(Walk walk, const Place& end, bool starts_in_open) noexcept {
    if (end.is(Place::overhangs)) return overhanging_walk_cost;
    if (!walk.is_plain() || end.is(Place::by_ledge) || end.is(Place::by_exit)) return tight_walk_cost;
    return starts_in_open && walk.is_on_grid() ? 1 : crooked_walk_cost;
}

/// Whether a search takes the flights that work at only some frame rates.
enum class Chances : std::uint8_t { taken, refused };

/// The hops of a map that keep clear of some zones.
template <Lazy = {}>
class OpenMap : public MapReader {
public:
    constexpr OpenMap(WalkMap map, const Zones& avoid, Chances chances = Chances::taken)
        : MapReader(map), avoid_(avoid), chances_(chances) {
        if (avoid.all().empty()) return;
        for (std::uint32_t i = 0; i < place_count(); ++i) {
            const auto touches = [&](double growth) {
                return touches_any(avoid, touching_shape(agent(), position(i), place(i).is(Place::cramped), growth));
            };
            clearances.push_back(!touches(agent().radius) ? Clearance::clear
                                 : touches(0)             ? Clearance::blocked
                                                          : Clearance::beside);
        }
    }

    /// Of each place, or none if there is nothing to avoid.
    Array<Clearance> clearances;

    [[nodiscard]] constexpr Clearance clearance(std::uint32_t place) const noexcept {
        return clearances.empty() ? Clearance::clear : clearances[place];
    }

    /// Whether a character touches a zone between two points. It looks every half radius.
    [[nodiscard]] constexpr bool is_stopped_between(const Vector3& from, const Vector3& to,
                                                    bool crouched) const noexcept {
        const double steps = floor_of(distance_between(from, to) / agent().radii(0.5)) + 1;
        for (std::uint32_t step = 0; step <= steps; ++step) {
            if (touches_any(avoid_, touching_shape(agent(), point_between(from, to, step / steps), crouched)))
                return true;
        }
        return false;
    }

    [[nodiscard]] constexpr bool is_open(const Flight& flight) const noexcept {
        const bool crouched = flight.crouched && (flight.turn.when == Turn::When::never || flight.turn.crouches != 0);
        for (std::uint32_t i = 1; i < flight.air_count && !clearances.empty(); ++i) {
            if (is_stopped_between(air(flight, i - 1), air(flight, i), crouched)) return false;
        }
        return true;
    }

    /// Calls `visit(hop, cost)` for each. No cost is less than the distance, but a link's.
    template <Callable<Hop, float> Visit>
    constexpr void for_each_hop(std::uint32_t from, const Visit& visit) const {
        if (clearance(from) == Clearance::blocked) return;
        const Vector3 start = position(from);
        const bool is_in_open = has_every_neighbour(from);
        for (const std::uint32_t bits : walks(from)) {
            const Walk walk{bits};
            const Place end = place(walk.to());
            if (clearance(walk.to()) == Clearance::blocked) continue;
            if (clearance(walk.to()) == Clearance::beside && is_stopped_between(start, end.position, walk.crouched()))
                continue;
            const float pace = end.is(Place::swimming) ? agent().swim_speed
                               : walk.crouched()       ? agent().crouch_speed
                                                       : agent().speed;
            const double slowness = greater(agent().speed / pace, 1.0f);
            const double risk = walk.passage() == Passage::marginal ? agent().radii(unsure_cost) : 0;
            visit(
                Hop{walk.to()},
                narrow(mul(distance_between(start, end.position), slowness * care_for(walk, end, is_in_open)) + risk));
        }
        for_each_flight(from, [&](std::uint32_t index, const Flight& flight) {
            if (flight.outcome != Outcome::lands || clearance(flight.to) == Clearance::blocked || !is_open(flight))
                return;
            if (!flight.is_sure && chances_ == Chances::refused) return;
            const double extra = !flight.is_sure        ? unsure_cost
                                 : flight.lands_on_edge ? edge_landing_cost
                                                        : take_off_cost;
            visit(Hop{flight.to, index}, narrow(flight.length + agent().radii(extra)));
        });
    }

private:
    const Zones& avoid_;
    Chances chances_;
};

}  // namespace kiln::detail
