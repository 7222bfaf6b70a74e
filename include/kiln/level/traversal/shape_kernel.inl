// Compiled once for each kind of Lanes.

/// Rules out a leaf's triangles by separating axes: the three of space, each triangle's normal, and those that
/// suit the shape. Any direction is a sound axis, so the error of computing one does not matter.
template <std::size_t Edges>
struct ShapeLeafTest {
    Probe<Edges> probe;
    Vector3 center, motion;
    float padding;
    /// For normal_of().
    float shrink;
    bool is_still;
    /// Of a capsule: a unit vector along it, and half its length.
    Vector3 spine{};
    float half_length = 0;

    /// When the shape may touch each triangle.
    struct Times {
        Lanes first, last;

        [[nodiscard]] KILN_KERNEL_INLINE unsigned possible() const noexcept { return at_most(first, last); }
    };

    /// A leaf's triangles, from the shape's centre.
    struct Triangles {
        Points a, b, c;
        /// The shape's radius, and what rounding may add to it.
        Lanes thickness;
    };

    /// How far the core of a sphere or a capsule is from each triangle.
    struct Gaps {
        float least[8], most[8];
    };

    /// Narrows the times to those at which the shape and the triangles overlap along `axis`.
    KILN_KERNEL_INLINE void clip(const Points& axis, const Triangles& triangles, Times& times) const noexcept {
        const Lanes at_a = dot(axis, triangles.a);
        const Lanes at_b = dot(axis, triangles.b);
        const Lanes at_c = dot(axis, triangles.c);
        // A box's thickness is only rounding, so it may be overstated.
        const Lanes length = Edges == 3 ? rough_length_bound(axis) : length_bound(axis);
        const Lanes reach = extent_along(axis, triangles.thickness * length);
        const Lanes least = low(low(at_a, at_b), at_c) - reach;
        const Lanes most = high(high(at_a, at_b), at_c) + reach;
        if (is_still) {
            times.last = if_less(splat(0), high(least, -most), splat(-1), times.last);
            return;
        }
        const Lanes speed = dot(axis, splat(motion));
        const Lanes least_speed = rough_length_bound(axis) * splat(padding * least_speed_share);
        const Lanes inverse_speed = with_sign_of(speed, splat(1) / (absolute(speed) + least_speed));
        const Lanes one = least * inverse_speed;
        const Lanes other = most * inverse_speed;
        times = {high(times.first, low(one, other)), low(times.last, high(one, other))};
    }

    KILN_KERNEL_INLINE static void clip(const SlabTest& slabs, std::size_t axis, Lanes a, Lanes b,
                                        Times& times) noexcept {
        const Lanes least = low(low(a, b), swap_halves(a));
        const Lanes most = high(high(a, b), swap_halves(a));
        const Lanes slack = high(most, -least) * splat(box_padding);
        const Lanes ends[2] = {least - slack, most + slack};
        const std::size_t backward = (slabs.entry_row[axis] >> 3) & 1;
        times = {high(times.first, slabs.entry(axis, ends[backward])),
                 low(times.last, slabs.exit(axis, ends[1 - backward]))};
    }

    /// For a sphere or a capsule: the way to the nearest edge, from where the shape is when it may first touch.
    [[nodiscard]] KILN_KERNEL_INLINE Points nearest_edge_axis(const Triangles& triangles,
                                                              const Times& times) const noexcept {
        Points a = triangles.a;
        Points b = triangles.b;
        Points c = triangles.c;
        if (!is_still) {
            // A lane that is ruled out may have any first time.
            const Lanes back = -low(times.first, splat(1));
            a = moved(a, splat(motion), back);
            b = moved(b, splat(motion), back);
            c = moved(c, splat(motion), back);
        }
        if constexpr (Edges == 0) {
            return way_to_nearest_edge(a, b, c);
        } else {
            const Points axis = splat(spine);
            return shorter(shorter(way_to_edge(a, between(a, b), axis, splat(half_length)),
                                   way_to_edge(b, between(b, c), axis, splat(half_length))),
                           way_to_edge(c, between(c, a), axis, splat(half_length)));
        }
    }

    /// How far the core reaches from its centre along an axis, times the length of that, added to `start`.
    [[nodiscard]] KILN_KERNEL_INLINE Lanes extent_along(const Points& axis, Lanes start) const noexcept {
        KILN_UNROLL
        for (const Vector3& half_edge : probe.half_edges) start = start + absolute(dot(axis, splat(half_edge)));
        return start;
    }

