#pragma once

#include <kiln/core/error.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/level/traversal/tree.hpp>

#include <cstddef>
#include <span>
#include <string_view>

namespace kiln::detail {

/// Checks everything that a query relies on to stay in bounds and to end. It does not check that boxes hold their
/// triangles: if they do not, answers are wrong but safe.
class LevelCheck {
public:
    constexpr explicit LevelCheck(std::span<const Word> words) noexcept : words_(words.data()), size_(words.size()) {}

    constexpr Status run() noexcept {
        if (!sections_fit()) return corrupt("header");
        next_leaf_ = words_[header::leaves];
        if (!node_fits(node::root, 1) || next_leaf_ != words_[header::slots] ||
            triangles_ != words_[header::triangle_count])
            return corrupt("tree");
        for (std::size_t at = words_[header::surfaces]; at < words_[header::markers]; at += surface_words) {
            if (!name_fits(words_[at + 4]) || !name_fits(words_[at + 5])) return corrupt("surfaces");
        }
        for (std::size_t at = words_[header::markers]; at < words_[header::names]; at += marker_words) {
            if (!name_fits(words_[at]) || !all_within(at + 1, marker_words - 1, math::largest))
                return corrupt("markers");
        }
        return {};
    }

private:
    static constexpr Status corrupt(std::string_view part) noexcept { return fail(ErrorCode::corrupt_level, 0, part); }

    [[nodiscard]] constexpr bool all_within(std::size_t first, std::size_t count, float limit) const noexcept {
        for (std::size_t i = first; i < first + count; ++i) {
            if (!(magnitude(as_float(words_[i])) <= limit)) return false;
        }
        return true;
    }

    [[nodiscard]] constexpr bool sections_fit() const noexcept {
        if (size_ < node::root + node::words || words_[header::size] != size_) return false;
        std::size_t start = node::root + node::words;
        for (std::size_t field = header::leaves; field <= header::names; start = words_[field++]) {
            if (words_[field] < start || words_[field] > size_) return false;
        }
        const auto length = [&](std::size_t field) { return words_[field + 1] - words_[field]; };
        return words_[header::leaves] % 8 == 0 && length(header::leaves) % leaf::words == 0 &&
               length(header::slots) == words_[header::triangle_count] &&
               length(header::surfaces) % surface_words == 0 && length(header::markers) % marker_words == 0 &&
               all_within(header::bounds, 6, limits::coordinate);
    }

    [[nodiscard]] constexpr bool name_fits(std::size_t at) const noexcept {
        return at >= words_[header::names] && at < size_ && words_[at] <= max_name_bytes &&
               name_words(words_[at]) <= size_ - at;
    }

    /// Nodes and leaves must come in depth-first order. So none is shared, and there is no cycle.
    constexpr bool node_fits(std::size_t at, std::size_t depth) noexcept {
        if (depth > node::max_depth || at != next_node_ || at + node::words > words_[header::leaves]) return false;
        next_node_ += node::words;
        for (std::size_t lane = 0; lane < 8; ++lane) {
            const std::size_t child = words_[at + node::references + lane];
            for (std::size_t i = lane; i < node::references; i += 8) {
                if (child == 0 ? words_[at + i] != empty_level.words[node::root + i]
                               : !all_within(at + i, 1, 2 * limits::coordinate))
                    return false;
            }
            if (child != 0 && !(child < words_[header::leaves] ? node_fits(child, depth + 1) : leaf_fits(child)))
                return false;
        }
        return true;
    }

    constexpr bool leaf_fits(std::size_t at) noexcept {
        if (at != next_leaf_ || at >= words_[header::slots] || !all_within(at, leaf::tags, limits::coordinate))
            return false;
        next_leaf_ += leaf::words;
        for (std::size_t lane = 0; lane < 8; ++lane) {
            const Word tag = words_[at + leaf::tags + lane];
            const Word surface = words_[at + leaf::surfaces + lane];
            if (tag == leaf::vacant_tag) continue;
            if (tag % 4 == 3 || tag / 4 >= words_[header::triangle_count] ||
                words_[words_[header::slots] + tag / 4] != at + lane)
                return false;
            if (surface < words_[header::surfaces] || surface >= words_[header::markers] ||
                (surface - words_[header::surfaces]) % surface_words != 0)
                return false;
            ++triangles_;
        }
        return true;
    }

    const Word* words_;
    std::size_t size_;
    std::size_t next_node_ = node::root;
    std::size_t next_leaf_ = 0;
    std::size_t triangles_ = 0;
};

}  // namespace kiln::detail
