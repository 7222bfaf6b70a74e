#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/map.hpp>
#include <kiln/play/walk/routes/search.hpp>
#include <kiln/play/walk/witness/place_graph.hpp>

#include <cstdint>
#include <utility>

// Turns what was found into the words of a map, with the answers that guards need worked out.

namespace kiln::detail {

/// All that a map is explored with. It is kept in the map, so that it can be asked again with zones to avoid.
struct Question {
    Agent agent;
    Geometry geometry;
    Array<SurfaceName> names;
    Array<Vector3> starts;
    Array<StoredLink> links;
    Depths depths;
    std::size_t max_places;
    /// They say what a body to avoid is to the character.
    std::uint32_t solid_layers, water_layers = 0, ladder_layers = 0;
    Region region{};
};

/// A foothold or an open tile that is beyond a leap.
struct Doubt {
    /// Where the character came to rest when it was put there, or no_index.
    std::uint32_t place;
    std::uint32_t leap;
    /// How many cells of floor it stands for.
    std::uint32_t floor_cells;
};

/// The records of PlayTables.
struct PlayRecords {
    Array<Slice> finishes{};
    Array<StoredFault> faults{};
    Array<StoredStage> stages{};
    Array<StoredWaypoint> waypoints{};
};

/// Places are numbered as in the graph, which also has some that no start leads to.
struct Findings {
    const Question& question;
    /// Writing the map empties it.
    PlaceGraph<>& graph;
    /// One cell each.
    Array<Run> runs{};
    /// One open tile each.
    Array<Run> tiles{};
    Array<Leap> leaps{};
    Array<Doubt> doubts{};
    /// In doubt, if the envelope has one.
    Flaw leak{};
    /// Out of the region.
    Flaw departure{};
    /// Only with mechanics. Those have no `doubts`.
    PlayRecords play{};
    double doubtful_area = 0;
};

template <Lazy = {}>
class MapWriter {
public:
    constexpr explicit MapWriter(Findings& found) : found_(found), question_(found.question), graph_(found.graph) {
        header_.agent = question_.agent;
        header_.depths = question_.depths;
        header_.region = question_.region;
        header_.max_places = static_cast<std::uint32_t>(question_.max_places);
        header_.solid_layers = question_.solid_layers;
        header_.water_layers = question_.water_layers;
        header_.ladder_layers = question_.ladder_layers;
    }

    constexpr WalkMapStorage write() {
        // An island's graph is larger than its map, so each part goes as soon as it can.
        graph_.places_by_cell = {};
        rank_places();
        write_witnesses();
        note_doubts();
        graph_.places = {};
        write_answers();
        write_scene();
        write_envelope();
        const PlayRecords& play = found_.play;
        header_.play = {append_table(words_, play.finishes), append_table(words_, play.faults),
                        append_table(words_, play.stages), append_table(words_, play.waypoints)};
        header_.checksum = checksum_of(ArrayView(words_).subspan(HeaderWords::count));
        write_header();
        return {Trusted{}, std::move(words_)};
    }

private:
    constexpr void write_header() {
        header_.size = size_of(words_);
        copy_to(words_.data(), sealed(header_).words);
    }

    /// Lists the places that a start leads to, by their cells.
    constexpr void rank_places() {
        ranks_.assign(graph_.size(), no_index);
        const auto add = [&](std::uint32_t place) {
            if (swap_in(ranks_[place], 0) == no_index) order_.push_back(place);
        };
        for (std::uint32_t place = 0; place < graph_.size(); ++place) {
            if (graph_.place(place).is(Place::start)) add(place);
        }
        for (std::size_t i = 0; i < order_.size(); ++i) graph_.for_each_next(order_[i], false, add);
        Array<Pair<GridCell, std::uint32_t>> sorted;
        sorted.reserve(order_.size());
        for (std::uint32_t place = 0; place < graph_.size(); ++place) {
            if (ranks_[place] != no_index) sorted.push_back({graph_.places[place].cell, place});
        }
        sort(sorted);
        for (std::uint32_t i = 0; i < order_.size(); ++i) ranks_[order_[i] = sorted[i].second] = i;
    }

