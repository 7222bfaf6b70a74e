#pragma once

#include <kiln/level/scene/provider.hpp>
#include <kiln/play/verdict.hpp>

#include <cstdint>
#include <string_view>
#include <variant>

namespace kiln::detail {

constexpr Verdict invalid_input(std::string_view guard) noexcept {
    return Verdict::fail(guard, "the input is empty or not finite");
}

/// Sees a body whichever layers it is on.
inline constexpr LevelOptions every_body{.layers = 0xffffffff};

/// A part as its designer knows it: "gate (iron), triangle 12 of body 3", less whatever it lacks.
template <SceneOrLevel S>
constexpr Name name_of(const Part& part, const S& scene) noexcept {
    Name text;
    if (part.triangle == no_index) return text << "body " << part.body;
    provider_of(scene, every_body).for_each_body([&](std::uint32_t id, const auto& scene_body) {
        if (id != part.body) return false;
        // Cut short, so that the numbers still fit in a Verdict.
        const InlineText<36> object(std::get<Level>(scene_body.shape).name(part.surface.object).view());
        const InlineText<36> material(std::get<Level>(scene_body.shape).name(part.surface.material).view());
        text << object.view() << (object.size > 0 && material.size > 0 ? " (" : "") << material.view();
        if (text.size > 0) text << (object.size > 0 && material.size > 0 ? "), " : ", ");
        return true;
    });
    text << "triangle " << part.triangle;
    return std::convertible_to<const S&, Level> ? text : text << " of body " << part.body;
}

}  // namespace kiln::detail
