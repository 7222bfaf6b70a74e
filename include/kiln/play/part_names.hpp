#pragma once

#include <kiln/level/scene/provider.hpp>

#include <cstdint>
#include <variant>

namespace kiln::detail {

/// Sees a body whichever layers it is on.
inline constexpr LevelOptions every_body{.layers = all_layers};

/// A triangle's object and material as their designer knows them: "gate (iron)", less whatever it lacks.
template <Scene S>
constexpr Name surface_name(const Part& part, const S& scene) noexcept {
    Name text;
    if (part.triangle == no_index) return text << "body " << part.body;
    provider_of(scene, every_body).for_each_body([&](std::uint32_t id, const auto& scene_body) {
        if (id != part.body) return false;
        // Cut short, so that the numbers still fit in a Verdict.
        const InlineText<36> object(std::get<Level>(scene_body.shape).name(part.surface.object).view());
        const InlineText<36> material(std::get<Level>(scene_body.shape).name(part.surface.material).view());
        const bool has_both = object.size > 0 && material.size > 0;
        text << object.view() << (has_both ? " (" : "") << material.view() << (has_both ? ")" : "");
        return true;
    });
    return text;
}

/// The same with its numbers: "gate (iron), triangle 12 of body 3".
template <Scene S>
constexpr Name name_of(const Part& part, const S& scene) noexcept {
    Name text = surface_name(part, scene);
    if (part.triangle == no_index) return text;
    text << (text.size > 0 ? ", triangle " : "triangle ") << part.triangle;
    return std::convertible_to<const S&, Level> ? text : text << " of body " << part.body;
}

}  // namespace kiln::detail
