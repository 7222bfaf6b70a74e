#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/guards/floor/bounded_list.hpp>
#include <kiln/play/guards/floor/rims.hpp>
#include <kiln/play/guards/floor/work.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

// The region starts as one convex cell. A shadow is taken out of a cell by cutting along its own edges, and each piece
// that is cut off keeps the shadows that still reach it. A piece with none left is bare. Taken in random order, n
// shadows that do not cross need about n log n steps, however thin they are (Paterson and Yao, "Efficient binary space
// partitions for hidden-surface removal and solid modeling").

namespace kiln::detail {

/// What there is on each side of a cut. The shadow that is being taken out lies behind it.
template <Object T>
struct Halves {
    T behind, beyond;
};

/// The arithmetic of cells. Shadows are named by their index.
template <class T>
concept CellGeometry = requires(T& geometry, const typename T::Cell& cell, const typename T::Cut& cut,
                                std::uint32_t shadow, int& step, Double3 point) {
    { geometry.whole_region() } -> std::same_as<typename T::Cell>;
    // Whether one of the shadow's edges keeps it off the cell.
    { geometry.misses(cell, shadow) } -> std::same_as<bool>;
    // A line that cuts off something which the shadow does not cover, until it covers all that is left.
    { geometry.next_cut(cell, shadow, step) } -> std::same_as<Optional<typename T::Cut>>;
    { geometry.split(cell, cut) } -> std::same_as<Halves<typename T::Cell>>;
    { geometry.reaches(shadow, cut) } -> std::same_as<Halves<bool>>;
    { geometry.corner(cell, cell.size) } -> std::same_as<Double3>;
    // Whether the cell's centre, which is rounded, is inside the region and parted from the cell by no shadow.
    { geometry.stands_for(point, cell) } -> std::same_as<bool>;
};

/// Where a cell is, and how large.
struct CellSize {
    Double3 center{};
    /// Area over perimeter: between a half and the whole of the radius of the largest disc in it.
    double width = 0;
    double perimeter = 0;

