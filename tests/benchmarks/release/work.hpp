#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

// The same work, compiled once against today's headers and once against the last release's. Only standard types pass
// between the two.

namespace release_benchmark {

using Corners = std::array<float, 9>;

struct Job {
    std::string name;
    std::size_t items;
    std::function<void()> work;
};

std::vector<Job> todays_jobs(std::span<const Corners> triangles);
std::vector<Job> released_jobs(std::span<const Corners> triangles);

}  // namespace release_benchmark
