#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/funnel.hpp>
#include <kiln/play/walk/routes/strides.hpp>
#include <kiln/play/walk/witness/follow.hpp>

#include <cstddef>
#include <cstdint>

// Turns steps into waypoints.

namespace kiln::detail {

/// In radii, how early a walker turns to the next waypoint in the open.
inline constexpr double open_leeway = 0.5;
/// The same at the start of a way in the open. No point is this far from a node, so a walker never turns back to one.
inline constexpr double joining_leeway = 0.75;

/// The end of a plain walk. `is_clear` says whether it is away from zones and gates.
constexpr Waypoint waypoint_at(const Agent& agent, const Place& end, bool is_clear) noexcept {
    constexpr std::uint32_t tight = Place::by_ledge | Place::by_exit | Place::overhangs | Place::by_step;
    return {.position = end.position,
            .move = end.is(Place::swimming)  ? Move::swim
                    : end.is(Place::cramped) ? Move::crouch
                                             : Move::walk,
            .crouched = end.is(Place::cramped),
            .aim = end.position,
            .leeway = narrow(agent.radii(is_clear && (end.flags & tight) == 0 ? open_leeway : tight_leeway)),
            .in_air = end.is(Place::in_air)};
}

/// The end of a flight, of a walk, or of a line that stands for plain walks. A hop from a place to itself is for a
/// walker who is beside that place.
template <Lazy = {}>
constexpr Waypoint waypoint_after(const NavReader& map, std::uint32_t from, Hop hop, bool is_clear) noexcept {
    const Place end = map.place(hop.to);
    const float tight = narrow(map.agent().radii(tight_leeway));
    Waypoint point = waypoint_at(map.agent(), end, is_clear);
    if (hop.flight != no_index) {
        point = map.flight(hop.flight).ending_at(end.position);
        point.leeway = tight;
        point.in_air = end.is(Place::in_air);
    } else if (from == hop.to) {
        const bool is_open = point.leeway > tight && map.is_in_rect(from) && !end.is(Place::by_wall);
        point.leeway = is_open ? narrow(map.agent().radii(joining_leeway)) : tight;
        point.move = point.crouched ? Move::crouch : Move::walk;
    } else if (const Optional<Walk> walk = map.walk_between(from, hop.to)) {
        point.crouched = point.crouched || walk->crouched();
        if (point.crouched && point.move == Move::walk) point.move = Move::crouch;
        if (!walk->is_plain()) point.leeway = tight;
    }
    return point;
}

/// The most leeway at a place that the next hop allows. There may be none.
template <Lazy = {}>
constexpr float leeway_before(const NavReader& map, std::uint32_t from, Hop next) noexcept {
    if (next.flight != no_index) return 0;
    const bool is_plain = next.to != no_index && map.walk_between(from, next.to).value_or({}).is_plain();
    return is_plain ? math::infinity : narrow(map.agent().radii(tight_leeway));
}

/// Adds the waypoints of the shortest line through a corridor, and more where that would leave the ground.
template <Lazy = {}>
class TautLine {
public:
    constexpr TautLine(const NavReader& map, ArrayView<const Step> corridor, Array<Waypoint>& points) noexcept
        : map_(map), corridor_(corridor), points_(points) {}

    constexpr void add_from(std::uint32_t start) {
        const GridCell goal = map_.cell(corridor_.back().to);
        for (Corner apex{map_.cell(start), 0};;) {
            const Corner next = next_corner(map_, corridor_, apex, goal);
            if (next.cell != apex.cell) add_line(apex, next);
            if (next.step + 1 == corridor_.size()) return;
            apex = {next.cell, next.step + 1};
        }
    }

private:
    /// A point of a line.
    struct Sample {
        double share = 0, height = 0;
        std::uint32_t rect = no_index;
    };

    constexpr void add_line(Corner from, Corner to) {
        float low = math::infinity, high = -math::infinity;
        for (std::size_t step = from.step; step <= to.step; ++step) {
            low = lesser(low, map_.rect(corridor_[step].rect).low);
            high = greater(high, map_.rect(corridor_[step].rect).high);
        }
        const Agent& agent = map_.agent();
        if (high - low > agent.radii(route_settings.leg_sag)) add_hills(from, to);
        points_.push_back(waypoint_at(agent, map_.place(map_.node(map_.rect(corridor_[to.step].rect), to.cell)), true));
    }

