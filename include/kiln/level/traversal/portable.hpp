#pragma once

#include <kiln/level/traversal/swept_box.hpp>
#include <kiln/level/traversal/visitor.hpp>
#include <kiln/queries/convex/cores.hpp>

#include <bit>
#include <cstddef>

namespace kiln::detail {

/// The traversal for the compiler, and for numbers too extreme for the kernels. In double, nothing can overflow.
class PortableWalk {
public:
    constexpr explicit PortableWalk(const SweptBox& swept) noexcept : first_(swept.first) {
        const double padding = swept.padding();
        for (int axis = 0; axis < 3; ++axis) {
            const double speed = swept.direction[axis];
            const double reach = (speed < 0 ? -1 : 1) * (swept.half_size[axis] + padding);
            axes_[axis] = {swept.origin[axis] + reach, swept.origin[axis] - reach, speed == 0 ? 0 : 1 / speed,
                           speed < 0 ? 8U : 0U};
        }
    }

    KILN_NOINLINE constexpr bool visit(AnyVisitor& visitor, const Branch& branch) const noexcept {
        Word room[leaf::words];
        const Word* const block = branch.block(room);
        if (branch.is_leaf()) return visit_leaf(visitor, block);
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
        for (int i = 0; i < count && times[i] <= visitor.limit + underflow_tie; ++i) {
            if (visit(visitor, {branch.level, children[i]})) return true;
        }
        return false;
    }

private:
    struct Axis {
        double leading, trailing, inverse_direction;
        unsigned entry_row;
    };

    /// When the swept box enters the box in this column of a node, or infinity.
    [[nodiscard]] constexpr double entry(const Word* column, double limit) const noexcept {
        double first = first_;
        double last = limit + underflow_tie;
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

    constexpr bool visit_leaf(AnyVisitor& visitor, const Word* block) const noexcept {
        for (unsigned lane = 0; lane < 8; ++lane) {
            if (block[leaf::tags + lane] != leaf::vacant_tag && may_meet(block, lane, visitor.limit) &&
                visitor(Slot{block, lane}, HitBounds{}))
                return true;
        }
        return false;
    }

    double first_;
    Axis axes_[3]{};
};

}  // namespace kiln::detail
