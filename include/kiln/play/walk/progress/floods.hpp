#pragma once

// The envelope of a level whose gates move, in parts. Each part is a flood from one outset, which ends at the sectors:
// large pieces of ground that no gate comes near. It holds for all poses that agree on those which it came near.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/sectors.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// Feet over a cell, in the middle of some flight that gets no higher than `top`.
struct Seed {
    GridCell cell;
    float low, high, top;

    friend constexpr auto operator<=>(const Seed&, const Seed&) noexcept = default;
};

/// Where a flood begins: a sector, or wherever the character is when something happens.
struct Outset {
    std::uint32_t sector = no_index;
    Array<Seed> seeds{};
    /// If its seeds have been thrown: how much faster they go sideways, and how fast they may rise.
    Optional<Throw> thrown{};
    /// One of a sector's places, or the rule whose zone it has touched.
    std::uint32_t place = no_index, rule = no_index;
    Numbers floods{};
};

struct Flooded {
    /// A zone that it may touch. It has an outset if the rule needs one.
    struct Contact {
        std::uint32_t rule, outset;
    };

    std::uint32_t outset;
    /// The poses that it came near, and those of them that were there.
    Bits looked{}, shown{};
    /// The outsets of the sectors that it gets to.
    Numbers sectors{};
    Array<Contact> contacts{};
    /// The other ground that it gets to: places, and footholds that no place stands for in every state.
    Numbers places{}, footholds{};
    /// In the grid's frame: round its feet, and round where it can shoot from, if there is anything to shoot.
    BoxCore box = core_of(empty_box);
    Array<BoxCore> eyes{};
    /// A span that it gets to and that has no bottom.
    std::uint32_t leak = no_index;
    /// Whether something stands where one of its seeds is.
    bool is_cut_off = false;
};

class Floods {
public:
    Chunks<Outset> outsets;
    Chunks<Flooded> all;
    /// The highest that the head gets in each span, in any of them.
    Chunks<float> heads;

    constexpr explicit Floods(Playfield& field)
        : field_(field), logic_(field.logic), agent_(field.agent), columns_(field.columns) {}

    /// Where a character is let go, with a velocity.
    constexpr std::uint32_t outset_at(const Vector3& feet, const Vector3& velocity) {
        const Throw thrown = throw_of(agent_, velocity);
        // The mover puts it clear of whatever it is a little in.
        const Double3 point = field_.graph.grid.local(feet);
        const Double3 slack{agent_.radius, agent_.radius, agent_.radius};
        const bool is_clear = columns_.span_at(point, agent_.precision_at(feet)) != no_index;
        const Double3 half = is_clear ? Double3{0, agent_.precision_at(feet), 0} : slack;
        return outsets.add({.seeds = seeds_in({point - half, point + half}, thrown), .thrown = thrown});
    }

    /// Where a teleporter sends it.
    constexpr std::uint32_t outset_by(std::uint32_t index) {
        if (thrown_outsets_.grown_to(index, no_index) == no_index) {
            thrown_outsets_[index] = outset_at(*logic_.rules[index].to, *logic_.rules[index].velocity);
            outsets[thrown_outsets_[index]].rule = index;
        }
        return thrown_outsets_[index];
    }

    /// The flood from an outset, among some poses.
    constexpr std::uint32_t from(std::uint32_t outset, const Bits& poses) {
        Numbers& known = outsets[outset].floods;
        for (std::size_t i = known.size(); i-- > 0;) {
            if ((poses & all[known[i]].looked) != all[known[i]].shown) continue;
            swap_items(known[i], known.back());
            return known.back();
        }
        known.push_back(all.add(run(outset, poses)));
        return known.back();
    }

    /// Floods afresh, and leaves the playfield's envelope as that ends.
    constexpr Flooded run(std::uint32_t outset, const Bits& poses) {
        Flooded flood = begin(outset, poses);
        spread(flood, outset);
        sort_unique(flood.places);
        flood.looked = columns_.poses.take_notes();
        flood.shown = poses & flood.looked;
        return flood;
    }

    /// Gives its footholds. It is one flood from several outsets, which no sector ends. `touches(contact)` may add to
    /// the list.
    template <Callable<const Flooded::Contact&> Touches>
    constexpr Numbers run_together(Numbers& some, const Bits& poses, const Touches& touches) {
        Flooded flood = begin(no_index, poses);
        for (std::size_t next = 0; next < some.size();) {
            while (next + 1 < some.size()) sow(flood, outsets[some[next++]]);
            spread(flood, some[next++]);
            for (const Flooded::Contact& contact : swap_in(flood.contacts, {})) touches(contact);
        }
        return std::move(flood.footholds);
    }

