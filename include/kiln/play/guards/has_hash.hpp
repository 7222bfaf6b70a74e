#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/play/guards/failure.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <variant>

// Users pin these hashes, so what goes into them may never change.

namespace kiln {
namespace detail {

/// Folds in a value that is nothing but 32-bit words.
template <OneOf<std::uint64_t, Surface, RigidTransform, Vector3, BoundingSphere, Capsule, BoundingBox, OrientedBox,
                Cylinder, Triangle, Segment>
              T>
constexpr std::uint64_t hash_value(std::uint64_t hash, const T& value) noexcept {
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value))
        hash = hash_word(hash, word);
    return hash;
}

template <ConvexShape S>
constexpr std::uint64_t hash_shape(std::uint64_t hash, const S& shape) noexcept {
    if constexpr (std::same_as<S, ConvexHull>) {
        for (const Vector3& vertex : shape.vertices()) hash = hash_value(hash, vertex);
    } else if constexpr (requires { hash_value(hash, shape); }) {
        hash = hash_value(hash, shape);
    } else {
        // Of a user's shape, only support points are known.
        constexpr float steps[] = {0, 1, -1};
        for (int i = 1; i < 27; ++i)
            hash = hash_value(hash, support(shape, Vector3{steps[i % 3], steps[i / 3 % 3], steps[i / 9]}));
    }
    return hash;
}

template <AnyBody B>
constexpr std::uint64_t hash_body(const B& body) noexcept {
    std::uint64_t hash = std::visit(
        [&]<class S>(const S& shape) {
            if constexpr (std::same_as<S, Level>) {
                return content_hash(shape);
            } else {
                const std::uint64_t kind = hash_word(hash_seed, static_cast<std::uint32_t>(body.shape.index()));
                return hash_shape(hash_value(kind, body.surface), shape);
            }
        },
        body.shape);
    if (body.layers != default_layers) hash = hash_word(hash, body.layers);
    if (body.scale != 1) hash = hash_value(hash, Vector3{body.scale, body.scale, body.scale});
    return body.placement == RigidTransform{} ? hash : hash_value(hash, body.placement);
}

}  // namespace detail

/// Passes if the scene's hash is as pinned. A failure shows the hash as it now is. That of a level is content_hash().
/// That of bodies covers the number, placement, scale, shape, surface and layers of each.
template <Scene S>
[[nodiscard]] constexpr Verdict has_hash(const S& scene, std::uint64_t pinned) noexcept {
    std::uint64_t hash = detail::hash_seed;
    detail::provider_of(scene, detail::every_body).for_each_body([&](std::uint32_t id, const auto& scene_body) {
        hash = id == 0 ? detail::hash_body(scene_body)
                       : detail::hash_value(detail::hash_word(hash, id), detail::hash_body(scene_body));
        return false;
    });
    if (hash == pinned) return Verdict::pass();
    Name cause("the hash is now 0x");
    for (int shift = 60; shift >= 0; shift -= 4)
        cause << std::string_view(detail::hex_digits + ((hash >> shift) & 15), 1);
    return Verdict::fail("has_hash", cause.view());
}

}  // namespace kiln
