#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/routes/nav_reader.hpp>

#include <cstddef>
#include <cstdint>

// A way is a list of steps, the first of which says only where it starts.

namespace kiln::detail {

template <Lazy = {}>
constexpr void reverse_from(Array<Step>& steps, std::size_t first) noexcept {
    reverse(steps.begin() + first, steps.end());
}

/// Adds the walks from a root to one of its places.
template <Lazy = {}>
constexpr void add_walks_out(const NavReader& map, std::uint32_t place, Array<Step>& steps) {
    const std::size_t first = steps.size();
    for (std::uint32_t next = map.toward_root(place); next != no_index; next = map.toward_root(place = next))
        steps.push_back({place});
    reverse_from(steps, first);
}

/// Adds the walks from the end of a way to its root.
template <Lazy = {}>
constexpr void add_walks_in(const NavReader& map, Array<Step>& steps) {
    for (std::uint32_t next = map.toward_root(steps.back().to); next != no_index; next = map.toward_root(next))
        steps.push_back({next});
}

template <Lazy = {}>
constexpr void add_trail(const NavReader& map, const NavTrail& trail, Array<Step>& steps) {
    add_walks_out(map, trail.turn, steps);
    steps.push_back({trail.hop.to, trail.hop.flight});
    add_walks_in(map, steps);
}

/// Adds a trail's steps from the last to the first.
template <Lazy = {}>
constexpr void add_trail_backward(const NavReader& map, const NavTrail& trail, Array<Step>& steps) {
    const std::size_t first = steps.size();
    add_trail(map, trail, steps);
    reverse_from(steps, first);
}

/// Takes out the steps that go nowhere, and those that go to a root only to come back.
template <Lazy = {}>
constexpr void drop_dead_ends(Array<Step>& steps) noexcept {
    std::size_t count = 1;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (count > 1 && steps[count - 2].to == steps[i].to) {
            --count;
        } else if (steps[count - 1].to != steps[i].to) {
            steps[count++] = steps[i];
        }
    }
    steps.truncate(count);
}

}  // namespace kiln::detail