    /// Gives the large areas that are new their sectors.
    constexpr void add_sectors() { sectors_.add(); }

    /// The outset of the sector that has a foothold, or no_index.
    constexpr std::uint32_t sector_of(std::uint32_t foothold) {
        const std::uint32_t sector = sectors_.of(foothold);
        if (sector == no_index) return no_index;
        std::uint32_t& outset = sector_outsets_.grown_to(sector, no_index);
        if (outset == no_index) outset = outsets.add({.sector = sector, .place = sectors_.place_in(sector)});
        return outset;
    }

    /// The place that stands for a foothold whatever the poses are, or no_index.
    [[nodiscard]] constexpr std::uint32_t owner_of(std::uint32_t foothold) const noexcept {
        const std::uint32_t place = field_.witnesses.cover.place_of(foothold);
        const bool is_fixed = place < field_.ways.sites.size() && field_.ways.sites[place].terms.forbidden == 0 &&
                              columns_.spans[columns_.foothold_spans[foothold]].poses == 0;
        return is_fixed ? place : no_index;
    }

private:
    constexpr Flooded begin(std::uint32_t outset, const Bits& poses) {
        columns_.poses.show(poses);
        columns_.poses.take_notes();
        field_.envelope.clear();
        return {outset};
    }

    constexpr void sow(Flooded& flood, const Outset& outset) {
        if (outset.sector != no_index)
            sectors_.for_each_foothold(outset.sector, [&](std::uint32_t foothold) {
                if (outset.place == no_index) list(flood, foothold);
                field_.envelope.add_source(foothold);
            });
        if (!outset.thrown) return sow(flood, outset.seeds, field_.envelope);
        fly(flood, *outset.thrown, [&] { sow(flood, outset.seeds, thrown_); });
    }

    constexpr void spread(Flooded& flood, std::uint32_t outset) {
        Envelope<>& envelope = field_.envelope;
        sow(flood, outsets[outset]);
        const auto goes_on_from = [&](std::uint32_t foothold) { return arrive(flood, foothold); };
        const auto is_anothers = [&](std::uint32_t foothold) {
            return flood.outset != no_index && sector_of(foothold) != no_index && sector_of(foothold) != flood.outset;
        };
        while (envelope.flood(
                   goes_on_from, [&] { return field_.stops(envelope.spans.size()); }, is_anothers) &&
               !carried_.empty())
            jump_off_sliders(flood);
        take_in(flood, envelope, std::nullopt);
    }

    [[nodiscard]] constexpr Array<Seed> seeds_in(const BoxCore& box, const Throw& thrown) const {
        Array<Seed> seeds;
        const double top = box.high.y + squared(thrown.upward) / (2.0 * agent_.gravity);
        for_each_cell(columns_.cell_of(box.low), columns_.cell_of(box.high), [&](GridCell cell) {
            seeds.push_back({cell, round_down(box.low.y), round_up(box.high.y), round_up(top)});
        });
        return seeds;
    }

    constexpr void sow(Flooded& flood, const Array<Seed>& seeds, Envelope<>& envelope) {
        for (const Seed& seed : seeds) {
            bool has_room = false;
            for (const std::uint32_t index : columns_.spans_in(seed.cell)) {
                if (columns_.spans[index].low > seed.high || columns_.spans[index].high < seed.low) continue;
                envelope.resume(index, seed.top, 0);
                has_room = true;
            }
            columns_.note_poses(seed.cell, {seed.low, seed.high});
            flood.is_cut_off = flood.is_cut_off || !has_room;
        }
    }

    /// Follows thrown flights until they land, and goes on from there as usual.
    template <Callable Begin>
    constexpr void fly(Flooded& flood, const Throw& thrown, const Begin& begin) {
        Agent agent = agent_;
        agent.speed = narrow(field_.physique.allow.speed + thrown.sideways);
        agent.crouch_speed = agent.speed;
        agent.jump_speed = thrown.upward;
        physique_ = {agent};
        thrown_.clear();
        begin();
        thrown_.flood([](std::uint32_t /*foothold*/) { return false; },
                      [&] { return field_.stops(thrown_.spans.size()); });
        for (const std::uint32_t foothold : thrown_.footholds) {
            if (!field_.envelope.arrival_at(foothold).is_source && arrive(flood, foothold))
                field_.envelope.add_source(foothold);
        }
        take_in(flood, thrown_, thrown);
    }

