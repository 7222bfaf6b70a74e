#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/space/region.hpp>
#include <kiln/play/walk/space/snapshot.hpp>
#include <kiln/play/walk/witness/confirm.hpp>
#include <kiln/play/walk/witness/escapes.hpp>
#include <kiln/play/walk/witness/facet_scene.hpp>
#include <kiln/play/walk/witness/shortcuts.hpp>
#include <kiln/play/walk/witness/traps.hpp>
#include <kiln/play/walk/work_limit.hpp>
#include <kiln/play/walk/writer.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <utility>

// Runs the stages of a walk map in turn:
//
// 1. The envelope is flooded from confirmed ground, and witnesses try what it suggests, until neither gets further.
// 2. Witnesses for routes are added between known places.
// 3. The envelope is flooded from all the rest. That is the doubt.
// 4. The character is put on the ground in doubt, and a way out is sought from everywhere.

namespace kiln::detail {

/// What to explore, beside the character and its scene.
struct Expedition {
    Question question;
    Allowances allowances;
    /// Whether the map is for routes and traps too, and not only to say what can be touched.
    bool is_whole = true;
    void (*progress)(std::size_t places) = nullptr;
};

/// Says what is wrong with letting the character go at a point, if anything, given the point and what to call it.
template <class T>
concept ReleaseCheck = std::is_invocable_r_v<MaybeError, const T&, const Vector3&, std::string_view>;

template <Provider P, ReleaseCheck Check>
class Explorer {
public:
    constexpr Explorer(const P& provider, const Character& character, const Expedition& plan, const Check& check)
        : plan_(plan),
          question_(plan.question),
          check_(check),
          physique_{question_.agent, plan.allowances},
          prober_(provider, character, question_.geometry.volumes, question_.depths.out) {}

    /// Fills in what it finds, and hands over its graph. `names` are what errors call the starts.
    constexpr MaybeError run(ArrayView<const Name> names, Findings& found, PlaceGraph<>& graph) {
        add_releases();
        for (std::uint32_t i = 0; i < question_.starts.size() && status_; ++i) start_at(i, names[i].view());
        confirm();
        if (plan_.is_whole) add_shortcuts();
        if (status_ && plan_.is_whole) confirmation_.try_leaks();
        if (physique_.allow.witnesses) flood_from_places();
        for (const std::uint32_t span : envelope_.spans) add_reach(found, span);
        const std::size_t confirmed_spans = envelope_.spans.size();
        for (const std::uint32_t tile : envelope_.tiles()) add_reach_over(found, tile);
        const std::size_t confirmed_tiles = envelope_.tiles().size();
        flood_doubt();
        for (std::size_t i = 0; i < envelope_.tiles().size(); ++i) {
            const std::uint32_t tile = envelope_.tiles()[i];
            if (i >= confirmed_tiles || head_over(tile) > found.tiles[i].head) add_reach_over(found, tile);
        }
        for (std::size_t i = 0; i < envelope_.spans.size(); ++i) {
            const std::uint32_t span = envelope_.spans[i];
            const Reach reach = envelope_.reach_in(span);
            if (i >= confirmed_spans || leap_of(reach.source) != no_index ||
                head_height(physique_.agent, columns_.spans[span], reach) > found.runs[i].head)
                add_reach(found, span);
        }
        if (plan_.is_whole) find_traps();
        if (!status_) return status_;
        finish(found);
        graph = std::move(witnesses_.graph);
        return {};
    }

private:
    constexpr void add_releases() {
        for (const Vector3& start : question_.starts) releases_.push_back({start});
        for (std::uint32_t i = 0; i < question_.links.size(); ++i) {
            const StoredLink& link = question_.links[i];
            const auto add = [&](const Vector3& from, const Vector3& to) {
                releases_.push_back(
                    {to, Target<>(physique_.agent, question_.geometry.solids, from, {}), i, link.seconds});
            };
            add(link.from, link.to);
            if (link.is_two_way != 0) add(link.to, link.from);
        }
    }

    [[nodiscard]] constexpr Name name_of(const Release& link) const noexcept {
        return Name(link.point == question_.links[link.link].to ? "the end of link " : "the start of link ")
               << link.link;
    }

    constexpr void refuse(std::string_view name, std::string_view why) {
        status_ = fail(ErrorCode::bad_start, 0, (Name(InlineText<20>(name).view()) << why).view());
    }

