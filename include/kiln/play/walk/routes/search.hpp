#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/estimate.hpp>
#include <kiln/play/walk/routes/filter.hpp>
#include <kiln/play/walk/routes/frontier.hpp>
#include <kiln/play/walk/routes/settings.hpp>
#include <kiln/play/walk/routes/steps.hpp>

#include <cstdint>

namespace kiln::detail {

/// Whether a search goes from junction to junction wherever it can, or takes every hop.
enum class Grain : std::uint8_t { coarse, fine };

/// What a search is for.
struct Quest {
    std::uint32_t start = no_index;
    /// It may be no_index, if the search is for the nearest place.
    std::uint32_t goal = no_index;
    Vector3 point{};
    bool or_nearest = false;
};

/// A* (Hart, Nilsson and Raphael, 1968). A coarse search crosses rectangles and follows trails, and takes single hops
/// only near the goal and where its filter has changed something. So it can miss a way only if hops are shut.
template <Lazy = {}>
class RouteSearch {
public:
    /// The estimate may be null.
    constexpr RouteSearch(RouteFilter<>& filter, const Quest& quest, LabelEstimate<>* estimate, Frontier<>& frontier,
                          Array<Step>& steps) noexcept
        : filter_(filter),
          map_(filter.map),
          quest_(quest),
          estimate_(estimate),
          frontier_(frontier),
          steps_(steps),
          goal_root_(quest.goal != no_index ? map_.root_of(quest.goal) : no_index),
          target_(quest.goal != no_index ? map_.position(quest.goal) : quest.point),
          target_cell_(goal_root_ != no_index ? map_.cell(goal_root_) : map_.grid().cell_of(quest.point)),
          greed_(route_settings.greed * filter.least_price) {}

    /// Gives whether it got to the goal, and leaves the way there in the steps. If it is asked to, it otherwise leaves
    /// the way to the nearest place, unless it gave up.
    constexpr bool run(Grain grain, std::size_t most_visits = no_index) {
        frontier_.clear();
        nearest_ = quest_.start;
        least_distance_ = unbounded;
        offer({quest_.start});
        for (std::uint32_t index = frontier_.take(); index != no_index; index = frontier_.take()) {
            const Visit visit = frontier_.visits[index];
            if (visit.vertex == quest_.goal) {
                trace(index);
                return true;
            }
            if (frontier_.visits.size() > most_visits) return false;
            const Hops needed = grain == Grain::fine ? Hops::all : take_long_ways(index, visit);
            if (needed != Hops::none) take_hops(index, visit, needed);
        }
        if (quest_.or_nearest)
            trace(static_cast<std::uint32_t>(find_by(frontier_.visits, &Visit::vertex, nearest_) -
                                             frontier_.visits.data()));
        return false;
    }

private:
    using Visit = Frontier<>::Visit;

    /// What a visit's `via` is the index of, in its two lowest bits. A walk has no_index, which is none of these.
    enum Via : std::uint8_t { by_rect, by_trail, by_flight };

    /// Which of a place's single hops are to be taken.
    enum class Hops : std::uint8_t { none, toward_zones, all };

    static constexpr std::uint32_t via(Via kind, std::uint32_t index) noexcept { return index << 2 | kind; }

    constexpr void offer(const Visit& visit) {
        if (frontier_.would_improve(visit.vertex, visit.cost)) reach(visit);
    }

    constexpr void reach(const Visit& visit) {
        const Place place = map_.place(visit.vertex);
        // A link may be quicker than the straight line.
        double rest = map_.tables.has_shortcuts != 0 ? 0 : distance_between(place.position, target_);
        if (estimate_ != nullptr)
            rest = greater<double>(
                rest, estimate_->from(visit.vertex, (visit.via & 3) == by_rect ? visit.via >> 2 : no_index));
        if (rest > math::largest) return;
        frontier_.improve(visit, narrow(rest * greed_));
        if (!quest_.or_nearest || (place.flags & (Place::in_air | Place::exit)) != 0) return;
        if (const double distance = distance_between(place.position, quest_.point);
            distance < least_distance_ && filter_.is_free(visit.vertex)) {
            nearest_ = visit.vertex;
            least_distance_ = distance;
        }
    }

    constexpr void take_hops(std::uint32_t index, const Visit& from, Hops needed) {
        filter_.for_each_hop(from.vertex, [&](Hop hop, float cost) {
            if (needed == Hops::toward_zones && !filter_.zones.is_near(map_.position(hop.to), 0)) return;
            const std::uint32_t way = hop.flight == no_index ? no_index : via(by_flight, hop.flight);
            if (frontier_.would_improve(hop.to, from.cost + cost) && !filter_.zones.stops(from.vertex, hop))
                reach({hop.to, from.cost + cost, index, way});
        });
    }

