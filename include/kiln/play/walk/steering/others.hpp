#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/level/queries/raycast.hpp>
#include <kiln/play/mover/crowd.hpp>
#include <kiln/play/walk/agent.hpp>

#include <cstdint>

// What a walker sees of a World: the characters round it, and whether there is ground to step aside on to.

namespace kiln::detail {

/// In radii: how far ahead a walker minds others, and the gap that it likes to leave them.
inline constexpr double sight_range = 8;
inline constexpr double personal_space = 0.5;

/// The nearest other characters, as discs on the walker's floor.
template <Lazy = {}>
class Neighbours {
public:
    [[nodiscard]] constexpr bool empty() const noexcept { return count_ == 0; }

    /// `way` is horizontal, and `reach` is the sum of the two radii.
    constexpr void add(const Double3& way, double reach, std::uint32_t id) noexcept {
        const Disc disc{way, reach, length(way) - reach, id};
        std::size_t slot = count_ < capacity ? count_++ : capacity;
        for (; slot > 0 && disc.comes_before(discs_[slot - 1]); --slot) {
            if (slot < capacity) discs_[slot] = discs_[slot - 1];
        }
        if (slot < capacity) discs_[slot] = disc;
    }

    /// How far it can go in a unit direction, up to `range`, and leave each a gap, or else the gap that there is now.
    [[nodiscard]] constexpr double free_distance(const Double3& direction, double gap, double range) const noexcept {
        for (std::size_t i = 0; i < count_; ++i) {
            const Disc& disc = discs_[i];
            const double along = dot(disc.way, direction), reach = disc.reach + clamped(disc.gap * 0.75, 0.0, gap);
            const double inside = mul(reach, reach) - length_squared(disc.way) + mul(along, along);
            if (along > 0 && inside > 0) range = lesser(range, greater(along - square_root(inside), 0.0));
        }
        return range;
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
/// - `has_ground(agent, feet, way)` is whether it seems that a walker could go that way.
template <class T>
concept View = requires(const T& view, const Agent& agent, const Vector3& feet, const Double3& way) {
    view.neighbours(agent, feet);
    { view.has_ground(agent, feet, way) } -> std::same_as<bool>;
};

/// A walker that is given no World finds others by meeting them, and step_character() stops it at walls and ledges.
template <Lazy = {}>
struct NoView {
    static constexpr Neighbours<> neighbours(const Agent& /*agent*/, const Vector3& /*feet*/) noexcept { return {}; }
    static constexpr bool has_ground(const Agent& /*agent*/, const Vector3& /*feet*/, const Double3& /*way*/) noexcept {
        return true;
    }
};

template <AnyWorld W>
struct WorldView {
    const W& world;
    LevelOptions options;

    [[nodiscard]] constexpr Neighbours<> neighbours(const Agent& agent, const Vector3& feet) const noexcept {
        Neighbours<> found;
        const Double3 up = widen(agent.up), middle = widen(feet) + up * (agent.height / 2);
        const double range = agent.radii(sight_range + 1);
        broad_phase_of(Trusted{}, world)
            .near_path({middle, {}, {range, range, range}}, 1.0f, [&](std::uint32_t id, const auto& body) {
                if (id == options.skip_body || (body.layers & options.layers) == 0 ||
                    !std::holds_alternative<Capsule>(body.shape))
                    return false;
                const SegmentCore other = core_of_character(body);
                const Double3 way = (other.a + other.b) / 2 - middle;
                const Double3 horizontal = way - up * dot(way, up);
                if (magnitude(dot(way, up)) < (agent.height + length_of(other)) / 2 && length(horizontal) < range)
                    found.add(horizontal, agent.radius + other.radius, id);
                return false;
            });
        return found;
    }

    [[nodiscard]] constexpr bool has_ground(const Agent& agent, const Vector3& feet,
                                            const Double3& way) const noexcept {
        return true;
    }
};

}  // namespace kiln::detail
