#include <benchmarks/frame/frame.hpp>

#include <cstdio>
#include <cstdlib>

namespace kiln::test {

void check_agreement(const std::string& job, const std::string& subject, std::size_t agreeing, std::size_t total) {
    const std::string line =
        job + ", " + subject + ": " + std::to_string(agreeing) + " of " + std::to_string(total) + " agree";
    note(line);
    if (100 * agreeing >= 98 * total) return;
    std::fprintf(stderr, "The two sides do different work. %s\n", line.c_str());
    std::exit(EXIT_FAILURE);
}

}  // namespace kiln::test
