#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/level/view.hpp>

#include <cstddef>
#include <new>

namespace kiln {
namespace detail {

constexpr ArrayView<const Word> words_of(Level level) noexcept {
    return {level.data(Trusted{}), level.size_bytes() / sizeof(Word)};
}

}  // namespace detail

/// Owns a level at run time. It converts to a Level, so every query takes it.
class LevelStorage {
public:
    /// A level with nothing in it.
    constexpr LevelStorage() noexcept = default;

    /// For kiln's own use: `fill` writes all the words.
    template <std::invocable<char32_t*> Fill>
    constexpr LevelStorage(detail::Trusted /*unused*/, std::size_t word_count, const Fill& fill)
        : words_(allocate(word_count)) {
        fill(words_);
    }

    /// A copy of a level.
    constexpr explicit LevelStorage(Level level) : words_(allocate(detail::words_of(level).size())) {
        char32_t* target = words_;
        for (const char32_t word : detail::words_of(level)) *target++ = word;
    }

    /// Copies the data.
    constexpr LevelStorage(const LevelStorage& other) : LevelStorage(other.view()) {}
    /// Takes the data, so views of it stay valid. The source is left empty.
    constexpr LevelStorage(LevelStorage&& other) noexcept : words_(detail::swap_in(other.words_, nullptr)) {}

    /// Replaces the level. Views of the old one end here.
    constexpr LevelStorage& operator=(LevelStorage other) noexcept {
        detail::swap_items(words_, other.words_);
        return *this;
    }

    /// Frees the data. Views of it end here.
    constexpr ~LevelStorage() {
        if consteval {
            delete[] words_;
        } else {
            release();
        }
    }

    /// The level, valid as long as this object holds it.
    [[nodiscard]] constexpr Level view() const noexcept KILN_LIFETIME_BOUND {
        return words_ != nullptr ? Level(detail::Trusted{}, words_) : Level();
    }

    /// The same as view().
    constexpr operator Level() const noexcept KILN_LIFETIME_BOUND { return view(); }

private:
    static constexpr std::align_val_t cache_line{64};

    static constexpr char32_t* allocate(std::size_t word_count) {
        if consteval {
            return new char32_t[word_count];
        } else {
            return static_cast<char32_t*>(::operator new(word_count * sizeof(char32_t), cache_line));
        }
    }

    // Not constexpr: Clang takes a destructor that only calls operator delete for a constant, and leaves it out.
    void release() const noexcept { ::operator delete(words_, cache_line); }

    char32_t* words_ = nullptr;
};

}  // namespace kiln
