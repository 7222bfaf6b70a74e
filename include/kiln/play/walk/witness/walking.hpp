#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/space/columns.hpp>
#include <kiln/play/walk/witness/place_graph.hpp>
#include <kiln/play/walk/witness/trial.hpp>

#include <cstdint>
#include <optional>
#include <utility>

// From each place the character heads for the nodes round it. Wherever that leaves it, on a node, against a wall or at
// a ledge, is a place too. Sliding along walls is what finds narrow doors.

namespace kiln::detail {

/// Adds places and walks to a graph.
template <Provider P>
struct Walking {
    const Prober<P>& prober;
    PlaceGraph<>& graph;
    Columns<>& columns;
    const Agent& agent = prober.agent;
    /// Whether the place in hand is by open ground, where there may be thousands of rocks and trees. It then leaves the
    /// walks that cost most and seldom find anything to the envelope, which suggests those that would.
    bool is_sparing = false;
    /// Walks between known places that it has spared itself, since they are at the very limit.
    Array<Pair<std::uint32_t, std::uint32_t>> put_off{};

    constexpr std::uint32_t add_place(const Stance& stance) { return graph.add(place_of(stance)); }

    /// A place that the character can step to from where it has come down, or no_index.
    [[nodiscard]] constexpr std::uint32_t place_near(const Stance& stance) const {
        if (stance.medium != 0) return held_place_near(stance);
        // In radii. Open ground has a node this near every point, and needs no more places.
        constexpr double reach = 0.75;
        const auto can_step_to = [&](std::uint32_t place) {
            const Vector3 there = graph.position(place);
            const bool is_open = graph.places[place].flags == Place::on_node && graph.places[place].walls == 0 &&
                                 !graph.places[place].walks.empty();
            return (is_open && is_even(stance, there)) ||
                   ends_at(prober.walk(stance.feet, there, stance.crouched || is_cramped(place)), place);
        };
        const std::uint32_t nearest = graph.nearest(stance.feet, agent.radii(reach));
        if (nearest == no_index) return no_index;
        // No walk may end on a place that hangs on an edge, not even one of no length. It is still that place.
        const bool is_there =
            prober.is_perch(graph.places[nearest].normal)
                ? distance_between(stance.feet, graph.position(nearest)) <= agent.precision_at(stance.feet)
                : is_crowded(stance.feet);
        return is_there || can_step_to(nearest) ? nearest : no_index;
    }

    /// That place, or else a new one.
    constexpr std::uint32_t place_at(const Stance& stance) {
        const std::uint32_t known = place_near(stance);
        return known != no_index ? known : add_place(stance);
    }

    /// Walks from a place toward a point, and adds a place where that ends, if there is none.
    constexpr void walk_toward(std::uint32_t from, const Vector3& point) { head_for(from, point, 0); }

    /// A place at exactly a stance, which a straight walk from another leads to, or else no_index.
    constexpr std::uint32_t place_walked_to(std::uint32_t from, const Stance& stance) {
        if (stance.feet == graph.position(from)) return from;
        const Walked walked = prober.walk(graph.position(from), stance.feet, stance.crouched);
        if (!ends_at(walked, stance.feet)) return no_index;
        const std::uint32_t known = graph.nearest(stance.feet, agent.precision_at(stance.feet));
        if (known == no_index) return add_place_beyond(from, walked.end, walked);
        return known == from || add_walks(from, known, walked) ? known : no_index;
    }

    [[nodiscard]] constexpr Vector3 node_beside(std::uint32_t place, GridCell step) const noexcept {
        return graph.grid.node(graph.places[place].cell + step, graph.position(place));
    }

    /// Heads for the nodes along the grid's axes, or for those at its corners.
    constexpr void spread_from(std::uint32_t place, bool to_corners) {
        if ((graph.places[place].flags & (Place::exit | Place::in_air | Place::climbing)) != 0) return;
        const bool is_on_node = graph.places[place].is(Place::on_node);
        is_sparing = is_by_open_ground(place);
        if (!to_corners && !is_on_node) head_for_node(place, {}, 0);
        for (std::uint32_t heading = to_corners ? 1 : 0; heading < heading_count; heading += 2) {
            if (to_corners &&
                ((is_sparing && !is_on_node) || cross_square(place, heading) || !is_worth_walking(place, heading)))
                continue;
            head_for_node(place, headings[heading], static_cast<std::uint8_t>(1U << heading));
        }
        is_sparing = false;
    }

