#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/bytes.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/storage.hpp>
#include <kiln/level/traversal/validate.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <vector>

// A stored level is a preamble of 64 bytes and then the level's words, all little-endian.

namespace kiln {

/// The version of the stored form that this release writes. It reads this one and every earlier one.
inline constexpr std::uint32_t stored_version = detail::layout_version;

namespace detail {

namespace preamble {
/// 0x89, "KILN", CR, LF, 0x1a: a copy in text mode damages it.
inline constexpr Word magic[2] = {0x4c494b89, 0x1a0a0d4e};
inline constexpr std::size_t version = 2;
inline constexpr std::size_t level_words = 3;
inline constexpr std::size_t checksum = 4;
inline constexpr std::size_t words = 16;
}  // namespace preamble

template <Lazy = {}>
constexpr std::array<Word, preamble::words> preamble_of(ArrayView<const Word> level) noexcept {
    std::uint64_t sum = hash_seed;
    for (const Word word : level) sum = hash_word(sum, word);
    const Word version = level.size() > header::version && level[header::version] != 0 ? level[header::version] : 1;
    return {preamble::magic[0],     preamble::magic[1],          version, static_cast<Word>(level.size()),
            static_cast<Word>(sum), static_cast<Word>(sum >> 32)};
}

/// Checks what can be checked before the bytes are copied or viewed as words.
template <Lazy = {}>
constexpr MaybeError check_preamble(ArrayView<const std::byte> bytes) noexcept {
    const auto word = [&](std::size_t index) { return read_unsigned(bytes.data() + 4 * index); };
    for (std::size_t i = 0; i < 8 && i < bytes.size(); ++i) {
        if (bytes[i] != static_cast<std::byte>(preamble::magic[i / 4] >> (8 * (i % 4))))
            return fail(ErrorCode::not_a_level);
    }
    if (bytes.size() < 4 * preamble::words) return fail(ErrorCode::truncated, 0, "preamble");
    if (word(preamble::version) == 0 || word(preamble::version) > stored_version)
        return fail(ErrorCode::unsupported_version, 0, (Name("version ") << word(preamble::version)).view());
    const std::uint64_t size = 4 * (std::uint64_t{word(preamble::level_words)} + preamble::words);
    if (bytes.size() == size) return {};
    return fail(bytes.size() < size ? ErrorCode::truncated : ErrorCode::corrupt_level, 0,
                (Name() << bytes.size() << " bytes, not " << size).view());
}

template <Lazy = {}>
constexpr MaybeError check_contents(ArrayView<const std::byte> bytes, ArrayView<const Word> level) noexcept {
    const std::array<Word, preamble::words> expected = preamble_of(level);
    for (std::size_t i = preamble::checksum; i < preamble::words; ++i) {
        if (read_unsigned(bytes.data() + 4 * i) != expected[i]) return fail(ErrorCode::checksum_mismatch);
    }
    if (read_unsigned(bytes.data() + 4 * preamble::version) != expected[preamble::version])
        return fail(ErrorCode::corrupt_level, 0, "version");
    return LevelCheck(level).run();
}

}  // namespace detail

/// The level as bytes that every later release can load. It keeps its own version.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr detail::Lazily<L, std::vector<std::byte>> save_level(Level level) {
    detail::Lazily<L, std::vector<std::byte>> bytes(4 * detail::preamble::words + level.size_bytes(), std::byte{});
    std::byte* out = bytes.data();
    const auto preamble = detail::preamble_of(detail::words_of(level));
    for (const auto part : {detail::ArrayView(preamble), detail::words_of(level)}) {
        for (const char32_t word : part) {
            for (int shift = 0; shift < 32; shift += 8) *out++ = static_cast<std::byte>(word >> shift);
        }
    }
    return bytes;
}

/// Checks and copies a stored level. No bytes, however damaged, can make a query on the result misbehave.
template <detail::Lazy = {}>
[[nodiscard]] constexpr std::expected<LevelStorage, Error> load_level(std::span<const std::byte> bytes) {
    if (const detail::MaybeError checked = detail::check_preamble(bytes); !checked)
        return std::unexpected(checked.error());
    const std::size_t count = bytes.size() / 4 - detail::preamble::words;
    detail::MaybeError checked;
    LevelStorage storage(detail::Trusted{}, count, [&](char32_t* out) {
        for (std::size_t i = 0; i < count; ++i)
            out[i] = detail::read_unsigned(bytes.data() + 4 * (detail::preamble::words + i));
        checked = detail::check_contents(bytes, {out, count});
    });
    if (!checked) return std::unexpected(checked.error());
    return storage;
}

/// Checks a stored level as load_level() does, and views it in place. The bytes must outlive the view, stay unchanged,
/// and start on a multiple of 4; 64 is fastest. In the compiler, which cannot view bytes as words, use load_level().
template <detail::Lazy = {}>
[[nodiscard]] constexpr std::expected<Level, Error> view_level(
    std::span<const std::byte> bytes KILN_LIFETIME_BOUND) noexcept {
    if (const detail::MaybeError checked = detail::check_preamble(bytes); !checked)
        return std::unexpected(checked.error());
    if (std::endian::native != std::endian::little)
        return detail::fail(ErrorCode::unsupported_version, 0, "big-endian: use load_level");
    if consteval {
        return detail::fail(ErrorCode::misaligned, 0, "in the compiler, use load_level");
    } else {
        if (std::bit_cast<std::uintptr_t>(bytes.data()) % 4 != 0) return detail::fail(ErrorCode::misaligned);
        const auto* const words = reinterpret_cast<const char32_t*>(bytes.data()) + detail::preamble::words;
        const detail::MaybeError checked =
            detail::check_contents(bytes, {words, bytes.size() / 4 - detail::preamble::words});
        if (!checked) return std::unexpected(checked.error());
        return Level(detail::Trusted{}, words);
    }
}

}  // namespace kiln
