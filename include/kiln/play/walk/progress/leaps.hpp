#pragma once

// Finds the first hop without a witness on the envelope's way to something.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/walk/progress/pursuit.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// What sure ways get to, in any state.
struct SureGround {
    /// For each area, the first node in it, or no_index.
    Numbers nodes;
    /// The zones that they touch.
    Bits zones{};
};

/// Of the last search.
constexpr SureGround sure_ground(Pursuit& pursuit) {
    const Ways& ways = pursuit.field.ways;
    SureGround ground{Numbers(pursuit.field.areas.all.size(), no_index)};
    for (const std::uint32_t node : pursuit.sure.visited) {
        if (ground.nodes[pursuit.sure.area_number(node)] != no_index) continue;
        ground.nodes[pursuit.sure.area_number(node)] = node;
        for (const Transit& transit : pursuit.sure.area(node).transits)
            ground.zones |= ways.set(ways.all[transit.ways[0]].terms.zones);
    }
    return ground;
}

class LeapFinder {
public:
    constexpr LeapFinder(Pursuit& pursuit, const BoundSearch& bound, const SureGround& ground) noexcept
        : pursuit_(pursuit), field_(pursuit.field), floods_(pursuit.floods), bound_(bound), ground_(ground) {}

    [[nodiscard]] constexpr std::uint32_t node_at(std::uint32_t place) const noexcept {
        const std::uint32_t area = place != no_index ? field_.areas.of(place) : no_index;
        return area != no_index ? ground_.nodes[area] : no_index;
    }

    /// The sure place that is nearest to a point.
    [[nodiscard]] constexpr std::uint32_t nearest_place(const Vector3& point) const noexcept {
        Pair<double, std::uint32_t> nearest{unbounded, no_index};
        for (std::uint32_t place = 0; place < field_.graph.size(); ++place) {
            if (node_at(place) != no_index && !field_.graph.place(place).is(Place::exit))
                nearest = lesser(nearest, {distance_between(field_.graph.position(place), point), place});
        }
        return nearest.second;
    }

    /// On the way to a flood, if any. With none, it begins on sure ground.
    constexpr Optional<Leap> before(std::uint32_t last) {
        Numbers chain;
        for (std::uint32_t flood = last; flood != no_index;
             flood = bound_.leads_to.at_or(floods_.all[flood].outset, no_index))
            chain.push_back(flood);
        for (std::size_t i = chain.size(); i-- > 1;) {
            const Outset& next = floods_.outsets[floods_.all[chain[i - 1]].outset];
            if (next.place != no_index && node_at(next.place) == no_index)
                return to_sector(chain[i], floods_.all[chain[i - 1]].outset);
            if (next.rule != no_index && !ground_.zones.has(field_.logic.rules[next.rule].zone))
                return to_zone(chain[i], next.rule);
        }
        return std::nullopt;
    }

    /// Within a flood, on the way to the foothold that is nearest to a point.
    constexpr Leap to_point(std::uint32_t flood, const Vector3& point) {
        return to_foothold(flood, [&](std::uint32_t foothold) { return distance_between(feet_of(foothold), point); });
    }

    /// The same, to the zone of a rule.
    constexpr Leap to_zone(std::uint32_t flood, std::uint32_t rule) {
        return to_span(flood, [&](std::uint32_t span) {
            return any_of(field_.targets, [&](const RuleTarget& target) {
                return target.rule == rule && overlap(target.reach, field_.feet_in(field_.envelope, span));
            });
        });
    }

    /// The same, out of the level.
    constexpr Leap to_void(std::uint32_t flood) {
        return to_span(flood, [&](std::uint32_t span) { return field_.columns.spans[span].is_bottomless(); });
    }

private:
    [[nodiscard]] constexpr Vector3 feet_of(std::uint32_t foothold) const noexcept {
        return field_.graph.grid.world(widen(field_.columns.footholds[foothold].feet));
    }

    constexpr void flood_again(std::uint32_t flood) {
        floods_.run(floods_.all[flood].outset, floods_.all[flood].shown);
    }

    constexpr Leap to_sector(std::uint32_t flood, std::uint32_t sector) {
        return to_foothold(flood,
                           [&](std::uint32_t foothold) { return floods_.sector_of(foothold) == sector ? 0.0 : 1.0; });
    }

    template <Callable<std::uint32_t> Miss>
    constexpr Leap to_foothold(std::uint32_t flood, const Miss& miss) {
        flood_again(flood);
        const Numbers& all = field_.envelope.footholds;
        if (all.empty()) return measured(no_index, middle_of(floods_.all[flood].box));
        const std::uint32_t foothold = *least_by(all, miss);
        return traced(field_.envelope.arrival_at(foothold).source, feet_of(foothold));
    }

    template <Predicate<std::uint32_t> Test>
    constexpr Leap to_span(std::uint32_t flood, const Test& test) {
        flood_again(flood);
        const auto span = find_if(field_.envelope.spans, test);
        if (span == field_.envelope.spans.end()) return measured(no_index, middle_of(floods_.all[flood].box));
        const BoxCore feet = field_.feet_in(field_.envelope, *span);
        return traced(field_.envelope.reach_in(*span).source,
                      middle_of({{feet.low.x, feet.high.y, feet.low.z}, feet.high}));
    }

    [[nodiscard]] constexpr Vector3 middle_of(const BoxCore& box) const noexcept {
        return field_.graph.grid.world({(box.low.x + box.high.x) / 2, box.high.y, (box.low.z + box.high.z) / 2});
    }

    /// Goes back from the source of a hop, until that is on sure ground.
    constexpr Leap traced(Source source, Vector3 to) {
        for (; !source.is_release && source.index != no_index;
             source = field_.envelope.arrival_at(source.index).source) {
            std::uint32_t place = field_.witnesses.cover.place_of(source.index);
            const Vector3 feet = feet_of(source.index);
            if (node_at(place) == no_index) place = field_.graph.nearest(feet, field_.agent.radius);
            if (node_at(place) != no_index) return measured(place, to);
            to = feet;
        }
        return measured(no_index, to);
    }

    /// The character tries it, to see how near it gets.
    constexpr Leap measured(std::uint32_t from, const Vector3& to) {
        Leap leap{from != no_index ? from : nearest_place(to), to, math::largest};
        field_.ways.show(pursuit_.sure.poses(node_at(leap.from)));
        for (int variation = 0; variation < walk_settings.first_tries; ++variation) {
            const Attempt tried =
                field_.witnesses.attempt(field_.witnesses.suggester.direct(leap.from, to, to), variation);
            leap.shortfall = lesser(leap.shortfall, narrow(tried.flown.miss));
        }
        return leap;
    }

    Pursuit& pursuit_;
    Playfield& field_;
    Floods& floods_;
    const BoundSearch& bound_;
    const SureGround& ground_;
};

}  // namespace kiln::detail