    /// Makes sure of each walk that was put off, unless other walks have been found since that do for it.
    constexpr void catch_up() {
        for (const auto [from, to] : swap_in(put_off, {})) {
            if (graph.leads_straight(from, to) || graph.has_walk(from, to)) continue;
            const Walked walked =
                prober.walk(graph.position(from), graph.position(to), is_cramped(from) || is_cramped(to));
            if (ends_at(walked, to)) add_walks(from, to, walked);
        }
    }

private:
    constexpr bool is_by_open_ground(std::uint32_t place) {
        if (!columns.open_ground.is_sought()) return false;
        const Double3 feet = graph.grid.local(graph.position(place));
        bool is_by = false;
        columns.open_ground.for_each_within(2 * Tile::cells, columns.cell_of(feet), [&](std::uint32_t tile) {
            is_by = is_by || magnitude(columns.open_ground[tile].high - feet.y) < agent.height;
        });
        return is_by;
    }

    [[nodiscard]] constexpr GraphPlace place_of(const Stance& stance) const {
        const double growth = double{agent.height} - agent.crouch_height + agent.precision_at(stance.feet);
        const bool is_low = stance.crouched && prober.cast(stance.feet, true, widen(agent.up) * growth);
        GraphPlace place;
        place.position = stance.feet;
        place.normal = stance.ground.normal;
        place.flags = stance.medium;
        if (is_low) place.flags |= Place::cramped;
        place.is_on_gentle_face = prober.is_on_gentle_face(stance);
        if (!place.is_on_gentle_face && prober.overhangs(stance)) place.flags |= Place::overhangs;
        if (graph.is_on_node(stance.feet) && stance.medium != Place::climbing) place.flags |= Place::on_node;
        // It need not stand up into a zone.
        if (stance.crouched && prober.is_at_zone({stance.feet}) && !prober.is_at_zone(stance))
            place.flags |= Place::cramped;
        const Stance rest{stance.feet, place.is(Place::cramped)};
        if (prober.is_at_zone(rest, agent.radius)) place.flags |= Place::by_exit;
        if (place.is(Place::by_exit) && prober.is_at_zone(rest)) place.flags |= Place::exit;
        return place;
    }

    /// Where a plain walk leads along the grid from a place in the open, or no_index.
    [[nodiscard]] constexpr std::uint32_t open_neighbour(std::uint32_t from, std::uint32_t heading) const noexcept {
        if (from == no_index) return no_index;
        const GraphPlace& place = graph.places[from];
        const auto walk = find_if(place.walks, [&](Walk one) { return one.heading() == heading % heading_count; });
        const bool is_open = (place.flags & ~std::uint32_t{Place::by_ledge | Place::by_step}) == Place::on_node &&
                             place.is_on_gentle_face;
        return is_open && walk != place.walks.end() ? walk->to() : no_index;
    }

    /// Adds the diagonal of an even square whose sides have been walked. That only shortens routes, and saves half of
    /// the steps in the open.
    constexpr bool cross_square(std::uint32_t from, std::uint32_t heading) {
        const std::uint32_t left = open_neighbour(from, heading - 1), right = open_neighbour(from, heading + 1);
        const std::uint32_t to = open_neighbour(left, heading + 1);
        if (to == no_index || open_neighbour(right, heading - 1) != to || open_neighbour(to, heading + 3) != right)
            return false;
        const double twist = agent.rise(graph.position(from), graph.position(left)) -
                             agent.rise(graph.position(right), graph.position(to));
        if (magnitude(twist) > agent.radii(0.25) || !is_smooth(graph.places[from], graph.places[to])) return false;
        graph.add_walk(from, to, false, Passage::plain);
        return true;
    }

    /// Whether a diagonal may lead where the sides do not. Beside one border it only follows that, unless it cuts the
    /// corner where a wall ends. Between two it may find a corridor or a beam.
    [[nodiscard]] constexpr bool is_worth_walking(std::uint32_t from, std::uint32_t diagonal) const noexcept {
        const GraphPlace& place = graph.places[from];
        const auto has = [](unsigned borders, std::uint32_t heading) { return (borders >> heading & 1U) != 0; };
        const unsigned borders = place.walls | place.ledges;
        std::uint32_t across = diagonal - 1, along = (diagonal + 1) % heading_count;
        if (has(borders, across) == has(borders, along)) return has(borders, across) || place.is(Place::on_node);
        if (has(borders, along)) swap_items(across, along);
        return !has(place.ledges, across) && any_of(place.walks, [&](Walk walk) {
            const GraphPlace& next = graph.places[walk.to()];
            return next.cell == place.cell + headings[along] && !has(next.walls, across);
        });
    }

