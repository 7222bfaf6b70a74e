#pragma once

// Finds witnesses for the poses that play gets to. When a gate opens, only the blocks round it are searched again, and
// whatever new ground they lead to.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/playfield.hpp>
#include <kiln/play/walk/witness/confirm.hpp>
#include <kiln/play/walk/witness/hop_search.hpp>
#include <kiln/play/walk/witness/shortcuts.hpp>

#include <cstdint>

namespace kiln::detail {

class Scout {
public:
    constexpr explicit Scout(Playfield& field)
        : field_(field),
          graph_(field.graph),
          ways_(field.ways),
          witnesses_(field.witnesses),
          hops_(field.physique, witnesses_, field.depths.bottom) {}

    /// Notes that the character can be at a place with some poses.
    constexpr void want(std::uint32_t place, const Bits& poses) {
        const std::uint32_t block = block_of(place), view = view_of(block, poses);
        if (place < views_[view].scouted || swap_in(views_[view].is_wanted, true)) return;
        auto errand = find_by(errands_, &Errand::poses, poses);
        if (errand == errands_.end()) errand = errands_.insert(errand, {poses});
        errand->views.push_back(view);
    }

    /// The newest place of an area in each block, which stands for all the others.
    constexpr Numbers newest_of(const Area& area) {
        Numbers newest;
        Registry<Key<1>> blocks;
        for (const std::uint32_t place : area.places) {
            const std::uint32_t number = blocks.number_of({{block_of(place)}});
            if (number == newest.size()) newest.push_back(place);
            newest[number] = greater(newest[number], place);
        }
        return newest;
    }

    /// Searches all that is wanted. Gives whether there was any.
    constexpr bool run() {
        const Array<Errand> errands = swap_in(errands_, {});
        for (const Errand& errand : errands) run(errand);
        return !errands.empty();
    }

    /// Looks for up to so many ways from some places to any that are wanted, and for ways to touch more zones. Gives
    /// whether it found one of the first kind.
    template <Predicate<std::uint32_t> Wanted>
    constexpr bool rescue(const Bits& poses, const Numbers& places, const Wanted& is_wanted, std::size_t most_hops) {
        ways_.show(poses);
        walk_again(places);
        const std::uint32_t known = graph_.size();
        Numbers found;
        const auto is_beyond = [&](std::uint32_t place) {
            return place != no_index && place < known && !has_item(found, field_.areas.of(place)) &&
                   ways_.holds(ways_.sites[place].terms, poses) && is_wanted(place);
        };
        const auto prepare = [&](std::uint32_t foothold) { cover_again(foothold); };
        hops_.begin();
        for (; most_hops > 0 && (hops_.find(places, is_beyond, prepare) || hops_.try_harder(is_beyond)); --most_hops)
            found.push_back(field_.areas.of(hops_.last_landing()));
        ways_.take_in();
        Bits touched;
        for (const std::uint32_t place : places) {
            for (const std::uint32_t way : ways_.sites[place].ways) {
                if (ways_.all[way].is_sure && ways_.holds(ways_.all[way].terms, poses))
                    touched |= ways_.set(ways_.all[way].terms.zones);
            }
        }
        Numbers sorted = places;
        sort(sorted);
        touch_zones(
            hops_.envelope(), (poses | field_.logic.hazards) - touched,
            [&](Source source) { return hops_.member_of(source); },
            [&](std::uint32_t place) { return binary_search(sorted, place); });
        return !found.empty();
    }

private:
    struct Block {
        /// Every pose of the sliders that are near it.
        Bits sliders;
        Numbers places{};
    };

    /// A block with some poses of its sliders.
    struct View {
        /// How many places there were when it was last searched.
        std::uint32_t scouted = 0;
        bool is_wanted = false;
    };

    struct Errand {
        Bits poses;
        Numbers views{};
    };