    /// A character keeps the velocity of the floor that it leaves.
    constexpr void jump_off_sliders(Flooded& flood) {
        Numbers rest = swap_in(carried_, {});
        while (!rest.empty()) {
            const Throw thrown = throw_at(rest.back());
            Numbers alike;
            erase_if(rest, [&](std::uint32_t foothold) {
                return throw_at(foothold) == thrown && (alike.push_back(foothold), true);
            });
            if (!thrown.exists()) continue;
            fly(flood, {thrown.sideways, round_up(double{thrown.upward} + agent_.jump_speed)}, [&] {
                for (const std::uint32_t foothold : alike) thrown_.add_source(foothold);
            });
        }
    }

    [[nodiscard]] constexpr Throw throw_at(std::uint32_t foothold) const {
        const Bits near_it = columns_.poses.set(columns_.spans[columns_.foothold_spans[foothold]].poses);
        Throw thrown;
        (near_it & columns_.poses.shown()).for_each([&](std::uint32_t pose) {
            const std::uint32_t slider = logic_.slider_of(pose);
            if (pose < logic_.first_zone && pose == logic_.sliders[slider].first_pose + Slider::loose)
                thrown.include(field_.scenery.throw_from(slider));
        });
        return thrown;
    }

    /// Gives whether the flood goes on from there.
    constexpr bool arrive(Flooded& flood, std::uint32_t index) {
        if (const std::uint32_t sector = flood.outset != no_index ? sector_of(index) : no_index; sector != no_index) {
            if (sector != flood.outset && !has_item(flood.sectors, sector)) flood.sectors.push_back(sector);
            return false;
        }
        if (field_.envelope.arrival_at(index).is_source) return false;
        list(flood, index);
        return true;
    }

    constexpr void list(Flooded& flood, std::uint32_t index) {
        const Foothold& foothold = columns_.footholds[index];
        if (foothold.is_carried) carried_.push_back(index);
        if (const std::uint32_t place = owner_of(index); place != no_index) {
            if (flood.places.empty() || flood.places.back() != place) flood.places.push_back(place);
        } else if (!foothold.is_edge()) {
            // From an edge it can let itself off. What it then falls on is in the envelope too.
            flood.footholds.push_back(index);
        }
    }

    constexpr void take_in(Flooded& flood, const Envelope<>& envelope, const Optional<Throw>& thrown) {
        BoxCore box = core_of(empty_box);
        for (const std::uint32_t index : envelope.spans) {
            const Span& span = columns_.spans[index];
            box = joined(box, field_.feet_in(envelope, index));
            float& head = heads.grown_to(index, -math::largest);
            head = greater(head, round_up(head_height(agent_, span, envelope.reach_in(index))));
            if (span.is_bottomless() && flood.leak == no_index) flood.leak = index;
        }
        flood.box = joined(flood.box, box);
        if (flood.outset != no_index && has_shots_) add_eyes(flood, envelope);
        for (const RuleTarget& target : field_.targets) {
            if (logic_.rules[target.rule].needs.empty() && !logic_.rules[target.rule].is_live) continue;
            if (overlap(box, target.reach)) touch(flood, envelope, thrown, target);
        }
    }

    /// Cells are joined into boxes that are too narrow to have both sides of a wall in them.
    constexpr void add_eyes(Flooded& flood, const Envelope<>& envelope) const {
        const std::size_t first = flood.eyes.size();
        CellTable<> blocks;
        for (const std::uint32_t span : envelope.spans) {
            BoxCore eye = field_.feet_in(envelope, span);
            eye.low.y = greater<double>(eye.low.y, field_.depths.bottom) + agent_.crouch_height - agent_.radius;
            eye.high.y += agent_.height - agent_.radius;
            const GridCell cell = columns_.spans[span].cell, block{cell.row >> 2, cell.column >> 2};
            const std::uint32_t known = blocks.find(block, [&](std::uint32_t index) {
                return flood.eyes[first + index].low.y <= eye.high.y && flood.eyes[first + index].high.y >= eye.low.y;
            });
            if (known != no_index) {
                flood.eyes[first + known] = joined(flood.eyes[first + known], eye);
            } else {
                blocks.add(block);
                flood.eyes.push_back(eye);
            }
        }
    }

    /// Whether it matters to the rest of the play where the character is when a rule fires.
    [[nodiscard]] constexpr bool needs_outset(const Rule& rule) const {
        const auto lasts_on = [&](std::uint32_t fact) {
            return !logic_.timed.has(fact) || !logic_.readers[fact].empty();
        };
        return rule.is_live && !rule.stops() && !rule.velocity && (!rule.takes.empty() || any_of(rule.gives, lasts_on));
    }