    /// About how many words it writes. An island's are too many to copy as they grow.
    [[nodiscard]] constexpr std::size_t word_count() const noexcept {
        const std::size_t facets = std::size_t{question_.geometry.solids.size()} + question_.geometry.volumes.size();
        std::size_t count = words_.size() + order_.size() * (WordsOf<Place>::count + WordsOf<WayBack>::count) +
                            graph_.air.size() * WordsOf<Vector3>::count +
                            (found_.runs.size() + found_.tiles.size()) * WordsOf<Run>::count +
                            facets * (WordsOf<Facet>::count + WordsOf<BoundingBox>::count) +
                            question_.names.size() * WordsOf<SurfaceName>::count;
        for (const GraphPlace& place : graph_.places)
            count += place.walks.size() + place.flights.size() * WordsOf<Flight>::count;
        return count;
    }

    constexpr void write_witnesses() {
        Array<Place> places;
        Array<Flight> flights;
        Array<Vector3> air;
        Array<std::uint32_t> unused_links(question_.links.size(), 0);
        for (std::uint32_t link = 0; link < unused_links.size(); ++link) unused_links[link] = link;
        double nodes = 0;
        places.reserve(order_.size() + 1);
        words_.reserve(word_count());
        Table<Walk>& walks = header_.walks;
        walks.start = size_of(words_);
        for (const std::uint32_t index : order_) {
            const GraphPlace& place = graph_.places[index];
            places.push_back({place.position, walks.count, size_of(flights), place.flags});
            nodes += place.is(Place::on_node) && place.is_on_ground() ? 1 : 0;
            for (const Walk walk : place.walks)
                words_.push_back(Walk::of(ranks_[walk.to()], walk.crouched(), walk.passage(), walk.heading()).bits);
            walks.count += size_of(place.walks);
            for (Flight flight : place.flights) {
                const auto arc =
                    ArrayView(graph_.air).subspan(swap_in(flight.first_air, size_of(air)), flight.air_count);
                air.append(arc);
                if (flight.to != no_index) flight.to = ranks_[flight.to];
                if (flight.move == Move::link) erase(unused_links, flight.link);
                flights.push_back(flight);
            }
        }
        header_.place_count = size_of(places);
        header_.area = narrow(nodes * squared(question_.agent.radius));
        places.push_back({{}, walks.count, size_of(flights)});
        header_.places = append_table(words_, places);
        header_.flights = append_table(words_, flights);
        header_.air = append_table(words_, air);
        header_.links = append_table(words_, question_.links);
        header_.unused_links = append_table(words_, unused_links);
    }

    constexpr void note_doubts() {
        double cells = 0;
        for (const Doubt& doubt : found_.doubts) {
            const bool has_place = doubt.place != no_index, is_confirmed = has_place && ranks_[doubt.place] != no_index;
            cells += is_confirmed ? 0 : doubt.floor_cells;
            if (has_place && graph_.place(doubt.place).is(Place::trapped) && !header_.trap.exists())
                header_.trap = {.leap = doubt.leap, .position = graph_.position(doubt.place)};
        }
        header_.doubtful_area =
            narrow(mul(cells, squared(question_.agent.radii(walk_settings.cell_width))) + found_.doubtful_area);
    }

    /// The best way to each place, and the nearest fall and trap.
    constexpr void write_answers() {
        write_header();
        const WalkMap map(Trusted{}, words_.data());
        const Zones nothing;
        const OpenMap<> open(map, nothing);
        const Array<std::uint32_t> starts = places_that_are(open, Place::start);
        const PathTree sure = ways_from(OpenMap<>(map, nothing, Chances::refused), starts);
        const bool has_others = has_item(sure.cost, math::infinity);
        const PathTree any = has_others ? ways_from(open, starts) : PathTree{};
        Array<WayBack> ways;
        ways.reserve(open.place_count());
        for (std::uint32_t i = 0; i < open.place_count(); ++i)
            ways.push_back(sure.has(i) ? WayBack{sure.toward_root[i], sure.cost[i]}
                                       : WayBack{any.toward_root[i], -any.cost[i]});
        find_leak(open, ways);
        find_trap(open, ways);
        header_.departure = found_.departure;
        if (header_.departure.exists())
            header_.departure.place = lesser(ranks_[found_.departure.place], open.place_count() - 1);
        header_.ways_back = append_table(words_, ways);
    }

