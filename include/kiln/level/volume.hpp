#pragma once

#include <kiln/level/layout.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln {

/// A convex solid that a level holds, such as a trigger's brush. Every query takes it as a shape.
class LevelVolume {
public:
    /// For kiln's own use.
    constexpr LevelVolume(detail::Trusted /*unused*/, const char32_t* record) noexcept : record_(record) {}

    /// The number of its corners, which is at least 1.
    [[nodiscard]] constexpr std::size_t corner_count() const noexcept { return record_[0]; }

    /// The corner at `index`, which must be less than corner_count().
    [[nodiscard]] constexpr Vector3 corner(std::size_t index) const noexcept {
        return detail::vector_at(record_ + 1 + 3 * index);
    }

    /// A corner that is furthest along `direction`.
    [[nodiscard]] friend constexpr Vector3 support(const LevelVolume& volume, Vector3 direction) noexcept {
        Vector3 furthest = volume.corner(0);
        for (std::size_t i = 1; i < volume.corner_count(); ++i) {
            const Vector3 other = volume.corner(i);
            if (dot(detail::widen(other) - detail::widen(furthest), detail::widen(direction)) > 0) furthest = other;
        }
        return furthest;
    }

    /// The least box round it.
    [[nodiscard]] friend constexpr BoundingBox bounding_box(const LevelVolume& volume) noexcept {
        BoundingBox box = detail::empty_box;
        for (std::size_t i = 0; i < volume.corner_count(); ++i) box = detail::including(box, volume.corner(i));
        return box;
    }

private:
    const char32_t* record_;
};

/// A brush of water, slime or lava in a map.
struct LevelLiquid {
    Name texture;        ///< The texture that makes it a liquid, such as `*lava1`.
    LevelVolume volume;  ///< The space that it fills.
    std::uint32_t line;  ///< The line of its brush.
};

}  // namespace kiln
