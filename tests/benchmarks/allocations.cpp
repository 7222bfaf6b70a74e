#include <benchmarks/allocations.hpp>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

std::size_t bytes_in_use = 0;
std::size_t most_bytes = 0;
std::size_t bytes_before = 0;
constexpr std::align_val_t usual_alignment{alignof(std::max_align_t)};

std::size_t header_bytes(std::align_val_t alignment) {
    return static_cast<std::size_t>(std::max(alignment, usual_alignment));
}

}  // namespace

/// Each block has a header, for its size.
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    const std::size_t header = header_bytes(alignment);
    auto* const block = static_cast<std::byte*>(std::aligned_alloc(header, (size + 2 * header - 1) / header * header));
    if (block == nullptr) throw std::bad_alloc();
    std::memcpy(block, &size, sizeof size);
    most_bytes = std::max(most_bytes, bytes_in_use += size);
    return block + header;
}

[[gnu::noinline]] void operator delete(void* memory, std::align_val_t alignment) noexcept {
    if (memory == nullptr) return;
    std::byte* const block = static_cast<std::byte*>(memory) - header_bytes(alignment);
    std::size_t size = 0;
    std::memcpy(&size, block, sizeof size);
    bytes_in_use -= size;
    std::free(block);
}

void* operator new(std::size_t size) { return operator new(size, usual_alignment); }
void operator delete(void* memory) noexcept { operator delete(memory, usual_alignment); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory, usual_alignment); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t alignment) noexcept {
    operator delete(memory, alignment);
}

namespace kiln::test {

void forget_peak_bytes() { bytes_before = most_bytes = bytes_in_use; }
std::size_t peak_bytes() { return most_bytes - bytes_before; }

}  // namespace kiln::test