    /// The lanes, of `candidates`, that no axis rules out. It is compiled once, whatever the visitor. A round shape
    /// that is still gets its `gaps` too.
    KILN_NOINLINE unsigned filter(const Word* block, unsigned candidates, Times& found, Gaps& gaps) const noexcept {
        const Points a = between(splat(center), load_points(block + leaf::shared_vertices));
        const Points b = between(splat(center), load_points(block + leaf::apexes));
        const Points c = swap_halves(a);
        const Lanes error = multiply_add(reach_of(a, b), splat(projection_error), splat(2 * padding));
        const Triangles triangles{a, b, c, error + splat(probe.radius)};
        const Points edges[3] = {between(a, b), between(b, c), between(c, a)};
        const Points normal = normal_of(a, b, c, shrink);
        Times times = found;
        clip(normal, triangles, times);
        if ((candidates & times.possible()) == 0) return 0;
        if constexpr (Edges == 3) {
            KILN_UNROLL
            for (const Points& edge : edges) clip(cross(scaled(edge, splat(shrink)), normal), triangles, times);
            for (const Vector3& half_edge : probe.half_edges) {
                if ((candidates & times.possible()) == 0) return 0;
                clip(splat(half_edge), triangles, times);
                for (const Points& edge : edges)
                    clip(cross(scaled(edge, splat(shrink)), splat(half_edge)), triangles, times);
            }
        } else {
            const Points way = nearest_edge_axis(triangles, times);
            if (is_still) {
                const Lanes least = high(gap_along(normal, a, b, c, extent_along(normal, splat(0))),
                                         gap_along(way, a, b, c, extent_along(way, splat(0)))) -
                                    error;
                store(gaps.least, least);
                store(gaps.most, length_bound(way) + error);
                return candidates & at_most(least, splat(probe.radius));
            }
            clip(way, triangles, times);
        }
        found = times;
        return candidates & times.possible();
    }

    template <Visitor V>
    KILN_KERNEL_INLINE bool visit(const Word* block, const SlabTest& slabs, V& visitor) const noexcept {
        const Points shared_vertices = load_points(block + leaf::shared_vertices);
        const Points apexes = load_points(block + leaf::apexes);
        Times times{splat(0), splat(visitor.limit)};
        clip(slabs, 0, shared_vertices.x, apexes.x, times);
        clip(slabs, 1, shared_vertices.y, apexes.y, times);
        clip(slabs, 2, shared_vertices.z, apexes.z, times);
        unsigned candidates = times.possible() & occupied(block);
        if (candidates == 0) return false;
        const bool has_gaps = Edges < 3 && is_still;
        Gaps gaps;
        candidates = filter(block, candidates, times, gaps);

        float earliest[8];
        store(earliest, times.first);
        while (candidates != 0) {
            // The likeliest first, since its hit may rule out the rest.
            const unsigned lane = is_still ? take_lowest(candidates) : take_least(earliest, candidates);
            if (earliest[lane] > visitor.limit) break;
            if (visitor(Slot{block, lane}, has_gaps ? HitBounds{true, gaps.least[lane], gaps.most[lane]} : HitBounds{}))
                return true;
        }
        return false;
    }
};

template <TreeSource Source, std::size_t Edges, Visitor V>
Traced trace_shape(Source start, const SweptBox& path, const Probe<Edges>& probe, V& visitor) noexcept {
    const Vector3 center = narrow(path.origin);
    const Vector3 half = narrow(path.half_size);
    const Vector3 motion = narrow(path.direction);
    const float scale = largest_magnitude(center) + largest_magnitude(half) + largest_magnitude(motion);
    if (!(scale >= least_kernel_scale && scale <= greatest_kernel_reach)) return Traced::out_of_range;
    const float padding = scale * shape_padding;
    const Float4 direction{motion.x, motion.y, motion.z, 0};
    const SlabTest slabs(Float4{center.x, center.y, center.z, 0}, Float4{half.x, half.y, half.z, 0} + padding,
                         direction, safe_inverse(direction, scale * least_step_share), 0);
    ShapeLeafTest<Edges> leaves{probe, center, motion, padding, shrink_for(visitor.level), motion == Vector3{}};
    if constexpr (Edges == 1) {
        leaves.half_length = square_root_of_sum(dot(probe.half_edges[0], probe.half_edges[0]) + least_axis_length2);
        leaves.spine = probe.half_edges[0] * (1 / leaves.half_length);
    }
    return descend<true>(start, slabs, leaves, visitor, leaves.is_still) ? Traced::stopped : Traced::finished;
}