    /// A place in the same water that it can swim straight to, or on the same ladder and a hand's breadth away.
    [[nodiscard]] constexpr std::uint32_t held_place_near(const Stance& stance) const {
        std::uint32_t found = no_index;
        const bool is_near =
            graph.places_by_cell.any_around(graph.grid.cell_of(stance.feet), 1, [&](std::uint32_t place) {
                const double distance = distance_between(stance.feet, graph.position(found = place));
                return (graph.places[place].flags & stance.medium) != 0 && distance <= agent.radius &&
                       (distance <= agent.radii(held_leeway) ||
                        (stance.medium == Place::swimming && prober.swim(stance, graph.position(place))));
            });
        return is_near ? found : no_index;
    }

    /// Water gets one place over each node, at whatever depth it is first swum to.
    constexpr void swim_to_node(std::uint32_t from, GridCell step) {
        const Stance start = stance_at(graph.places[from]);
        std::uint32_t to = graph.places_by_cell.find(graph.places[from].cell + step, [&](std::uint32_t place) {
            return graph.places[place].is(Place::swimming) && graph.places[place].is(Place::on_node) &&
                   prober.swim(start, graph.position(place));
        });
        if (to == no_index) {
            const Optional<Stance> end = prober.swim(start, node_beside(from, step));
            if (!end) return;
            to = add_place(*end);
        }
        // Water bears it up in both directions alike.
        graph.add_walk(from, to, start.crouched, Passage::plain);
        graph.add_walk(to, from, start.crouched, Passage::plain);
    }

    [[nodiscard]] constexpr bool ends_at(const Walked& walked, const Vector3& point) const noexcept {
        return walked.arrived && agent.is_at(walked.end.feet, point, 0);
    }

    /// A place that hangs on the edge of a high step can be just over the floor, where a walk does not get on to it.
    [[nodiscard]] constexpr bool ends_at(const Walked& walked, std::uint32_t index) const noexcept {
        const GraphPlace& place = graph.places[index];
        return ends_at(walked, place.position) &&
               (!prober.is_perch(place.normal) || !place.is_on_ground() ||
                (prober.is_perch(walked.end.ground.normal) &&
                 magnitude(agent.rise(walked.end.feet, place.position)) <= agent.radii(0.125)));
    }

    /// Whether a point lies in the plane of gentle ground.
    [[nodiscard]] constexpr bool is_even(const Stance& stance, const Vector3& point) const noexcept {
        const Vector3& normal = stance.ground.normal;
        return prober.is_gentle(normal) &&
               magnitude(dot(widen(point) - widen(stance.feet), widen(normal))) <= agent.radii(0.125);
    }

    /// Whether two places are on gentle faces with one plane, valley or ridge between them. Over a step, one is above
    /// the other's plane and the other is below.
    [[nodiscard]] constexpr bool is_smooth(const GraphPlace& a, const GraphPlace& b) const noexcept {
        const Double3 way = widen(b.position) - widen(a.position);
        const double b_above = dot(way, widen(a.normal)), a_above = -dot(way, widen(b.normal));
        return a.is_on_gentle_face && b.is_on_gentle_face &&
               (a_above * b_above >= 0 || lesser(magnitude(a_above), magnitude(b_above)) <= agent.radii(0.125));
    }

    [[nodiscard]] constexpr bool is_cramped(std::uint32_t place) const noexcept {
        return graph.places[place].is(Place::cramped);
    }

    /// Whether what stopped a walk is above the widest part of the crouching capsule.
    [[nodiscard]] constexpr bool may_duck_under(const Walked& walked) const noexcept {
        return !walked.end.crouched && !walked.arrived && walked.wall && agent.can_crouch() &&
               agent.rise(walked.end.feet, walked.wall->point) > double{agent.crouch_height} - agent.radius;
    }

    [[nodiscard]] constexpr bool is_duckable_zone(std::uint32_t from, const Walked& walked) const noexcept {
        const Vector3 start = graph.position(from);
        return graph.places[from].is(Place::by_exit) && !walked.end.crouched && agent.can_crouch() &&
               prober.zones.first_touch(start, walked.end.feet, false) &&
               !prober.zones.first_touch(start, walked.end.feet, true);
    }