    constexpr void touch(Flooded& flood, const Envelope<>& envelope, const Optional<Throw>& thrown,
                         const RuleTarget& target) {
        const Rule& rule = logic_.rules[target.rule];
        const bool is_sown = flood.outset != no_index && needs_outset(rule), wants_all = is_sown || rule.launches();
        if (!wants_all && find_by(flood.contacts, &Flooded::Contact::rule, target.rule) != flood.contacts.end()) return;
        Numbers spans;
        bool touches = false;
        for (std::size_t i = 0; i < envelope.spans.size() && (wants_all || !touches); ++i) {
            if (!overlap(field_.feet_in(envelope, envelope.spans[i]), target.reach)) continue;
            const Span& span = columns_.spans[envelope.spans[i]];
            const double head = head_height(agent_, span, envelope.reach_in(envelope.spans[i]));
            if (!target.open.spot_in(columns_.area_of(span.cell), span.low, head)) continue;
            touches = touches || target.walled.spot_in(columns_.area_of(span.cell), span.low, head);
            spans.push_back(envelope.spans[i]);
        }
        if (!touches) return;
        flood.contacts.push_back({target.rule, rule.launches() ? number_of(launched(spans, target))
                                               : is_sown       ? number_of(resumed(spans, target, envelope, thrown))
                                                               : no_index});
    }

    /// The feet of a span that are in a zone, and in a flight that can rise by so much more, up to a top.
    [[nodiscard]] constexpr Seed seed_in(const Span& span, const RuleTarget& target, double rise, double top) const {
        const double high = lesser(lesser<double>(span.high, top), target.reach.high.y);
        return {span.cell, round_down(greater<double>(span.low, target.reach.low.y)), round_up(high),
                round_up(raised_to_step(lesser(top, high + rise), agent_.radii(walk_settings.ground_precision)))};
    }

    /// It goes on as it was, from the spans in which it touches a zone.
    [[nodiscard]] constexpr Outset resumed(const Numbers& spans, const RuleTarget& target, const Envelope<>& envelope,
                                           const Optional<Throw>& thrown) const {
        Outset outset{.thrown = thrown, .rule = target.rule};
        const double rise = squared(thrown ? thrown->upward : agent_.jump_speed) / (2.0 * agent_.gravity);
        for (const std::uint32_t span : spans)
            outset.seeds.push_back(
                seed_in(columns_.spans[span], target, rise + agent_.step_height, envelope.reach_in(span).top));
        return outset;
    }

    /// A launcher keeps up the velocity in all of its zone that those spans lead to, and the character may jump there.
    constexpr Outset launched(const Numbers& spans, const RuleTarget& target) {
        Outset outset{.thrown = throw_of(agent_, *logic_.rules[target.rule].velocity), .rule = target.rule};
        outset.thrown->upward = greater(outset.thrown->upward, agent_.jump_speed);
        queue_.start_at(spans[0]);
        for (const std::uint32_t span : spans) queue_.add(span);
        for (std::size_t i = 0; i < queue_.spans.size(); ++i) {
            const Span& span = columns_.spans[queue_.spans[i]];
            outset.seeds.push_back(
                seed_in(span, target, squared(outset.thrown->upward) / (2.0 * agent_.gravity), endless));
            for (const std::uint32_t number : columns_.portals_of(queue_.spans[i])) {
                const Portal portal = columns_.portals[number];
                if (target.open.spot_in(columns_.area_of(columns_.spans[portal.to].cell), portal.low,
                                        portal.high + agent_.height))
                    queue_.add(portal.to);
            }
        }
        return outset;
    }

    /// Floods that differ only far from a zone share an outset there.
    constexpr std::uint32_t number_of(Outset outset) {
        sort(outset.seeds);
        Numbers& known = touch_outsets_.grown_to(outset.rule);
        for (const std::uint32_t other : known) {
            if (outsets[other].seeds == outset.seeds && outsets[other].thrown == outset.thrown) return other;
        }
        known.push_back(outsets.add(outset));
        return known.back();
    }

    Playfield& field_;
    const Logic& logic_;
    const Agent& agent_;
    Columns<>& columns_;
    bool has_shots_ = any_of(logic_.rules, [](const Rule& rule) { return rule.shot != nullptr; });
    /// For a character that has been thrown.
    Physique physique_{agent_};
    Envelope<> thrown_{physique_, columns_, field_.depths.bottom};
    Sectors sectors_{field_};
    SpanQueue<> queue_;
    Chunks<std::uint32_t> sector_outsets_;
    /// For each rule, the outset that it throws from and those at which it is touched.
    Chunks<std::uint32_t> thrown_outsets_;
    Chunks<Numbers> touch_outsets_;
    /// The footholds on sliders that the flood in hand has yet to be thrown from.
    Numbers carried_;
};

}  // namespace kiln::detail
