#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/view.hpp>
#include <kiln/play/walk/records.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <utility>

namespace kiln {
namespace detail {

using HeaderWords = WordsOf<WalkMapHeader>;

constexpr std::uint32_t checksum_of(ArrayView<const std::uint32_t> words) noexcept {
    std::uint64_t hash = hash_seed;
    for (const std::uint32_t word : words) hash = hash_word(hash, word);
    return static_cast<std::uint32_t>(hash);
}

/// The words of a header, with its own checksum.
constexpr HeaderWords sealed(WalkMapHeader header) noexcept {
    header.header_checksum = 0;
    header.header_checksum = checksum_of(std::bit_cast<HeaderWords>(header).words);
    return std::bit_cast<HeaderWords>(header);
}

inline constexpr HeaderWords empty_walk_map = sealed({.checksum = checksum_of({}), .size = HeaderWords::count});

}  // namespace detail

/// Where a character can get to, and how. It is a view of one block of words, and is passed by value.
class WalkMap {
public:
    /// A map with no places. Every guard fails on it.
    constexpr WalkMap() noexcept = default;

    /// For kiln's own use.
    constexpr WalkMap(detail::Trusted /*unused*/, const std::uint32_t* data) noexcept : words_(data) {}

    /// The number of places where the character has stood. They are about a radius apart.
    [[nodiscard]] constexpr std::size_t place_count() const noexcept { return header().place_count; }

    /// Its feet at the place `index`, which must be less than place_count().
    [[nodiscard]] constexpr Vector3 position(std::size_t index) const noexcept { return place(index).position; }

    /// About how much ground its feet can be over, seen from above.
    [[nodiscard]] constexpr float area() const noexcept { return header().area; }

    /// About how much more it may be able to get to: floor that is in the envelope, but has no witness.
    [[nodiscard]] constexpr float doubtful_area() const noexcept { return header().doubtful_area; }

    /// The index of each link that no witness takes, most likely because its start is out of reach.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const std::uint32_t> unused_links() const noexcept {
        return detail::span_of<L>(words_ + header().unused_links.start, header().unused_links.count);
    }

    /// All its data. It is the same on every machine, but may change between releases.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const std::uint32_t> words() const noexcept {
        return detail::span_of<L>(words_, header().size);
    }

    /// For kiln's own use.
    [[nodiscard]] constexpr const std::uint32_t* data(detail::Trusted /*unused*/) const noexcept { return words_; }

private:
    [[nodiscard]] constexpr detail::WalkMapHeader header() const noexcept {
        return detail::record_at<detail::WalkMapHeader>(words_, 0);
    }

    [[nodiscard]] constexpr detail::Place place(std::size_t index) const noexcept {
        return header().places.at(words_, index);
    }

    const std::uint32_t* words_ = detail::empty_walk_map.words;
};

/// Owns a walk map. It converts to a WalkMap, so every call takes it.
class WalkMapStorage {
public:
    /// A map with no places.
    constexpr WalkMapStorage() noexcept = default;

    /// For kiln's own use.
    constexpr WalkMapStorage(detail::Trusted /*unused*/, detail::Array<std::uint32_t> data) noexcept
        : words_(std::move(data)) {}

    /// The map, valid as long as this object holds it.
    [[nodiscard]] constexpr WalkMap view() const noexcept KILN_LIFETIME_BOUND {
        return words_.empty() ? WalkMap() : WalkMap(detail::Trusted{}, words_.data());
    }

    /// The same as view().
    constexpr operator WalkMap() const noexcept KILN_LIFETIME_BOUND { return view(); }

private:
    detail::Array<std::uint32_t> words_;
};

/// Reads the words() of a map in place, and refuses them if they are damaged.
[[nodiscard]] constexpr std::expected<WalkMap, Error> view_walk_map(std::span<const std::uint32_t> words) noexcept {
    constexpr std::size_t header_size = detail::HeaderWords::count;
    if (words.empty() || words[0] != detail::walk_map_magic) return detail::fail(ErrorCode::not_a_walk_map);
    if (words.size() < header_size) return detail::fail(ErrorCode::truncated);
    const auto header = detail::record_at<detail::WalkMapHeader>(words.data(), 0);
    if (detail::sealed(header).words[1] != header.header_checksum || header.size < header_size)
        return detail::fail(ErrorCode::not_a_walk_map, 0, "its header is damaged");
    if (header.size > words.size()) return detail::fail(ErrorCode::truncated);
    // The compiler would take minutes over this, and refuses by itself to read beyond the words.
    if !consteval {
        if (detail::checksum_of({words.data() + header_size, header.size - header_size}) != header.checksum)
            return detail::fail(ErrorCode::not_a_walk_map, 0, "it is damaged");
    }
    return WalkMap(detail::Trusted{}, words.data());
}

}  // namespace kiln