    /// Whether there is only flat floor from a node to the next, so that the character need not be sent.
    constexpr bool crosses_open_floor(std::uint32_t from, const Vector3& node) {
        const Double3 start = graph.grid.local(graph.position(from)), end = graph.grid.local(node);
        return (graph.places[from].flags & ~std::uint32_t{Place::by_step}) == Place::on_node &&
               columns.is_on_open_floor(start) && columns.is_on_open_floor((start + end) / 2) &&
               columns.is_on_open_floor(end);
    }

    /// The open tile that has all of a step along the grid in itself or in its shore, or no_index.
    constexpr std::uint32_t tile_round(std::uint32_t from, GridCell step) {
        const GraphPlace& place = graph.places[from];
        if (!columns.open_ground.is_sought() || !place.is(Place::on_node) || !place.is_on_ground()) return no_index;
        return columns.open_ground.tile_round(place.cell, graph.grid.local(place.position).y, place.cell + step);
    }

    constexpr void head_for_node(std::uint32_t from, GridCell step, std::uint8_t heading_bit) {
        for (const Walk known : graph.places[from].walks) {
            const GraphPlace& there = graph.places[known.to()];
            if (there.is(Place::on_node) && !there.is(Place::exit) && there.cell == graph.places[from].cell + step)
                return;
        }
        if (graph.places[from].is(Place::swimming)) return swim_to_node(from, step);
        const Vector3 node = node_beside(from, step);
        if (leans_toward(from, node)) return note_ledge(from, heading_bit);
        Walked walked{.end = {node}, .arrived = true};
        if (const std::uint32_t tile = tile_round(from, step); tile != no_index) {
            walked.end.feet = graph.grid.world(columns.open_ground.feet_at(graph.places[from].cell + step));
            walked.end.ground.normal = graph.grid.world(columns.open_ground.normal_of(tile));
        } else if (crosses_open_floor(from, node)) {
            walked.end.ground.normal = agent.up;
        } else {
            return head_for(from, node, heading_bit);
        }
        join(from, walked);
    }

    constexpr void head_for(std::uint32_t from, const Vector3& node, std::uint8_t heading_bit) {
        const Walked upright = prober.walk(graph.position(from), node, is_cramped(from));
        record(from, node, upright, heading_bit);
        if (!may_duck_under(upright) && !is_duckable_zone(from, upright)) return;
        const Walked ducked = prober.walk(graph.position(from), node, true);
        if (ducked.left_ground || distance_between(ducked.end.feet, upright.end.feet) > agent.precision_at(node))
            record(from, node, ducked, heading_bit);
    }

    constexpr void record(std::uint32_t from, const Vector3& node, const Walked& walked, std::uint8_t heading_bit) {
        if (walked.left_ground) return find_ledge(from, node, walked.end.crouched, heading_bit);
        if (prober.is_at_zone(walked.end)) find_ledge(from, node, walked.end.crouched, heading_bit);
        if (!walked.arrived && agent.horizontal_distance(graph.position(from), walked.end.feet) <
                                   agent.radii(walk_settings.border_distance))
            graph.places[from].walls |= heading_bit;
        join(from, walked);
    }

    /// Whether a place hangs over a drop that is about in the way to a point. If that is only a crack, the envelope
    /// will suggest the far side.
    [[nodiscard]] constexpr bool leans_toward(std::uint32_t from, const Vector3& point) const noexcept {
        const GraphPlace& place = graph.places[from];
        const Double3 way = agent.horizontal_way(place.position, point), lean = agent.horizontal_way({}, place.normal);
        return place.is(Place::overhangs) && dot(way, lean) > mul(length(way), length(lean)) / 2;
    }

    constexpr void note_ledge(std::uint32_t from, std::uint8_t heading_bit) noexcept {
        graph.places[from].ledges |= heading_bit;
        graph.places[from].flags |= Place::by_ledge;
    }

    /// Puts a place just short of where the ground ends or an exit begins, unless this one is near enough.
    constexpr void find_ledge(std::uint32_t from, const Vector3& node, bool crouched, std::uint8_t heading_bit) {
        constexpr int halvings = 2;
        const Vector3 start = graph.position(from);
        const auto walk_for = [&](double share) {
            return prober.walk(start, point_between(start, node, share), crouched);
        };
        const auto is_over = [&](const Walked& walked) { return walked.left_ground || prober.is_at_zone(walked.end); };
        double held = lesser(agent.radii(walk_settings.border_distance) / agent.horizontal_distance(start, node), 1.0);
        Walked furthest = walk_for(held);
        if (is_over(furthest)) return note_ledge(from, heading_bit);
        double fell = 1;
        for (int i = 0; i < halvings; ++i) {
            const double middle = (held + fell) / 2;
            const Walked walked = walk_for(middle);
            (is_over(walked) ? fell : held) = middle;
            if (held == middle) furthest = walked;
        }
        join(from, furthest);
    }

