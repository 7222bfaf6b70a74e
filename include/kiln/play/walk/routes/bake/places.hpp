#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/registry.hpp>
#include <kiln/play/walk/route_records.hpp>
#include <kiln/play/walk/witness/place_graph.hpp>

#include <cstdint>

namespace kiln::detail {

/// A walk, and the number of the list of rules that shut it.
struct GatedWalk {
    Walk walk{};
    std::uint32_t gates = 0;
};

/// What the gates of a level do to its hops.
struct Gating {
    /// All the walks from each place that is gated, by the graph's numbers. One may be there with several lists.
    Array<Array<GatedWalk>> walks{};
    /// Of indices of `rules`.
    Array<Array<std::uint32_t>> lists{};
    Array<GateRule> rules{};
    Array<StoredName> fact_names{};
};

/// Which places of a graph are written, and in what order.
struct PlaceOrder {
    /// The graph's index of each place that is written, and the other way round.
    ArrayView<const std::uint32_t> order{}, ranks{};
};

/// Writes the places of a route map, and their hops.
template <Lazy = {}>
class PlaceWriter {
public:
    constexpr PlaceWriter(const PlaceGraph<>& graph, const PlaceOrder& chosen, const Gating& gating,
                          Array<std::uint32_t>& words, RouteMapHeader& header) noexcept
        : graph_(graph), order_(chosen.order), ranks_(chosen.ranks), gating_(gating), words_(words), header_(header) {}

    constexpr void write() {
        header_.agent = graph_.agent;
        header_.grid = graph_.grid;
        write_places();
        write_walks();
        write_flights();
        header_.gates = append_lists(words_, gating_.lists);
        header_.gate_rules = append_table(words_, gating_.rules);
        header_.fact_names = append_table(words_, gating_.fact_names);
    }

private:
    /// A StoredWalk, and its gates.
    using Entry = Pair<std::uint32_t, std::uint32_t>;

    constexpr void write_places() {
        Array<Vector3> positions;
        Array<std::uint32_t> flags, rows, columns, by_exits;
        positions.reserve(order_.size());
        flags.reserve(order_.size());
        if (!order_.empty()) header_.origin = graph_.places[order_.front()].cell;
        for (const std::uint32_t index : order_)
            header_.origin.column = lesser(header_.origin.column, graph_.places[index].cell.column);
        for (const std::uint32_t index : order_) {
            const GraphPlace& place = graph_.places[index];
            rows.resize(static_cast<std::size_t>(place.cell.row - header_.origin.row) + 1, size_of(positions));
            columns.push_back(static_cast<std::uint32_t>(place.cell.column - header_.origin.column));
            if (place.is(Place::by_exit)) by_exits.push_back(size_of(positions));
            positions.push_back(place.position);
            flags.push_back(place.flags);
            if (place.walls != 0) flags.back() |= Place::by_wall;
            if (!place.flights.empty()) flags.back() |= Place::has_flights;
        }
        rows.push_back(size_of(positions));
        header_.positions = append_table(words_, positions);
        header_.flags = append_packed(words_, flags);
        header_.by_exits = append_table(words_, by_exits);
        header_.rows = append_packed(words_, rows);
        header_.columns = append_packed(words_, columns);
    }

    constexpr void list_walks(std::uint32_t from, Array<Entry>& list) const {
        list.clear();
        const auto add = [&](Walk walk, std::uint32_t gates) {
            const Walk ranked = Walk::of(ranks_[walk.to()], walk.crouched(), walk.passage(), heading_count);
            list.push_back({StoredWalk::of(from, ranked).bits, gates});
        };
        if (const GraphPlace& place = graph_.places[order_[from]]; place.is(Place::gated)) {
            for (const GatedWalk& one : gating_.walks[order_[from]]) add(one.walk, one.gates);
        } else {
            for (const Walk walk : place.walks) add(walk, 0);
        }
        sort_unique(list);
        if (!list.empty()) list.back().first |= StoredWalk::last_of_list;
    }

    /// Places with the same list share it, as most that are next to each other in a row do.
    constexpr void write_walks() {
        Array<std::uint32_t> starts, walks{0}, gates{0}, starts_by_hash;
        Registry<Key<1>> hashes;
        Array<Entry> list;
        const auto is_at = [&](std::uint32_t start) {
            // Lists end with a mark, so a shorter one differs before it runs out.
            return all_of(list, [&](const Entry& one) {
                const std::uint32_t index = start++;
                return one.first == walks[index] && one.second == gates[index];
            });
        };
        const auto start_of_list = [&]() -> std::uint32_t {
            if (list.empty()) return 0;
            if (!starts.empty() && is_at(starts.back())) return starts.back();
            std::uint64_t hash = hash_seed;
            for (const Entry& one : list) hash = hash_word(hash, one.first);
            const std::uint32_t number = hashes.number_of({static_cast<std::uint32_t>(hash)});
            if (number == starts_by_hash.size()) starts_by_hash.push_back(0);
            if (is_at(starts_by_hash[number])) return starts_by_hash[number];
            starts_by_hash[number] = size_of(walks);
            for (const Entry& one : list) {
                walks.push_back(one.first);
                gates.push_back(one.second);
            }
            return starts_by_hash[number];
        };
        starts.reserve(order_.size());
        for (std::uint32_t from = 0; from < order_.size(); ++from) {
            list_walks(from, list);
            starts.push_back(start_of_list());
        }
        header_.walk_lists = append_packed(words_, starts);
        header_.walks = append_packed(words_, walks);
        header_.walk_gates = append_packed(words_, gates);
    }

    constexpr void write_flights() {
        Array<Flight> flights;
        Array<std::uint32_t> starts;
        Array<Vector3> air;
        for (std::uint32_t from = 0; from < order_.size(); ++from) {
            const GraphPlace& place = graph_.places[order_[from]];
            for (Flight flight : place.flights) {
                air.append(ArrayView(graph_.air).subspan(swap_in(flight.first_air, size_of(air)), flight.air_count));
                if (flight.to != no_index) {
                    if (flight.move == Move::link &&
                        flight.length < narrow(distance_between(place.position, graph_.position(flight.to))))
                        header_.has_shortcuts = 1;
                    flight.to = ranks_[flight.to];
                }
                flights.push_back(flight);
                starts.push_back(from);
            }
        }
        header_.flights = append_table(words_, flights);
        header_.flight_starts = append_packed(words_, starts);
        header_.air = append_table(words_, air);
    }

    const PlaceGraph<>& graph_;
    ArrayView<const std::uint32_t> order_, ranks_;
    const Gating& gating_;
    Array<std::uint32_t>& words_;
    RouteMapHeader& header_;
};

}  // namespace kiln::detail
