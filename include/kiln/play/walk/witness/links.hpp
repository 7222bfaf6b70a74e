#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/witness/touch.hpp>
#include <kiln/play/walk/witness/witnesses.hpp>

#include <cstdint>

// Starts and links: the points at which the game lets go of the character.

namespace kiln::detail {

struct Release {
    Vector3 point;
    /// For a link: where it must be touched, and which it is.
    std::optional<Target<>> entrance{};
    std::uint32_t link = 0;
    float seconds = 0;
    /// Its place, once a witness has been let go there.
    std::uint32_t place = no_index;
    /// Whether the envelope has been.
    bool is_flooded = false;
    /// The best try at touching the link, and then the index of the leap that it lies beyond, if it is in doubt.
    Leap best_try{};
    std::uint32_t leap = no_index;
};

/// The error for a release over nothing.
constexpr std::unexpected<Error> endless_fall(std::string_view name) noexcept {
    return fail(ErrorCode::bad_start, 0,
                (Name(InlineText<20>(name).view()) << " falls for ever: put it over ground").view());
}

/// The place that stands for a source of the envelope, or no_index.
constexpr std::uint32_t place_of(Source source, const Cover<>& cover, ArrayView<const Release> releases) noexcept {
    if (source.is_tile) return cover.place_in(source.index);
    return source.is_release ? releases[source.index].place : cover.place_of(source.index);
}

/// The highest that the head can get in a span.
constexpr double head_height(const Agent& agent, const Span& span, const Reach& reach) noexcept {
    return lesser(reach.top + agent.height, double{span.high} + agent.crouch_height);
}

/// Where an envelope may touch a target. `origin_of(source)` says what each is.
template <Callable<Source> OriginOf>
constexpr Array<Spot> spots_of(const Target<>& target, const Agent& agent, Columns<>& columns,
                               const Envelope<>& envelope, const OriginOf& origin_of) {
    Spots<> spots(agent, target);
    const auto [first, last] = spots.cells();
    for_each_cell(first, last, [&](GridCell cell) {
        if (const std::uint32_t tile = columns.open_ground.number_of(tile_of(cell)); tile != no_index) {
            if (const TileReach reach = envelope.reach_over(tile); reach.exists())
                spots.look_in(cell, columns.open_ground[tile].low, double{reach.top} + agent.height,
                              origin_of(reach.source));
        }
        for (const std::uint32_t span : columns.spans_in(cell)) {
            if (const Reach reach = envelope.reach_in(span); reach.exists())
                spots.look_in(cell, columns.spans[span].low, head_height(agent, columns.spans[span], reach),
                              origin_of(reach.source));
        }
    });
    return std::move(spots.all);
}

/// Adds the way along a link to the graph, for a character that touches its start. Gives whether it could.
template <Provider P>
constexpr bool add_link(Witnesses<P>& witnesses, const Release& release, const Touch& touch) {
    const std::uint32_t from = witnesses.walking.place_walked_to(touch.place, touch.start);
    if (from == no_index) return false;
    Flight flight = flight_of(touch.flight.value_or(Waypoint{}), {});
    flight.to = release.place;
    flight.length = narrow(mul<double>(witnesses.agent.speed, release.seconds));
    flight.link = release.link;
    flight.approach = swap_in(flight.move, Move::link);
    flight.is_sure = touch.is_sure;
    witnesses.graph.add(from, flight, touch.arc);
    return true;
}

}  // namespace kiln::detail