    /// Adds a walk to the place that stands for where it ended, or to a new one there.
    constexpr void join(std::uint32_t from, const Walked& walked) {
        const Vector3 start = graph.position(from);
        const Vector3& end = walked.end.feet;
        const std::uint32_t known = graph.place_for(end);
        if (known == from || (known != no_index && graph.has_walk(from, known))) return;
        if (known != no_index) {
            const bool is_there = ends_at(walked, known);
            const Walked there =
                is_there ? walked : prober.walk(start, graph.position(known), walked.end.crouched || is_cramped(known));
            if (ends_at(there, known)) return void(add_walks(from, known, there));
        }
        // It slid there on its way to somewhere else. A route heads for the place itself.
        const Walked direct = walked.arrived ? walked : prober.walk(start, end, walked.end.crouched);
        // A second place beside a known one is worth having only if something lies between them.
        if (!ends_at(direct, end) || (known != no_index && is_crowded(end))) return;
        add_place_beyond(from, walked.end, direct);
    }

    /// No two places are nearer than this, whatever lies between them. That bounds their number.
    [[nodiscard]] constexpr bool is_crowded(const Vector3& feet) const {
        return graph.nearest(feet, agent.radii(walk_settings.merge_distance / 2)) != no_index;
    }

    /// What lies between two places.
    struct Stretch {
        Passage passage;
        bool is_smooth, is_step;
    };

    /// Empty if the walk is not sure.
    [[nodiscard]] constexpr Optional<Stretch> stretch_between(const GraphPlace& from, const GraphPlace& to,
                                                              const Walked& walked) const {
        if (!walked.wall && is_smooth(from, to)) return Stretch{Passage::plain, true, false};
        const bool is_step = !is_even(walked.end, from.position) &&
                             magnitude(agent.rise(from.position, to.position)) > agent.radii(0.25);
        const Optional<Passage> passage = sure_passage(prober, from.position, to.position, walked, is_step, is_sparing);
        return passage ? Optional(Stretch{*passage, false, is_step}) : std::nullopt;
    }

    /// Adds a place at a stance that a walk leads to, if that is sure. Gives it, or no_index.
    constexpr std::uint32_t add_place_beyond(std::uint32_t from, const Stance& stance, const Walked& walked) {
        GraphPlace place = place_of(stance);
        const Optional<Stretch> way = stretch_between(graph.places[from], place, walked);
        if (!way) return no_index;
        const std::uint32_t to = graph.add(std::move(place));
        add_both_ways(from, to, walked.end.crouched, *way);
        return to;
    }

    /// Gives whether the walk is sure, and so was added.
    constexpr bool add_walks(std::uint32_t from, std::uint32_t to, const Walked& walked) {
        const Optional<Stretch> way = stretch_between(graph.places[from], graph.places[to], walked);
        if (way) add_both_ways(from, to, walked.end.crouched, *way);
        if (!way && is_sparing) put_off.push_back({from, to});
        return way.has_value();
    }

    constexpr void add_both_ways(std::uint32_t from, std::uint32_t to, bool crouched, const Stretch& way) {
        graph.add_walk(from, to, crouched, way.passage);
        if (way.is_step) {
            graph.places[from].flags |= Place::by_step;
            graph.places[to].flags |= Place::by_step;
        }
        if (graph.has_walk(to, from)) return;
        if (way.is_smooth) return graph.add_walk(to, from, crouched, way.passage);
        // The way back to a node is tried in its turn.
        if (graph.places[from].is(Place::on_node)) return;
        const Vector3 start = graph.position(to), end = graph.position(from);
        const Walked back = prober.walk(start, end, crouched);
        if (!ends_at(back, from)) return;
        if (const Optional<Passage> passage = sure_passage(prober, start, end, back, way.is_step, is_sparing))
            return graph.add_walk(to, from, crouched, *passage);
        if (is_sparing) put_off.push_back({to, from});
    }
};

}  // namespace kiln::detail
