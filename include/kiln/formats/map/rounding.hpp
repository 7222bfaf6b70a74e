#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/import.hpp>
#include <kiln/formats/map/polyhedron.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// Touching brushes seldom share corners, so the nearest floats would open cracks between them. A face along an axis
// rounds the same way in every brush. Any other is rounded outward, so the triangles enclose the true brush, and
// brushes that touched now touch or overlap.

namespace kiln::detail {

/// Rounds a brush's corners to floats in the level's space.
template <Lazy = {}>
class OutwardRounding {
public:
    constexpr void round(const BrushPolyhedron<>& brush, const ImportFrame& frame) {
        corners.clear();
        tolerance_ = mul(brush.tolerance, frame.scale);
        for (std::uint32_t i = 0; i < brush.points.size(); ++i) {
            const Double3 exact = without_noise(frame.point(brush.points[i]));
            Vector3 rounded = narrow(exact);
            if (!is_on_the_grid(exact, rounded) && gather(brush, i, frame))
                rounded = narrow(exact + shortest_push(exact));
            corners.push_back(rounded);
        }
    }

    Array<Vector3> corners;

private:
    /// How far outside a face a corner aims, as a share of each coordinate: one rounding of its own, and one for the
    /// faces along the axes that meet there.
    static constexpr double margin = 2 * float_roundoff;
    /// The step of the grid of round numbers, in tolerances. For a brush within 4096 of the origin it is 1/64.
    static constexpr double grid_tolerances = 0x1p18;
    /// A corner moves at most this many margins. One that needs more is sharper than 1 in 1000, and is rounded to
    /// nearest.
    static constexpr double longest_push = 1024;
    /// A push that leaves a face along an axis must be this many times shorter than one that stays in it, since it
    /// makes that face uneven.
    static constexpr double cost_of_leaving = 64;

    [[nodiscard]] constexpr Double3 without_noise(const Double3& point) const noexcept {
        const auto cleaned = [&](double x) { return magnitude(x) > tolerance_ ? x : 0; };
        return {cleaned(point.x), cleaned(point.y), cleaned(point.z)};
    }

    /// Whether a corner is a float but for noise. The float must be a round one, or chance would pass too many.
    [[nodiscard]] constexpr bool is_on_the_grid(const Double3& exact, const Vector3& rounded) const noexcept {
        if (largest_magnitude(widen(rounded) - exact) > tolerance_) return false;
        constexpr std::uint64_t exponent_bits = std::uint64_t{0x7ff} << 52;
        const auto grid =
            std::bit_cast<double>(std::bit_cast<std::uint64_t>(tolerance_ * grid_tolerances) & exponent_bits);
        // Adding this rounds to a multiple of the grid.
        const double bias = mul(grid, 0x1.8p52);
        const Double3 all{bias, bias, bias};
        return (widen(rounded) + all) - all == widen(rounded);
    }

    /// Finds the faces and edges at a corner, and returns whether any of the faces is slanted.
    constexpr bool gather(const BrushPolyhedron<>& brush, std::uint32_t corner, const ImportFrame& frame) {
        normals_.clear();
        edges_.clear();
        bool any_slanted = false;
        for (const BrushPolyhedron<>::Polygon& polygon : brush.polygons) {
            const std::uint32_t* const ring = brush.corners.data() + polygon.corners.first;
            for (std::uint32_t k = 0; k < polygon.corners.count; ++k) {
                if (ring[k] != corner) continue;
                const Double3& next = brush.points[ring[(k + 1) % polygon.corners.count]];
                normals_.push_back(frame.direction(polygon.face->normal));
                edges_.push_back(frame.direction(brush.points[corner] - next));
                any_slanted = any_slanted || axis_of(normals_.back()) < 0;
            }
        }
        return any_slanted;
    }

    /// Going on along the edges suits a sharp corner, and going along the normals a blunt one.
    [[nodiscard]] constexpr Double3 shortest_push(const Double3& corner) const noexcept {
        const double longest = mul(mul(largest_magnitude(corner), margin) + tolerance_, longest_push);
        Double3 best{};
        double least_cost = unbounded;
        for (const bool stays : {true, false}) {
            double free[3] = {1, 1, 1};
            for (const Double3& normal : normals_) {
                if (stays && axis_of(normal) >= 0) free[axis_of(normal)] = 0;
            }
            const auto freed = [&](const Double3& v) {
                return Double3{mul(v.x, free[0]), mul(v.y, free[1]), mul(v.z, free[2])};
            };
            Double3 along_edges{};
            Double3 along_normals{};
            for (std::size_t i = 0; i < normals_.size(); ++i) {
                if (freed(edges_[i]) == edges_[i] && edges_[i] != Double3{})
                    along_edges = along_edges + unit(edges_[i]);
                along_normals = along_normals + freed(normals_[i]);
            }
            for (const Double3& direction : {along_edges, along_normals}) {
                const Double3 push = direction * steps_to_clear(corner, direction, stays);
                const double size = largest_magnitude(push);
                const double cost = stays ? size : size * cost_of_leaving;
                if (size == 0 || size > longest || cost >= least_cost) continue;
                least_cost = cost;
                best = push;
            }
        }
        return best;
    }

    /// The multiple of a direction that takes the corner outside its faces, or zero if none does.
    [[nodiscard]] constexpr double steps_to_clear(const Double3& corner, const Double3& direction,
                                                  bool only_slanted) const noexcept {
        double steps = 0;
        for (const Double3& normal : normals_) {
            if (only_slanted && axis_of(normal) >= 0) continue;
            const double gain = dot(normal, direction);
            if (gain <= brush_tolerance) return 0;
            steps = greater(steps, (mul(dot(magnitudes(normal), magnitudes(corner)), margin) + tolerance_) / gain);
        }
        return steps;
    }

    double tolerance_ = 0;
    Array<Double3> normals_;
    /// Each points from its other end to the corner.
    Array<Double3> edges_;
};

}  // namespace kiln::detail
