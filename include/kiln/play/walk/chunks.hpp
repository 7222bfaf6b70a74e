#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lanes.hpp>

#include <cstdint>

namespace kiln::detail {

/// A list that grows without moving its items, and so without holding them twice meanwhile. std::deque is not
/// constexpr.
template <Object T>
class Chunks {
public:
    [[nodiscard]] constexpr std::uint32_t size() const noexcept { return size_; }
    constexpr T& operator[](std::uint32_t index) noexcept { return chunks_[index / length][index % length]; }
    constexpr const T& operator[](std::uint32_t index) const noexcept {
        return chunks_[index / length][index % length];
    }

    /// Gives its index.
    constexpr std::uint32_t add(const T& item) {
        if (size_ / length == chunks_.size()) chunks_.push_back({}).reserve(length);
        chunks_[size_ / length].push_back(item);
        return size_++;
    }

    /// The item at an index, after adding copies of `filler` up to there.
    constexpr T& grown_to(std::uint32_t index, const T& filler = {}) {
        while (size_ <= index) add(filler);
        return (*this)[index];
    }

    /// The item at an index, or `absent` if there is none yet.
    [[nodiscard]] constexpr T at_or(std::uint32_t index, const T& absent = {}) const noexcept {
        return index < size_ ? (*this)[index] : absent;
    }

    /// Starts to fetch an item from memory, if there is one. GCC drops a call to this that it has not inlined.
    KILN_FORCE_INLINE constexpr void prefetch([[maybe_unused]] std::uint32_t index) const noexcept {
#if KILN_HAS_VECTORS
        if !consteval {
            if (index < size_) detail::prefetch(&(*this)[index]);
        }
#endif
    }

    constexpr void clear() noexcept {
        for (std::uint32_t i = 0; i * length < size_; ++i) chunks_[i].clear();
        size_ = 0;
    }

private:
    static constexpr std::uint32_t length = 1024;

    Array<Array<T>> chunks_;
    std::uint32_t size_ = 0;
};

/// Items by index, which take memory only near those that have been written. A small flood over a large scene needs
/// few.
template <Object T>
class SparseChunks {
public:
    [[nodiscard]] constexpr bool has(std::uint32_t index) const noexcept {
        return index / length < chunks_.size() && index % length < chunks_[index / length].size();
    }

    /// It must have the index.
    constexpr T& operator[](std::uint32_t index) noexcept { return chunks_[index / length][index % length]; }
    constexpr const T& operator[](std::uint32_t index) const noexcept {
        return chunks_[index / length][index % length];
    }

    constexpr T& grown_to(std::uint32_t index) {
        if (!has(index)) grow_to(index);
        return (*this)[index];
    }

    [[nodiscard]] constexpr T at_or(std::uint32_t index) const noexcept { return has(index) ? (*this)[index] : T{}; }

    /// As that of Chunks.
    KILN_FORCE_INLINE constexpr void prefetch([[maybe_unused]] std::uint32_t index) const noexcept {
#if KILN_HAS_VECTORS
        if !consteval {
            if (has(index)) detail::prefetch(&(*this)[index]);
        }
#endif
    }

private:
    static constexpr std::uint32_t length = 1024;

    KILN_NOINLINE constexpr void grow_to(std::uint32_t index) {
        if (chunks_.size() <= index / length) chunks_.resize(index / length + 1);
        chunks_[index / length].reserve(length);
        chunks_[index / length].resize(index % length + 1);
    }

    Array<Array<T>> chunks_;
};

}  // namespace kiln::detail
