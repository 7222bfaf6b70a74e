// Compiled once for each kind of Lanes.

struct Points {
    Lanes x, y, z;
};

KILN_ALWAYS_INLINE inline Points splat(const Vector3& v) noexcept { return {splat(v.x), splat(v.y), splat(v.z)}; }
KILN_ALWAYS_INLINE inline Points load_points(const Word* rows) noexcept {
    return {load(rows), load(rows + 8), load(rows + 16)};
}
KILN_ALWAYS_INLINE inline Points swap_halves(const Points& p) noexcept {
    return {swap_halves(p.x), swap_halves(p.y), swap_halves(p.z)};
}
KILN_ALWAYS_INLINE inline Points between(const Points& a, const Points& b) noexcept {
    return {b.x - a.x, b.y - a.y, b.z - a.z};
}

KILN_ALWAYS_INLINE inline Lanes dot(const Points& a, const Points& b) noexcept {
    return multiply_add(a.x, b.x, multiply_add(a.y, b.y, a.z * b.z));
}

KILN_ALWAYS_INLINE inline Points cross(const Points& a, const Points& b) noexcept {
    return {multiply_subtract(a.y, b.z, a.z * b.y), multiply_subtract(a.z, b.x, a.x * b.z),
            multiply_subtract(a.x, b.y, a.y * b.x)};
}

/// The vector scaled to a length just under 1, so that rounding cannot make it longer. Tiny vectors come out shorter.
KILN_ALWAYS_INLINE inline Points shortened(const Points& v) noexcept {
    const Lanes scale = splat(axis_length) / root(dot(v, v) + splat(least_axis_length2));
    return {v.x * scale, v.y * scale, v.z * scale};
}

/// Rules out a leaf's triangles by separating axes: the three of space, each triangle's normal, and its edges' normals.
/// Any direction is a sound axis, so the error of computing one does not matter.
struct ShapeLeafTest {
    const Probe* probe;
    float padding;

    struct Times {
        Lanes first, last;
    };

    /// Narrows the times to those at which the shape and the triangles overlap along `axis`.
    KILN_ALWAYS_INLINE void clip(const Points& axis, const Points& a, const Points& b, const Points& c, Lanes slack,
                                 Times& times) const noexcept {
        const Lanes at_a = dot(axis, a);
        const Lanes at_b = dot(axis, b);
        const Lanes at_c = dot(axis, c);
        const Lanes reach = absolute(dot(axis, splat(probe->half_spine))) + slack +
                            dot({absolute(axis.x), absolute(axis.y), absolute(axis.z)}, splat(probe->half_block));
        const Lanes speed = dot(axis, splat(probe->motion));
        const Lanes inverse_speed =
            with_sign_of(speed, splat(1) / (absolute(speed) + splat(padding * least_speed_share)));
        const Lanes one = (low(low(at_a, at_b), at_c) - reach) * inverse_speed;
        const Lanes other = (high(high(at_a, at_b), at_c) + reach) * inverse_speed;
        times = {high(times.first, low(one, other)), low(times.last, high(one, other))};
    }

    KILN_ALWAYS_INLINE static void clip(const SlabTest& slabs, std::size_t axis, Lanes a, Lanes b,
                                        Times& times) noexcept {
        const Lanes least = low(low(a, b), swap_halves(a));
        const Lanes most = high(high(a, b), swap_halves(a));
        const Lanes slack = high(most, -least) * splat(box_padding);
        const Lanes ends[2] = {least - slack, most + slack};
        const std::size_t backward = (slabs.entry_row[axis] >> 3) & 1;
        times = {high(times.first, slabs.entry(axis, ends[backward])),
                 low(times.last, slabs.exit(axis, ends[1 - backward]))};
    }

    template <Visitor V>
    bool visit(const Word* block, const SlabTest& slabs, V& visitor) const noexcept {
        const Points shared_vertices = load_points(block + leaf::shared_vertices);
        const Points apexes = load_points(block + leaf::apexes);
        Times times{splat(0), splat(visitor.limit)};
        clip(slabs, 0, shared_vertices.x, apexes.x, times);
        clip(slabs, 1, shared_vertices.y, apexes.y, times);
        clip(slabs, 2, shared_vertices.z, apexes.z, times);
        unsigned candidates = at_most(times.first, times.last) & occupied(block);
        if (candidates == 0) return false;

        const Points a = between(splat(probe->center), shared_vertices);
        const Points b = between(splat(probe->center), apexes);
        const Points c = swap_halves(a);
        const Lanes size_a = absolute(a.x) + absolute(a.y) + absolute(a.z);
        const Lanes size = high(high(size_a, swap_halves(size_a)), absolute(b.x) + absolute(b.y) + absolute(b.z));
        const Lanes slack = multiply_add(size, splat(projection_error), splat(probe->radius + 2 * padding));
        // Scaling the edges first keeps the squared normal from overflowing.
        const Lanes scale = splat(1) / (size + splat(least_triangle_reach));
        const Points ab = between(a, b);
        const Points bc = between(b, c);
        const Points normal = shortened(cross({ab.x * scale, ab.y * scale, ab.z * scale}, bc));
        clip(normal, a, b, c, slack, times);
        if ((candidates & at_most(times.first, times.last)) == 0) return false;
        clip(shortened(cross(ab, normal)), a, b, c, slack, times);
        clip(shortened(cross(bc, normal)), a, b, c, slack, times);
        clip(shortened(cross(between(c, a), normal)), a, b, c, slack, times);
        candidates &= at_most(times.first, times.last);

        float earliest[8];
        store(earliest, times.first);
        while (candidates != 0) {
            // The likeliest first, since its hit may rule out the rest.
            unsigned rest = candidates;
            unsigned lane = take_lowest(rest);
            while (rest != 0) {
                const unsigned other = take_lowest(rest);
                lane = earliest[other] < earliest[lane] ? other : lane;
            }
            if (earliest[lane] > visitor.limit) break;
            candidates ^= 1U << lane;
            if (visitor(Slot{block, lane}, HitBounds{})) return true;
        }
        return false;
    }
};

template <Visitor V>
Traced trace_shape(const Word* level, const Probe& probe, V& visitor) noexcept {
    const Vector3 half = probe.half_size();
    const float scale = largest_magnitude(probe.center) + largest_magnitude(half) + largest_magnitude(probe.motion);
    if (!(scale >= least_kernel_scale && scale <= greatest_kernel_reach)) return Traced::out_of_range;
    const float padding = scale * shape_padding;
    const Float4 motion{probe.motion.x, probe.motion.y, probe.motion.z, 0};
    const SlabTest slabs(Float4{probe.center.x, probe.center.y, probe.center.z, 0},
                         Float4{half.x, half.y, half.z, 0} + padding, motion,
                         safe_inverse(motion, scale * least_step_share), 0);
    return descend<true>(level, slabs, ShapeLeafTest{&probe, padding}, visitor) ? Traced::stopped : Traced::finished;
}
