#ifndef HEADER
#define HEADER <kiln/geometry.hpp>
#endif
#include HEADER

#include <cstdio>

int main() {
    const float points[][3] = {{0, 0, 0}, {2, 1, 2}};
    const kiln::BoundingBox box = kiln::bounding_box(points).value();
    std::printf("crate at t = %g\n", raycast(kiln::Ray{{1, 5, 1}, {0, -1, 0}}, box)->t);
}
