#pragma once

#include <benchmarks/release/work.hpp>

// Exploring, compiled twice as the other work is.

namespace release_benchmark {

struct Course {
    std::vector<Corners> triangles;
    std::array<float, 3> start;
    bool is_quake = false;
};

/// Each gives a function that explores the course with jumps, and says how many places it found.
std::function<std::size_t()> todays_explorer(const Course& course);
std::function<std::size_t()> released_explorer(const Course& course);

}  // namespace release_benchmark
