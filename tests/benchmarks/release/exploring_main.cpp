// Explores real levels with jumps, today and as the last release did. It fails if today's takes longer as a geometric
// mean, or ever takes over 400 MB. The argument is the folder of levels.

#include <benchmarks/allocations.hpp>
#include <benchmarks/release/exploring.hpp>
#include <support/playgrounds.hpp>

#include <kiln/io/io.hpp>
#include <kiln/kiln.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>

namespace kiln::test {
namespace {

using namespace release_benchmark;

struct Cost {
    std::size_t places;
    double seconds, megabytes;
};

Cost cost_of(const std::function<std::size_t()>& explorer) {
    forget_peak_bytes();
    const std::clock_t before = std::clock();
    const std::size_t places = explorer();
    return {places, static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC,
            static_cast<double>(peak_bytes()) / 1e6};
}

class Comparison {
public:
    void add(const std::string& name, const Mesh& mesh, Vector3 start, bool is_quake) {
        Course course{{}, {start.x, start.y, start.z}, is_quake};
        for (std::size_t i = 0; i < mesh.triangles().size(); ++i)
            course.triangles.push_back(std::bit_cast<Corners>(mesh.triangle(i)));
        const Cost today = cost_of(todays_explorer(course)), released = cost_of(released_explorer(course));
        std::printf("%-24s today %6zu places %6.2f s %4.0f MB   released %6zu places %6.2f s %4.0f MB\n", name.c_str(),
                    today.places, today.seconds, today.megabytes, released.places, released.seconds,
                    released.megabytes);
        log_ratios_ += std::log(today.seconds / released.seconds);
        most_megabytes_ = std::max(most_megabytes_, today.megabytes);
        ++count_;
    }

    [[nodiscard]] bool conclude() const {
        if (count_ == 0) return true;
        const double ratio = std::exp(log_ratios_ / count_);
        std::printf("today's time over the release's: geometric mean %.2f; at most %.0f MB\n", ratio, most_megabytes_);
        return ratio <= 1 && most_megabytes_ <= 400;
    }

private:
    double log_ratios_ = 0, most_megabytes_ = 0;
    int count_ = 0;
};

bool is_present(const std::filesystem::path& path) {
    if (!exists(path)) std::printf("SKIPPED: %s is absent\n", path.string().c_str());
    return exists(path);
}

bool run(const std::filesystem::path& folder) {
    Comparison comparison;
    for (const auto& [file, scale, start] : playgrounds) {
        if (is_present(folder / file))
            comparison.add(file, read_mesh(folder / file, {.scale = scale}).value(), start, false);
    }
    for (const int number : {1, 3, 4, 5, 6, 7, 8}) {
        const std::string file = "librequake/lq_e0m" + std::to_string(number) + ".map";
        if (!is_present(folder / file)) continue;
        const Mesh mesh = read_mesh(folder / file, {.scale = 1.0f / 32, .drop_objects = "func_door*"}).value();
        const LevelStorage level = build_level(mesh).value();
        // Quake marks the middle of its player, who is then let fall a little.
        const Vector3 feet = level.view().markers("info_player_start").front().position - Vector3{0, 0.7f, 0};
        comparison.add(file, mesh, feet, true);
    }
    return comparison.conclude();
}

}  // namespace
}  // namespace kiln::test

int main(int count, char** arguments) {
    return kiln::test::run(count > 1 ? arguments[1] : "") ? EXIT_SUCCESS : EXIT_FAILURE;
}
