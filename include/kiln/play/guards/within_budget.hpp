#pragma once

#include <kiln/play/guards/failure.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>

namespace kiln {

/// The most that a scene's levels may cost.
struct Budget {
    std::size_t triangles = SIZE_MAX;  ///< Inclusive.
    std::size_t bytes = SIZE_MAX;      ///< Inclusive, of Level::size_bytes().
};

/// Passes if the scene's levels together are within the budget. One that is placed twice counts twice.
template <Scene S>
[[nodiscard]] constexpr Verdict within_budget(const S& scene, const Budget& budget) noexcept {
    std::uint64_t triangles = 0;
    std::uint64_t bytes = 0;
    detail::provider_of(scene, detail::every_body).for_each_body([&](std::uint32_t /*id*/, const auto& scene_body) {
        if (!std::holds_alternative<Level>(scene_body.shape)) return false;
        triangles += std::get<Level>(scene_body.shape).triangle_count();
        bytes += std::get<Level>(scene_body.shape).size_bytes();
        return false;
    });
    const auto over = [](std::uint64_t used, std::string_view what, std::size_t allowed) {
        return Verdict::fail("within_budget", (Name() << used << what << allowed).view());
    };
    if (triangles > budget.triangles) return over(triangles, " triangles, over ", budget.triangles);
    return bytes > budget.bytes ? over(bytes, " bytes, over ", budget.bytes) : Verdict::pass();
}

}  // namespace kiln
