#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/witness/links.hpp>

#include <cstdint>

// Tries the hops by which the envelope gets from confirmed ground to any other, or out of the level.

namespace kiln::detail {

/// Footholds that are near each other, and about as easy to get to. They share their tries.
struct Cluster {
    std::int32_t height, ease;
    int tries = 0;
    Leap best_try{.shortfall = math::largest};
    /// Its index among the map's leaps, once it is one.
    std::uint32_t leap = no_index;
};

template <Provider P>
class Confirmation {
public:
    constexpr Confirmation(Witnesses<P>& witnesses, Envelope<>& envelope, const Array<Release>& releases) noexcept
        : agent_(witnesses.agent),
          witnesses_(witnesses),
          columns_(witnesses.columns),
          envelope_(envelope),
          releases_(releases) {}

    /// Gives each cluster up to so many tries in all, and says whether that found anything.
    template <Predicate Stops>
    constexpr bool try_footholds(int most_tries, const Stops& stops) {
        for (; next_foothold_ < envelope_.footholds.size(); ++next_foothold_)
            waiting_.push_back(envelope_.footholds[next_foothold_]);
        erase_if(waiting_, [&](std::uint32_t foothold) { return is_confirmed(foothold); });
        // Floors first, and the easiest first, since each success may save many tries.
        sort_by(waiting_, [&](std::uint32_t foothold) {
            return sort_key(columns_.footholds[foothold].footing != Footing::floor,
                            -envelope_.arrival_at(foothold).margin, foothold);
        });
        bool has_found = false;
        for (const std::uint32_t foothold : waiting_) {
            const Foothold& ground = columns_.footholds[foothold];
            const bool is_edge = ground.is_edge() || ground.footing == Footing::wedge;
            const int limit = lesser(most_tries, is_edge ? walk_settings.edge_tries : walk_settings.floor_tries);
            if (is_confirmed(foothold) || cluster_of(foothold).tries >= limit || !try_foothold(foothold, limit))
                continue;
            has_found = true;
            if (!walk_on(stops)) break;
        }
        return has_found;
    }

    /// Keeps the flights that worked only once, where nothing sure has been found since. Says whether there were any.
    template <Predicate Stops>
    constexpr bool take_chances(const Stops& stops) {
        bool has_found = false;
        for (Attempt& tried : swap_in(chances_, {})) {
            tried.to = witnesses_.walking.place_near(tried.flown.end);
            if (!witnesses_.finds_ground(tried) || !keep(tried, false)) continue;
            has_found = true;
            if (!walk_on(stops)) break;
        }
        return has_found;
    }

    /// Floods from the footholds that it `accepts`, and tries what that suggests, until neither gets further.
    /// `take_links(in_motion)` says whether it has found new ground another way.
    template <Predicate<std::uint32_t> Accepts, Predicate<bool> TakeLinks, Predicate Stops>
    constexpr void run(const Accepts& accepts, const TakeLinks& take_links, const Stops& stops) {
        for (int tries = walk_settings.first_tries; witnesses_.walk_on(stops);) {
            for (const std::uint32_t foothold : swap_in(witnesses_.newly_covered, {})) {
                if (envelope_.arrival_at(foothold).has_come()) envelope_.add_source(foothold);
            }
            if (!envelope_.flood(accepts, stops)) return;
            if (take_links(false) || try_footholds(tries, stops)) continue;
            // Every cluster gets the plain tries before any gets the random ones.
            if (swap_in(tries, walk_settings.floor_tries) < walk_settings.floor_tries || take_links(true)) continue;
            if (!take_chances(stops)) return;
        }
    }

