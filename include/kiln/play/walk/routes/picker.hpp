#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/planner.hpp>

#include <cstdint>

namespace kiln::detail {

/// Picks a place in a ball that can be reached from a start. Each is as likely as any other.
template <Lazy = {}>
class PlacePicker {
public:
    constexpr PlacePicker(RouteFilter<>& filter, RoutePlanner<>& planner, std::uint32_t start,
                          const BoundingSphere& ball)
        : filter_(filter), map_(filter.map), planner_(planner), start_(start), ball_(ball) {
        const Double3 middle = map_.grid().local(ball.center);
        const double reach = lesser(ball.radius, character_range);
        const GridCell first = cell_at(middle - Double3{reach, 0, reach}, map_.agent().radius),
                       last = cell_at(middle + Double3{reach, 0, reach}, map_.agent().radius);
        map_.for_each_row_in(first, last, [&](Slice row) { rows_.push_back({row.first, count_ += row.count}); });
    }

    /// `below(count)` is a random number.
    template <Callable<std::uint32_t> Below>
    constexpr std::uint32_t pick(const Below& below) {
        for (int i = 0; i < most_draws && count_ > 0; ++i) {
            const std::uint32_t place = candidate(below(count_));
            if (!is_fit(place)) continue;
            if (planner_.find(filter_, {start_, place})) return place;
            // Such a search has visited every place in vain, and so would the next.
            if (filter_.can_shut()) break;
        }
        Array<std::uint32_t> left;
        for (std::uint32_t number = 0; number < count_; ++number) {
            if (is_fit(candidate(number))) left.push_back(candidate(number));
        }
        if (!left.empty()) keep_reachable(left);
        return left.empty() ? start_ : left[below(size_of(left))];
    }

private:
    /// After so many misses, few of the candidates can be any good.
    static constexpr int most_draws = 64;

    struct Row {
        std::uint32_t first_place;
        /// How many candidates it and the rows before it have.
        std::uint32_t total;
    };

    /// One of the places in the square round the ball.
    [[nodiscard]] constexpr std::uint32_t candidate(std::uint32_t number) const noexcept {
        const Row* const row = first_where(rows_, [&](const Row& one) { return one.total > number; });
        return row->first_place + number - (row == rows_.begin() ? 0 : row[-1].total);
    }

    [[nodiscard]] constexpr bool is_fit(std::uint32_t index) const {
        constexpr std::uint32_t never =
            Place::by_ledge | Place::by_exit | Place::overhangs | Place::in_air | Place::climbing;
        // One who is in a trap or in water may have to stay there.
        const std::uint32_t unfit = never | ((Place::trapped | Place::swimming) & ~map_.place(start_).flags);
        const Place place = map_.place(index);
        return (place.flags & unfit) == 0 && distance_between(place.position, ball_.center) <= ball_.radius &&
               filter_.price_at(index) > 0;
    }

    constexpr void keep_reachable(Array<std::uint32_t>& some) {
        Array<std::uint8_t> is_reached(map_.place_count(), 0);
        Array<std::uint32_t> places{start_};
        is_reached[start_] = 1;
        for (std::size_t i = 0; i < places.size(); ++i) {
            filter_.for_each_hop(places[i], [&](Hop hop, float /*cost*/) {
                if (is_reached[hop.to] == 0 && !filter_.zones.stops(places[i], hop))
                    is_reached[places.push_back(hop.to)] = 1;
            });
        }
        erase_if(some, [&](std::uint32_t place) { return is_reached[place] == 0; });
    }

    RouteFilter<>& filter_;
    const NavReader& map_;
    RoutePlanner<>& planner_;
    std::uint32_t start_;
    BoundingSphere ball_;
    Array<Row> rows_;
    std::uint32_t count_ = 0;
};

}  // namespace kiln::detail
