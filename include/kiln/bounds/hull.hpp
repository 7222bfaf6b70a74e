#pragma once

#include <kiln/bounds/from_points.hpp>
#include <kiln/core/compile_error.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <expected>
#include <utility>
#include <vector>

namespace kiln {
namespace detail {

/// An incremental hull. Every decision is exact, so no input can tangle it.
class HullBuilder {
public:
    using Face = std::array<std::size_t, 3>;

    constexpr explicit HullBuilder(std::vector<Vector3> points) noexcept : points_(std::move(points)) {}

    /// The first point after point 0 that passes, or else 0.
    template <std::predicate<Vector3> Test>
    [[nodiscard]] constexpr std::size_t first_where(const Test& test) const noexcept {
        for (std::size_t i = 1; i < points_.size(); ++i) {
            if (test(points_[i])) return i;
        }
        return 0;
    }

    constexpr Status build() {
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

    /// One plane for each flat face, and the points at which at least three of them meet.
    constexpr void finish(std::vector<Vector3>& vertices, std::vector<Plane>& planes) const {
        std::vector<int> meetings(points_.size(), 0);
        std::vector<std::size_t> last_plane(points_.size(), faces_.size());
        std::vector<char> taken(faces_.size(), 0);
        for (std::size_t i = 0; i < faces_.size(); ++i) {
            if (taken[i] != 0) continue;
            planes.push_back(plane_of(faces_[i]));
            for (std::size_t j = i; j < faces_.size(); ++j) {
                if (taken[j] != 0 || (j != i && !coplanar(faces_[i], faces_[j]))) continue;
                taken[j] = 1;
                for (const std::size_t corner : faces_[j])
                    meetings[corner] += int{std::exchange(last_plane[corner], i) != i};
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
    static constexpr void push_out(Plane& plane, const std::vector<Vector3>& vertices) noexcept {
        const Double3 normal = widen(plane.normal);
        double reach = -unbounded;
        for (const Vector3& v : vertices)
            reach = greater(reach, sum_up(sum_up(normal.x * v.x, normal.y * v.y), normal.z * v.z));
        plane.d = 0 - round_up(reach);
    }

    constexpr void add(std::size_t index) {
        std::vector<std::array<std::size_t, 2>> horizon;
        std::size_t kept = 0;
        for (const Face face : faces_) {
            if (side(face, points_[index]) <= 0) {
                faces_[kept++] = face;
                continue;
            }
            for (std::size_t k = 0; k < 3; ++k) {
                const std::array reversed{face[(k + 1) % 3], face[k]};
                if (std::erase(horizon, reversed) == 0) horizon.push_back({face[k], face[(k + 1) % 3]});
            }
        }
        while (faces_.size() > kept) faces_.pop_back();
        for (const auto& [from, to] : horizon) faces_.push_back({from, to, index});
    }

    std::vector<Vector3> points_;
    std::vector<Face> faces_;
};

}  // namespace detail

/// Owns a hull at run time.
class HullStorage {
public:
    /// An empty hull.
    constexpr HullStorage() noexcept = default;

    /// The hull, valid as long as this object is unchanged.
    [[nodiscard]] constexpr ConvexHull view() const noexcept KILN_LIFETIME_BOUND {
        return {vertices_.data(), vertices_.size(), planes_.data(), planes_.size(), box_};
    }

private:
    template <PointRange Points>
    friend constexpr std::expected<HullStorage, Error> build_hull(Points&& points);

    std::vector<Vector3> vertices_;
    std::vector<Plane> planes_;
    BoundingBox box_{};
};

/// The convex hull of points or vertices. Fails as bounding_box() does, and if they enclose no volume.
/// The time grows with the number of points times the number of faces.
template <PointRange Points>
[[nodiscard]] constexpr std::expected<HullStorage, Error> build_hull(Points&& points) {
    const auto box = bounding_box(points);
    if (!box) return std::unexpected(box.error());
    std::vector<Vector3> copy;
    copy.reserve(detail::count_of(points));
    for (const auto& vertex : points) copy.push_back(to_vector3(vertex));
    detail::HullBuilder builder(std::move(copy));
    if (const detail::Status built = builder.build(); !built) return std::unexpected(built.error());
    HullStorage storage;
    storage.box_ = *box;
    builder.finish(storage.vertices_, storage.planes_);
    return storage;
}

/// A lambda without captures that gives a range of points.
template <class T>
concept PointMaker = std::default_initializable<T> && PointRange<std::invoke_result_t<T>>;

namespace detail {

template <std::size_t Vertices, std::size_t Planes>
    requires(Vertices > 0)
struct HullData {
    Vector3 vertices[Vertices]{};
    Plane planes[Planes]{};
    ConvexHull counts{};
    Report report{};
};

template <std::size_t Vertices, std::size_t Planes>
    requires(Vertices > 0)
constexpr HullData<Vertices, Planes> copy_hull(const ConvexHull& hull) noexcept {
    HullData<Vertices, Planes> data{.counts = {nullptr, hull.vertex_count, nullptr, hull.plane_count, hull.box}};
    for (std::size_t i = 0; i < hull.vertex_count; ++i) data.vertices[i] = hull.vertex_data[i];
    for (std::size_t i = 0; i < hull.plane_count; ++i) data.planes[i] = hull.plane_data[i];
    return data;
}

template <std::size_t Vertices, std::size_t Planes>
    requires(Vertices > 0)
constexpr ConvexHull view_of(const HullData<Vertices, Planes>& data) noexcept {
    return {data.vertices, data.counts.vertex_count, data.planes, data.counts.plane_count, data.counts.box};
}

/// A hull has fewer than twice as many faces as corners.
inline constexpr std::size_t max_baked_corners = 1024;
using OversizeHull = HullData<max_baked_corners, 2 * max_baked_corners>;

template <PointMaker Make>
constexpr OversizeHull oversize_hull() {
    const auto hull = build_hull(Make{}());
    if (!hull) return {.report = report_of("bake_hull", hull.error())};
    if (hull->view().vertex_count > max_baked_corners)
        return {.report = Report("bake_hull\nmore than 1024 corners\nuse build_hull")};
    return copy_hull<max_baked_corners, 2 * max_baked_corners>(hull->view());
}

template <PointMaker Make>
consteval auto exact_hull() {
    constexpr OversizeHull oversize = oversize_hull<Make>();
    if constexpr (oversize.report.size != 0) {
        constexpr Report report = oversize.report;
        stop_build<report>();
    } else {
        return copy_hull<oversize.counts.vertex_count, oversize.counts.plane_count>(view_of(oversize));
    }
}

template <PointMaker Make>
inline constexpr auto baked_hull = exact_hull<Make>();

}  // namespace detail

/// The hull of the points that a lambda gives, in read-only data. An error stops the build.
template <PointMaker Make>
[[nodiscard]] consteval ConvexHull bake_hull(Make /*make_points*/) {
    return view_of(detail::baked_hull<Make>);
}

}  // namespace kiln
