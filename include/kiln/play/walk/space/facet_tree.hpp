#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/space/facet.hpp>
#include <kiln/play/walk/words.hpp>

#include <cstdint>

// Facets under a tree of boxes, among a map's words. A Level would do, but constant evaluation cannot read one from
// words of another type. The boxes are in the grid's frame, so that a column is one whichever way is up.

namespace kiln::detail {

constexpr bool overlap(const BoxCore& a, const BoxCore& b) noexcept {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z &&
           a.low.y <= b.high.y && b.low.y <= a.high.y;
}

constexpr double gap_between(const BoxCore& a, const BoxCore& b) noexcept {
    return length(component_max(component_max(a.low - b.high, b.low - a.high), {}));
}

constexpr BoxCore joined(const BoxCore& a, const BoxCore& b) noexcept {
    return {component_min(a.low, b.low), component_max(a.high, b.high)};
}

/// The box round a facet, in a frame that only turns.
constexpr BoxCore box_in(const DoubleTransform& frame, const Facet& facet) noexcept {
    const Double3 a = frame.local_direction(widen(facet.a)), b = frame.local_direction(widen(facet.b)),
                  c = frame.local_direction(widen(facet.c));
    return grown({component_min(a, component_min(b, c)), component_max(a, component_max(b, c))}, facet.radius);
}

/// Each node halves its leaves, and is followed by its two subtrees, so the tree needs no links.
struct FacetTables {
    static constexpr std::uint32_t leaf_size = 4;

    Table<Facet> facets{};
    Table<BoundingBox> boxes{};

    /// How many of a node's facets its first child has.
    static constexpr std::uint32_t first_share(std::uint32_t count) noexcept {
        return (count + leaf_size - 1) / leaf_size / 2 * leaf_size;
    }
};

template <Lazy = {}>
class FacetTreeBuilder {
public:
    constexpr FacetTreeBuilder(const Array<Facet>& facets, const DoubleTransform& frame) : facets_(facets) {
        for (std::uint32_t i = 0; i < facets.size(); ++i) items_.push_back({box_in(frame, facets[i]), i});
        if (!items_.empty()) add_node(0, static_cast<std::uint32_t>(items_.size()));
    }

    constexpr FacetTables append_to(Array<std::uint32_t>& words) const {
        words.reserve(words.size() + items_.size() * WordsOf<Facet>::count +
                      boxes_.size() * WordsOf<BoundingBox>::count);
        Array<Facet> sorted;
        sorted.reserve(items_.size());
        for (const Item& item : items_) sorted.push_back(facets_[item.index]);
        const Table<Facet> facets = append_table(words, sorted);
        return {facets, append_table(words, boxes_)};
    }

private:
    struct Item {
        BoxCore box;
        std::uint32_t index;
    };

    constexpr void add_node(std::uint32_t first, std::uint32_t count) {
        Item* const items = items_.data() + first;
        BoxCore all = items->box, centers = core_of(empty_box);
        for (std::uint32_t i = 0; i < count; ++i) {
            const Double3 center = items[i].box.low + items[i].box.high;
            all = joined(all, items[i].box);
            centers = joined(centers, {center, center});
        }
        boxes_.push_back({round_down(all.low), round_up(all.high)});
        // The order is total, so every standard library gives the same tree.
        const auto precedes = [axis = major_axis(centers.high - centers.low)](const Item& a, const Item& b) {
            return Pair{a.box.low[axis] + a.box.high[axis], a.index} <
                   Pair{b.box.low[axis] + b.box.high[axis], b.index};
        };
        if (count <= FacetTables::leaf_size) return sort_part(items, items + count, items, items + count, precedes);
        const std::uint32_t share = FacetTables::first_share(count);
        sort_part(items, items + count, items + share, items + share + 1, precedes);
        add_node(first, share);
        add_node(first + share, count - share);
    }

    const Array<Facet>& facets_;
    Array<Item> items_;
    Array<BoundingBox> boxes_;
};

/// Reads FacetTables.
class FacetTree {
public:
    constexpr FacetTree(const std::uint32_t* words, const FacetTables& tables) noexcept
        : words_(words), tables_(tables) {}

    [[nodiscard]] constexpr std::uint32_t size() const noexcept { return tables_.facets.count; }
    [[nodiscard]] constexpr Facet at(std::uint32_t index) const noexcept { return tables_.facets.at(words_, index); }
    [[nodiscard]] constexpr BoxCore bounds() const noexcept {
        return core_of(size() > 0 ? tables_.boxes.at(words_, 0) : empty_box);
    }

    /// Copies it.
    constexpr FacetTables append_to(Array<std::uint32_t>& words) const {
        const auto copy = [&]<Record R>(const Table<R>& table) {
            const std::uint32_t* const first = words_ + table.start;
            const Table<R> copied{size_of(words), table.count};
            words.append(ArrayView<const std::uint32_t>(first, std::size_t{table.count} * WordsOf<R>::count));
            return copied;
        };
        return {copy(tables_.facets), copy(tables_.boxes)};
    }

    /// Calls `visit(index)` for each facet that may be in a box, by rising index, until that gives true.
    template <Predicate<std::uint32_t> Visit>
    constexpr bool any_in(const BoxCore& box, const Visit& visit) const {
        return size() > 0 && any_under(0, 0, size(), box, visit);
    }

private:
    template <Predicate<std::uint32_t> Visit>
    constexpr bool any_under(std::uint32_t node, std::uint32_t first, std::uint32_t count, const BoxCore& box,
                             const Visit& visit) const {
        if (!overlap(core_of(tables_.boxes.at(words_, node)), box)) return false;
        if (count > FacetTables::leaf_size) {
            const std::uint32_t share = FacetTables::first_share(count);
            return any_under(node + 1, first, share, box, visit) ||
                   any_under(node + 2 * share / FacetTables::leaf_size, first + share, count - share, box, visit);
        }
        for (std::uint32_t i = first; i < first + count; ++i) {
            if (visit(i)) return true;
        }
        return false;
    }

    const std::uint32_t* words_;
    FacetTables tables_;
};

/// A scene as a walk map knows it.
struct Geometry {
    FacetTree solids;
    /// The surfaces of zones, water and ladders.
    FacetTree volumes;
};

}  // namespace kiln::detail
