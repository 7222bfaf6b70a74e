#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/play/walk/words.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

// How the words of a map are told from damaged ones.

namespace kiln::detail {

/// The first words of a map.
struct Seal {
    /// Three letters, and the number of the layout, which changes whenever a record does.
    std::uint32_t magic = 0;
    /// Of the rest of the header, and of all that follows it.
    std::uint32_t header_checksum = 0, checksum = 0;
    std::uint32_t size = 0;
};

template <class T>
concept SealedHeader = Record<T> && std::same_as<decltype(T::seal), Seal>;

constexpr std::uint32_t checksum_of(ArrayView<const std::uint32_t> words) noexcept {
    std::uint64_t hash = hash_seed;
    for (const std::uint32_t word : words) hash = hash_word(hash, word);
    return static_cast<std::uint32_t>(hash);
}

template <SealedHeader Header>
constexpr std::uint32_t checksum_of_header(Header header) noexcept {
    header.seal.header_checksum = 0;
    return checksum_of(std::bit_cast<WordsOf<Header>>(header).words);
}

/// The words of a header that some others follow.
template <SealedHeader Header>
constexpr WordsOf<Header> sealed(Header header, ArrayView<const std::uint32_t> rest) noexcept {
    header.seal.size = WordsOf<Header>::count + size_of(rest);
    header.seal.checksum = checksum_of(rest);
    header.seal.header_checksum = checksum_of_header(header);
    return std::bit_cast<WordsOf<Header>>(header);
}

/// Writes a header in the room that was left for it.
template <SealedHeader Header>
constexpr void seal(Array<std::uint32_t>& words, const Header& header) noexcept {
    const WordsOf<Header> first = sealed(header, ArrayView(words).subspan(WordsOf<Header>::count));
    for (std::uint32_t i = 0; i < first.count; ++i) words[i] = first.words[i];
}

template <SealedHeader Header>
constexpr MaybeError check_seal(ArrayView<const std::uint32_t> words) noexcept {
    constexpr std::size_t header_size = WordsOf<Header>::count;
    if (words.empty() || words[0] != Header{}.seal.magic) return fail(ErrorCode::not_a_walk_map);
    if (words.size() < header_size) return fail(ErrorCode::truncated);
    const auto header = record_at<Header>(words.data(), 0);
    if (checksum_of_header(header) != header.seal.header_checksum || header.seal.size < header_size)
        return fail(ErrorCode::not_a_walk_map, 0, "its header is damaged");
    if (header.seal.size > words.size()) return fail(ErrorCode::truncated);
    // The compiler would take minutes over this, and refuses by itself to read beyond the words.
    if !consteval {
        if (checksum_of(words.subspan(header_size, header.seal.size - header_size)) != header.seal.checksum)
            return fail(ErrorCode::not_a_walk_map, 0, "it is damaged");
    }
    return {};
}

}  // namespace kiln::detail
