#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/cell_table.hpp>
#include <kiln/play/walk/records.hpp>
#include <kiln/play/walk/settings.hpp>

#include <cstdint>
#include <utility>

namespace kiln::detail {

/// A place while the search goes on.
struct GraphPlace : Place {
    GridCell cell{};

    /// A bit for each heading in which a wall, or the end of the ground, is close.
    std::uint8_t walls = 0, ledges = 0;
    /// Whether it stands well within the slope limit, and not on the edge of a step.
    bool is_on_gentle_face = false;
    /// Whether it is a node of an open tile, which stands for the ground round it.
    bool is_open = false;
    /// Of the ground that it stands on.
    Vector3 normal{};
    Array<Walk> walks{};
    Array<Flight> flights{};
};

/// The witnesses so far: places, and the ways between them that the character has gone.
template <Lazy = {}>
struct PlaceGraph {
    Agent agent;
    Grid grid{agent};
    Array<GraphPlace> places{};
    Array<Vector3> air{};
    CellTable<> places_by_cell{};

    [[nodiscard]] constexpr std::uint32_t size() const noexcept { return static_cast<std::uint32_t>(places.size()); }
    [[nodiscard]] constexpr const Place& place(std::uint32_t index) const noexcept { return places[index]; }
    [[nodiscard]] constexpr Vector3 position(std::uint32_t place) const noexcept { return places[place].position; }

    constexpr std::uint32_t add(GraphPlace place) {
        place.cell = grid.cell_of(place.position);
        places_by_cell.add(place.cell);
        places.push_back(std::move(place));
        return size() - 1;
    }

    constexpr void add(std::uint32_t from, Flight flight, const Array<Vector3>& arc) {
        flight.first_air = size_of(air);
        flight.air_count = size_of(arc);
        air.append(arc);
        places[from].flights.push_back(flight);
    }

    /// Calls `visit(place)` for each that is in a block of cells.
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_place_in(GridCell first, GridCell last, const Visit& visit) const {
        places_by_cell.any_in(first, last, [&](std::uint32_t place) { return (visit(place), false); });
    }

    /// Calls `visit(place)` for each that a walk or a flight leads to.
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_next(std::uint32_t from, bool sure_only, const Visit& visit) const {
        for (const Walk walk : places[from].walks) visit(walk.to());
        for (const Flight& flight : places[from].flights) {
            if (flight.outcome == Outcome::lands && (flight.is_sure || !sure_only)) visit(flight.to);
        }
    }

    [[nodiscard]] constexpr bool has_walk(std::uint32_t from, std::uint32_t to) const noexcept {
        for (const Walk walk : places[from].walks) {
            if (walk.to() == to) return true;
        }
        return false;
    }

    /// Whether walks lead from a place to every node round it.
    [[nodiscard]] constexpr bool is_inland(std::uint32_t place) const noexcept {
        return count_if(places[place].walks, [](Walk walk) { return walk.is_on_grid(); }) == heading_count;
    }

    constexpr void add_walk(std::uint32_t from, std::uint32_t to, bool crouched, Passage going) {
        if (from == to || places[from].is(Place::exit) || has_walk(from, to)) return;
        const bool is_on_grid =
            !crouched && going == Passage::plain && places[from].is(Place::on_node) && places[to].is(Place::on_node);
        const std::uint32_t heading = is_on_grid ? heading_of(places[to].cell - places[from].cell) : heading_count;
        places[from].walks.push_back(Walk::of(to, crouched, going, heading));
    }

    [[nodiscard]] constexpr bool is_on_node(const Vector3& feet) const noexcept {
        return agent.horizontal_distance(feet, grid.node(grid.cell_of(feet), feet)) <= agent.precision_at(feet);
    }

    /// The nearest place on the ground within a distance of at most a radius, or no_index.
    [[nodiscard]] constexpr std::uint32_t nearest(const Vector3& feet, double distance) const {
        std::uint32_t best = no_index;
        places_by_cell.any_around(grid.cell_of(feet), 1, [&](std::uint32_t place) {
            if (const double apart = distance_between(position(place), feet);
                apart < distance && places[place].is_on_ground()) {
                best = place;
                distance = apart;
            }
            return false;
        });
        return best;
    }

    /// The place that stands for some feet, or no_index. Only a node stands for a node.
    [[nodiscard]] constexpr std::uint32_t place_for(const Vector3& feet) const {
        if (!is_on_node(feet)) return nearest(feet, agent.radii(walk_settings.merge_distance));
        std::uint32_t found = no_index;
        double least = agent.radii(walk_settings.merge_distance);
        for_each_place_in(grid.cell_of(feet), grid.cell_of(feet), [&](std::uint32_t place) {
            const double apart = distance_between(position(place), feet);
            if (!places[place].is(Place::on_node) || !places[place].is_on_ground() || apart > least) return;
            found = place;
            least = apart;
        });
        return found;
    }

    /// Whether walks lead from one place to another, and get nearer with each one or two. Then there is no need to fly.
    [[nodiscard]] constexpr bool leads_straight(std::uint32_t from, std::uint32_t to) const noexcept {
        const Double3 goal = widen(position(to));
        double least = length_squared(widen(position(from)) - goal);
        const auto look_from = [&](std::uint32_t place) {
            for (const Walk walk : places[place].walks) {
                if (const double left = length_squared(widen(position(walk.to())) - goal);
                    left < least && walk.passage() != Passage::marginal) {
                    from = walk.to();
                    least = left;
                }
            }
        };
        for (std::uint32_t last = no_index; from != last && from != to;) {
            look_from(last = from);
            if (from != last) continue;
            for (const Walk walk : places[last].walks) {
                if (walk.passage() != Passage::marginal) look_from(walk.to());
            }
        }
        return from == to;
    }
};

}  // namespace kiln::detail