    constexpr void find_leak(const MapReader& map, const Array<WayBack>& ways) {
        header_.leak = found_.leak;
        FallRank least{true, {true, math::infinity}};
        for (std::uint32_t place = 0; place < map.place_count(); ++place) {
            map.for_each_flight(place, [&](std::uint32_t index, const Flight& flight) {
                const FallRank cost = map.rank_of_fall(place, flight, ways[place].cost);
                if (flight.outcome != Outcome::falls_out || cost >= least) return;
                least = cost;
                header_.leak = {place, index, no_index, map.position(place)};
            });
        }
    }

    constexpr void find_trap(const MapReader& map, const Array<WayBack>& ways) {
        // A trap that is certain comes before any that is in doubt.
        const auto rank_of = [&](std::uint32_t place) {
            return Pair{map.place(place).is(Place::may_get_out), magnitude(ways[place].cost)};
        };
        std::uint32_t first = no_index;
        for (std::uint32_t place = 0; place < map.place_count(); ++place) {
            if (map.place(place).is(Place::trapped) && (first == no_index || rank_of(place) < rank_of(first)))
                first = place;
        }
        if (first != no_index)
            header_.trap = map.trap_at(first, [&](std::uint32_t place) { return ways[place].hop.to; });
    }

    /// The solids beyond the envelope too, since a body that a guard adds may lead up to them.
    constexpr void write_scene() {
        header_.solids = question_.geometry.solids.append_to(words_);
        header_.volumes = question_.geometry.volumes.append_to(words_);
        header_.names = append_table(words_, question_.names);
        header_.starts = append_table(words_, question_.starts);
    }

    constexpr void write_envelope() {
        for (Array<Run>* some : {&found_.runs, &found_.tiles}) {
            sort_by(*some, [](const Run& run) { return sort_key(run.cell, run.low, run.head, run.origin.bits); });
            for (Run& run : *some) {
                if (run.origin.is_place()) run.origin = {ranks_[run.origin.index()]};
            }
        }
        Array<Run> runs;
        for (const Run& cell : found_.runs) {
            if (cell.low < question_.depths.bottom) note_open(cell.cell);
            if (!extend(runs, cell)) runs.push_back(cell);
        }
        for (Leap& leap : found_.leaps) leap.from = ranks_[leap.from];
        header_.runs = append_table(words_, runs);
        header_.tiles = append_table(words_, found_.tiles);
        header_.leaps = append_table(words_, found_.leaps);
    }

    constexpr void note_open(GridCell cell) noexcept {
        GridCell &first = header_.first_open, &last = header_.last_open;
        if (first > last) first = last = cell;
        first = {lesser(first.row, cell.row), lesser(first.column, cell.column)};
        last = {greater(last.row, cell.row), greater(last.column, cell.column)};
    }

    /// Adds a cell to the run that ends just before it, if there is one that is no lower and hardly higher.
    [[nodiscard]] constexpr bool extend(Array<Run>& runs, const Run& cell) const noexcept {
        const double slack = question_.agent.radii(walk_settings.ground_precision);
        for (std::size_t i = runs.size(); i-- > 0 && runs[i].cell > cell.cell - GridCell{0, Run::longest};) {
            Run& run = runs[i];
            const bool holds_it = run.low <= cell.low && run.low >= cell.low - 4 * slack && run.head >= cell.head &&
                                  run.head <= cell.head + slack;
            if (run.cell.column + run.length != cell.cell.column || run.origin != cell.origin || !holds_it) continue;
            ++run.length;
            return true;
        }
        return false;
    }

    Findings& found_;
    const Question& question_;
    PlaceGraph<>& graph_;
    WalkMapHeader header_;
    Array<std::uint32_t> words_ = Array<std::uint32_t>(HeaderWords::count, 0);
    /// The graph's index of each place that is written, and the other way round.
    Array<std::uint32_t> order_, ranks_;
};

template <Lazy = {}>
constexpr WalkMapStorage write_map(Findings& found) {
    return MapWriter<>(found).write();
}

}  // namespace kiln::detail