    /// Gives the hops that those do not stand for.
    constexpr Hops take_long_ways(std::uint32_t index, const Visit& from) {
        const Vector3 position = map_.position(from.vertex);
        const double depth = map_.agent().radii(route_settings.anchor_reach);
        const bool is_by_end =
            from.vertex == goal_root_ ||
            (quest_.or_nearest && distance_between(position, quest_.point) <= least_distance_ + depth);
        Hops needed = is_by_end ? Hops::all : Hops::none;
        if (map_.is_in_rect(from.vertex)) {
            map_.for_each_rect_of(from.vertex, [&](std::uint32_t number, const NavRect& rect) {
                needed = greater(needed, cross(index, from, number, rect));
            });
        } else if (distance_between(position, target_) <= depth || filter_.disturbs(position, narrow(depth))) {
            needed = Hops::all;
        } else {
            const std::uint32_t next = map_.toward_root(from.vertex);
            offer({next, from.cost + filter_.cost_of_hop(from.vertex, {next}), index});
        }
        const Slice trails = map_.trails_from(from.vertex);
        for (std::uint32_t trail = trails.first; trail < trails.end(); ++trail) {
            if (!follow(index, from, trail)) needed = Hops::all;
        }
        return needed;
    }

    /// Offers the straight lines across a rectangle, which go round a zone by its corners.
    constexpr Hops cross(std::uint32_t index, const Visit& from, std::uint32_t number, const NavRect& rect) {
        const Vector3 start = map_.position(from.vertex);
        const Obstruction<>& zones = filter_.zones;
        const bool is_obstructed = zones.exists() && zones.is_near(rect);
        if (!is_obstructed && from.via == via(by_rect, number)) return Hops::none;
        const float rate = mul(filter_.price_of_ground(rect), rect.slowness);
        if (rate == 0 || (is_obstructed && zones.is_near(start, 0))) return Hops::all;
        const auto go_to = [&](std::uint32_t place) {
            const float to_beat = frontier_.cost_to_beat(place);
            if (to_beat <= from.cost) return;
            const Vector3 end = map_.position(place);
            const float cost = from.cost + mul(narrow(distance_between(start, end)), rate);
            if (cost < to_beat && !(is_obstructed && zones.is_along(rect, start, end)))
                reach({place, cost, index, via(by_rect, number)});
        };
        const auto go_toward = [&](GridCell cell) {
            go_to(map_.node(rect, {clamped(cell.row, rect.first.row, rect.last.row),
                                   clamped(cell.column, rect.first.column, rect.last.column)}));
        };
        for (std::uint32_t doorway = rect.doorways.first; doorway < rect.doorways.end(); ++doorway)
            go_to(map_.place_of(map_.junction_of(doorway)));
        if (quest_.or_nearest || rect.covers(target_cell_)) go_toward(target_cell_);
        if (!is_obstructed) return Hops::none;
        zones.for_each_corner(rect, go_toward);
        return zones.is_near(start, map_.agent().radii(1.5)) ? Hops::toward_zones : Hops::none;
    }

    /// Gives whether the trail is as it was baked.
    constexpr bool follow(std::uint32_t index, const Visit& from, std::uint32_t number) {
        const NavTrail trail = map_.trail(number);
        if (frontier_.cost_to_beat(map_.place_of(trail.to)) <= from.cost) return true;
        float cost = trail.cost;
        bool is_as_baked = true;
        if (filter_.disturbs(map_.position(from.vertex), trail.reach)) {
            steps_.assign(1, {from.vertex});
            add_trail(map_, trail, steps_);
            cost = 0;
            for (std::size_t i = 1; i < steps_.size() && cost <= math::largest; ++i) {
                cost += filter_.cost_of_hop(steps_[i - 1].to, {steps_[i].to, steps_[i].flight});
                is_as_baked = is_as_baked && filter_.price_at(steps_[i].to) > 0;
            }
        }
        if (cost > math::largest) return false;
        offer({map_.place_of(trail.to), from.cost + cost, index, via(by_trail, number)});
        return is_as_baked;
    }

    constexpr void trace(std::uint32_t last) {
        steps_.clear();
        for (std::uint32_t index = last; index != no_index; index = frontier_.visits[index].parent) {
            const Visit& visit = frontier_.visits[index];
            const std::uint32_t kind = visit.via & 3, number = visit.via >> 2;
            if (kind == by_trail) {
                add_trail_backward(map_, map_.trail(number), steps_);
            } else {
                steps_.push_back(
                    {visit.vertex, kind == by_flight ? number : no_index, kind == by_rect ? number : no_index});
            }
        }
        reverse_from(steps_, 0);
        drop_dead_ends(steps_);
    }

    RouteFilter<>& filter_;
    const NavReader& map_;
    Quest quest_;
    LabelEstimate<>* estimate_;
    Frontier<>& frontier_;
    Array<Step>& steps_;
    std::uint32_t goal_root_;
    Vector3 target_;
    GridCell target_cell_;
    double greed_;
    std::uint32_t nearest_ = no_index;
    double least_distance_ = unbounded;
};

}  // namespace kiln::detail
