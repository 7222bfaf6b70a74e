#pragma once

#include <kiln/play/walk/witness/links.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

// Looks for a sure way from each place to a start or an exit. Where the graph has none, the envelope is flooded from
// all that the place leads to, and what it suggests is tried. What is left is flagged as trapped.

namespace kiln::detail {

/// An exit that is over the cell of a span which an envelope has got to, or beside it.
template <Provider P>
constexpr std::optional<ZoneTouch> exit_by(const Witnesses<P>& witnesses, std::uint32_t index, const Reach& reach) {
    const Span span = witnesses.columns.spans[index];
    const PlanPoint center = witnesses.columns.area_of(span.cell).center();
    const double top = lesser<double>(reach.top, span.high);
    const auto at = [&](double height) { return witnesses.graph.grid.world({center.x, height, center.z}); };
    const double depth = greater(witnesses.prober.depth_below(at(top)), 0.0);
    const std::optional<ZoneTouch> touch = witnesses.prober.zones.first_touch(
        at(top), at(greater<double>(span.low, top - depth)), false, witnesses.agent.radii(0.5));
    return touch && touch->role == Role::exit ? touch : std::nullopt;
}

template <Provider P>
class Traps {
public:
    constexpr Traps(const Physique& physique, Witnesses<P>& witnesses, std::span<const Release> releases, double bottom)
        : agent_(physique.agent),
          witnesses_(witnesses),
          graph_(witnesses.graph),
          columns_(witnesses.columns),
          releases_(releases),
          envelope_(physique, columns_, bottom, true) {}

    /// It may add places, and so must be called for those too.
    constexpr void settle(std::uint32_t place) {
        while (states_.size() < graph_.size()) add_state(size_of(states_));
        if (states_[place] != State::unknown) return;
        envelope_.clear();
        tried_.clear();
        next_foothold_ = next_span_ = 0;
        while (!leads_out(place)) {
            if (find_hop()) continue;
            for (const std::uint32_t member : members_) {
                states_[member] = State::trapped;
                graph_.places[member].flags |= Place::trapped;
            }
            return;
        }
    }

private:
    enum class State : std::uint8_t { unknown, free, trapped };

    constexpr void add_state(std::uint32_t index) {
        states_.push_back(State::unknown);
        came_from_.push_back(no_index);
        const GraphPlace& place = graph_.places[index];
        if (!place.is(Place::start) && !place.is(Place::exit)) return;
        states_[index] = State::free;
        if (place.is(Place::start)) starts_.push_back(index);
    }

    /// A start counts as the ground that it falls to. It may catch on an edge or a ladder, where no walk ends, so the
    /// places beside that count too, unless the step back up from them might be too high.
    constexpr void free_landings() {
        for (const std::uint32_t start : std::exchange(starts_, {})) {
            const GraphPlace& place = graph_.places[start];
            const std::uint32_t landing = place.is(Place::in_air) ? place.flights[0].to : start;
            states_[landing] = State::free;
            const Vector3 feet = graph_.position(landing);
            const auto free_beside = [&](std::uint32_t other) {
                if (other != no_index && agent_.rise(graph_.position(other), feet) <= agent_.step_height / 2)
                    states_[other] = State::free;
            };
            for (const Walk walk : graph_.places[landing].walks) free_beside(walk.to());
            if (graph_.places[landing].is(Place::climbing)) free_beside(graph_.nearest(feet, agent_.radius));
        }
    }

    /// Whether sure ways lead to a place that is free. If not, `members_` is all that they lead to, but for known
    /// traps.
    constexpr bool leads_out(std::uint32_t first) {
        while (states_.size() < graph_.size()) add_state(size_of(states_));
        free_landings();
        for (const std::uint32_t member : members_) came_from_[member] = no_index;
        members_.assign(1, first);
        came_from_[first] = first;
        for (std::size_t i = 0; i < members_.size(); ++i) {
            const std::uint32_t place = members_[i];
            bool is_free = states_[place] == State::free ||
                           std::ranges::any_of(graph_.places[place].flights, [](const Flight& flight) {
                               return flight.is_sure && flight.outcome == Outcome::exits;
                           });
            graph_.for_each_next(place, true, [&](std::uint32_t next) {
                is_free = is_free || states_[next] == State::free;
                if (states_[next] != State::unknown || came_from_[next] != no_index) return;
                came_from_[next] = place;
                members_.push_back(next);
            });
            if (!is_free) continue;
            for (std::uint32_t on_way = place; on_way != first; on_way = came_from_[on_way])
                states_[on_way] = State::free;
            states_[first] = State::free;
            return true;
        }
        return false;
    }

    [[nodiscard]] constexpr bool is_member(std::uint32_t place) const noexcept {
        return place < came_from_.size() && came_from_[place] != no_index;
    }

    /// Whether it is worth getting to.
    [[nodiscard]] constexpr bool is_beyond(std::uint32_t place) const noexcept {
        return place != no_index && !is_member(place) && (place >= states_.size() || states_[place] != State::trapped);
    }

    /// Adds a sure way from a member to somewhere else, if it finds one.
    constexpr bool find_hop() {
        if (flood_from(false) || flood_from(true)) return true;
        if (take_link()) return true;
        for (int variation = walk_settings.first_tries; variation < walk_settings.floor_tries; ++variation) {
            for (std::size_t i = 0; i < lesser(tried_.size(), walk_settings.most_ways); ++i) {
                if (try_hop(tried_[i], variation)) return true;
            }
        }
        return false;
    }

