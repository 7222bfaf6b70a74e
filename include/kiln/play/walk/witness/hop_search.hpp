#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/witness/witnesses.hpp>

#include <cstdint>
#include <optional>

// Looks for a sure hop from some places, the members, to an exit or to a place that is wanted. The envelope is flooded
// roughly from them, and what it suggests is tried.

namespace kiln::detail {

/// An exit that is over the cell of a span which an envelope has got to, or beside it.
template <Provider P>
constexpr Optional<ZoneTouch> exit_by(const Witnesses<P>& witnesses, std::uint32_t index, const Reach& reach) {
    const Span span = witnesses.columns.spans[index];
    const PlanPoint center = witnesses.columns.area_of(span.cell).center();
    const double top = lesser<double>(reach.top, span.high);
    const auto at = [&](double height) { return witnesses.graph.grid.world({center.x, height, center.z}); };
    const double depth = greater(witnesses.prober.depth_below(at(top)), 0.0);
    const Optional<ZoneTouch> touch = witnesses.prober.zones.first_touch(
        at(top), at(greater<double>(span.low, top - depth)), false, witnesses.agent.radii(0.5));
    return touch && touch->role == Role::exit ? touch : std::nullopt;
}

/// Says whether a place, which may be no_index, is worth getting to.
template <class T>
concept PlaceTest = Predicate<const T&, std::uint32_t>;

template <Provider P>
class HopSearch {
public:
    constexpr HopSearch(const Physique& physique, Witnesses<P>& witnesses, double bottom)
        : agent_(physique.agent),
          witnesses_(witnesses),
          graph_(witnesses.graph),
          columns_(witnesses.columns),
          envelope_(physique, columns_, bottom, true) {}

    /// Forgets the members so far.
    constexpr void begin() {
        ++search_;
        envelope_.clear();
        tried_.clear();
        next_foothold_ = next_span_ = 0;
    }

    /// Adds a hop to the graph, if a plain try works. `prepare(foothold)` comes before it looks at each.
    template <PlaceTest Wanted, Callable<std::uint32_t> Prepare>
    constexpr bool find(const Array<std::uint32_t>& members, const Wanted& is_wanted, const Prepare& prepare) {
        for (const bool inland : {false, true}) {
            add_sources(members, inland);
            // The nearest ways come first. Mostly one of those works before the flood is far.
            for (bool is_over = false; !is_over;) {
                const std::size_t known = size();
                is_over = envelope_.flood([&](std::uint32_t foothold) { return (prepare(foothold), false); },
                                          [&] { return size() > known + batch; });
                if (suggest_more(is_wanted)) return true;
            }
        }
        return false;
    }

