#pragma once

#include <kiln/core/swap.hpp>
#include <kiln/level/queries/sweep.hpp>
#include <kiln/play/mover/half_spaces.hpp>

#include <cstddef>

namespace kiln::detail {

/// What is within a capsule's skin, deepest first, and one contact to a normal. Each depth is into the skin.
class Touches {
public:
    constexpr void add(SceneImpact touch) noexcept {
        // It takes its place, and the others move down, as far as one with the same normal.
        const Double3 normal = touch.impact.normal;
        for (std::size_t i = 0; i < list_.size(); ++i) {
            const bool is_same_surface = list_[i].impact.normal == normal;
            if (is_deeper(touch, list_[i])) swap_items(touch, list_[i]);
            if (is_same_surface) return;
        }
        list_.push_back(touch);
    }

    constexpr void clear() noexcept { list_.size_ = 0; }

    [[nodiscard]] constexpr const SceneImpact* begin() const noexcept { return list_.begin(); }
    [[nodiscard]] constexpr const SceneImpact* end() const noexcept { return list_.end(); }
    constexpr const SceneImpact& operator[](std::size_t index) const noexcept { return list_[index]; }
    [[nodiscard]] constexpr double depth() const noexcept { return list_.empty() ? 0 : list_[0].impact.depth; }

private:
    static constexpr bool is_deeper(const SceneImpact& a, const SceneImpact& b) noexcept {
        return a.impact.depth != b.impact.depth ? a.impact.depth > b.impact.depth : comes_first(a.part, b.part);
    }

    InplaceVector<SceneImpact, contact_limit> list_;
};

}  // namespace kiln::detail
