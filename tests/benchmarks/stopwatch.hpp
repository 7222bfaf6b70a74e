#pragma once

#include <ctime>
#include <utility>

namespace kiln::test {

/// Gives the processor time since it was last asked.
class Stopwatch {
public:
    double lap() { return static_cast<double>(std::clock() - std::exchange(last_, std::clock())) / CLOCKS_PER_SEC; }

private:
    std::clock_t last_ = std::clock();
};

}  // namespace kiln::test
