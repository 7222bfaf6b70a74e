#pragma once

#include <kiln/play/walk/allowances.hpp>
#include <kiln/play/walk/space/features.hpp>

// A patch is where the feet are while the capsule touches a feature with some of its normals: a piece of the surface of
// the space that the feet can be in.

namespace kiln::detail {

/// In radii: a walker leaves the ground along its plane, with a last leg of up to this.
inline constexpr double walk_overshoot = 1.0 / 32;

/// The least Y of a normal that is well within the slope limit.
constexpr double gentle_support(const MoverLimits& limits) noexcept { return 1 - mul(1 - limits.cosine, 0.75); }

/// What the stages of the space need to know of the character.
struct Physique {
    Agent agent;
    Allowances allow{agent};
    MoverLimits limits{{.step_height = agent.step_height, .max_slope = agent.max_slope}, agent.radius};
    /// The mover lets half of its skin be.
    SmallestCapsule capsule{agent.radius, allow.crouch_height, agent.radii(skin_per_radius / 2)};
    double cell_width = agent.radii(walk_settings.cell_width);

    /// No less than the mover's skin, about a point.
    [[nodiscard]] constexpr double skin_at(const Double3& point) const noexcept {
        return agent.radii(skin_per_radius) + (length(point) + agent.height) * skin_per_coordinate;
    }

    /// The least Y of a normal that may be ground. A curved surface turns a little further than its facets.
    [[nodiscard]] constexpr double walkable_on(const Facet& facet) const noexcept {
        return facet.is_curved ? greater(limits.cosine - walk_settings.curve_angle, least_support) : limits.cosine;
    }
};

struct Patch {
    const Feature* feature;
    const Obstacle* obstacle;
    Normals normals;
    /// From the points of contact to the feet.
    BoxCore offsets{};
    /// The Y of its normals.
    Heights support{};
    /// About how far the feet move over its normals.
    double width = 0;

    constexpr Patch(const Physique& physique, const Feature& of, const Obstacle& on, const Normals& some) noexcept
        : feature(&of), obstacle(&on), normals(some) {
        const Agent& agent = physique.agent;
        const BoxCore box = normals.box();
        support = {box.low.y, box.high.y};
        offsets = {box.low * reach(physique), box.high * reach(physique)};
        width = largest_magnitude(offsets.high - offsets.low);
        // Only the lower end touches with a normal that points up. The upper is where standing or crouching puts it.
        offsets.low.y -= support.high > motion_noise ? agent.radius : agent.height - agent.radius;
        offsets.high.y -= support.high > -motion_noise ? agent.radius : agent.crouch_height - agent.radius;
    }

    /// From a point of contact to the capsule's axis.
    [[nodiscard]] constexpr double reach(const Physique& physique) const noexcept {
        return physique.capsule.radius + physique.capsule.gap + obstacle->facet.radius;
    }

    /// Whether it has a normal that is neither ground nor a ceiling.
    [[nodiscard]] constexpr bool is_steep(const Physique& physique) const noexcept {
        return support.low < physique.limits.cosine && support.high > -physique.limits.cosine;
    }

    [[nodiscard]] constexpr Patch half(const Physique& physique, int which) const noexcept {
        return {physique, *feature, *obstacle, normals.half(which)};
    }

    /// The points of the feature that can put the feet in a box.
    [[nodiscard]] constexpr Polygon contacts_for(const BoxCore& feet) const noexcept {
        Polygon contacts = polygon_of(feature->points, feature->point_count);
        contacts.clip(BoxCore{feet.low - offsets.high, feet.high - offsets.low});
        return contacts;
    }

    /// Calls `visit(part, contacts)` for parts that are at most so wide, and cover what it has in a box.
    template <Callable<const Patch&, const Polygon&> Visit>
    constexpr void for_each_part(const Physique& physique, const BoxCore& feet, double widest,
                                 const Visit& visit) const {
        const Polygon contacts = contacts_for(feet);
        if (contacts.count == 0) return;
        if (width <= widest) return visit(*this, contacts);
        for (const int which : {0, 1}) half(physique, which).for_each_part(physique, feet, widest, visit);
    }
};

}  // namespace kiln::detail
