#pragma once

#include <kiln/play/guards/failure.hpp>
#include <kiln/play/walk/explore/chart.hpp>
#include <kiln/play/walk/map.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace kiln::detail {

/// The names of a scene's surfaces, numbered as they are asked for.
template <Scene S>
struct Labels {
    using Key = std::array<std::uint64_t, 3>;

    const S& scene;
    std::vector<Label> labels{Label{}};
    /// Sorted.
    std::vector<std::pair<Key, std::uint16_t>> known{};

    constexpr std::uint16_t of(const Part& part) {
        const Key key{part.body, static_cast<std::uint64_t>(part.surface.object),
                      static_cast<std::uint64_t>(part.surface.material)};
        const auto found = std::ranges::lower_bound(known, key, {}, &std::pair<Key, std::uint16_t>::first);
        if (found != known.end() && found->first == key) return found->second;
        if (!std::in_range<std::uint16_t>(labels.size())) return 0;
        const InlineText<sizeof(Label) - 1> name(surface_name(part, scene).view());
        std::ranges::copy(name.view(), labels.emplace_back().chars);
        return known.insert(found, {key, static_cast<std::uint16_t>(labels.size() - 1)})->second;
    }
};

/// Appends records to words, and gives where they start.
template <WalkRecord R>
constexpr std::uint32_t append_records(std::vector<std::uint32_t>& words, const std::vector<R>& records) {
    const auto start = static_cast<std::uint32_t>(words.size());
    for (const R& record : records) {
        const auto copy = std::bit_cast<WordsOf<R>>(record);
        words.insert(words.end(), copy.words, copy.words + copy.count);
    }
    return start;
}

/// A chart as the words of a map.
template <Scene S>
constexpr WalkMapStorage write_map(const Chart& chart, const S& scene) {
    std::vector<std::pair<GridCell, std::uint32_t>> order;
    order.reserve(chart.size());
    for (std::uint32_t i = 0; i < chart.size(); ++i) order.emplace_back(chart.places[i].cell, i);
    std::ranges::sort(order);
    std::vector<std::uint32_t> rank(chart.size(), 0);
    for (std::uint32_t i = 0; i < chart.size(); ++i) rank[order[i].second] = i;

    WalkMapHeader header{.gait = chart.gait, .place_count = chart.size()};
    Labels<S> labels{scene};
    std::vector<Place> places(1);
    std::vector<Walk> walks;
    std::vector<Flight> flights;
    for (const auto& [cell, index] : order) {
        const ChartedPlace& source = chart.places[index];
        Place& place = places.back();
        place = {source.position,
                 source.jump_height,
                 place.first_walk,
                 place.first_flight,
                 source.flags,
                 labels.of(source.footing),
                 source.wall_part ? labels.of(*source.wall_part) : std::uint16_t{0}};
        for (const Walk walk : source.walks)
            walks.push_back(Walk::of(rank[walk.to()], walk.crouched(), walk.going(), walk.heading()));
        for (Flight flight : source.flights) {
            if (flight.to != no_index) flight.to = rank[flight.to];
            if (flight.move == Move::link) ++header.link_count;
            flights.push_back(flight);
        }
        places.push_back({.first_walk = static_cast<std::uint32_t>(walks.size()),
                          .first_flight = static_cast<std::uint32_t>(flights.size())});
    }

    std::vector<std::uint32_t> words(WordsOf<WalkMapHeader>::count, 0);
    header.places = append_records(words, places);
    header.walks = append_records(words, walks);
    header.flights = append_records(words, flights);
    header.air = append_records(words, chart.air);
    header.labels = append_records(words, labels.labels);
    header.size = static_cast<std::uint32_t>(words.size());
    std::ranges::copy(std::bit_cast<WordsOf<WalkMapHeader>>(header).words, words.begin());
    return {Trusted{}, std::move(words)};
}

}  // namespace kiln::detail
