// Prints the size of the stack that WebAssembly's linker gave this program.

#include <cstdint>
#include <cstdio>

extern "C" char stack_low __asm__("__stack_low");
extern "C" char stack_high __asm__("__stack_high");

int main() {
    const std::uintptr_t bytes =
        reinterpret_cast<std::uintptr_t>(&stack_high) - reinterpret_cast<std::uintptr_t>(&stack_low);
    std::printf("%zu KB\n", static_cast<std::size_t>(bytes / 1024));
}
