#pragma once

#include <kiln/core/config.hpp>

#include <cstdint>
#include <string_view>

// Users store ids, content hashes and checksums, so neither function may ever change.

namespace kiln::detail {

inline constexpr std::uint64_t hash_seed = 0xcbf29ce484222325;

/// 64-bit FNV-1a, offset so that the empty name gives zero.
constexpr std::uint64_t hash_name(std::string_view name) noexcept {
    std::uint64_t hash = hash_seed;
    constexpr std::uint64_t fnv_prime = 0x100000001b3;
    for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * fnv_prime;
    return hash ^ hash_seed;
}

/// Folds a word into a hash. Each step is a bijection, so changing one word always changes the result.
constexpr std::uint64_t hash_word(std::uint64_t hash, std::uint32_t word) noexcept {
    constexpr std::uint64_t golden_ratio_bits = 0x9e3779b97f4a7c15;
    hash = (hash ^ word) * golden_ratio_bits;
    return hash ^ (hash >> 32);
}

}  // namespace kiln::detail
