#pragma once

#include <kiln/level/queries/ray_visitors.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <span>

namespace kiln {
namespace detail {

template <Visitor V, std::semiregular Answer>
constexpr void answer_all(std::span<const Ray> rays, Level level, std::span<Answer> answers,
                          const LevelRayOptions& options) noexcept {
    const std::size_t total = lesser(rays.size(), answers.size());
    for (std::size_t first = 0; first < total; first += packet_size) {
        V visitors[packet_size];
        const std::span<const Ray> packet = rays.subspan(first, lesser(packet_size, total - first));
        for (std::size_t i = 0; i < packet.size(); ++i) visitors[i].ask(level, packet[i], options);
        if (is_valid(range_of(options)))
            trace_all<std::same_as<V, NearestHit>>(level, packet, visitors[0].line.first, visitors);
        for (std::size_t i = 0; i < packet.size(); ++i) visitors[i].report(answers[first + i]);
    }
}

}  // namespace detail

/// raycast() for as many rays as `hits` has room for, with the same answers. It is quicker where each run of sixteen
/// stays close together, as a camera's or a shotgun's do.
template <std::convertible_to<Level> L>
constexpr void raycast(std::span<const Ray> rays, const L& level, std::span<std::optional<LevelHit>> hits,
                       const LevelRayOptions& options = {}) noexcept {
    detail::answer_all<detail::NearestHit>(rays, level, hits, options);
}

/// The same for occluded().
template <std::convertible_to<Level> L>
constexpr void occluded(std::span<const Ray> rays, const L& level, std::span<bool> blocked,
                        const LevelRayOptions& options = {}) noexcept {
    detail::answer_all<detail::AnyHit>(rays, level, blocked, options);
}

}  // namespace kiln
