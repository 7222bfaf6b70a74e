// Built under several names, with different flags. Each prints one line, and all lines must be the same.

#include <determinism/answers.hpp>

#include <string>

namespace kiln::test {

/// `seed` is 1, which the optimiser must not know.
std::string HASHES(std::uint64_t seed) {
    std::string line;
    for (const Group group : groups) line += std::to_string(answers(group, 1500, seed)) + ' ';
    Hash hash;
    const LevelStorage level = build_level(terrain(40)).value();
    for (const char32_t word : level.view().words()) hash(word);
    Random random(seed);
    MoverState state{{20, 20, 20}};
    for (int i = 0; i < 2000; ++i) {
        state = move_and_slide(Capsule{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f}, state,
                               random.in({{-0.4f, -0.5f, -0.4f}, {0.4f, 0.1f, 0.4f}}), level)
                    .state;
        std::array<Ray, 16> rays{};
        for (Ray& ray : rays) ray = {state.position + Vector3{0, 1, 0}, Vector3{1, -0.3f, 0.5f} + random.vector(0.05f)};
        std::array<std::optional<LevelHit>, 16> hits{};
        raycast(rays, level, hits);
        hash(state.position, hits[3], hits[15]);
    }
    return line + std::to_string(hash.value);
}

/// The same few cases that the compiler works out.
std::uint64_t FIRST_CASES(std::size_t group, std::uint64_t seed) { return answers(groups[group], 12, seed); }

}  // namespace kiln::test
