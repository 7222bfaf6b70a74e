#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/half_spaces.hpp>
#include <kiln/play/mover/limits.hpp>

#include <cstddef>
#include <optional>

namespace kiln::detail {

/// The surfaces that a capsule is pressed against, and how they turn a motion.
class Walls {
public:
    constexpr void add(const Double3& normal) noexcept {
        if (size_ < contact_limit) normals_[size_++] = normal;
    }
    /// An edge that the capsule may not get on to. It is a steep slope, whatever its normal.
    constexpr void add_out_of_reach(const Double3& normal) noexcept {
        out_of_reach_ |= 1U << size_;
        add(normal);
    }
    constexpr void clear() noexcept { size_ = out_of_reach_ = 0; }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

    /// The nearest motion that goes into none of them.
    [[nodiscard]] constexpr Double3 slide(const Double3& motion) const noexcept {
        if (size_ == 0) return motion;
        HalfSpaces allowed;
        for (std::size_t i = 0; i < size_; ++i) allowed.add({normals_[i], 0});
        return nearest_in(allowed, motion);
    }

    /// The nearest horizontal motion that goes into none of them, once it is laid onto the ground.
    [[nodiscard]] constexpr Double3 walk(const Double3& horizontal, const Double3& ground,
                                         const MoverLimits& limits) const noexcept {
        if (size_ == 0) return horizontal;
        HalfSpaces allowed;
        for (std::size_t i = 0; i < size_; ++i) {
            const Double3 across = normals_[i] - ground * (limits.rise(normals_[i]) / limits.rise(ground));
            // A ceiling that runs with the ground is never in the way.
            if (largest_magnitude(across) > motion_noise) allowed.add({unit(across), 0});
        }
        return nearest_in(allowed, horizontal);
    }

    /// A motion through the air as they turn it. Pushing at a steep slope gains no height, and does not slow a fall.
    [[nodiscard]] constexpr Double3 fly(const Double3& motion, const MoverLimits& limits) const noexcept {
        if (size_ == 0) return motion;
        const double rise = limits.rise(motion);
        HalfSpaces slopes;
        for (std::size_t i = 0; i < size_; ++i) {
            const double support = limits.rise(normals_[i]);
            if (support > 0 && !is_ground(i, limits))
                slopes.add(DoublePlane{limits.level_part(normals_[i]), mul(support, greater(rise, 0.0))}.normalized());
        }
        Double3 way = nearest_in(slopes, limits.level_part(motion)) + limits.up * rise;
        for (std::size_t i = 0; i < size_; ++i) {
            if (is_ground(i, limits) && dot(way, normals_[i]) < 0) way = limits.onto(normals_[i], way);
        }
        const Double3 slid = slide(way);
        const double allowed = greater(limits.rise(way), 0.0);
        if (limits.rise(slid) <= allowed + largest_magnitude(way) * motion_noise || runs_along_ground(slid, limits))
            return slid;
        // A wall or an overhang has turned it into a slope, and up the crease between them.
        return allowed > 0 ? slid * (allowed / limits.rise(slid)) : slide(limits.up * rise);
    }

    /// If two or more together hold the capsule up as ground would, as a ditch's sides do: that ground's normal.
    [[nodiscard]] constexpr Optional<Double3> wedge(const MoverLimits& limits) const noexcept {
        if (size_ < 2) return std::nullopt;
        const Double3 reaction = slide(-limits.up) + limits.up;
        if (limits.rise(reaction) < least_support * least_support || !limits.walkable(unit(reaction)))
            return std::nullopt;
        // It slips off an edge that is out of reach, if it can slip at all.
        if (out_of_reach_ != 0 && limits.rise(reaction) < 1 - least_support * least_support) return std::nullopt;
        return unit(reaction);
    }

private:
    [[nodiscard]] constexpr bool is_ground(std::size_t index, const MoverLimits& limits) const noexcept {
        return limits.walkable(normals_[index]) && ((out_of_reach_ >> index) & 1) == 0;
    }

    [[nodiscard]] constexpr bool runs_along_ground(const Double3& way, const MoverLimits& limits) const noexcept {
        for (std::size_t i = 0; i < size_; ++i) {
            if (is_ground(i, limits) && dot(way, normals_[i]) <= largest_magnitude(way) * motion_noise) return true;
        }
        return false;
    }

    static constexpr Double3 nearest_in(const HalfSpaces& allowed, const Double3& motion) noexcept {
        const Double3 nearest = allowed.nearest_allowed(motion).value_or(Double3{});
        return largest_magnitude(nearest) > largest_magnitude(motion) * motion_noise ? nearest : Double3{};
    }

    Double3 normals_[contact_limit]{};
    unsigned size_ = 0;
    /// A bit for each normal.
    unsigned out_of_reach_ = 0;
};

}  // namespace kiln::detail
