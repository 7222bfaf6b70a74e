#pragma once

#include <kiln/level/traversal/error_bounds.hpp>
#include <kiln/level/traversal/tree.hpp>
#include <kiln/queries/convex/cores.hpp>

#include <bit>
#include <concepts>
#include <cstddef>

namespace kiln::detail {

/// What a kernel has learnt about a ray and a triangle that it could not rule out.
struct HitBounds {
    /// Whether the ray surely passes through the face, at a t from `earliest` to `latest`.
    bool sure = false;
    float earliest = 0;
    float latest = 0;
};

/// Cares for nothing past a t of `limit`.
template <class T>
concept Limited = requires(const T& visitor) {
    { visitor.limit } -> std::convertible_to<float>;
};

/// Is shown every triangle that may be met up to its `limit`, which it may lower. Returns true to stop.
template <class T>
concept Visitor = Limited<T> && requires(T& visitor, Slot slot, HitBounds bounds) {
    { visitor(slot, bounds) } -> std::same_as<bool>;
};

/// A box that moves along a line. A ray is one with no size.
struct SweptBox {
    Double3 origin, direction;
    Double3 half_size{};
    double first = 0;
};

/// The traversal for the compiler, and for numbers too extreme for the kernels. In double, nothing can overflow.
class PortableWalk {
public:
    constexpr PortableWalk(const Word* level, const SweptBox& swept) noexcept : level_(level), first_(swept.first) {
        const double padding = (largest_magnitude(swept.origin) + largest_magnitude(swept.half_size)) * shape_padding;
        for (int axis = 0; axis < 3; ++axis) {
            const double speed = swept.direction[axis];
            const double reach = (speed < 0 ? -1 : 1) * (swept.half_size[axis] + padding);
            axes_[axis] = {swept.origin[axis] + reach, swept.origin[axis] - reach, speed == 0 ? 0 : 1 / speed,
                           speed < 0 ? 8U : 0U};
        }
    }

    template <Visitor V>
    constexpr bool visit(V& visitor, Word reference = node::root) const noexcept {
        const Word* const block = level_ + reference;
        if (reference >= level_[header::leaves]) return visit_leaf(visitor, block);
        double times[8];
        Word children[8];
        int count = 0;
        for (std::size_t lane = 0; lane < 8; ++lane) {
            if (block[node::references + lane] == 0) continue;
            const double t = entry(block + lane, visitor.limit);
            if (t == unbounded) continue;
            int place = count++;
            for (; place > 0 && times[place - 1] > t; --place) {
                times[place] = times[place - 1];
                children[place] = children[place - 1];
            }
            times[place] = t;
            children[place] = block[node::references + lane];
        }
        for (int i = 0; i < count && times[i] <= visitor.limit + tie_margin; ++i) {
            if (visit(visitor, children[i])) return true;
        }
        return false;
    }

private:
    /// In units of t: twice the least float, so that a t that underflows still ties with another.
    static constexpr double tie_margin = 0x1p-148;

    struct Axis {
        double leading, trailing, inverse_direction;
        unsigned entry_row;
    };

    /// When the swept box enters the box in this column of a node, or infinity.
    [[nodiscard]] constexpr double entry(const Word* column, double limit) const noexcept {
        double first = first_;
        double last = limit + tie_margin;
        for (const Axis& axis : axes_) {
            const double to_entry = std::bit_cast<float>(column[axis.entry_row]) - axis.leading;
            const double to_exit = std::bit_cast<float>(column[8 - axis.entry_row]) - axis.trailing;
            column += 16;
            if (axis.inverse_direction == 0) {
                if (to_entry > 0 || to_exit < 0) return unbounded;
                continue;
            }
            if (to_entry * axis.inverse_direction > first) first = to_entry * axis.inverse_direction;
            if (to_exit * axis.inverse_direction < last) last = to_exit * axis.inverse_direction;
            if (first > last) return unbounded;
        }
        return first;
    }

    /// Whether it may meet the box of the triangle in this lane.
    [[nodiscard]] constexpr bool may_meet(const Word* block, unsigned lane, double limit) const noexcept {
        Word box[node::references];
        for (std::size_t axis = 0; axis < 3; ++axis, block += 8) {
            const auto a = std::bit_cast<float>(block[lane]);
            const auto b = std::bit_cast<float>(block[lane + leaf::apexes]);
            const auto c = std::bit_cast<float>(block[lane ^ 4]);
            float low = a < b ? a : b;
            float high = a < b ? b : a;
            if (c < low) low = c;
            if (c > high) high = c;
            const float padding = ((high > -low ? high : -low) + least_padded_reach) * box_padding;
            box[16 * axis] = std::bit_cast<Word>(low - padding);
            box[16 * axis + 8] = std::bit_cast<Word>(high + padding);
        }
        return entry(box, limit) != unbounded;
    }

    template <Visitor V>
    constexpr bool visit_leaf(V& visitor, const Word* block) const noexcept {
        for (unsigned lane = 0; lane < 8; ++lane) {
            if (block[leaf::tags + lane] != leaf::vacant_tag && may_meet(block, lane, visitor.limit) &&
                visitor(Slot{block, lane}, HitBounds{}))
                return true;
        }
        return false;
    }

    const Word* level_;
    double first_;
    Axis axes_[3]{};
};

}  // namespace kiln::detail
