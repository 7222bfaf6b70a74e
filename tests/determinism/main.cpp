// Compares the compiler's answers with those of two linked builds of hashes.cpp, and prints the hashes.

#include <determinism/answers.hpp>

#include <iostream>
#include <string>

namespace kiln::test {

std::string plain_hashes(std::uint64_t seed);
std::string tuned_hashes(std::uint64_t seed);
std::uint64_t plain_first_cases(std::size_t group, std::uint64_t seed);
std::uint64_t tuned_first_cases(std::size_t group, std::uint64_t seed);

template <std::size_t Index>
    requires(Index < std::size(groups))
constexpr std::uint64_t compiled = answers(groups[Index], 12, 1);

}  // namespace kiln::test

int main(int argc, char** /*argv*/) {
    using namespace kiln::test;
    const auto seed = static_cast<std::uint64_t>(argc);
    const std::string plain = plain_hashes(seed);
    const std::string tuned = tuned_hashes(seed);
    bool same = plain == tuned;
    for (std::size_t group = 0;
         const std::uint64_t expected : {compiled<0>, compiled<1>, compiled<2>, compiled<3>, compiled<4>}) {
        if (plain_first_cases(group, seed) != expected || tuned_first_cases(group, seed) != expected) {
            std::cout << "group " << group << " differs from the compiler\n";
            same = false;
        }
        ++group;
    }
    std::cout << plain << (plain == tuned ? "" : "\n" + tuned) << '\n';
    return same ? 0 : 1;
}
