#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/scene/provider.hpp>
#include <kiln/play/mover/surroundings.hpp>
#include <kiln/play/walk/space/volumes.hpp>
#include <kiln/play/walk/witness/zone_tests.hpp>

#include <cstdint>

// The scene that a walk map keeps, so that a guard can send the character to a target that the map never heard of.

namespace kiln::detail {

/// Its Part has the index of the facet as its triangle.
struct FacetPiece : LevelPiece {
    float radius = 0;

    template <CoreUser Use>
    constexpr auto with_core(const Use& use) const {
        return Facet{triangle.a, triangle.b, triangle.c, radius}.with_core(use);
    }
};

/// The layer of the facets that have a role.
constexpr std::uint32_t layer_of(Role role) noexcept { return 1U << static_cast<unsigned>(role); }

/// The character that an agent stands for, in a FacetScene.
template <Lazy = {}>
constexpr Character character_of(const Agent& agent) noexcept {
    return {.radius = agent.radius,
            .height = agent.height,
            .speed = agent.speed,
            .jump_speed = agent.jump_speed,
            .gravity = agent.gravity,
            .mover = {.up = agent.up, .step_height = agent.step_height, .max_slope = agent.max_slope},
            .crouch_height = agent.crouch_height,
            .crouch_speed = agent.crouch_speed,
            .acceleration = agent.acceleration,
            .air_acceleration = agent.air_acceleration,
            .coyote_time = agent.coyote_time,
            .braking = agent.braking,
            .water_layers = agent.swim_speed > 0 ? layer_of(Role::water) : 0,
            .ladder_layers = agent.climb_speed > 0 ? layer_of(Role::ladder) : 0,
            .swim_speed = agent.swim_speed,
            .climb_speed = agent.climb_speed,
            .ledge_catch = agent.ledge_catch < 0 ? std::nullopt : Optional(agent.ledge_catch)};
}

/// As much of a Provider as a character needs.
class FacetScene {
public:
    using PieceType = FacetPiece;
    static constexpr bool has_bodies = false;

    constexpr FacetScene(const Geometry& geometry, const DoubleTransform& frame) noexcept
        : geometry_(geometry), frame_(frame) {}

    [[nodiscard]] constexpr FacetScene at_start() const noexcept { return *this; }

    [[nodiscard]] constexpr FacetScene on_layers(std::uint32_t layers) const noexcept {
        FacetScene other = *this;
        other.layers_ = layers;
        return other;
    }

    template <Core C, PieceVisitor<FacetPiece> Visit>
    constexpr bool near_sweep(const C& core, const Double3& motion, const Visit& visit) const {
        return visit_in(swept_box(frame_, core, motion), 1, PieceVisitorRef<FacetPiece, Visit>(visit));
    }

    template <PieceVisitor<FacetPiece> Visit>
    constexpr bool around(const Double3& point, float limit, const Visit& visit) const {
        return visit_in(swept_box(frame_, PointCore{point, limit}, {}), limit,
                        PieceVisitorRef<FacetPiece, Visit>(visit));
    }

    [[nodiscard]] constexpr Facet solid_of(const Part& part) const noexcept {
        return geometry_.solids.at(part.triangle);
    }

    /// Whether the facets with a role are round a point.
    [[nodiscard]] constexpr bool encloses(Role role, const Vector3& point) const {
        const Double3 local = frame_.local_direction(widen(point));
        int above = 0, below = 0;
        geometry_.volumes.any_in({{local.x, -endless, local.z}, {local.x, endless, local.z}}, [&](std::uint32_t index) {
            const Obstacle facet(geometry_.volumes.at(index), frame_);
            if (const int facing = facet.facet.role == role ? facet.facing_over({local.x, local.z}) : 0; facing != 0)
                (facet.height_at({local.x, local.z}) > local.y ? above : below) += facing;
            return false;
        });
        return above != 0 && (below != 0 || role == Role::water);
    }

    /// A character asks this of water alone.
    friend constexpr bool winds_round(const FacetScene& water, const Vector3& point) noexcept {
        return water.encloses(Role::water, point);
    }

private:
    constexpr bool visit_in(const BoxCore& tight, float limit, const AnyPieceVisitor<FacetPiece>& visit) const {
        const FacetTree& tree = layers_ == layer_of(Role::solid) ? geometry_.solids : geometry_.volumes;
        // The frame may have turned the axes along which the world was rounded.
        const double margin = 2 * search_margin(rounding_of(tight), rounding_by_axis(geometry_.solids.bounds()));
        const BoxCore box = grown(tight, margin);
        return tree.any_in(box, [&](std::uint32_t index) {
            const Facet facet = tree.at(index);
            if ((layer_of(facet.role) & layers_) == 0 || !overlap(box_in(frame_, facet), box)) return false;
            return visit({{{index}, {facet.a, facet.b, facet.c}, margin}, facet.radius}, limit);
        });
    }

    Geometry geometry_;
    DoubleTransform frame_;
    std::uint32_t layers_ = layer_of(Role::solid);
};

/// It has no bodies, but an upright capsule is no more ground in it than in the scene that it was made from.
template <>
constexpr bool Surroundings<FacetScene>::is_character(const Part& part) const noexcept {
    if (!among_characters) return false;
    const Facet facet = provider.solid_of(part);
    return facet.is_capsule != 0 && is_upright_capsule(Body{Capsule{facet.a, facet.b, facet.radius}}, limits);
}

}  // namespace kiln::detail
