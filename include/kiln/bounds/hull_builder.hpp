#pragma once

#include <kiln/bounds/from_points.hpp>
#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>

#include <array>
#include <cstddef>
#include <utility>

namespace kiln::detail {

/// An incremental hull. Every decision is exact, so no input can tangle it.
template <Lazy = {}>
class HullBuilder {
public:
    using Face = std::array<std::size_t, 3>;

    constexpr explicit HullBuilder(Array<Vector3> points) noexcept : points_(std::move(points)) {}

    /// The first point after point 0 that passes, or else 0.
    template <Predicate<Vector3> Test>
    [[nodiscard]] constexpr std::size_t first_where(const Test& test) const noexcept {
        for (std::size_t i = 1; i < points_.size(); ++i) {
            if (test(points_[i])) return i;
        }
        return 0;
    }

    constexpr MaybeError build() {
        const std::size_t b = first_where([&](const Vector3& p) { return p != points_[0]; });
        const std::size_t c =
            first_where([&](const Vector3& p) { return !is_degenerate({points_[0], points_[b], p}); });
        if (c == 0) return fail(ErrorCode::collinear_points);
        const std::size_t d = first_where([&](const Vector3& p) { return side({0, b, c}, p) != 0; });
        if (d == 0) return fail(ErrorCode::coplanar_points);
        faces_ = {{0, b, c}, {0, c, b}};
        add(d);
        for (std::size_t i = 1; i < points_.size(); ++i) add(i);
        return {};
    }

    /// Counter-clockwise from outside.
    [[nodiscard]] constexpr const Array<Face>& faces() const noexcept { return faces_; }

    /// One plane for each flat face, and the points at which at least three of them meet.
    constexpr void finish(Array<Vector3>& vertices, Array<Plane>& planes) const {
        Array<int> meetings(points_.size(), 0);
        Array<std::size_t> last_plane(points_.size(), faces_.size());
        Array<char> taken(faces_.size(), 0);
        for (std::size_t i = 0; i < faces_.size(); ++i) {
            if (taken[i] != 0) continue;
            planes.push_back(plane_of(faces_[i]));
            for (std::size_t j = i; j < faces_.size(); ++j) {
                if (taken[j] != 0 || (j != i && !coplanar(faces_[i], faces_[j]))) continue;
                taken[j] = 1;
                for (const std::size_t corner : faces_[j]) meetings[corner] += int{swap_in(last_plane[corner], i) != i};
            }
        }
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (meetings[i] >= 3) vertices.push_back(points_[i]);
        }
        for (Plane& plane : planes) push_out(plane, vertices);
    }

private:
    [[nodiscard]] constexpr int side(const Face& face, const Vector3& point) const noexcept {
        const Triangle triangle{points_[face[0]], points_[face[1]], points_[face[2]]};
        // Spares the exact arithmetic that a zero would need.
        if (point == triangle.a || point == triangle.b || point == triangle.c) return 0;
        return orientation(triangle.a, triangle.b, triangle.c, point);
    }

    [[nodiscard]] constexpr bool coplanar(const Face& a, const Face& b) const noexcept {
        return side(a, points_[b[0]]) == 0 && side(a, points_[b[1]]) == 0 && side(a, points_[b[2]]) == 0;
    }

    [[nodiscard]] constexpr Plane plane_of(const Face& face) const noexcept {
        return *Plane::from_points(points_[face[0]], points_[face[1]], points_[face[2]]);
    }

    /// A rounded plane may cut a corner off.
    static constexpr void push_out(Plane& plane, const Array<Vector3>& vertices) noexcept {
        const Double3 normal = widen(plane.normal);
        double reach = -unbounded;
        for (const Vector3& v : vertices)
            reach = greater(reach, sum_up(sum_up(normal.x * v.x, normal.y * v.y), normal.z * v.z));
        plane.d = 0 - round_up(reach);
    }

    constexpr void add(std::size_t index) {
        Array<std::array<std::size_t, 2>> horizon;
        std::size_t kept = 0;
        for (const Face face : faces_) {
            if (side(face, points_[index]) <= 0) {
                faces_[kept++] = face;
                continue;
            }
            for (std::size_t k = 0; k < 3; ++k) {
                const std::array reversed{face[(k + 1) % 3], face[k]};
                if (erase(horizon, reversed) == 0) horizon.push_back({face[k], face[(k + 1) % 3]});
            }
        }
        while (faces_.size() > kept) faces_.pop_back();
        for (const auto& [from, to] : horizon) faces_.push_back({from, to, index});
    }

    Array<Vector3> points_;
    Array<Face> faces_;
};

}  // namespace kiln::detail
