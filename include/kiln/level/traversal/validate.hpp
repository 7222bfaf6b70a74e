#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/error.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/level/annex.hpp>
#include <kiln/level/sections.hpp>
#include <kiln/level/traversal/tree.hpp>
#include <kiln/level/traversal/validate_field.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Checks everything that a query relies on to stay in bounds and to end. It does not check that boxes hold their
/// triangles: if they do not, answers are wrong but safe.
class LevelCheck {
public:
    constexpr explicit LevelCheck(ArrayView<const Word> words) noexcept : words_(words.data()), size_(words.size()) {}

    constexpr MaybeError run() noexcept {
        if (!sections_fit()) return corrupt("header");
        if (is_height_field(words_) && !field_fits()) return corrupt("height field");
        if (!is_height_field(words_) && !tree_fits()) return corrupt("tree");
        for (std::size_t at = words_[header::surfaces]; at < words_[header::markers]; at += surface_words) {
            if (!name_fits(words_[at + material_name_field]) || !name_fits(words_[at + object_name_field]))
                return corrupt("surfaces");
        }
        for (std::size_t at = words_[header::markers]; at < words_[header::names]; at += marker_words) {
            if (!marker_fits(at)) return corrupt("markers");
        }
        if (words_[header::version] == 0) return {};
        if (!annex_fits()) return corrupt("annex");
        if (words_[header::version] >= first_version_with_sections && !last_sections_fit()) return corrupt("sections");
        if (next_ != size_) return corrupt("annex");
        return {};
    }

private:
    static constexpr MaybeError corrupt(std::string_view part) noexcept {
        return fail(ErrorCode::corrupt_level, 0, part);
    }

    [[nodiscard]] constexpr bool all_within(std::size_t first, std::size_t count, float limit) const noexcept {
        for (std::size_t i = first; i < first + count; ++i) {
            if (!(magnitude(as_float(words_[i])) <= limit)) return false;
        }
        return true;
    }

    [[nodiscard]] constexpr bool sections_fit() const noexcept {
        if (size_ < node::root + node::words || words_[header::size] != size_) return false;
        std::size_t start = node::root + node::words;
        for (std::size_t at = is_height_field(words_) ? header::slot_table : header::leaves; at <= header::names;
             start = words_[at++]) {
            if (words_[at] < start || words_[at] > size_) return false;
        }
        return length(header::surfaces) % surface_words == 0 && length(header::markers) % marker_words == 0 &&
               all_within(header::bounds, 6, limits::coordinate);
    }

    /// Of the section whose offset is in this word of the header.
    [[nodiscard]] constexpr std::size_t length(std::size_t section) const noexcept {
        return words_[section + 1] - words_[section];
    }

    [[nodiscard]] constexpr bool field_fits() const noexcept {
        static_assert(field::end <= node::root + node::words, "a level is long enough for a field's first words");
        return words_[header::version] >= first_version_with_sections && length(header::slot_table) == 0 &&
               FieldCheck(words_).fits();
    }

    constexpr bool tree_fits() noexcept {
        next_leaf_ = words_[header::leaves];
        return next_leaf_ % 8 == 0 && length(header::leaves) % leaf::words == 0 &&
               length(header::slot_table) == words_[header::triangle_count] && node_fits(node::root, 1) &&
               next_leaf_ == words_[header::slot_table] && triangles_ == words_[header::triangle_count];
    }

    [[nodiscard]] constexpr bool name_fits(std::size_t at) const noexcept {
        return at >= words_[header::names] && at < size_ && words_[at] <= max_name_bytes &&
               name_words(words_[at]) <= size_ - at;
    }

    [[nodiscard]] constexpr bool marker_fits(std::size_t at) const noexcept {
        return name_fits(words_[at]) && all_within(at + 1, marker_words - 1, math::largest);
    }

    [[nodiscard]] constexpr bool is_surface(std::size_t at) const noexcept {
        return at >= words_[header::surfaces] && at < words_[header::markers] &&
               (at - words_[header::surfaces]) % surface_words == 0;
    }

    /// Moves through the annex, if it has this many more words.
    constexpr bool pass(std::uint64_t count) noexcept {
        if (count > size_ - next_) return false;
        next_ += static_cast<std::size_t>(count);
        return true;
    }

    constexpr bool pass_text(std::size_t longest) noexcept {
        return next_ < size_ && words_[next_] <= longest && pass(name_words(words_[next_]));
    }

