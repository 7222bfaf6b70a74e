#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/view.hpp>
#include <kiln/play/walk/records.hpp>
#include <kiln/play/walk/route_map.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <utility>

namespace kiln {
namespace detail {

inline constexpr WordsOf<WalkMapHeader> empty_walk_map = sealed(WalkMapHeader{}, {});

}  // namespace detail

/// Where a character can get to, and how. It is a view of one block of words, and is passed by value.
class WalkMap {
public:
    /// A map with no places. Every guard fails on it.
    constexpr WalkMap() noexcept = default;

    /// For kiln's own use.
    constexpr WalkMap(detail::Trusted /*unused*/, const std::uint32_t* data) noexcept : words_(data) {}

    /// The number of places where the character has stood. They are about a radius apart.
    [[nodiscard]] constexpr std::size_t place_count() const noexcept { return positions().count; }

    /// Its feet at the place `index`, which must be less than place_count().
    [[nodiscard]] constexpr Vector3 position(std::size_t index) const noexcept {
        return positions().at(routes().data(detail::Trusted{}), index);
    }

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
        return detail::span_of<L>(words_, header().seal.size);
    }

    /// The part that routes need, which a game can ship by itself.
    [[nodiscard]] constexpr RouteMap routes() const noexcept {
        const detail::Slice part = header().routes;
        return part.count > 0 ? RouteMap(detail::Trusted{}, words_ + part.first) : RouteMap();
    }

    /// The same as routes().
    constexpr operator RouteMap() const noexcept { return routes(); }

    /// For kiln's own use.
    [[nodiscard]] constexpr const std::uint32_t* data(detail::Trusted /*unused*/) const noexcept { return words_; }

private:
    [[nodiscard]] constexpr detail::WalkMapHeader header() const noexcept {
        return detail::record_at<detail::WalkMapHeader>(words_, 0);
    }

    [[nodiscard]] constexpr detail::Table<Vector3> positions() const noexcept {
        return detail::record_at<detail::RouteMapHeader>(routes().data(detail::Trusted{}), 0).positions;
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

    /// The same as view().routes().
    constexpr operator RouteMap() const noexcept KILN_LIFETIME_BOUND { return view().routes(); }

private:
    detail::Array<std::uint32_t> words_;
};

/// Reads the words() of a map in place, and refuses them if they are damaged.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr detail::Lazily<L, std::expected<WalkMap, Error>> view_walk_map(
    std::span<const std::uint32_t> words) noexcept {
    if (const detail::MaybeError checked = detail::check_seal<detail::WalkMapHeader>(words); !checked)
        return std::unexpected(checked.error());
    return WalkMap(detail::Trusted{}, words.data());
}

}  // namespace kiln
