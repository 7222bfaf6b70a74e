#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/level/queries/raycast.hpp>
#include <kiln/play/mover/crowd.hpp>
#include <kiln/play/walk/agent.hpp>
#include <kiln/play/walk/steering/settings.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

// What a walker sees of a World: the characters round it, and the walls that it could step aside into.

namespace kiln::detail {

/// The nearest other characters, as discs on the walker's floor.
template <Lazy = {}>
class Neighbours {
public:
    /// `way` is horizontal, and `reach` is the sum of the two radii.
    constexpr void add(const Double3& way, double reach, std::uint32_t id) noexcept {
        const Disc disc{way, reach, length(way) - reach, id};
        std::size_t slot = count_ < capacity ? count_++ : capacity;
        for (; slot > 0 && disc.comes_before(discs_[slot - 1]); --slot) {
            if (slot < capacity) discs_[slot] = discs_[slot - 1];
        }
        if (slot < capacity) discs_[slot] = disc;
    }

    /// How far it can go in a unit direction, up to `range`, and leave each a gap, or else most of the gap that there
    /// is.
    [[nodiscard]] constexpr double free_distance(const Double3& direction, double gap, double range) const noexcept {
        for (std::size_t i = 0; i < count_; ++i) {
            const Disc& disc = discs_[i];
            const double along = dot(disc.way, direction), reach = disc.reach + clamped(disc.gap * 0.75, 0.0, gap);
            const double inside = mul(reach, reach) - length_squared(disc.way) + mul(along, along);
            if (along > 0 && inside > 0) range = lesser(range, greater(along - square_root(inside), 0.0));
        }
        return range;
    }

    /// The way from the nearest, if that is within a gap, or else zero.
    [[nodiscard]] constexpr Double3 push(double gap) const noexcept {
        return count_ > 0 && discs_[0].gap < gap ? -discs_[0].way : Double3{};
    }

private:
    struct Disc {
        Double3 way;
        double reach, gap;
        std::uint32_t id;

        [[nodiscard]] constexpr bool comes_before(const Disc& other) const noexcept {
            return gap != other.gap ? gap < other.gap : id < other.id;
        }
    };

    static constexpr std::size_t capacity = 8;
    Disc discs_[capacity]{};
    std::size_t count_ = 0;
};

/// - `neighbours(agent, feet)` are those in sight.
/// - `to_wall(agent, feet, direction, range)` is about how far it could go in a unit direction, were it alone.
template <class T>
concept WalkerView = requires(const T& view, const Agent& agent, const Vector3& feet, const Double3& way) {
    view.neighbours(agent, feet);
    { view.to_wall(agent, feet, way, 1.0) } -> std::same_as<double>;
};

/// A walker that is given no World finds others by meeting them, and step_character() stops it at walls and ledges.
template <Lazy = {}>
struct NoView {
    static constexpr Neighbours<> neighbours(const Agent& /*agent*/, const Vector3& /*feet*/) noexcept { return {}; }
    static constexpr double to_wall(const Agent& /*agent*/, const Vector3& /*feet*/, const Double3& /*direction*/,
                                    double range) noexcept {
        return range;
    }
};

template <AnyWorld W>
struct WorldView {
    const W& world;
    std::uint32_t self, layers;

    [[nodiscard]] constexpr Neighbours<> neighbours(const Agent& agent, const Vector3& feet) const noexcept {
        Neighbours<> found;
        const MoverLimits limits = limits_of(agent);
        const Double3 up = widen(agent.up), middle = widen(feet) + up * (agent.height / 2);
        const double range = agent.radii(steering_settings.sight + 1);
        broad_phase_of(Trusted{}, world)
            .near_path({middle, {}, {range, range, range}}, 1.0f, [&](std::uint32_t id, const auto& body) {
                if (id == self || (body.layers & layers) == 0 || !is_upright_capsule(body, limits)) return false;
                const SegmentCore other = core_of_character(body);
                const Double3 way = (other.a + other.b) / 2 - middle;
                const Double3 horizontal = way - up * dot(way, up);
                if (magnitude(dot(way, up)) < (agent.height + length_of(other)) / 2 && length(horizontal) < range)
                    found.add(horizontal, agent.radius + other.radius, id);
                return false;
            });
        return found;
    }

    /// One ray, from the knee, stands for the capsule. That is enough to choose by.
    [[nodiscard]] constexpr double to_wall(const Agent& agent, const Vector3& feet, const Double3& direction,
                                           double range) const noexcept {
        const Ray ray{agent.raised(feet, agent.step_height + agent.radius), narrow(direction)};
        const MoverLimits limits = limits_of(agent);
        const auto hit =
            raycast(ray, world, {.max_t = narrow(range + agent.radii(2)), .skip_body = self, .layers = layers});
        if (!hit || is_upright_capsule(broad_phase_of(Trusted{}, world).at(hit->body), limits)) return range;
        const Double3 normal = widen(hit->normal);
        const double squareness = -dot(normal, direction);
        if (limits.walkable(normal) || squareness <= 0) return range;
        return clamped(hit->t - agent.radius / squareness, 0.0, range);
    }

private:
    static constexpr MoverLimits limits_of(const Agent& agent) noexcept {
        return {{.up = agent.up, .max_slope = agent.max_slope}, agent.radius};
    }
};

}  // namespace kiln::detail
