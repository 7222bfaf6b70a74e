#pragma once

#include <kiln/kiln.hpp>

#include <cmath>
#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <vector>

namespace kiln::test {

/// Dijkstra's search over every place and hop of a map. It knows nothing of rectangles or labels.
class PlainSearch {
public:
    PlainSearch(RouteMap map, std::uint32_t start, std::optional<OrientedBox> zone = {})
        : map_(map), zone_(zone), lengths_(map_.place_count(), INFINITY) {
        // The cost, the place and the length.
        using Entry = std::tuple<float, std::uint32_t, float>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
        for (waiting.emplace(0.0f, start, 0.0f); !waiting.empty();) {
            const Entry entry = waiting.top();
            waiting.pop();
            const std::uint32_t from = std::get<1>(entry);
            if (reaches(from)) continue;
            lengths_[from] = std::get<2>(entry);
            const Vector3 feet = map_.position(from);
            const auto go = [&](std::uint32_t to, float cost) {
                if (!reaches(to) && is_free(to))
                    waiting.emplace(std::get<0>(entry) + cost, to, lengths_[from] + distance(feet, map_.position(to)));
            };
            map_.for_each_walk(from, [&](std::uint32_t /*index*/, detail::Walk walk) {
                if (!crosses(feet, map_.position(walk.to()), walk.crouched()))
                    go(walk.to(), cost_of(map_.agent(), feet, walk, map_.place(walk.to())));
            });
            map_.for_each_flight(from, [&](std::uint32_t /*index*/, const detail::Flight& flight) {
                if (flight.outcome == detail::Outcome::lands && !crosses(flight))
                    go(flight.to, cost_of(map_.agent(), flight));
            });
        }
    }

    [[nodiscard]] bool reaches(std::uint32_t place) const { return std::isfinite(lengths_[place]); }
    /// Of the cheapest way.
    [[nodiscard]] float length_to(std::uint32_t place) const { return lengths_[place]; }

    [[nodiscard]] bool is_free(std::uint32_t place) const {
        return !touches(map_.position(place), map_.place(place).is(detail::Place::cramped));
    }

private:
    [[nodiscard]] bool touches(Vector3 feet, bool crouched) const {
        return zone_ && distance(feet, zone_->center) < length(zone_->half_extents) + 2 * map_.agent().height &&
               intersects(touching_shape(map_.agent(), feet, crouched), *zone_);
    }

    /// It looks every half radius, as the manual says.
    [[nodiscard]] bool crosses(Vector3 from, Vector3 to, bool crouched) const {
        const int count = static_cast<int>(detail::distance_between(from, to) / map_.agent().radii(0.5)) + 1;
        for (int i = 0; zone_ && i <= count; ++i) {
            if (touches(detail::point_between(from, to, static_cast<double>(i) / count), crouched)) return true;
        }
        return false;
    }

    [[nodiscard]] bool crosses(const detail::Flight& flight) const {
        const bool crouched =
            flight.crouched && (flight.turn.when == detail::Turn::When::never || flight.turn.crouches != 0);
        for (std::uint32_t i = 1; i < flight.air_count; ++i) {
            if (crosses(map_.air(flight, i - 1), map_.air(flight, i), crouched)) return true;
        }
        return false;
    }

    detail::PlaceReader map_;
    std::optional<OrientedBox> zone_;
    std::vector<float> lengths_;
};

}  // namespace kiln::test