    /// Its parts must follow one another, so none is checked twice.
    constexpr bool annex_fits() noexcept {
        const std::size_t start = words_[header::annex];
        if (words_[header::version] < 2 || words_[header::version] > layout_version || start < words_[header::names] ||
            !pass(start) || !pass(annex::words) || !all_within(start + annex::pivot, 3, math::largest))
            return false;
        if (words_[header::property_table_size] > start - words_[header::names]) return false;
        next_row_ = start - words_[header::property_table_size];
        const Word* const fields = words_ + start;
        if (!std::has_single_bit(std::uint32_t{fields[annex::index_size]}) ||
            !pass(2 * std::uint64_t{fields[annex::index_size]}))
            return false;
        for (std::size_t at = start + annex::words; at < next_; ++at) {
            if (words_[at] != 0 && !is_surface(words_[at])) return false;
        }
        for (std::size_t i = 0; i < fields[annex::object_count]; ++i) {
            if (!pass(marker_words) || !marker_fits(next_ - marker_words)) return false;
        }
        const std::size_t offsets = next_;
        const std::size_t entities = marker_count_of(words_) + fields[annex::object_count];
        if (!pass(entities)) return false;
        for (std::size_t i = 0; i < entities; ++i) {
            if (words_[offsets + i] != next_ || !details_fit()) return false;
        }
        if (next_row_ != start || fields[annex::notices] != next_ || fields[annex::notice_count] > limits::notices)
            return false;
        for (std::size_t i = 0; i < fields[annex::notice_count]; ++i) {
            if (!pass(notice_words) || !pass_text(max_name_bytes)) return false;
        }
        return true;
    }

    constexpr bool last_sections_fit() noexcept {
        const std::size_t count = words_[size_ - 1];
        if (count > section_count) return false;
        const std::size_t table = size_ - 1 - count;
        for (std::size_t i = 0; i < count; ++i) {
            if (words_[table + i] != next_ || !section_fits(static_cast<Section>(i))) return false;
        }
        return next_ == table && pass(count + 1);
    }

    constexpr bool section_fits(Section section) noexcept {
        const Word* const fields = words_ + next_;
        switch (section) {
            case Section::editor: return pass(editor::words) && editor_fits(fields);
            case Section::sources: return pass(1) && pass(std::uint64_t{*fields} * source_run_words);
            case Section::entity_lines: return pass(marker_count_of(words_) + annex_of(words_)[annex::object_count]);
            case Section::liquids: return pass(1) && liquids_fit(*fields);
        }
        return false;
    }

    static constexpr bool editor_fits(const Word* fields) noexcept {
        for (std::size_t i = 0; i < 3; ++i) {
            // The origin is the sum of a pivot and an option.
            if (!(magnitude(double_at(fields + editor::origin + 2 * i)) <= 2 * double{math::largest})) return false;
        }
        const float scale = as_float(fields[editor::scale]);
        return fields[editor::format] <= static_cast<Word>(SourceFormat::map) && fields[editor::is_z_up] <= 1 &&
               scale >= 0 && scale <= limits::coordinate;
    }

    constexpr bool liquids_fit(std::size_t count) noexcept {
        const std::size_t offsets = next_;
        if (!pass(count)) return false;
        for (std::size_t i = 0; i < count; ++i) {
            if (words_[offsets + i] != next_ || !pass(1) || !pass_text(max_name_bytes) || !pass_volume()) return false;
        }
        return true;
    }

    constexpr bool pass_volume() noexcept {
        if (!pass(1)) return false;
        const std::size_t first = next_;
        return words_[first - 1] != 0 && pass(3 * std::uint64_t{words_[first - 1]}) &&
               all_within(first, next_ - first, limits::coordinate);
    }

    constexpr bool details_fit() noexcept {
        const Word* const fields = words_ + next_;
        if (!pass(details::words) || std::uint64_t{fields[details::first_triangle]} + fields[details::triangle_count] >
                                         words_[header::triangle_count])
            return false;
        const bool is_tabled =
            words_[header::property_table_size] != 0 && fields[details::property_count] > most_untabled_properties;
        for (std::size_t i = 0; i < fields[details::property_count]; ++i) {
            if (is_tabled && (next_row_ == words_[header::annex] || words_[next_row_] != next_)) return false;
            if (is_tabled) ++next_row_;
            if (!pass_text(max_name_bytes) || !pass_text(limits::property_bytes)) return false;
        }
        for (std::size_t i = 0; i < fields[details::volume_count]; ++i) {
            if (!pass_volume()) return false;
        }
        return true;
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
        if (at != next_leaf_ || at >= words_[header::slot_table] || !all_within(at, leaf::tags, limits::coordinate))
            return false;
        next_leaf_ += leaf::words;
        for (std::size_t lane = 0; lane < 8; ++lane) {
            const Word tag = words_[at + leaf::tags + lane];
            const Word surface = words_[at + leaf::surfaces + lane];
            if (tag == leaf::vacant_tag) continue;
            if (tag % 4 == 3 || tag / 4 >= words_[header::triangle_count] ||
                words_[words_[header::slot_table] + tag / 4] != at + lane)
                return false;
            if (!is_surface(surface)) return false;
            ++triangles_;
        }
        return true;
    }

    const Word* words_;
    std::size_t size_;
    std::size_t next_node_ = node::root;
    std::size_t next_leaf_ = 0;
    std::size_t triangles_ = 0;
    std::size_t next_ = 0;
    std::size_t next_row_ = 0;
};

}  // namespace kiln::detail
