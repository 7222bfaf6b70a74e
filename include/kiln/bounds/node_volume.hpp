#pragma once

#include <kiln/bounds/from_points.hpp>
#include <kiln/bounds/under_matrix.hpp>
#include <kiln/queries/intersects/cull.hpp>

#include <concepts>
#include <expected>
#include <optional>
#include <span>

namespace kiln {

/// A bounding sphere or box.
template <class T>
concept Volume = std::same_as<T, BoundingSphere> || std::same_as<T, BoundingBox>;

/// A volume that follows an object, as a scene graph keeps one. Give it the object's matrix whenever that changes.
template <Volume V>
class NodeVolume {
public:
    bool ignores_rays = false;  ///< Whether raycast() and intersects() with a ray always miss, as for a skybox.

    /// A volume fixed by hand, in the object's space. Padding is in that space too; less than zero counts as none.
    constexpr explicit NodeVolume(const V& shape, float padding = 0) noexcept
        : local_(padded(shape, padding)), world_(local_) {}

    /// A volume round a mesh's points or vertices. A sphere is centred on their mean, the centre of geometry.
    template <PointRange Points>
    [[nodiscard]] static constexpr std::expected<NodeVolume, Error> fit(Points&& points, float padding = 0) noexcept {
        const auto box = bounding_box(points);
        if (!box) return std::unexpected(box.error());
        if constexpr (std::same_as<V, BoundingBox>) {
            return NodeVolume(*box, padding);
        } else {
            detail::Double3 sum{};
            double count = 0;
            for (const auto& vertex : points) {
                sum = sum + detail::widen(to_vector3(vertex));
                ++count;
            }
            return NodeVolume(detail::sphere_about(points, narrow(sum / count)), padding);
        }
    }

    /// Moves the volume to where the object now is.
    constexpr void follow(const Matrix& to_world) noexcept { world_ = transform(local_, to_world); }

    /// The volume in the object's space, padding included.
    [[nodiscard]] constexpr const V& local() const noexcept KILN_LIFETIME_BOUND { return local_; }

    /// The volume in the world. It contains the image of local(), whatever the scale.
    [[nodiscard]] constexpr const V& world() const noexcept KILN_LIFETIME_BOUND { return world_; }

private:
    static constexpr V padded(const V& shape, float padding) noexcept {
        if (!(padding > 0 && math::is_finite(padding)) || !detail::is_valid(shape)) return shape;
        if constexpr (std::same_as<V, BoundingBox>) {
            return detail::grown(shape, padding);
        } else {
            return {shape.center, detail::round_up(detail::sum_up(shape.radius, padding))};
        }
    }

    V local_;
    V world_;
};

/// Whether the volume, where it now is, meets a shape.
template <Volume V, Shape S = Vector3>
[[nodiscard]] constexpr bool intersects(const NodeVolume<V>& volume, const S& shape) noexcept {
    return !(std::same_as<S, Ray> && volume.ignores_rays) && intersects(volume.world(), shape);
}

/// The same, in the other order.
template <Volume V, Shape S = Vector3>
[[nodiscard]] constexpr bool intersects(const S& shape, const NodeVolume<V>& volume) noexcept {
    return intersects(volume, shape);
}

/// Whether two volumes meet.
template <Volume A, Volume B>
[[nodiscard]] constexpr bool intersects(const NodeVolume<A>& a, const NodeVolume<B>& b) noexcept {
    return intersects(a.world(), b.world());
}

/// The first point of the ray in the volume.
template <Volume V>
[[nodiscard]] constexpr std::optional<RayHit> raycast(const Ray& ray, const NodeVolume<V>& volume,
                                                      const RayOptions& options = {}) noexcept {
    return volume.ignores_rays ? std::nullopt : raycast(ray, volume.world(), options);
}

/// The side of the plane on which the volume lies.
template <Volume V>
[[nodiscard]] constexpr PlaneSide classify(const Plane& plane, const NodeVolume<V>& volume) noexcept {
    return classify(plane, volume.world());
}

/// Whether the volume is wholly in front of one of the planes.
template <Volume V>
[[nodiscard]] constexpr bool cull(std::span<const Plane> planes, const NodeVolume<V>& volume) noexcept {
    return cull(planes, volume.world());
}

/// Whether one plane of the frustum rejects the volume.
template <Volume V>
[[nodiscard]] constexpr bool cull(const BoundingFrustum& frustum, const NodeVolume<V>& volume) noexcept {
    return cull(frustum, volume.world());
}

}  // namespace kiln
