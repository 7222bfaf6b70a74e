#pragma once

#include <kiln/level/scene/provider.hpp>

#include <cstdint>
#include <variant>

namespace kiln::detail {

/// Sees a body whichever layers it is on.
inline constexpr LevelOptions every_body{.layers = all_layers};

/// The name that a triangle's level has for an object or a material.
template <Scene S, OneOf<ObjectId, MaterialId> Id>
constexpr Name name_in_level(const Part& part, const S& scene, Id named) noexcept {
    Name text;
    provider_of(scene, every_body).for_each_body([&](std::uint32_t id, const auto& scene_body) {
        if (id == part.body) text << std::get<Level>(scene_body.shape).name(named).view();
        return id == part.body;
    });
    return text;
}

/// A convex body's has none.
template <Scene S>
constexpr Name material_name(const Part& part, const S& scene) noexcept {
    return part.triangle != no_index ? name_in_level(part, scene, part.surface.material) : Name{};
}

/// A triangle's object and material as their designer knows them: "gate (iron)", less whatever it lacks.
template <Scene S>
constexpr Name surface_name(const Part& part, const S& scene) noexcept {
    if (part.triangle == no_index) return Name("body ") << part.body;
    // Cut short, so that the numbers still fit in a Verdict.
    const InlineText<36> object(name_in_level(part, scene, part.surface.object).view());
    const InlineText<36> material(material_name(part, scene).view());
    const bool has_both = object.size > 0 && material.size > 0;
    return Name(object.view()) << (has_both ? " (" : "") << material.view() << (has_both ? ")" : "");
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