    /// Tries to fall out of the level, until it has a sure way at each hole.
    constexpr void try_leaks() {
        const Array<Suggestion> leaks = find_leaks();
        std::optional<Attempt> lucky;
        Array<Vector3> holes;
        for (int variation = 0; variation < (holes.empty() ? walk_settings.floor_tries : walk_settings.first_tries);
             ++variation) {
            const std::size_t count = variation < walk_settings.first_tries ? leaks.size() : walk_settings.most_ways;
            for (std::size_t i = 0; i < lesser(count, leaks.size()); ++i) {
                const Suggestion& hop = leaks[i];
                const auto is_by = [&](const Vector3& hole) {
                    return distance_between(hole, hop.feet) < agent_.radii(walk_settings.fall_spacing / 3);
                };
                if (any_of(holes, is_by)) continue;
                const Attempt tried = witnesses_.attempt(hop, variation);
                note_miss(best_leak_, hop, tried);
                if (tried.flown.outcome != Outcome::falls_out) continue;
                if (witnesses_.is_sure(tried) && witnesses_.keep(tried, true)) holes.push_back(hop.feet);
                if (!lucky) lucky = tried;
            }
        }
        if (lucky && holes.empty()) witnesses_.keep(*lucky, false);
    }

    /// The try that came nearest to falling out.
    [[nodiscard]] constexpr const Leap& best_leak() const noexcept { return best_leak_; }

    /// That of a foothold which the envelope has got to.
    constexpr Cluster& cluster_of(std::uint32_t foothold) {
        const Double3 feet = widen(columns_.footholds[foothold].feet);
        const GridCell cell = cell_at(feet, agent_.radii(walk_settings.cluster_width));
        const auto height = static_cast<std::int32_t>(floor_of(feet.y / agent_.radii(walk_settings.cluster_width / 2)));
        // Floors have their own, so that the rim round one does not use its tries up.
        const auto ease =
            columns_.footholds[foothold].footing != Footing::floor
                ? -1
                : static_cast<std::int32_t>(lesser(envelope_.arrival_at(foothold).margin / agent_.radius, 2.0f));
        const std::uint32_t found = clusters_by_cell_.find(cell, [&](std::uint32_t index) {
            return clusters_[index].height == height && clusters_[index].ease == ease;
        });
        if (found != no_index) return clusters_[found];
        clusters_by_cell_.add(cell);
        return clusters_.push_back({height, ease});
    }

private:
    /// A flight to new ground that a walker may well miss.
    struct WeakFlight {
        std::uint32_t from;
        FlightPlan plan;
        /// The first of the places that it opens.
        std::uint32_t landing;
        bool is_sure;
    };

    constexpr bool keep(const Attempt& tried, bool is_sure) {
        const Optional<Flight> flight = witnesses_.add_flight(tried, is_sure);
        if (flight && (!is_sure || flight->is_risky)) weak_ = WeakFlight{tried.from, tried.plan, flight->to, is_sure};
        return flight.has_value();
    }

    /// Walks over the ground that has just been found, and gives whether it got to the end.
    template <Predicate Stops>
    constexpr bool walk_on(const Stops& stops) {
        const Optional<WeakFlight> weak = swap_in(weak_, {});
        if (!witnesses_.walk_on(stops)) return false;
        if (weak) improve(*weak);
        return witnesses_.walk_on(stops);
    }

    /// Nothing else is tried at ground once it is confirmed, so every route there would take this flight. The more
    /// ground that is, the longer it looks for a better one.
    constexpr void improve(WeakFlight weak) {
        const auto tries = static_cast<int>((witnesses_.graph.size() - weak.landing) / walk_settings.places_per_retry);
        for (int variation = 0; variation < tries; ++variation) {
            const Attempt tried = witnesses_.attempt(weak.from, varied(agent_, weak.plan, variation));
            if (tried.to == no_index || tried.to < weak.landing || !witnesses_.is_sure(tried)) continue;
            const bool is_risky = witnesses_.is_risky(tried);
            if ((is_risky && weak.is_sure) || !witnesses_.keep(tried, true)) continue;
            if (!is_risky) return;
            weak.plan = tried.plan;
            weak.is_sure = true;
        }
    }