    constexpr void add_hills(Corner from, Corner to) {
        const Agent& agent = map_.agent();
        const double sag = agent.radii(route_settings.leg_sag), cell_share = 1.0 / cells_across(to.cell - from.cell);
        Sample last{0, agent.rise({}, points_.back().position)};
        Chord chord(0, last.height, sag);
        for (std::size_t step = from.step; step <= to.step; ++step) {
            const NavRect rect = map_.rect(corridor_[step].rect);
            const double end = share_within(rect, from.cell, to.cell);
            while (last.share < end) {
                Sample next{lesser(last.share + mul<double>(rect.even_cells, cell_share), end), 0,
                            corridor_[step].rect};
                const std::uint32_t node = map_.node(rect, cell_between(from.cell, to.cell, next.share));
                next.height = agent.rise({}, map_.position(node));
                if (!chord.extend_to(next.share, next.height)) {
                    add_ground(from.cell, to.cell, last);
                    chord = {last.share, last.height, sag};
                    chord.extend_to(next.share, next.height);
                }
                last = next;
            }
        }
    }

    /// Where a line leaves a rectangle that it meets, or 1 if it ends there.
    static constexpr double share_within(const NavRect& rect, GridCell from, GridCell to) noexcept {
        const auto share_along = [&](std::int32_t GridCell::* axis) {
            const std::int32_t side = to.*axis > from.*axis ? rect.last.*axis : rect.first.*axis;
            return to.*axis == from.*axis ? 1 : static_cast<double>(side - from.*axis) / (to.*axis - from.*axis);
        };
        return lesser(lesser(share_along(&GridCell::row), share_along(&GridCell::column)), 1.0);
    }

    /// Adds the point of a sample, at the height of the four nodes round it.
    constexpr void add_ground(GridCell from, GridCell to, const Sample& sample) {
        const NavRect rect = map_.rect(sample.rect);
        const double row = from.row + mul<double>(to.row - from.row, sample.share),
                     column = from.column + mul<double>(to.column - from.column, sample.share);
        const GridCell corner{
            clamped(static_cast<std::int32_t>(floor_of(row)), rect.first.row, rect.last.row - 1),
            clamped(static_cast<std::int32_t>(floor_of(column)), rect.first.column, rect.last.column - 1)};
        const auto along_row = [&](GridCell west) {
            return point_between(map_.position(map_.node(rect, west)),
                                 map_.position(map_.node(rect, west + GridCell{0, 1})), column - corner.column);
        };
        // It need not be met exactly, since the line goes straight on.
        const std::uint32_t manner = map_.place(map_.node(rect, corner)).flags & (Place::cramped | Place::swimming);
        const Vector3 point = point_between(along_row(corner), along_row(corner + GridCell{1, 0}), row - corner.row);
        points_.push_back(waypoint_at(map_.agent(), {point, manner}, true));
    }

    const NavReader& map_;
    ArrayView<const Step> corridor_;
    Array<Waypoint>& points_;
};

/// Replaces some waypoints by those of a way.
template <Prices P>
constexpr void write_waypoints(const NavReader& map, P& prices, Array<Step>& steps, Array<Waypoint>& points) {
    join_walks(map, prices, steps);
    const auto add = [&](std::uint32_t from, Hop hop) {
        points.push_back(waypoint_after(map, from, hop, prices.price_at(hop.to) > 0));
    };
    const auto prepare = [&](std::uint32_t from, Hop hop) {
        points.back().leeway = lesser(points.back().leeway, leeway_before(map, from, hop));
    };
    points.clear();
    add(steps[0].to, {steps[0].to});
    for (std::size_t i = 1; i < steps.size();) {
        const std::uint32_t from = steps[i - 1].to;
        if (steps[i].rect == no_index) {
            prepare(from, {steps[i].to, steps[i].flight});
            add(from, {steps[i].to, steps[i].flight});
            ++i;
            continue;
        }
        // Where the price changes, or a zone is near, the way bends as the search found it to.
        const std::size_t first = i++;
        const float price = prices.price_on(map.rect(steps[first].rect));
        const auto goes_on = [&](const Step& step) {
            return step.rect != no_index && prices.price_on(map.rect(step.rect)) == price;
        };
        while (price > 0 && i < steps.size() && goes_on(steps[i])) ++i;
        TautLine<>(map, ArrayView(steps).subspan(first, i - first), points).add_from(from);
    }
    prepare(steps.back().to, {});
}

}  // namespace kiln::detail