    constexpr std::uint32_t block_of(std::uint32_t place) {
        const double width = field_.agent.radii(walk_settings.block_width);
        while (blocks_of_places_.size() < graph_.size()) {
            const Double3 feet = graph_.grid.local(graph_.position(size_of(blocks_of_places_)));
            const GridCell cell = cell_at(feet, width), layer = cell_at({feet.y, 0, 0}, width);
            const auto bits = [](std::int32_t index) { return static_cast<std::uint32_t>(index); };
            const std::uint32_t block =
                block_keys_.number_of({{bits(cell.row), bits(cell.column), bits(layer.column)}});
            const Double3 middle = Double3{1.0 * cell.column, 1.0 * layer.column, 1.0 * cell.row} * width;
            if (block == blocks_.size())
                blocks_.add({field_.scenery.sliders_in(grown({middle, middle}, width * 0.75))});
            blocks_[block].places.push_back(size_of(blocks_of_places_));
            blocks_of_places_.push_back(block);
        }
        return blocks_of_places_[place];
    }

    constexpr std::uint32_t view_of(std::uint32_t block, const Bits& poses) {
        const std::uint32_t view =
            view_keys_.number_of({{block, field_.columns.poses.number_of(poses & blocks_[block].sliders)}});
        views_.grown_to(view);
        return view;
    }

    constexpr void run(const Errand& errand) {
        ways_.show(errand.poses);
        const std::uint32_t known = graph_.size();
        block_of(known - 1);
        Numbers places;
        for (const std::uint32_t view : errand.views) {
            for (const std::uint32_t place : blocks_[view_keys_[view][0]].places) {
                if (place >= views_[view].scouted && ways_.holds(ways_.sites[place].terms, errand.poses))
                    places.push_back(place);
            }
        }
        walk_again(places);
        confirm(places, known);
        for (const std::uint32_t view : errand.views) views_[view] = {graph_.size()};
        for (std::uint32_t place = known; place < graph_.size(); ++place) {
            // Only if the block had no older place that has yet to be searched from.
            View& view = views_[view_of(block_of(place), errand.poses)];
            const Numbers& own = blocks_[block_of(place)].places;
            const auto first = lower_bound(own, view.scouted);
            if (first != own.end() && *first >= known) view.scouted = graph_.size();
        }
    }

    constexpr void walk_again(const Numbers& places) {
        for (const bool to_corners : {false, true}) {
            for (const std::uint32_t place : places) {
                if (ways_.sites[place].sliders != 0) witnesses_.walking.spread_from(place, to_corners);
            }
        }
        field_.walk_on();
    }

    /// A column that is new for these poses has footholds that the old places do not stand for yet.
    constexpr void cover_again(std::uint32_t foothold) {
        const Span& span = field_.columns.spans[field_.columns.foothold_spans[foothold]];
        if (witnesses_.cover.place_of(foothold) != no_index || span.epoch == ShownPoses<>::timeless) return;
        const Foothold& own = field_.columns.footholds[foothold];
        const GridCell middle = graph_.grid.cell_of(graph_.grid.world(widen(own.feet)));
        const Heights heights{own.heights.low - field_.agent.radius, own.heights.high + field_.agent.radius};
        graph_.for_each_place_in(middle - GridCell{2, 2}, middle + GridCell{2, 2}, [&](std::uint32_t place) {
            const std::uint32_t epoch = field_.columns.poses.epoch();
            if (heights.contains(graph_.grid.local(graph_.position(place)).y) &&
                swap_in(covered_in_.grown_to(place), epoch) != epoch)
                witnesses_.cover.add(place, graph_.place(place), witnesses_.graph.is_inland(place),
                                     [](std::uint32_t /*new*/) {});
        });
    }

