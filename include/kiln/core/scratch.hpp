#pragma once

#include <kiln/core/concepts.hpp>

#include <cstddef>

namespace kiln::detail {

/// An owned, uninitialised array. Constant evaluation pays a call for each element of a std::vector, and none here.
template <HasDefault T>
struct Scratch {
    T* const data;

    constexpr explicit Scratch(std::size_t size) : data(new T[size]) {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    constexpr ~Scratch() { delete[] data; }
};

}  // namespace kiln::detail
