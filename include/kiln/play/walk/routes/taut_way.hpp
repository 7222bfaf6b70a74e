#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/routes/legs.hpp>
#include <kiln/play/walk/routes/search.hpp>

#include <cstdint>

namespace kiln::detail {

/// The way from the root of a tree to one of its places, without the corners that only the grid gave it.
template <Lazy = {}>
class TautWay {
public:
    /// `toward_root(place)` is the Hop by which the tree gets to a place, backward.
    template <Callable<std::uint32_t> Tree>
    constexpr TautWay(const OpenMap<>& map, const Tree& toward_root, std::uint32_t goal)
        : map_(map), hops_(map.place_count(), Hop{}), start_(goal), goal_(goal) {
        for (Hop back = toward_root(goal); back.to != no_index; back = toward_root(start_)) {
            hops_[back.to] = {start_, back.flight};
            start_ = back.to;
        }
        // Short legs come first, since a turn between long ones cannot move on a hill without a leg leaving the ground.
        for (const int most_hops : {short_leg, long_leg}) {
            join_hops(most_hops);
            ease_turns();
        }
    }

    [[nodiscard]] constexpr Array<Waypoint> waypoints() const {
        Array<Waypoint> points{legs().waypoint(start_, {start_})};
        for (std::uint32_t place = start_; place != goal_; place = hops_[place].to)
            points.push_back(legs().waypoint(place, hops_[place]));
        return points;
    }

private:
    /// How many hops one leg may stand for.
    static constexpr int short_leg = 8, long_leg = 96;
    /// The share of its two legs that a turn must save to move. Each try walks both, so this bounds the work.
    static constexpr double least_saving = 0x1p-11;

    [[nodiscard]] constexpr Legs<> legs() const noexcept { return {map_, hops_, map_.clearances}; }

    constexpr void join_hops(int most) noexcept {
        for (std::uint32_t place = start_; place != goal_; place = hops_[place].to) {
            const Hop leg = legs().from(place, most);
            for (std::uint32_t passed = swap_in(hops_[place], leg).to; passed != leg.to;)
                passed = swap_in(hops_[passed], Hop{}).to;
        }
    }

    constexpr void ease_turns() noexcept {
        for (std::uint32_t place = start_; place != goal_; place = hops_[place].to) {
            Hop& in = hops_[place];
            if (in.to == goal_ || in.flight != no_index || hops_[in.to].flight != no_index) continue;
            const Hop out = swap_in(hops_[in.to], Hop{});
            for (std::uint32_t turn = in.to; turn != no_index; turn = better_turn(place, turn, out.to)) in.to = turn;
            hops_[in.to] = out;
        }
    }

    /// A node beside a turn that makes the way from `before` to `after` shorter, or no_index.
    [[nodiscard]] constexpr std::uint32_t better_turn(std::uint32_t before, std::uint32_t turn,
                                                      std::uint32_t after) const noexcept {
        const auto length_by = [&](std::uint32_t place) {
            return distance_between(map_.position(before), map_.position(place)) +
                   distance_between(map_.position(place), map_.position(after));
        };
        const double to_beat = length_by(turn) * (1 - least_saving);
        for (std::uint32_t heading = 0; heading < heading_count; ++heading) {
            const std::uint32_t node = map_.neighbour(turn, heading);
            if (node == no_index || is_on_way(node) || map_.place(node).is(Place::by_ledge)) continue;
            if (length_by(node) < to_beat && legs().is_straight(before, node) && legs().is_straight(node, after))
                return node;
        }
        return no_index;
    }

    [[nodiscard]] constexpr bool is_on_way(std::uint32_t place) const noexcept {
        return place == goal_ || hops_[place].to != no_index;
    }

    const OpenMap<>& map_;
    /// From each place on the way, and from no other.
    Array<Hop> hops_;
    std::uint32_t start_, goal_;
};

}  // namespace kiln::detail