    /// Lets go of the envelope at a release. Gives where the character is once it is clear of the ground, unless that
    /// is in a zone.
    constexpr Optional<Vector3> flood_from(std::uint32_t index, std::string_view name) {
        Release& release = releases_[index];
        if (!release.is_flooded && status_) status_ = check_(release.point, name);
        const Vector3 feet = prober_.step({.position = release.point}, {}, 0).state.position;
        const FacetScene scene(question_.geometry, physique_.agent.frame());
        const Vector3 center = physique_.agent.raised(feet, physique_.agent.radius);
        const bool is_in_zone = prober_.is_at_zone({feet, true}) || scene.encloses(Role::exit, center) ||
                                scene.encloses(Role::avoided, center);
        const bool is_new = !swap_in(release.is_flooded, true);
        if (status_ && is_new && !is_in_zone && !envelope_.release(witnesses_.graph.grid.local(feet), index))
            refuse(name, " has no room to move: move it");
        return status_ && !is_in_zone ? Optional(feet) : std::nullopt;
    }

    /// Lets go of a witness too.
    constexpr void let_go(std::uint32_t index, std::string_view name) {
        const Optional<Vector3> feet = flood_from(index, name);
        if (!status_) return;
        Release& release = releases_[index];
        Flown fall{.outcome = plan_.is_whole ? Outcome::exits : Outcome::fails, .arc = {release.point}};
        // Not by ?:, in which GCC 12 would evaluate the destructor of `arc` twice.
        if (feet) fall = let_fall(prober_, release.point, false);
        if (fall.outcome == Outcome::falls_out) {
            status_ = endless_fall(name);
            return;
        }
        if (!release.entrance && fall.outcome != Outcome::lands && plan_.is_whole)
            return refuse(
                name, fall.outcome == Outcome::exits ? " is in or over an exit: move it" : " finds no ground: move it");
        release.place = witnesses_.place_let_go(release.point, fall);
    }

    constexpr void start_at(std::uint32_t index, std::string_view name) {
        let_go(index, name);
        if (status_) witnesses_.graph.places[releases_[index].place].flags |= Place::start;
    }

    constexpr bool stops() {
        const OpenWalks<>& open = witnesses_.open_walks;
        return limit_.is_reached(witnesses_.graph.size() - open.place_count(),
                                 envelope_.spans.size() + envelope_.tiles().size(), open.node_count());
    }

    constexpr void confirm() {
        const auto stop = [&] { return stops(); };
        const auto is_confirmed = [&](std::uint32_t foothold) {
            return witnesses_.cover.place_of(foothold) != no_index;
        };
        confirmation_.run(is_confirmed, [&](bool in_motion) { return take_links(in_motion); }, stop);
    }

    /// Takes each link whose start the character can touch: standing, or else also `in_motion`.
    constexpr bool take_links(bool in_motion) {
        bool has_found = false;
        const auto cost_of = [&](std::uint32_t place) {
            return witnesses_.graph.place(place).is(Place::exit) ? unbounded : 0.0;
        };
        for (std::uint32_t i = size_of(question_.starts); i < releases_.size() && status_; ++i) {
            Release& release = releases_[i];
            if (release.place != no_index) continue;
            TouchSearch search(prober_, witnesses_.graph, *release.entrance, cost_of);
            std::optional<Touch> touch = search.standing();
            if (!touch && in_motion) touch = search.moving(spots_for(release));
            if (in_motion) release.best_try = search.best_try;
            if (!touch || witnesses_.walking.place_walked_to(touch->place, touch->start) == no_index) continue;
            let_go(i, name_of(release).view());
            has_found = status_ && add_link(witnesses_, release, *touch);
        }
        return has_found;
    }

    constexpr Array<Spot> spots_for(const Release& link) {
        return spots_of(*link.entrance, physique_.agent, columns_, envelope_,
                        [&](Source source) { return origin_of(source); });
    }

    constexpr void add_shortcuts() {
        Shortcuts shortcuts(physique_, witnesses_);
        for (std::uint32_t place = 0, count = witnesses_.graph.size(); place < count && !stops(); ++place)
            shortcuts.add_from(place);
        confirm();
    }

    /// A witness outside the envelope would show a flaw in the bound. It must not make a guard pass.
    constexpr void flood_from_places() {
        for (std::uint32_t place = 0; place < witnesses_.graph.size() && status_; ++place) {
            if (witnesses_.graph.place(place).is(Place::exit)) continue;
            if (witnesses_.open_walks.first_like(place) != place) continue;
            const Array<std::uint32_t>& under = witnesses_.cover.under(witnesses_.graph.place(place));
            if (any_of(under, [&](std::uint32_t one) { return envelope_.arrival_at(one).has_come(); })) continue;
            for (const std::uint32_t foothold : under) envelope_.add_source(foothold);
        }
        confirm();
    }

    /// The leap that a source lies beyond, or no_index if it is confirmed.
    [[nodiscard]] constexpr std::uint32_t leap_of(Source source) const noexcept {
        if (source.is_release) return releases_[source.index].leap;
        return foothold_leaps_.at_or(source.is_tile ? envelope_.reach_over(source.index).seed : source.index, no_index);
    }