    /// The same, by random tries at the first hops that failed.
    template <PlaceTest Wanted>
    constexpr bool try_harder(const Wanted& is_wanted) {
        for (int variation = walk_settings.first_tries; variation < walk_settings.floor_tries; ++variation) {
            for (std::size_t i = 0; i < lesser(tried_.size(), walk_settings.most_ways); ++i) {
                if (!try_hop(tried_[i], variation, is_wanted)) continue;
                tried_.erase(tried_.begin() + static_cast<std::ptrdiff_t>(i));
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] constexpr const Envelope<>& envelope() const noexcept { return envelope_; }

    [[nodiscard]] constexpr std::uint32_t member_of(Source source) const noexcept {
        if (source.is_tile) return witnesses_.cover.place_in(source.index);
        return source.is_release ? source.index : owners_[source.index];
    }

    /// The known place at or by which the last hop ended, or no_index for an exit.
    [[nodiscard]] constexpr std::uint32_t last_landing() const noexcept { return landing_; }

private:
    [[nodiscard]] constexpr std::size_t size() const noexcept {
        return envelope_.footholds.size() + envelope_.spans.size();
    }

    /// Those members that are inland, or those at a border.
    constexpr void add_sources(const Array<std::uint32_t>& members, bool inland) {
        for (const std::uint32_t member : members) {
            // The shores round open ground suggest enough.
            if (graph_.places[member].is_open || graph_.is_inland(member) != inland ||
                swap_in(searches_.grown_to(member), search_) == search_)
                continue;
            const Place place = graph_.place(member);
            if (place.is(Place::in_air)) envelope_.release(graph_.grid.local(place.position), member);
            witnesses_.cover.for_each_near(place, inland, [&](std::uint32_t foothold, int /*cells*/) {
                if (!envelope_.arrival_at(foothold).is_source || witnesses_.cover.place_of(foothold) == member)
                    owners_.grown_to(foothold) = member;
                envelope_.add_source(foothold);
            });
        }
    }

    template <PlaceTest Wanted>
    constexpr bool suggest_more(const Wanted& is_wanted) {
        while (next_foothold_ < envelope_.footholds.size()) {
            const std::uint32_t foothold = envelope_.footholds[next_foothold_++];
            const Footing footing = columns_.footholds[foothold].footing;
            const Arrival arrival = envelope_.arrival_at(foothold);
            if (arrival.is_source || footing == Footing::hang || !is_wanted(witnesses_.cover.place_of(foothold)))
                continue;
            if (try_new(witnesses_.suggester.direct(member_of(arrival.source), foothold), arrival.source, arrival.label,
                        is_wanted))
                return true;
        }
        while (next_span_ < envelope_.spans.size()) {
            const std::uint32_t span = envelope_.spans[next_span_++];
            const Reach reach = envelope_.reach_in(span);
            const std::optional<Suggestion> hop = to_exit(span, reach);
            if (hop && try_new(*hop, reach.source, reach.label, is_wanted)) return true;
        }
        return false;
    }

    constexpr std::optional<Suggestion> to_exit(std::uint32_t index, const Reach& reach) {
        const Optional<ZoneTouch> touch = exit_by(witnesses_, index, reach);
        if (!touch) return std::nullopt;
        const double top = lesser<double>(reach.top, columns_.spans[index].high);
        Suggestion hop =
            witnesses_.suggester.into(member_of(reach.source), index, {graph_.grid.local(touch->feet).y, top});
        if (agent_.horizontal_distance(touch->point, touch->feet) > agent_.radii(0.5)) hop.aim = touch->point;
        return hop;
    }

    /// Gives a hop its first tries, unless one like it has had them.
    template <PlaceTest Wanted>
    constexpr bool try_new(Suggestion hop, Source source, std::uint32_t label, const Wanted& is_wanted) {
        const auto is_like = [&](const Suggestion& other) {
            return agent_.horizontal_distance(other.feet, hop.feet) < agent_.radii(walk_settings.cluster_width) &&
                   magnitude(agent_.rise(other.feet, hop.feet)) < agent_.radii(0.5);
        };
        if (any_of(tried_, is_like)) return false;
        witnesses_.suggester.trace(hop, envelope_, source, label);
        tried_.push_back(hop);
        for (int variation = 0; variation < walk_settings.first_tries; ++variation) {
            if (try_hop(hop, variation, is_wanted)) return true;
        }
        return false;
    }

    template <PlaceTest Wanted>
    constexpr bool try_hop(const Suggestion& hop, int variation, const Wanted& is_wanted) {
        const Attempt tried = witnesses_.attempt(hop, variation);
        landing_ = is_wanted(tried.to) ? tried.to : no_index;
        // It may land between places.
        if (tried.flown.outcome == Outcome::lands && tried.to == no_index) {
            const Place end{.position = tried.flown.end.feet, .flags = tried.flown.end.medium};
            witnesses_.cover.for_each_near(end, true, [&](std::uint32_t foothold, int cells) {
                if (cells == 0 && is_wanted(witnesses_.cover.place_of(foothold)))
                    landing_ = witnesses_.cover.place_of(foothold);
            });
        }
        const bool is_of_use = tried.flown.outcome == Outcome::exits || landing_ != no_index;
        if (!is_of_use || !witnesses_.is_sure(tried) || !witnesses_.keep(tried, true)) return false;
        witnesses_.walk_on([] { return false; });
        return true;
    }

    /// How many more spans and footholds the flood gets to before they are looked at.
    static constexpr std::size_t batch = 64;

    const Agent& agent_;
    Witnesses<P>& witnesses_;
    PlaceGraph<>& graph_;
    Columns<>& columns_;
    Envelope<> envelope_;
    /// The member that stands for each source.
    Chunks<std::uint32_t> owners_;
    /// The last search that has flooded from each place.
    Chunks<std::uint32_t> searches_;
    std::uint32_t search_ = 0;
    Array<Suggestion> tried_;
    std::size_t next_foothold_ = 0, next_span_ = 0;
    std::uint32_t landing_ = no_index;
};

}  // namespace kiln::detail