    /// Floods from some places, and from all that are newer than `known`, and tries what that suggests.
    constexpr void confirm(const Numbers& places, std::uint32_t known) {
        Envelope<>& envelope = field_.envelope;
        const auto stop = [&] { return field_.stops(envelope.spans.size()); };
        const auto is_new = [&](std::uint32_t foothold) {
            cover_again(foothold);
            const std::uint32_t place = witnesses_.cover.place_of(foothold);
            return place != no_index && place >= known;
        };
        envelope.clear();
        Numbers shore = places;
        for (std::uint32_t place = known; place < graph_.size(); ++place) shore.push_back(place);
        for (const std::uint32_t place : shore) {
            witnesses_.cover.for_each_near(graph_.place(place), witnesses_.graph.is_inland(place),
                                           [&](std::uint32_t foothold, int cells) {
                                               witnesses_.cover.assign(foothold, place, cells);
                                               envelope.add_source(foothold);
                                           });
        }
        witnesses_.newly_covered.clear();
        const Array<Release> no_releases;
        Confirmation<PlayProvider> confirmation(witnesses_, envelope, no_releases);
        const auto no_links = [](bool /*in_motion*/) { return false; };
        confirmation.run(is_new, no_links, stop);
        Shortcuts<PlayProvider> shortcuts(field_.physique, witnesses_);
        for (std::uint32_t place = known + size_of(shore) - size_of(places); place < graph_.size(); ++place)
            shore.push_back(place);
        for (const std::uint32_t place : shore) {
            const bool is_first = swap_in(has_shortcuts_.grown_to(place), 1) == 0;
            if ((is_first || (place < known && ways_.sites[place].sliders != 0)) && !stop()) shortcuts.add_from(place);
        }
        confirmation.run(is_new, no_links, stop);
        confirmation.try_leaks();
        ways_.take_in();
        touch_zones(
            envelope, ways_.live_zones() - ways_.touched_zones(),
            [&](Source source) { return witnesses_.cover.place_of(source.index); },
            [&](std::uint32_t place) {
                return place >= ways_.sites.size() || ways_.holds(ways_.sites[place].terms, ways_.shown());
            });
    }

    /// Looks for a way to each of some zones that an envelope may touch, from the places that count.
    template <Callable<Source> PlaceOf, Predicate<std::uint32_t> Counts>
    constexpr void touch_zones(const Envelope<>& envelope, const Bits& zones, const PlaceOf& place_of,
                               const Counts& counts) {
        const auto cost_of = [&](std::uint32_t place) {
            return !graph_.place(place).is(Place::exit) && counts(place) ? 0 : unbounded;
        };
        BoxCore all = core_of(empty_box);
        for (const std::uint32_t span : envelope.spans) all = joined(all, field_.feet_in(envelope, span));
        Bits done;
        for (const RuleTarget& target : field_.targets) {
            const std::uint32_t zone = field_.logic.rules[target.rule].zone;
            if (!zones.has(zone) || done.has(zone) || !overlap(all, target.reach)) continue;
            Spots<> spots(field_.agent, target.walled);
            for (const std::uint32_t index : envelope.spans) {
                if (!overlap(field_.feet_in(envelope, index), target.reach)) continue;
                const Span& span = field_.columns.spans[index];
                const Reach reach = envelope.reach_in(index);
                spots.look_in(span.cell, span.low, head_height(field_.agent, span, reach), {place_of(reach.source)});
            }
            const std::optional<Touch> touch =
                TouchSearch(field_.prober, graph_, target.walled, cost_of).moving(spots.all);
            done.set(zone, touch && add_touch(*touch));
        }
        field_.walk_on();
    }

    constexpr bool add_touch(const Touch& touch) {
        if (!touch.flight) return witnesses_.walking.place_walked_to(touch.place, touch.start) != no_index;
        const Attempt tried = witnesses_.attempt(touch.place, {touch.start, *touch.flight});
        return tried.flown.outcome != Outcome::fails && witnesses_.is_sure(tried) && witnesses_.keep(tried, true);
    }

    Playfield& field_;
    PlaceGraph<>& graph_;
    Ways& ways_;
    Witnesses<PlayProvider>& witnesses_;
    HopSearch<PlayProvider> hops_;
    Registry<Key<3>> block_keys_;
    Registry<Key<2>> view_keys_;
    Chunks<Block> blocks_;
    Chunks<View> views_;
    Numbers blocks_of_places_;
    Array<Errand> errands_;
    /// For each place: the epoch in which it last covered, and whether arcs have been followed from it.
    Chunks<std::uint32_t> covered_in_;
    Chunks<std::uint8_t> has_shortcuts_;
};

}  // namespace kiln::detail
