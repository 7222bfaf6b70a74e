#pragma once

#include <kiln/core/hash.hpp>
#include <kiln/math/matrix.hpp>
#include <kiln/values/curve.hpp>
#include <kiln/values/rectangle.hpp>
#include <kiln/values/vertex.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Set for each plain value whose words are all members, so that std::hash can take it a word at a time.
template <Comparable T>
inline constexpr bool hashed_by_words =
    OneOf<T, Vector2, Vector3, Vector4, Quaternion, Matrix, RigidTransform, Point, Rectangle, Color,
          VertexPositionColor, VertexPositionTexture, VertexPositionColorTexture, VertexPositionNormalTexture>;

template <class T>
concept HashedByWords = hashed_by_words<T>;

}  // namespace kiln::detail

/// @cond
/// Hashes kiln's values and shapes. Equal values hash alike, though 0 and -0 differ in their bits.
template <kiln::detail::HashedByWords T>
struct std::hash<T> {  // NOLINT(bugprone-std-namespace-modification): the concept admits only kiln's own types.
    /// The hash. It may change between releases.
    [[nodiscard]] constexpr std::size_t operator()(const T& value) const noexcept {
        constexpr auto minus_zero = std::bit_cast<std::uint32_t>(-0.0f);
        std::uint64_t state = kiln::detail::hash_seed;
        for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value)) {
            state = kiln::detail::hash_word(state, word == minus_zero ? 0 : word);
        }
        return static_cast<std::size_t>(state);
    }
};
/// @endcond
