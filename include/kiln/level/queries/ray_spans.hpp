#pragma once

#include <kiln/level/queries/raycast.hpp>

#include <cstddef>
#include <optional>
#include <span>

namespace kiln {
namespace detail {

template <class P>
concept TakesPackets = Provider<P> && requires(const P& provider, std::span<const Ray> rays, Tracing<AnyHit>* queries) {
    provider.template along_packet<false>(rays, queries);
};

template <RayQuestion Question, Provider P>
constexpr void answer_rays(const P& provider, std::span<const Ray> rays, const LevelRayOptions& options,
                           std::span<typename Question::Answer> answers) noexcept {
    const std::size_t total = lesser(rays.size(), answers.size());
    if constexpr (TakesPackets<P>) {
        for (std::size_t first = 0; first < total; first += packet_size) {
            const std::span<const Ray> packet = rays.subspan(first, lesser(packet_size, total - first));
            Tracing<Question> queries[packet_size];
            for (std::size_t i = 0; i < packet.size(); ++i) queries[i].begin(packet[i], options, answers[first + i]);
            if (has_valid_range(options)) provider.template along_packet<Question::nearest_first>(packet, queries);
            for (std::size_t i = 0; i < packet.size(); ++i) queries[i].finish();
        }
    } else {
        for (std::size_t i = 0; i < total; ++i) answer_ray<Question>(provider, rays[i], options, answers[i]);
    }
}

}  // namespace detail

/// raycast() for as many rays as `hits` has room for, with the same answers. On a level by itself it is quicker where
/// each run of sixteen stays close together, as a camera's or a shotgun's do.
template <detail::SceneOrLevel S>
constexpr void raycast(std::span<const Ray> rays, const S& scene, std::span<std::optional<LevelHit>> hits,
                       const LevelRayOptions& options = {}) noexcept {
    detail::answer_rays<detail::NearestHit>(detail::provider_of(scene, options), rays, options, hits);
}

/// The same for occluded().
template <detail::SceneOrLevel S>
constexpr void occluded(std::span<const Ray> rays, const S& scene, std::span<bool> blocked,
                        const LevelRayOptions& options = {}) noexcept {
    detail::answer_rays<detail::AnyHit>(detail::provider_of(scene, options), rays, options, blocked);
}

}  // namespace kiln
