#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/scratch.hpp>
#include <kiln/level/filter.hpp>
#include <kiln/level/view.hpp>
#include <kiln/queries/convex/cores.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kiln {
namespace detail {

/// Counts the triangles along each edge, one way less the other. Edges meet by position.
class EdgeBalance {
public:
    constexpr explicit EdgeBalance(std::size_t edge_count)
        : entries_(edge_count), mask_(std::bit_ceil(edge_count + edge_count / 2 + 1) - 1), places_(mask_ + 1) {
        for (std::size_t i = 0; i <= mask_; ++i) places_.data[i] = 0;
    }

    constexpr void add(const TriangleCore& triangle, std::uint32_t number) noexcept {
        const std::uint32_t keys[3] = {key_of(triangle.a), key_of(triangle.b), key_of(triangle.c)};
        add(triangle.a, triangle.b, keys[0] + keys[1], number);
        add(triangle.b, triangle.c, keys[1] + keys[2], number);
        add(triangle.c, triangle.a, keys[2] + keys[0], number);
    }

    /// Calls `visit(edge, number)` with each open edge in order, and the number of the first triangle that has it.
    template <Callable<SegmentCore, std::uint32_t> Visit>
    constexpr void for_each_open(const Visit& visit) const {
        for (std::uint32_t i = 0; i < count_; ++i) {
            const Entry& entry = entries_.data[i];
            if (entry.balance != 0) visit(SegmentCore{entry.from, entry.to}, entry.first_triangle);
        }
    }

private:
    struct Entry {
        Double3 from, to;
        int balance;
        std::uint32_t first_triangle;
    };

    static constexpr std::uint32_t key_of(const Double3& v) noexcept {
        // Adding zero makes -0 and 0 one place.
        std::uint64_t mixed = std::bit_cast<std::uint64_t>(v.x + 0.0);
        mixed = (mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15 + std::bit_cast<std::uint64_t>(v.y + 0.0);
        mixed = (mixed ^ (mixed >> 32)) * 0xbf58476d1ce4e5b9 + std::bit_cast<std::uint64_t>(v.z + 0.0);
        return static_cast<std::uint32_t>(((mixed ^ (mixed >> 32)) * 0x94d049bb133111eb) >> 32);
    }

    constexpr void add(const Double3& from, const Double3& to, std::uint32_t key, std::uint32_t number) noexcept {
        if (from.x == to.x && from.y == to.y && from.z == to.z) return;
        for (std::size_t place = key & mask_;; place = (place + 1) & mask_) {
            if (places_.data[place] == 0) {
                entries_.data[count_] = {from, to, 1, number};
                places_.data[place] = ++count_;
                return;
            }
            // Comparing x first spares the compiler most of the calls.
            Entry& entry = entries_.data[places_.data[place] - 1];
            const bool forward = entry.from.x == from.x && entry.to.x == to.x && entry.from == from && entry.to == to;
            if (!forward && !(entry.from.x == to.x && entry.from == to && entry.to == from)) continue;
            entry.balance += forward ? 1 : -1;
            return;
        }
    }

    Scratch<Entry> entries_;
    std::uint32_t count_ = 0;
    std::size_t mask_;
    Scratch<std::uint32_t> places_;
};

}  // namespace detail

/// The edges that triangles do not run along equally often in each direction, in file order. A closed level has none.
/// Edges meet when both their ends have the same positions, so a T-junction is open.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr detail::Lazily<L, std::vector<Segment>> open_edges(Level level, const Filter& filter = {}) {
    detail::EdgeBalance balance(3 * level.triangle_count());
    for (std::uint32_t i = 0; i < level.triangle_count(); ++i) {
        if (filter.passes_all() || filter.passes(level.surface(i))) balance.add(detail::core_of(level.triangle(i)), i);
    }
    detail::Lazily<L, std::vector<Segment>> open;
    balance.for_each_open([&](const detail::SegmentCore& edge, std::uint32_t /*triangle*/) {
        open.push_back({narrow(edge.a), narrow(edge.b)});
    });
    return open;
}

}  // namespace kiln
