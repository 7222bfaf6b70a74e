#pragma once

#include <kiln/core/concepts.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace kiln::detail {

/// Where working arrays are kept. In the compiler, an item of a member array costs a third of what one behind a pointer
/// does, and room that is not used costs nothing. A running program could not hold such members on its stack.
enum class Storage : std::uint8_t { heap, fixed };

/// For work that only the compiler ever does. MSVC would fill the unused room.
inline constexpr Storage compiler_storage = KILN_HAS_GNU_EXTENSIONS ? Storage::fixed : Storage::heap;

/// The items in a fixed array. Clang refuses more than its step limit, which is 2^20 unless a flag raises it.
inline constexpr std::size_t fixed_room = 1'000'000;

/// An owned array, whose items must be written before they are read.
template <HasDefault T, Storage S = Storage::heap>
struct Scratch {
    T* const data;

    constexpr explicit Scratch(std::size_t size) : data(new T[size]) {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    constexpr ~Scratch() { delete[] data; }
};

template <HasDefault T>
struct Scratch<T, Storage::fixed> {
    static_assert(std::is_trivially_default_constructible_v<T>, "Clang would construct every item");

    T data[fixed_room]{};

    constexpr explicit Scratch(std::size_t /*size*/) noexcept {}
};

/// How a function reads the `data` of a Scratch.
template <HasDefault T, Storage S>
using ScratchData = std::conditional_t<S == Storage::fixed, const T (&)[fixed_room], const T*>;

/// Items that something else owns. Fixed storage copies them.
template <HasDefault T, Storage S>
struct Borrowed {
    const T* const data;

    constexpr Borrowed(const T* items, std::size_t /*size*/) noexcept : data(items) {}
};

template <HasDefault T>
struct Borrowed<T, Storage::fixed> : Scratch<T, Storage::fixed> {
    constexpr Borrowed(const T* items, std::size_t size) noexcept : Scratch<T, Storage::fixed>(size) {
        for (std::size_t i = 0; i < size; ++i) this->data[i] = items[i];
    }
};

}  // namespace kiln::detail
