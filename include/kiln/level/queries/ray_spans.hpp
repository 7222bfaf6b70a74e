#pragma once

#include <kiln/level/queries/ray_visitors.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <span>

namespace kiln {
namespace detail {
inline namespace KILN_ISA {

template <Visitor V, std::semiregular Answer>
constexpr void answer_all(std::span<const Ray> rays, Level level, std::span<Answer> answers,
                          const LevelRayOptions& options) noexcept {
    const std::size_t total = lesser(rays.size(), answers.size());
    for (std::size_t first = 0; first < total; first += bundle_size) {
        V visitors[bundle_size];
        const std::span<const Ray> bundle = rays.subspan(first, lesser(bundle_size, total - first));
        for (std::size_t i = 0; i < bundle.size(); ++i) visitors[i].ask(level, bundle[i], options);
        if (is_valid(range_of(options)))
            trace_all<std::same_as<V, NearestHit>>(level, bundle, visitors[0].line.first, visitors);
        for (std::size_t i = 0; i < bundle.size(); ++i) visitors[i].report(answers[first + i]);
    }
}

}  // namespace KILN_ISA
}  // namespace detail

inline namespace KILN_ISA {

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

}  // namespace KILN_ISA
}  // namespace kiln
