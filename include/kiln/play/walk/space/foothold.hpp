#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/space/patch.hpp>

#include <cstdint>

namespace kiln::detail {

/// What bears the character's weight.
enum class Footing : std::uint8_t {
    /// Anything that it touches within the slope limit.
    floor,
    /// The edge of a floor, at a steeper angle at which it can still land.
    rim,
    /// The same, lower still. It gets there only by walking.
    hang,
    /// Steep surfaces that hold it between them.
    wedge,
    water,
    ladder,
};

/// Heights in one cell at which the character may be at rest. Every place where it can be is in one.
struct Foothold {
    Footing footing = Footing::floor;
    /// Whether it may be on a body that is moving.
    bool is_carried = false;
    /// Of the feet.
    Heights heights{};
    /// The lowest and the highest point that it rests on.
    Heights contacts{};
    /// The lowest feet, of the part that a walker gets on to however high the point of contact is.
    double unlimited = endless;
    /// The sine of the steepest that its plane may be.
    double tilt = 0;
    /// A guess, for witnesses: where the feet may be, and what to head for to stay there.
    Vector3 feet{}, aim{};
    /// The highest that a jump may start. On a slope it is a little further up, so that neighbours share one arc.
    double launch = heights.high;

    [[nodiscard]] constexpr bool is_ground() const noexcept { return footing < Footing::water; }
    [[nodiscard]] constexpr bool is_edge() const noexcept {
        return footing == Footing::rim || footing == Footing::hang;
    }

    /// Whether it promises the character all that another does.
    [[nodiscard]] constexpr bool includes(const Foothold& other) const noexcept {
        return footing == other.footing && heights.low <= other.heights.low && heights.high >= other.heights.high &&
               contacts.low <= other.contacts.low && contacts.high >= other.contacts.high &&
               unlimited <= other.unlimited && tilt >= other.tilt && launch >= lesser(other.launch, other.heights.high);
    }
};

/// The footholds of one span, while they are found.
template <Lazy = {}>
class FootholdSet {
public:
    Array<Foothold> all;

    [[nodiscard]] constexpr bool includes(const Foothold& other) const noexcept {
        for (const Foothold& known : all) {
            if (known.includes(other)) return true;
        }
        return false;
    }

    /// Adds one that is made larger by up to `slack`, so that its near equals need not be looked into. Its tops are
    /// rounded, so that those of one floor are the same.
    constexpr void add(Foothold added, double slack) {
        const auto raised = [&](double height) { return raised_to_step(height + slack / 2, slack / 2); };
        added.heights = {added.heights.low - slack, raised(added.heights.high)};
        added.contacts = {added.contacts.low - slack, raised(added.contacts.high)};
        added.unlimited -= slack;
        added.launch = raised(added.launch);
        for (Foothold& known : all) {
            if (known.footing != added.footing || common(known.heights, added.heights).is_empty()) continue;
            if (added.heights.high > known.heights.high + slack) {
                known.feet = added.feet;
                known.aim = added.aim;
            }
            known.heights = joined(known.heights, added.heights);
            known.contacts = joined(known.contacts, added.contacts);
            known.unlimited = lesser(known.unlimited, added.unlimited);
            known.is_carried = known.is_carried || added.is_carried;
            known.tilt = greater(known.tilt, added.tilt);
            known.launch = greater(known.launch, added.launch);
            return;
        }
        all.push_back(added);
    }
};

/// One span of one cell, and what is near it.
struct Site {
    const Physique& physique;
    /// Where the feet can be, and a skin more.
    BoxCore box;
    double skin;
    /// Solids and zones.
    const Obstacles& obstacles;

    /// How deep in an obstacle a point must be to count as blocked: more than rounding can put it.
    [[nodiscard]] constexpr double least_depth() const noexcept {
        return greater(physique.agent.radii(0x1p-16), (skin - physique.agent.radii(skin_per_radius)) / 8);
    }

    [[nodiscard]] constexpr bool blocks(const Obstacle& obstacle, const Double3& feet) const noexcept {
        const SmallestCapsule& capsule = physique.capsule;
        if (obstacle.box.high.y < feet.y - capsule.radius || obstacle.box.low.y > feet.y + capsule.height + skin)
            return false;
        return capsule.blocked_by(obstacle, {feet.x, feet.z}, least_depth()).contains(feet.y);
    }

    /// The same for a capsule whose lower end touches something with a normal. That is quicker: a solid cannot block it
    /// from behind the plane of the contact, which is where all of a convex body lies.
    [[nodiscard]] constexpr bool blocks(const Obstacle& obstacle, const Double3& feet,
                                        const Double3& normal) const noexcept {
        if (normal.y >= 0 && obstacle.facet.role == Role::solid) {
            const SmallestCapsule& capsule = physique.capsule;
            const auto& [a, b, c] = obstacle.corners;
            const double plane = dot(feet, normal) + mul(capsule.radius, normal.y) - capsule.radius - capsule.gap;
            if (greater(dot(a, normal), greater(dot(b, normal), dot(c, normal))) + obstacle.facet.radius <=
                plane + least_depth() / 2)
                return false;
        }
        return blocks(obstacle, feet);
    }

    [[nodiscard]] constexpr bool is_free(const Double3& feet, const Double3& normal) const noexcept {
        for (const Obstacle* obstacle : obstacles) {
            if (blocks(*obstacle, feet, normal)) return false;
        }
        return true;
    }
};

}  // namespace kiln::detail
