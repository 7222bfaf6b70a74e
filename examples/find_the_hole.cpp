// One floor triangle is missing from this copy of the level. Here the guard runs in the program, and hole.html marks
// the place. The target broken_build runs the same guard in the compiler, and so does not build.

#include "keep.hpp"

#include <kiln/debug/debug.hpp>
#include <levels/broken_keep.hpp>

#include <iostream>

#ifdef GUARD_THE_BUILD
static_assert(kiln::require<keep::floor_is_whole(levels::broken_keep)>());
#endif

int main() {
    const kiln::Verdict verdict = keep::floor_is_whole(levels::broken_keep);
    std::cout << verdict << '\n';
    const auto written = kiln::write_file("hole.html", [&](std::ostream& out) {
        out << kiln::DebugPage(levels::broken_keep, "The hole").add_verdict(verdict);
    });
    return written && !verdict ? 0 : 1;
}
