// Compiled once for each kind of Lanes.

/// Eight vectors side by side.
struct Points {
    Lanes x, y, z;
};

KILN_KERNEL_INLINE inline Points splat(const Vector3& v) noexcept { return {splat(v.x), splat(v.y), splat(v.z)}; }
KILN_KERNEL_INLINE inline Points load_points(const Word* rows) noexcept {
    return {load(rows), load(rows + 8), load(rows + 16)};
}
KILN_KERNEL_INLINE inline Points swap_halves(const Points& p) noexcept {
    return {swap_halves(p.x), swap_halves(p.y), swap_halves(p.z)};
}
KILN_KERNEL_INLINE inline Points between(const Points& a, const Points& b) noexcept {
    return {b.x - a.x, b.y - a.y, b.z - a.z};
}
KILN_KERNEL_INLINE inline Points scaled(const Points& v, Lanes scale) noexcept {
    return {v.x * scale, v.y * scale, v.z * scale};
}
KILN_KERNEL_INLINE inline Points moved(const Points& p, const Points& step, Lanes times) noexcept {
    return {multiply_add(step.x, times, p.x), multiply_add(step.y, times, p.y), multiply_add(step.z, times, p.z)};
}

KILN_KERNEL_INLINE inline Lanes dot(const Points& a, const Points& b) noexcept {
    return multiply_add(a.x, b.x, multiply_add(a.y, b.y, a.z * b.z));
}

KILN_KERNEL_INLINE inline Points cross(const Points& a, const Points& b) noexcept {
    return {multiply_subtract(a.y, b.z, a.z * b.y), multiply_subtract(a.z, b.x, a.x * b.z),
            multiply_subtract(a.x, b.y, a.y * b.x)};
}

/// No less than the vector's length, however it was rounded, and never zero.
KILN_KERNEL_INLINE inline Lanes length_bound(const Points& v) noexcept {
    return root(dot(v, v) + splat(least_axis_length2)) * splat(1 + axis_length_error);
}

/// The same, up to root three times as much, without a root.
KILN_KERNEL_INLINE inline Lanes rough_length_bound(const Points& v) noexcept {
    return (absolute(v.x) + absolute(v.y)) + (absolute(v.z) + splat(least_axis_length));
}

KILN_KERNEL_INLINE inline Points shorter(const Points& a, const Points& b) noexcept {
    const Lanes a2 = dot(a, a);
    const Lanes b2 = dot(b, b);
    return {if_less(a2, b2, a.x, b.x), if_less(a2, b2, a.y, b.y), if_less(a2, b2, a.z, b.z)};
}

/// How far zero is from the range of three numbers.
KILN_KERNEL_INLINE inline Lanes nearest_of(Lanes a, Lanes b, Lanes c) noexcept {
    return high(high(low(low(a, b), c), -high(high(a, b), c)), splat(0));
}

/// A lower bound on each triangle's distance from the origin, as an axis of any length shows it. `extent` is taken off,
/// and is measured along that axis.
KILN_KERNEL_INLINE inline Lanes gap_along(const Points& axis, const Points& a, const Points& b, const Points& c,
                                          Lanes extent) noexcept {
    return (nearest_of(dot(axis, a), dot(axis, b), dot(axis, c)) - extent) / length_bound(axis);
}

/// `part / whole`, kept from 0 to 1.
KILN_KERNEL_INLINE inline Lanes fraction(Lanes part, Lanes whole) noexcept {
    const Lanes divisor = high(whole, splat(least_axis_length2));
    return low(high(part, splat(0)), divisor) / divisor;
}

/// The shortest way from the origin to an edge.
KILN_KERNEL_INLINE inline Points way_to_edge(const Points& start, const Points& edge) noexcept {
    return moved(start, edge, fraction(-dot(start, edge), dot(edge, edge)));
}

/// The shortest way from the origin to any edge of a triangle.
KILN_KERNEL_INLINE inline Points way_to_nearest_edge(const Points& a, const Points& b, const Points& c) noexcept {
    return shorter(shorter(way_to_edge(a, between(a, b)), way_to_edge(b, between(b, c))),
                   way_to_edge(c, between(c, a)));
}

/// The greatest of the summed sizes of each triangle's corners, given a leaf's shared vertices and apexes.
KILN_KERNEL_INLINE inline Lanes reach_of(const Points& a, const Points& b) noexcept {
    const Lanes reach_a = absolute(a.x) + absolute(a.y) + absolute(a.z);
    return high(high(reach_a, swap_halves(reach_a)), absolute(b.x) + absolute(b.y) + absolute(b.z));
}

/// A triangle's normal. `shrink` is at most 1 over the level's largest coordinate, so that its square is finite.
KILN_KERNEL_INLINE inline Points normal_of(const Points& a, const Points& b, const Points& c, float shrink) noexcept {
    return cross(scaled(between(a, b), splat(shrink)), between(b, c));
}

KILN_KERNEL_INLINE inline float shrink_for(const Word* level) noexcept {
    return 1 / greater(level_reach(level), least_level_reach);
}

/// The shortest way to an edge from a segment about the origin, which runs `half_length` each way along a unit `axis`.
KILN_KERNEL_INLINE inline Points way_to_edge(const Points& start, const Points& edge, const Points& axis,
                                             Lanes half_length) noexcept {
    const Lanes height = dot(start, axis);
    const Lanes rise = dot(edge, axis);
    const Lanes past_start = -dot(start, edge);
    const Lanes length2 = dot(edge, edge);
    // Where the lines come nearest, then the best answer on the segment to that, then the best on the edge to that.
    const Lanes guess = fraction(multiply_add(height, rise, past_start), length2 - rise * rise);
    const Lanes on_axis = low(high(multiply_add(guess, rise, height), -half_length), half_length);
    return moved(moved(start, axis, -on_axis), edge, fraction(multiply_add(on_axis, rise, past_start), length2));
}
