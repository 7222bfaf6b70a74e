#pragma once

#include <kiln/bounds/from_points.hpp>
#include <kiln/bounds/hull_builder.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/compile_error.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <expected>
#include <utility>

namespace kiln {

/// Owns a hull at run time.
class HullStorage {
public:
    /// An empty hull.
    constexpr HullStorage() noexcept = default;

    /// The hull, valid as long as this object is unchanged.
    [[nodiscard]] constexpr ConvexHull view() const noexcept KILN_LIFETIME_BOUND {
        return {vertices_.data(), vertices_.size(), planes_.data(), planes_.size(), box_};
    }

    /// The same as view(), so that a Body can be made from it.
    constexpr operator ConvexHull() const& noexcept KILN_LIFETIME_BOUND { return view(); }
    /// A hull of a temporary would dangle: keep the HullStorage for as long as the body.
    operator ConvexHull() const&& = delete;

private:
    template <PointRange Points>
    friend constexpr std::expected<HullStorage, Error> build_hull(Points&& points);

    detail::Array<Vector3> vertices_;
    detail::Array<Plane> planes_;
    BoundingBox box_{};
};

/// The convex hull of points or vertices. Fails as bounding_box() does, and if they enclose no volume.
/// The time grows with the number of points times the number of faces.
template <PointRange Points>
[[nodiscard]] constexpr std::expected<HullStorage, Error> build_hull(Points&& points) {
    const auto box = bounding_box(points);
    if (!box) return std::unexpected(box.error());
    detail::Array<Vector3> copy;
    copy.reserve(detail::count_of(points));
    for (const auto& vertex : points) copy.push_back(to_vector3(vertex));
    detail::HullBuilder<> builder(std::move(copy));
    if (const detail::MaybeError built = builder.build(); !built) return std::unexpected(built.error());
    HullStorage storage;
    storage.box_ = *box;
    builder.finish(storage.vertices_, storage.planes_);
    return storage;
}

/// A lambda without captures that gives what build_hull() takes: a range of points, or a LevelVolume.
template <class T>
concept PointMaker = std::default_initializable<T> && requires(T make) { build_hull(make()); };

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
