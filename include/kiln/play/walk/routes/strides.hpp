#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/chord.hpp>
#include <kiln/play/walk/routes/nav_reader.hpp>
#include <kiln/play/walk/routes/settings.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

// Joins single walks into straight lines.

namespace kiln::detail {

/// As a RouteFilter has them.
template <class T>
concept Prices = requires(T& prices, std::uint32_t place, const NavRect& rect) {
    { prices.price_at(place) } -> std::same_as<float>;
    { prices.price_on(rect) } -> std::same_as<float>;
};

/// One line that stands for some steps. It has a rectangle if a funnel may move it about in that.
struct Stride {
    std::size_t steps = 1;
    std::uint32_t rect = no_index;
};

/// The cell that is nearest to a share of the way between two.
constexpr GridCell cell_between(GridCell from, GridCell to, double share) noexcept {
    const auto along = [&](std::int32_t a, std::int32_t b) { return a + mul<double>(b - a, share); };
    return cell_at({along(from.column, to.column), 0, along(from.row, to.row)}, 1);
}

/// Whether one leg can join two nodes of a rectangle: it stays near the ground, and that has one price all the way.
template <Prices P>
constexpr bool is_even_between(const NavReader& map, P& prices, const NavRect& rect, std::uint32_t from,
                               std::uint32_t to) {
    const GridCell first = map.cell(from), last = map.cell(to);
    const std::int32_t count = cells_across(last - first);
    const float price = prices.price_at(to);
    if (price == 0 || prices.price_at(from) == 0) return false;
    for (std::int32_t i = 1; i < count; ++i) {
        const double share = static_cast<double>(i) / count;
        const std::uint32_t node = map.node(rect, cell_between(first, last, share));
        const double gap =
            map.agent().rise(map.position(node), point_between(map.position(from), map.position(to), share));
        if (prices.price_at(node) != price || magnitude(gap) > map.agent().radii(2 * route_settings.leg_sag))
            return false;
    }
    return true;
}

/// How many of the first steps are plain walks from node to node, all in one heading.
template <Lazy = {}>
constexpr std::size_t steps_in_line(const NavReader& map, ArrayView<const Step> steps) noexcept {
    constexpr std::uint32_t manner = Place::on_node | Place::cramped | Place::swimming | Place::climbing;
    const Place start = map.place(steps[0].to);
    if (!start.is(Place::on_node)) return 0;
    const GridCell first = map.cell(steps[0].to), heading = map.cell(steps[1].to) - first;
    Chord chord(0, 0, map.agent().radii(route_settings.leg_sag));
    std::size_t count = 0;
    for (GridCell cell = first + heading; count + 1 < steps.size(); cell = cell + heading, ++count) {
        const Step& step = steps[count + 1];
        const Place end = map.place(step.to);
        if (step.flight != no_index || step.rect != no_index || ((end.flags ^ start.flags) & manner) != 0 ||
            map.cell(step.to) != cell)
            break;
        const Walk walk = *map.walk_between(steps[count].to, step.to);
        if (!walk.is_plain() || walk.crouched() != start.is(Place::cramped) ||
            !chord.extend_to(static_cast<double>(count + 1), map.agent().rise(start.position, end.position)))
            break;
    }
    return count;
}

/// The longest line that stands for the first steps of a way, of which the very first is a walk.
template <Prices P>
constexpr Stride stride_along(const NavReader& map, P& prices, ArrayView<const Step> steps) {
    Stride best{0};
    if (map.is_in_rect(steps[0].to) && map.is_in_rect(steps[1].to)) {
        const float price = prices.price_at(steps[1].to);
        map.for_each_rect_of(steps[0].to, [&](std::uint32_t index, const NavRect& rect) {
            const auto stays = [&](const Step& step) {
                return step.flight == no_index && map.holds(rect, step.to, map.cell(step.to)) &&
                       prices.price_at(step.to) == price;
            };
            std::size_t count = 0;
            while (count + 1 < steps.size() && stays(steps[count + 1])) ++count;
            const bool is_free = count > 0 && prices.price_on(rect) > 0;
            while (!is_free && count > 0 && !is_even_between(map, prices, rect, steps[0].to, steps[count].to))
                count -= count / 8 + 1;
            if (count > best.steps) best = {count, is_free ? index : no_index};
        });
    }
    if (best.steps > 0) return best;
    return {steps.size() > 2 ? greater<std::size_t>(steps_in_line(map, steps), 1) : 1};
}

template <Prices P>
constexpr void join_walks(const NavReader& map, P& prices, Array<Step>& steps) {
    std::size_t count = 1;
    for (std::size_t i = 0; i + 1 < steps.size(); ++count) {
        if (steps[i + 1].flight != no_index || steps[i + 1].rect != no_index) {
            steps[count] = steps[++i];
        } else {
            const Stride stride = stride_along(map, prices, ArrayView(steps).subspan(i));
            steps[count] = {steps[i += stride.steps].to, no_index, stride.rect};
        }
    }
    steps.truncate(count);
}

}  // namespace kiln::detail
