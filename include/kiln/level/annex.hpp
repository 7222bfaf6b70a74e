#pragma once

#include <kiln/formats/notice.hpp>
#include <kiln/level/layout.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// The annex follows the names, from version 2 on. It holds the index of ids, objects, properties, volumes and notices.

namespace kiln::detail {

/// The fields at the annex's start.
namespace annex {
inline constexpr std::size_t index_size = 0;
inline constexpr std::size_t object_count = 1;
inline constexpr std::size_t notice_count = 2;
inline constexpr std::size_t notices = 3;
inline constexpr std::size_t pivot = 4;
inline constexpr std::uint32_t words = 7;
}  // namespace annex

/// The fields at the start of a marker's or an object's details. Its properties follow, and then its volumes.
namespace details {
inline constexpr std::size_t first_triangle = 0;
inline constexpr std::size_t triangle_count = 1;
inline constexpr std::size_t property_count = 2;
inline constexpr std::size_t volume_count = 3;
inline constexpr std::uint32_t words = 4;
}  // namespace details

/// The property table stands between the names and the annex. For each marker or object with more properties than
/// this, it has the offset of every one. A level may lack the table, and is then only slower to list.
inline constexpr std::size_t most_untabled_properties = 32;

namespace header {
inline constexpr std::size_t property_table_size = 15;
}  // namespace header

/// The code, the line and the count. The detail follows, as a name.
inline constexpr std::uint32_t notice_words = 3;

/// Stands for the annex, and for any details, of a level of version 1.
inline constexpr Word no_annex[annex::words]{};

constexpr const Word* annex_of(const Word* level) noexcept {
    return level[header::version] != 0 ? level + level[header::annex] : no_annex;
}

constexpr std::size_t marker_count_of(const Word* level) noexcept {
    return (level[header::names] - level[header::markers]) / marker_words;
}

/// Which of a surface's two ids. Each has a table in the index.
enum class IdKind : std::uint8_t { material, object };

constexpr std::uint64_t id_in(const Word* surface, IdKind kind) noexcept {
    const Surface ids = surface_at(surface);
    return kind == IdKind::object ? static_cast<std::uint64_t>(ids.object) : static_cast<std::uint64_t>(ids.material);
}

/// The offset of the index's slot that holds the id, or else of the vacant one where it belongs. Zero if there is
/// neither.
constexpr std::size_t index_slot(const Word* level, IdKind kind, std::uint64_t id) noexcept {
    const std::size_t size = annex_of(level)[annex::index_size];
    const std::size_t table = level[header::annex] + annex::words + (kind == IdKind::object ? size : 0);
    const auto start = static_cast<std::size_t>(hash_word(id, 0));
    for (std::size_t step = 0; step < size; ++step) {
        const std::size_t slot = table + ((start + step) & (size - 1));
        if (level[slot] == 0 || id_in(level + level[slot], kind) == id) return slot;
    }
    return 0;
}

/// The first surface record with this id, or null.
constexpr const Word* find_surface(const Word* level, IdKind kind, std::uint64_t id) noexcept {
    if (level[header::version] != 0) {
        const std::size_t slot = index_slot(level, kind, id);
        return slot != 0 && level[slot] != 0 ? level + level[slot] : nullptr;
    }
    for (std::size_t at = level[header::surfaces]; at != level[header::markers]; at += surface_words) {
        if (id_in(level + at, kind) == id) return level + at;
    }
    return nullptr;
}

/// Objects have records like those of markers.
constexpr const Word* object_records(const Word* level) noexcept {
    return annex_of(level) + annex::words + 2 * std::size_t{annex_of(level)[annex::index_size]};
}

/// Markers are numbered first, and then objects.
constexpr const Word* entity_record(const Word* level, std::size_t index) noexcept {
    const std::size_t markers = marker_count_of(level);
    return index < markers ? level + level[header::markers] + index * marker_words
                           : object_records(level) + (index - markers) * marker_words;
}

constexpr const Word* entity_details(const Word* level, std::size_t index) noexcept {
    if (level[header::version] == 0) return no_annex;
    return level + object_records(level)[std::size_t{annex_of(level)[annex::object_count]} * marker_words + index];
}

/// The name of the property at `index`, which its value follows. With the number of properties, what follows them all.
constexpr const Word* property_at(const Word* level, const Word* entity, std::size_t index) noexcept {
    const Word* at = entity + details::words;
    if (index != 0 && entity[details::property_count] > most_untabled_properties &&
        level[header::property_table_size] != 0) {
        const Word* row = level + level[header::annex] - level[header::property_table_size];
        for (std::size_t count = level[header::property_table_size]; count > 1; count -= count / 2) {
            if (level + row[count / 2] <= at) row += count / 2;
        }
        at = level + row[index - 1];
        index = 1;
    }
    for (index *= 2; index > 0; --index) at += name_words(*at);
    return at;
}

/// The value of a property, or null. Of two with one name, the last counts.
constexpr const Word* property_in(const Word* entity, std::string_view name) noexcept {
    const Word* found = nullptr;
    const Word* at = entity + details::words;
    for (std::size_t i = 0; i < entity[details::property_count]; ++i) {
        const Word* const value = at + name_words(*at);
        if (*at == name.size() && name_at(at) == name) found = value;
        at = value + name_words(*value);
    }
    return found;
}

constexpr Notice notice_in(const Word* level, std::size_t index) noexcept {
    const Word* at = level + annex_of(level)[annex::notices];
    for (; index > 0; --index) at += notice_words + name_words(at[notice_words]);
    const Name about = name_at(at + notice_words);
    return {Error(static_cast<ErrorCode>(at[0]), at[1], about.view()), at[2]};
}

}  // namespace kiln::detail