    [[nodiscard]] constexpr bool is_wider_than(const CellSize& other) const noexcept {
        return width != other.width ? width > other.width : perimeter > other.perimeter;
    }
};

template <CellGeometry G>
constexpr CellSize measure(G& geometry, const typename G::Cell& cell) noexcept {
    const Double3 first = geometry.corner(cell, 0);
    Double3 previous{};
    Double3 sum{};
    Double3 moment{};
    double area = 0;
    double perimeter = 0;
    for (std::size_t i = 1; i <= cell.size; ++i) {
        const Double3 next = geometry.corner(cell, i % cell.size) - first;
        const double slice = magnitude(cross(previous, next).y) / 2;
        area += slice;
        moment = moment + (previous + next) * (slice / 3);
        perimeter += length(next - previous);
        sum = sum + next;
        previous = next;
    }
    if (area == 0) return {first + sum / static_cast<double>(cell.size), 0, perimeter};
    return {first + moment / area, area / perimeter, perimeter};
}

/// A shadow's place in the order: by chance, weighted by area, so that large ones cut first and walls last. The chance
/// is a hash of its corners over `scale`, so neither the order of storage nor the scene's unit shows.
constexpr double priority_of(const Shadow& shadow, double scale) noexcept {
    const auto& [a, b, c] = shadow.corners;
    std::uint64_t hash = hash_seed;
    for (const double number : {a.x, a.z, b.x, b.z, c.x, c.z})
        hash = hash_word(hash ^ std::bit_cast<std::uint64_t>(number / scale + 0.0), 0);
    const double chance = static_cast<double>(hash_word(hash, 0) >> 11) + 1;
    return shadow.has_area ? magnitude(mul(b.x - a.x, c.z - a.z) - mul(b.z - a.z, c.x - a.x)) / chance : -chance;
}

/// Takes the shadow of the highest priority out of a list that is not empty.
constexpr std::uint32_t take_first(BoundedList<std::uint32_t>& list, const double* priorities) noexcept {
    std::size_t first = 0;
    for (std::size_t i = 1; i < list.size; ++i) {
        if (priorities[list.items[i]] > priorities[list.items[first]]) first = i;
    }
    const std::uint32_t shadow = list.items[first];
    list.items[first] = list.items[--list.size];
    return shadow;
}

/// Whether a cell has no rim in it and has its centre covered, so that all of it is.
template <CellGeometry G>
constexpr bool is_welded_over(G& geometry, const typename G::Cell& cell, const BoundedList<std::uint32_t>& nearby,
                              const Shadow* shadows, WorkBudget& work) noexcept {
    for (std::size_t i = 0; i < nearby.size; ++i) {
        if (shadows[nearby.items[i]].has_rim) return false;
    }
    work.spend(WorkBudget::per_cut + nearby.size * 4 * WorkBudget::per_rounded_sign);
    const Double3 center = from_above(measure(geometry, cell).center);
    if (!geometry.stands_for(center, cell)) return false;
    for (std::size_t i = 0; i < nearby.size; ++i) {
        if (covers(shadows[nearby.items[i]], center)) return true;
    }
    return false;
}

/// The widest cell that is left bare, or the first that is wider than `enough`. It stops early if the work is spent.
template <CellGeometry G>
constexpr Optional<CellSize> widest_bare_cell(G geometry, ArrayView<const Shadow> shadows,
                                              ArrayView<const double> priorities, double enough, WorkBudget& work) {
    struct Piece {
        typename G::Cell cell;
        BoundedList<std::uint32_t> shadows;
    };
    Array<Piece> pieces;
    pieces.push_back({geometry.whole_region(), BoundedList<std::uint32_t>(priorities.size())});
    for (auto& all = pieces.back().shadows; all.size < priorities.size(); ++all.size)
        all.items[all.size] = static_cast<std::uint32_t>(all.size);

    Optional<CellSize> widest;
    while (!pieces.empty() && !work.is_spent()) {
        auto [cell, nearby] = std::move(pieces.back());
        pieces.pop_back();
        if (nearby.size > 1 && is_welded_over(geometry, cell, nearby, shadows.data(), work)) continue;
        Optional<std::uint32_t> shadow;
        while (!shadow && nearby.size > 0 && !work.is_spent()) {
            work.spend(nearby.size * WorkBudget::per_rounded_sign / 4);
            shadow = take_first(nearby, priorities.data());
            if (geometry.misses(cell, *shadow)) shadow.reset();
        }
        if (!shadow && nearby.size == 0) {
            const CellSize bare = measure(geometry, cell);
            if (bare.width > enough) return bare;
            if (!widest || bare.is_wider_than(*widest)) widest = bare;
        }
        for (int step = 0; shadow && cell.size > 0 && !work.is_spent();) {
            const Optional<typename G::Cut> cut = geometry.next_cut(cell, *shadow, step);
            if (!cut) break;
            work.spend(WorkBudget::per_cut);
            auto [behind, beyond] = geometry.split(cell, *cut);
            BoundedList<std::uint32_t> near_beyond(nearby.size);
            const std::size_t count = swap_in(nearby.size, 0);
            for (std::size_t i = 0; i < count; ++i) {
                const std::uint32_t other = nearby.items[i];
                const Halves<bool> reaches = geometry.reaches(other, *cut);
                if (reaches.behind) nearby.items[nearby.size++] = other;
                // A long shadow crosses many lines far from the cell, and would stay on every list.
                if (reaches.beyond && !(reaches.behind && geometry.misses(beyond, other)))
                    near_beyond.items[near_beyond.size++] = other;
            }
            pieces.push_back({std::move(beyond), std::move(near_beyond)});
            cell = std::move(behind);
        }
    }
    return widest;
}

}  // namespace kiln::detail
