#pragma once

#include <kiln/level/queries/raycast.hpp>
#include <kiln/level/scene/compiled.hpp>

#include <bit>
#include <cstddef>
#include <optional>
#include <span>

namespace kiln {
namespace detail {

template <class P>
concept TakesPackets = Provider<P> && requires(const P& provider, Ray ray, LevelRayOptions options, bool answer) {
    provider.along_packet(&ray, options, &answer);
};

template <RayQuestion Question, Provider P>
constexpr void answer_rays(const P& provider, std::span<const Ray> rays, const LevelRayOptions& options,
                           std::span<typename Question::Answer> answers) noexcept {
    const std::size_t total = lesser(rays.size(), answers.size());
    for (std::size_t first = 0; first < total; first += packet_size) {
        const std::size_t count = lesser(packet_size, total - first);
        unsigned left = whole_packet >> (packet_size - count);
        if constexpr (TakesPackets<P>) {
            if (count == packet_size && has_valid_range(options))
                left = provider.along_packet(&rays[first], options, &answers[first]);
        }
        for (; left != 0; left &= left - 1) {
            const std::size_t i = first + static_cast<std::size_t>(std::countr_zero(left));
            answer_ray<Question>(provider, rays[i], options, answers[i]);
        }
    }
}

}  // namespace detail

/// raycast() for as many rays as `hits` has room for, with the same answers. On a level by itself it is quicker where
/// each run of sixteen stays close together, as a camera's or a shotgun's do.
template <Scene S>
KILN_QUERY constexpr void raycast(std::span<const Ray> rays, const S& scene, std::span<std::optional<LevelHit>> hits,
                                  const LevelRayOptions& options = {}) noexcept {
    detail::answer_rays<detail::NearestHit>(detail::provider_of(scene, options), rays, options, hits);
}

/// The same for occluded().
template <Scene S>
KILN_QUERY constexpr void occluded(std::span<const Ray> rays, const S& scene, std::span<bool> blocked,
                                   const LevelRayOptions& options = {}) noexcept {
    detail::answer_rays<detail::AnyHit>(detail::provider_of(scene, options), rays, options, blocked);
}

#define KILN_RAY_SPAN_QUERIES(prefix, S)                                                    \
    prefix void raycast(std::span<const Ray>, const S&, std::span<std::optional<LevelHit>>, \
                        const LevelRayOptions&) noexcept;                                   \
    prefix void occluded(std::span<const Ray>, const S&, std::span<bool>, const LevelRayOptions&) noexcept
KILN_COMPILED_QUERIES(KILN_RAY_SPAN_QUERIES);

}  // namespace kiln