    [[nodiscard]] constexpr Origin origin_of(Source source) const noexcept {
        const std::uint32_t leap = leap_of(source);
        return {leap != no_index ? leap | Origin::leap_bit : place_of(source, witnesses_.cover, releases_)};
    }

    /// Adds a leap. Where no try was made, it is short by the whole way.
    constexpr std::uint32_t add_leap(const Leap& best_try, std::uint32_t from, const Vector3& to) {
        leaps_.push_back(best_try.from != no_index
                             ? best_try
                             : Leap{from, to, narrow(distance_between(witnesses_.graph.position(from), to))});
        return size_of(leaps_) - 1;
    }

    constexpr bool admit_in_doubt(std::uint32_t foothold) {
        const Source source = envelope_.arrival_at(foothold).source;
        std::uint32_t leap = leap_of(source);
        if (witnesses_.cover.place_of(foothold) != no_index) return true;
        if (leap == no_index) {
            Cluster& cluster = confirmation_.cluster_of(foothold);
            if (cluster.leap == no_index)
                cluster.leap = add_leap(cluster.best_try, origin_of(source).index(),
                                        witnesses_.graph.grid.world(widen(columns_.footholds[foothold].feet)));
            leap = cluster.leap;
        }
        foothold_leaps_.grown_to(foothold, no_index) = leap;
        return true;
    }

    constexpr void flood_doubt() {
        if (!status_) return;
        for (std::size_t i = 0, count = envelope_.footholds.size(); i < count; ++i) {
            const std::uint32_t foothold = envelope_.footholds[i];
            if (!envelope_.arrival_at(foothold).is_source && admit_in_doubt(foothold)) envelope_.add_source(foothold);
        }
        for (bool goes_on = true;
             goes_on && envelope_.flood([&](std::uint32_t foothold) { return admit_in_doubt(foothold); },
                                        [&] { return stops(); });) {
            goes_on = false;
            for (std::uint32_t i = 0; i < releases_.size(); ++i) {
                Release& link = releases_[i];
                const Array<Spot> spots = link.is_flooded ? Array<Spot>{} : spots_for(link);
                if (spots.empty()) continue;
                const Origin origin = spots.front().origin;
                link.leap =
                    origin.is_leap() ? origin.index() : add_leap(link.best_try, origin.index(), spots.front().feet);
                flood_from(i, name_of(link).view());
                goes_on = true;
            }
        }
    }

    /// Ground in doubt is no trap if the character, put there, gets out.
    constexpr void find_traps() {
        const auto stop = [&] { return stops(); };
        for (const bool edges : {false, true}) {
            for (std::size_t i = 0; i < envelope_.footholds.size() && witnesses_.walk_on(stop); ++i) {
                const std::uint32_t index = envelope_.footholds[i];
                if (witnesses_.cover.place_of(index) == no_index && edges == columns_.footholds[index].is_edge())
                    put_on(index, edges);
            }
        }
        if (!witnesses_.walk_on(stop)) return;
        // Each has an envelope of its own, so they take turns to exist.
        const auto settle_all = [&](auto&& search) {
            for (std::uint32_t place = 0; place < witnesses_.graph.size() && !stops(); ++place) search.settle(place);
        };
        settle_all(Traps(physique_, witnesses_, releases_, question_.depths.bottom));
        settle_all(Escapes(physique_, witnesses_, releases_, question_.depths.bottom));
    }

    constexpr void put_on(std::uint32_t index, bool is_edge) {
        const Foothold foothold = columns_.footholds[index];
        const Grid& grid = witnesses_.graph.grid;
        const Vector3 feet = grid.world(widen(foothold.feet) + Double3{0, physique_.capsule.gap, 0});
        // From an edge it can let itself off. What it then falls on is in the envelope too, and is judged by itself.
        const Double3 outward = physique_.agent.horizontal_way(grid.world(widen(foothold.aim)), feet);
        if (is_edge && let_fall(prober_, feet, true, narrow(unit(outward) / 4)).outcome != Outcome::falls_out) return;
        const Flown fall = let_fall(prober_, feet, true);
        if (fall.outcome != Outcome::lands || distance_between(fall.end.feet, feet) > physique_.agent.radius) return;
        witnesses_.cover.assign(index, witnesses_.walking.place_at(fall.end), walk_settings.rim_cover);
    }

    constexpr void add_reach(Findings& found, std::uint32_t index) {
        const Span& span = columns_.spans[index];
        const Reach highest = envelope_.reach_in(index);
        Origin origin = origin_of(highest.source);
        const bool is_from_below = !highest.source.is_release && !highest.source.is_tile &&
                                   cells_across(columns_.spans[columns_.foothold_spans[highest.source.index]].cell -
                                                span.cell) <= walk_settings.floor_cover;
        if (origin.is_place() && is_from_below) origin = {};
        found.runs.push_back({span.cell, 1, span.low, round_up(head_height(physique_.agent, span, highest)), origin});
    }