    /// Floods from the members that are inland, or from those at a border, until a plain try works.
    constexpr bool flood_from(bool inland) {
        for (const std::uint32_t member : members_) {
            if (witnesses_.is_inland(member) != inland) continue;
            const Place place = graph_.place(member);
            if (place.is(Place::in_air)) envelope_.release(graph_.grid.local(place.position), member);
            witnesses_.cover.for_each_near(place, inland, [&](std::uint32_t foothold, int /*cells*/) {
                if (!envelope_.arrival_at(foothold).is_source || witnesses_.cover.place_of(foothold) == member)
                    owners_.grown_to(foothold) = member;
                envelope_.add_source(foothold);
            });
        }
        // The nearest ways come first. Mostly one of those works before the flood is far.
        for (bool is_over = false; !is_over;) {
            const std::size_t known = envelope_.footholds.size() + envelope_.spans.size();
            is_over =
                envelope_.flood([](std::uint32_t /*foothold*/) { return false; },
                                [&] { return envelope_.footholds.size() + envelope_.spans.size() > known + batch; });
            if (suggest_more()) return true;
        }
        return false;
    }

    [[nodiscard]] constexpr std::uint32_t member_of(Source source) const noexcept {
        return source.is_release ? source.index : owners_[source.index];
    }

    constexpr bool suggest_more() {
        while (next_foothold_ < envelope_.footholds.size()) {
            const std::uint32_t foothold = envelope_.footholds[next_foothold_++];
            const Footing footing = columns_.footholds[foothold].footing;
            const Arrival arrival = envelope_.arrival_at(foothold);
            if (arrival.is_source || footing == Footing::hang || !is_beyond(witnesses_.cover.place_of(foothold)))
                continue;
            if (try_new(witnesses_.suggester.direct(member_of(arrival.source), foothold), arrival.source,
                        arrival.label))
                return true;
        }
        while (next_span_ < envelope_.spans.size()) {
            const std::uint32_t span = envelope_.spans[next_span_++];
            const Reach reach = envelope_.reach_in(span);
            const std::optional<Suggestion> hop = to_exit(span, reach);
            if (hop && try_new(*hop, reach.source, reach.label)) return true;
        }
        return false;
    }

    constexpr std::optional<Suggestion> to_exit(std::uint32_t index, const Reach& reach) {
        const std::optional<ZoneTouch> touch = exit_by(witnesses_, index, reach);
        if (!touch) return std::nullopt;
        const double top = lesser<double>(reach.top, columns_.spans[index].high);
        Suggestion hop =
            witnesses_.suggester.into(member_of(reach.source), index, {graph_.grid.local(touch->feet).y, top});
        if (agent_.horizontal_distance(touch->point, touch->feet) > agent_.radii(0.5)) hop.aim = touch->point;
        return hop;
    }

    /// Gives a hop its first tries, unless one like it has had them.
    constexpr bool try_new(Suggestion hop, Source source, std::uint32_t label) {
        const auto is_like = [&](const Suggestion& other) {
            return agent_.horizontal_distance(other.feet, hop.feet) < agent_.radii(walk_settings.cluster_width) &&
                   magnitude(agent_.rise(other.feet, hop.feet)) < agent_.radii(0.5);
        };
        if (std::ranges::any_of(tried_, is_like)) return false;
        witnesses_.suggester.trace(hop, envelope_, source, label);
        tried_.push_back(hop);
        for (int variation = 0; variation < walk_settings.first_tries; ++variation) {
            if (try_hop(hop, variation)) return true;
        }
        return false;
    }

    constexpr bool try_hop(const Suggestion& hop, int variation) {
        const Attempt tried = witnesses_.attempt(hop, variation);
        const bool is_wanted = tried.flown.outcome == Outcome::exits || is_beyond(tried.to) || is_new_beyond(tried);
        if (!is_wanted || !witnesses_.is_sure(tried) || !witnesses_.keep(tried, true)) return false;
        witnesses_.walk_on([] { return false; });
        return true;
    }

    /// Whether it lands between places, on ground that is not a member's.
    constexpr bool is_new_beyond(const Attempt& tried) {
        if (tried.flown.outcome != Outcome::lands || tried.to != no_index) return false;
        bool is_wanted = false;
        witnesses_.cover.for_each_near({.position = tried.flown.end.feet, .flags = tried.flown.end.medium}, true,
                                       [&](std::uint32_t foothold, int cells) {
                                           is_wanted = is_wanted ||
                                                       (cells == 0 && is_beyond(witnesses_.cover.place_of(foothold)));
                                       });
        return is_wanted;
    }

    /// A link may have been found from elsewhere first.
    constexpr bool take_link() {
        const auto cost_of = [&](std::uint32_t place) { return is_member(place) ? 0 : unbounded; };
        for (const Release& release : releases_) {
            if (!release.entrance || !is_beyond(release.place)) continue;
            TouchSearch search(witnesses_.prober, graph_, *release.entrance, cost_of);
            std::optional<Touch> touch = search.standing();
            if (!touch) {
                touch = search.moving(spots_of(*release.entrance, agent_, columns_, envelope_,
                                               [&](Source source) { return Origin{member_of(source)}; }));
            }
            if (touch && touch->is_sure && add_link(witnesses_, release, *touch)) return true;
        }
        return false;
    }

    /// How many more spans and footholds the flood gets to before they are looked at.
    static constexpr std::size_t batch = 64;

    const Agent& agent_;
    Witnesses<P>& witnesses_;
    PlaceGraph& graph_;
    Columns& columns_;
    std::span<const Release> releases_;
    Envelope envelope_;
    std::vector<State> states_;
    std::vector<std::uint32_t> starts_;
    /// The places in hand, and for each of them the one before it.
    std::vector<std::uint32_t> members_, came_from_;
    /// The member that stands for each source.
    Chunks<std::uint32_t> owners_;
    std::vector<Suggestion> tried_;
    std::size_t next_foothold_ = 0, next_span_ = 0;
};

}  // namespace kiln::detail
