#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/ends.hpp>
#include <kiln/play/walk/routes/legs.hpp>
#include <kiln/play/walk/routes/trees.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// The ways from every place to one, with what it must remember of the filter that they were found with.
template <Lazy = {}>
class FieldWays {
public:
    NavReader map{RouteMap{}};
    PathTree tree{};

    constexpr FieldWays() noexcept = default;

    constexpr FieldWays(RouteFilter<>& filter, std::uint32_t goal)
        : map(filter.map), tree(ways_to(filter, {&goal, 1})) {
        for (std::uint32_t place = 0; place < map.place_count() && !filter.is_plain(); ++place)
            prices_.push_back(filter.is_free(place) ? filter.price_at(place) : not_free);
    }

    /// The place that a walker sets out from, which may have no way on. It is no_index off the map.
    [[nodiscard]] constexpr std::uint32_t start_at(const Vector3& feet) const noexcept {
        return start_near(map, feet,
                          [&](std::uint32_t place) { return prices_.empty() || prices_[place] != not_free; });
    }

    [[nodiscard]] constexpr bool has(std::uint32_t place) const noexcept {
        return place < map.place_count() && tree.has(place);
    }

    /// The furthest place on the way from one that a single leg gets to.
    [[nodiscard]] constexpr Hop next(std::uint32_t place) const noexcept {
        const Hop first = tree.toward_root[place];
        if (first.to == no_index || first.flight != no_index) return first;
        Step steps[longest_leg + 1]{{place}};
        std::size_t count = 1;
        for (Hop hop = first; count <= longest_leg && hop.to != no_index && hop.flight == no_index;
             hop = tree.toward_root[hop.to])
            steps[count++] = {hop.to};
        return {steps[stride_along(map, *this, {steps, count}).steps].to};
    }

    /// The end of a leg. One from a place to itself is for a walker who is beside that place.
    [[nodiscard]] constexpr Waypoint waypoint(std::uint32_t from, Hop hop) const noexcept {
        Waypoint point = waypoint_after(map, from, hop, price_at(hop.to) > 0);
        point.leeway = lesser(point.leeway, leeway_before(map, hop.to, tree.toward_root[hop.to]));
        return point;
    }

    [[nodiscard]] constexpr float price_at(std::uint32_t place) const noexcept {
        return prices_.empty() ? 1 : greater(prices_[place], 0.0f);
    }

    /// No funnel follows a leg, so each is checked against the ground.
    [[nodiscard]] static constexpr float price_on(const NavRect& /*rect*/) noexcept { return 0; }

private:
    /// How many walks one leg may stand for. It bounds the work of a step.
    static constexpr std::size_t longest_leg = 16;
    static constexpr float not_free = -1;

    /// One for each place, or none if the filter was plain.
    Array<float> prices_;
};

}  // namespace kiln::detail