    [[nodiscard]] constexpr float head_over(std::uint32_t tile) const noexcept {
        return round_up(double{envelope_.reach_over(tile).top} + physique_.agent.height);
    }

    constexpr void add_reach_over(Findings& found, std::uint32_t tile) {
        const Source source = envelope_.reach_over(tile).source;
        Origin origin = origin_of(source);
        if (origin.is_place() && source.is_tile && source.index == tile) origin = {};
        const OpenGround<>& ground = columns_.open_ground;
        found.tiles.push_back({ground.position_of(tile), 1, ground[tile].low, head_over(tile), origin});
    }

    constexpr void finish(Findings& found) {
        for (const std::uint32_t tile : envelope_.tiles()) {
            if (const std::uint32_t leap = leap_of({.index = tile, .is_tile = true}); leap != no_index)
                found.doubts.push_back({witnesses_.cover.place_in(tile), leap, tile_cells * tile_cells});
        }
        for (const std::uint32_t index : envelope_.footholds) {
            const Foothold& foothold = columns_.footholds[index];
            const std::uint32_t leap = leap_of({index}), place = witnesses_.cover.place_of(index);
            if (leap == no_index) continue;
            const bool is_floor =
                foothold.footing == Footing::floor && columns_.tile_under(columns_.foothold_spans[index]) == no_index;
            found.doubts.push_back({place, leap, is_floor ? 1U : 0U});
        }
        for (const std::uint32_t span : envelope_.spans) {
            if (!columns_.spans[span].is_bottomless() || found.leak.exists()) continue;
            const Reach reach = envelope_.reach_in(span);
            const PlanPoint center = columns_.area_of(columns_.spans[span].cell).center();
            const Origin origin = origin_of(reach.source);
            found.leak.position =
                witnesses_.graph.grid.world({center.x, lesser<double>(reach.top, columns_.spans[span].high), center.z});
            found.leak.leap = confirmation_.best_leak().from == no_index && origin.is_leap()
                                  ? origin.index()
                                  : add_leap(confirmation_.best_leak(), origin.index(), found.leak.position);
        }
        if (question_.region.exists() && question_.region.is_exit == 0) found.departure = find_departure();
        found.leaps = std::move(leaps_);
    }

    /// The envelope leaves a region by a link, by its edge, or by a fall that may drift under that.
    [[nodiscard]] constexpr Flaw find_departure() const noexcept {
        const Grid& grid = witnesses_.graph.grid;
        const auto departure = [&](Origin origin, const Vector3& position) {
            const std::uint32_t from = origin.is_leap() ? leaps_[origin.index()].from : origin.bits;
            return Flaw{.place = from != no_index ? from : releases_[0].place, .position = position};
        };
        for (const std::uint32_t index : envelope_.spans) {
            const Span& span = columns_.spans[index];
            const Reach reach = envelope_.reach_in(index);
            const PlanPoint center = columns_.area_of(span.cell).center();
            const Double3 feet{center.x, lesser<double>(reach.top, span.high), center.z};
            if (span.low < question_.depths.bottom || is_beyond(question_.region, feet, physique_.cell_width))
                return departure(origin_of(reach.source), grid.world(feet));
        }
        for (const Release& link : releases_) {
            if (link.is_flooded && is_beyond(question_.region, grid.local(link.point)))
                return departure({}, link.point);
        }
        return {};
    }

    const Expedition& plan_;
    const Question& question_;
    const Check& check_;
    Physique physique_;
    Prober<P> prober_;
    Columns<> columns_{physique_, question_.geometry, is_spacious(question_.agent, question_.geometry)};
    Envelope<> envelope_{physique_, columns_, question_.depths.bottom};
    Witnesses<P> witnesses_{prober_, physique_, columns_};
    /// The starts, and then the ends of the links.
    Array<Release> releases_;
    Confirmation<P> confirmation_{witnesses_, envelope_, releases_};
    Array<Leap> leaps_;
    Chunks<std::uint32_t> foothold_leaps_;
    WorkLimit limit_{question_.max_places, plan_.progress};
    MaybeError& status_ = limit_.status;
};

/// Explores, and writes the map once the explorer's memory is free again.
template <Provider P, ReleaseCheck Check>
constexpr std::expected<WalkMapStorage, Error> make_map(const P& provider, const Character& character,
                                                        const Expedition& plan, const Check& check,
                                                        ArrayView<const Name> names) {
    PlaceGraph<> graph{plan.question.agent};
    Findings found{plan.question, graph};
    if (const MaybeError status = Explorer(provider, character, plan, check).run(names, found, graph); !status)
        return std::unexpected(status.error());
    return write_map(found);
}

}  // namespace kiln::detail
