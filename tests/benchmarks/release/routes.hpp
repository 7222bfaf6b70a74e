#pragma once

#include <benchmarks/release/exploring.hpp>

namespace release_benchmark {

using Point = std::array<float, 3>;

/// The last release's map of a course, and its routes.
struct ReleasedRoutes {
    std::size_t bytes;
    /// Whether there is a way between two points that keeps out of the box between two more.
    std::function<bool(Point, Point, Point, Point)> find_avoiding;
};

/// The character jumps, or else only walks upright.
ReleasedRoutes released_routes(const Course& course, bool jumps);

}  // namespace release_benchmark
