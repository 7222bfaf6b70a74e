#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/flaws.hpp>
#include <kiln/play/walk/map.hpp>
#include <kiln/play/walk/routes/bake/bake.hpp>
#include <kiln/play/walk/routes/trees.hpp>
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
    Gating gating{};
    double doubtful_area = 0;
};

template <Lazy = {}>
class MapWriter {
public:
    constexpr explicit MapWriter(Findings& found) : found_(found), question_(found.question), graph_(found.graph) {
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
        note_links();
        note_doubts();
        write_routes();
        write_answers();
        write_scene();
        write_envelope();
        const PlayRecords& play = found_.play;
        header_.play = {append_table(words_, play.finishes), append_table(words_, play.faults),
                        append_table(words_, play.stages), append_table(words_, play.waypoints)};
        seal(words_, header_);
        return {Trusted{}, std::move(words_)};
    }

private:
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

    /// About how many words it writes beside the routes. An island's are too many to copy as they grow.
    [[nodiscard]] constexpr std::size_t word_count() const noexcept {
        const std::size_t facets = std::size_t{question_.geometry.solids.size()} + question_.geometry.volumes.size();
        return words_.size() + order_.size() * WordsOf<WayBack>::count +
               (found_.runs.size() + found_.tiles.size()) * WordsOf<Run>::count +
               facets * (WordsOf<Facet>::count + WordsOf<BoundingBox>::count) +
               question_.names.size() * WordsOf<SurfaceName>::count;
    }

    constexpr void note_links() {
        Array<std::uint32_t> unused(question_.links.size(), 0);
        for (std::uint32_t link = 0; link < unused.size(); ++link) unused[link] = link;
        for (std::size_t i = 0; i < order_.size() && !unused.empty(); ++i) {
            for (const Flight& flight : graph_.places[order_[i]].flights) {
                if (flight.move == Move::link) erase(unused, flight.link);
            }
        }
        header_.links = append_table(words_, question_.links);
        header_.unused_links = append_table(words_, unused);
    }

    constexpr void write_routes() {
        const std::size_t nodes = count_if(order_, [&](std::uint32_t index) {
            return graph_.place(index).is(Place::on_node) && graph_.place(index).is_on_ground();
        });
        header_.area = narrow(static_cast<double>(nodes) * squared(question_.agent.radius));
        RouteBaker<> baker(graph_, {order_, ranks_}, found_.gating);
        graph_.places = {};
        const Array<std::uint32_t> routes = baker.finish(question_.geometry, question_.names);
        header_.routes = {size_of(words_), size_of(routes)};
        words_.reserve(word_count() + routes.size());
        words_.append(routes);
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
        const NavReader map(RouteMap(Trusted{}, words_.data() + header_.routes.first));
        Array<std::uint32_t> starts;
        for (std::uint32_t i = 0; i < map.place_count(); ++i) {
            if (map.place(i).is(Place::start)) starts.push_back(i);
        }
        const PathTree sure = ways_from(map, starts, Chances::refused);
        PathTree any;
        if (has_item(sure.cost, math::infinity)) any = ways_from(map, starts, Chances::taken);
        Array<WayBack> ways;
        ways.reserve(map.place_count());
        for (std::uint32_t i = 0; i < map.place_count(); ++i)
            ways.push_back(sure.has(i) ? WayBack{sure.toward_root[i], sure.cost[i]}
                                       : WayBack{any.toward_root[i], -any.cost[i]});
        find_leak(map, ways);
        find_trap(map, ways);
        header_.departure = found_.departure;
        if (header_.departure.exists())
            header_.departure.place = lesser(ranks_[found_.departure.place], map.place_count() - 1);
        header_.ways_back = append_table(words_, ways);
    }

    constexpr void find_leak(const PlaceReader& map, const Array<WayBack>& ways) {
        header_.leak = found_.leak;
        FallRank least{true, {true, math::infinity}};
        for (std::uint32_t place = 0; place < map.place_count(); ++place) {
            map.for_each_flight(place, [&](std::uint32_t index, const Flight& flight) {
                const FallRank cost = rank_of_fall(map.place(place), flight, ways[place].cost);
                if (flight.outcome != Outcome::falls_out || cost >= least) return;
                least = cost;
                header_.leak = {place, index, no_index, map.position(place)};
            });
        }
    }

    constexpr void find_trap(const PlaceReader& map, const Array<WayBack>& ways) {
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
            header_.trap = trap_at(map, first, [&](std::uint32_t place) { return ways[place].hop.to; });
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
    Array<std::uint32_t> words_ = Array<std::uint32_t>(WordsOf<WalkMapHeader>::count, 0);
    /// The graph's index of each place that is written, and the other way round.
    Array<std::uint32_t> order_, ranks_;
};

template <Lazy = {}>
constexpr WalkMapStorage write_map(Findings& found) {
    return MapWriter<>(found).write();
}

}  // namespace kiln::detail
