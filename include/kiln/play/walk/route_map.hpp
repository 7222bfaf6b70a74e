#pragma once

#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/view.hpp>
#include <kiln/play/walk/route_records.hpp>

#include <cstdint>
#include <expected>
#include <span>

namespace kiln {
namespace detail {

inline constexpr WordsOf<RouteMapHeader> empty_route_map = sealed(RouteMapHeader{}, {});

}  // namespace detail

/// The part of a walk map that routes need, to which a WalkMap converts. It is a view, and is passed by value.
class RouteMap {
public:
    /// A map with no places.
    constexpr RouteMap() noexcept = default;

    /// For kiln's own use.
    constexpr RouteMap(detail::Trusted /*unused*/, const std::uint32_t* data) noexcept : words_(data) {}

    /// All its data, which needs nothing else of the walk map. It may change between releases.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const std::uint32_t> words() const noexcept {
        return detail::span_of<L>(words_, detail::record_at<detail::Seal>(words_, 0).size);
    }

    /// For kiln's own use.
    [[nodiscard]] constexpr const std::uint32_t* data(detail::Trusted /*unused*/) const noexcept { return words_; }

private:
    const std::uint32_t* words_ = detail::empty_route_map.words;
};

/// Reads the words() of a RouteMap in place, and refuses them if they are damaged.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr detail::Lazily<L, std::expected<RouteMap, Error>> view_route_map(
    std::span<const std::uint32_t> words) noexcept {
    if (const detail::MaybeError checked = detail::check_seal<detail::RouteMapHeader>(words); !checked)
        return std::unexpected(checked.error());
    return RouteMap(detail::Trusted{}, words.data());
}

}  // namespace kiln