    [[nodiscard]] constexpr bool is_confirmed(std::uint32_t foothold) const noexcept {
        return witnesses_.cover.place_of(foothold) != no_index;
    }

    static constexpr void note_miss(Leap& best, const Suggestion& hop, const Attempt& tried) noexcept {
        if (tried.flown.miss < best.shortfall) best = {hop.from, hop.feet, narrow(tried.flown.miss)};
    }

    constexpr bool try_foothold(std::uint32_t foothold, int limit) {
        const Arrival arrival = envelope_.arrival_at(foothold);
        Suggestion hop = witnesses_.suggester.direct(place_of(arrival.source, witnesses_.cover, releases_), foothold);
        witnesses_.suggester.trace(hop, envelope_, arrival.source, arrival.label);
        if (walks_there(hop)) return true;
        // A few at a time, so that the cluster's other footholds get some too.
        for (int count = 0; count < walk_settings.first_tries && cluster_of(foothold).tries < limit; ++count) {
            const Attempt tried = witnesses_.attempt(hop, cluster_of(foothold).tries++);
            if (!witnesses_.finds_ground(tried)) {
                note_miss(cluster_of(foothold).best_try, hop, tried);
            } else if (witnesses_.is_sure(tried) && keep(tried, true)) {
                --cluster_of(foothold).tries;
                return true;
            } else {
                chances_.push_back(tried);
            }
        }
        return false;
    }

    /// The walks along the grid miss some of what is a step away, such as a door that the capsule only just fits.
    constexpr bool walks_there(const Suggestion& hop) {
        const std::uint32_t known = witnesses_.graph.size();
        if ((hop.stance.medium | hop.medium) != 0 || distance_between(hop.stance.feet, hop.feet) > agent_.radii(3))
            return false;
        witnesses_.walking.walk_toward(hop.from, hop.feet);
        return witnesses_.graph.size() > known;
    }

    /// The hops by which the envelope first gets over a bottomless drop: one for each part of the scene.
    constexpr Array<Suggestion> find_leaks() {
        Array<Suggestion> hops;
        CellTable<> parts;
        for (const std::uint32_t end : envelope_.spans) {
            if (!columns_.spans[end].is_bottomless()) continue;
            const Reach reach = envelope_.reach_in(end);
            std::uint32_t label = reach.label;
            for (std::uint32_t before = label; before != no_index; before = envelope_.trace_of(before).parent) {
                if (columns_.spans[envelope_.trace_of(before).span].is_bottomless()) label = before;
            }
            const std::uint32_t span = envelope_.trace_of(label).span;
            const GridCell cell = columns_.spans[span].cell, part{cell.row >> 2, cell.column >> 2};
            if (parts.find(part, [](std::uint32_t /*index*/) { return true; }) != no_index) continue;
            parts.add(part);
            const std::uint32_t from = place_of(reach.source, witnesses_.cover, releases_);
            const double height = witnesses_.graph.grid.local(witnesses_.graph.position(from)).y;
            const double top = lesser(lesser<double>(envelope_.reach_in(span).top, columns_.spans[span].high), height);
            hops.push_back(witnesses_.suggester.into(from, span, {top - agent_.radius, top}));
            witnesses_.suggester.trace(hops.back(), envelope_, reach.source, label);
            if (hops.size() == walk_settings.most_leaks) break;
        }
        return hops;
    }

    const Agent& agent_;
    Witnesses<P>& witnesses_;
    Columns<>& columns_;
    Envelope<>& envelope_;
    const Array<Release>& releases_;
    /// Footholds that the envelope has got to and no place stands for.
    Array<std::uint32_t> waiting_;
    std::size_t next_foothold_ = 0;
    Array<Cluster> clusters_;
    CellTable<> clusters_by_cell_;
    Array<Attempt> chances_;
    Optional<WeakFlight> weak_;
    Leap best_leak_{.shortfall = math::largest};
};

}  // namespace kiln::detail
