// Compiled once for each kind of Lanes.

struct RayLanes {
    Float4 origin, direction, inverse_direction, padding;
    /// Whether the kernels' error bounds hold for this ray, with no overflow. NaN and infinity are out of range.
    bool in_range;
};

KILN_KERNEL_INLINE inline RayLanes lanes_of(const Ray& ray) noexcept {
    const float reach = magnitude(ray.origin.x) + magnitude(ray.origin.y) + magnitude(ray.origin.z);
    const float speed = magnitude(ray.direction.x) + magnitude(ray.direction.y) + magnitude(ray.direction.z);
    const Float4 direction{ray.direction.x, ray.direction.y, ray.direction.z, 0};
    return {Float4{ray.origin.x, ray.origin.y, ray.origin.z, 0}, direction,
            safe_inverse(direction, least_kernel_speed * least_step_share),
            Float4{reach, reach, reach, reach} * ray_padding,
            reach <= greatest_kernel_reach && speed >= least_kernel_speed && speed <= greatest_kernel_speed};
}

/// Woop, Benthin and Wald's watertight test, in float with a bound on its error. Space is sheared so that the ray runs
/// along z from the origin. A lane is one ray and one triangle.
struct EdgeFunctions {
    Lanes u, v, w;
    /// The greatest size of the corners' z.
    Lanes depth;
    Lanes error;

    /// `spread` is the greatest size of the corners' x and y.
    KILN_KERNEL_INLINE static EdgeFunctions of(const Points& a, const Points& b, const Points& c, Lanes spread,
                                               Lanes depth) noexcept {
        // The error grows with how far the corners are beside the ray, and how far along it.
        return {multiply_subtract(b.x, c.y, b.y * c.x), multiply_subtract(c.x, a.y, c.y * a.x),
                multiply_subtract(a.x, b.y, a.y * b.x), depth,
                multiply_add(multiply_add(depth, splat(edge_depth_error), spread * splat(edge_spread_error)),
                             spread + depth, splat(edge_underflow))};
    }

    /// Above `error` the ray surely hits, and below its negative it surely misses.
    [[nodiscard]] KILN_KERNEL_INLINE Lanes inside() const noexcept {
        return high(low(low(u, v), w), -high(high(u, v), w));
    }

    struct Times {
        Lanes earliest, latest;
    };

    /// Where the ray is surely inside, t is a weighted mean of the corners', and the weights' error bounds its own.
    [[nodiscard]] KILN_KERNEL_INLINE Times times(Lanes z_a, Lanes z_b, Lanes z_c, Lanes inverse_z) const noexcept {
        const Lanes share = splat(1) / (u + v + w);
        const Lanes mean = multiply_add(u, z_a, multiply_add(v, z_b, w * z_c)) * share;
        // Arranged so that little is left to do once the division ends.
        const Lanes underflow = splat(mean_depth_underflow);
        const Lanes t_per_depth = absolute(inverse_z);
        const Lanes weighing =
            multiply_add(multiply_add(error * splat(weighted_depths), depth, underflow), t_per_depth, underflow);
        const Lanes rounding = multiply_add(depth * splat(mean_depth_error), t_per_depth, underflow);
        const Lanes slack = multiply_add(weighing, absolute(share), rounding);
        return {multiply_subtract(mean, inverse_z, slack), multiply_add(mean, inverse_z, slack)};
    }
};

KILN_KERNEL_INLINE inline Lanes spread_of(const Points& corner) noexcept {
    return high(absolute(corner.x), absolute(corner.y));
}

/// Looks at a leaf's eight triangles along the ray, and leaves every doubt to the exact routine.
struct RayLeafTest {
    /// By axis, ending with the one along which the ray mostly runs.
    std::size_t rows[3];
    float origin[3];
    float shear[2];
    float inverse_direction;

    KILN_KERNEL_INLINE void aim(const RayLanes& ray) noexcept {
        float lanes[3][4];
        store4(lanes[0], ray.origin);
        store4(lanes[1], -ray.direction);
        store4(lanes[2], ray.inverse_direction);
        const Float4 size = detail::absolute(ray.direction);
        // Bit 0: x is below y. Bit 1: y is below z. Bit 2: z is below x.
        const unsigned order = detail::less(size, Float4{size[1], size[2], size[0], size[3]});
        constexpr unsigned major_by_order = 0b00'00'01'00'10'10'01'00;
        const unsigned major = (major_by_order >> (2 * order)) & 3;
        const unsigned across = (1U << major) & 3;
        const unsigned along = (1U << across) & 3;
        const unsigned axes[3] = {across, along, major};
        inverse_direction = lanes[2][major];
        KILN_UNROLL
        for (std::size_t i = 0; i < 3; ++i) {
            rows[i] = std::size_t{8} * axes[i];
            origin[i] = lanes[0][axes[i]];
            if (i < 2) shear[i] = lanes[1][axes[i]] * inverse_direction;
        }
    }

    [[nodiscard]] KILN_KERNEL_INLINE Points project(const Word* corners) const noexcept {
        const Lanes z = load(corners + rows[2]) - splat(origin[2]);
        return {multiply_add(z, splat(shear[0]), load(corners + rows[0]) - splat(origin[0])),
                multiply_add(z, splat(shear[1]), load(corners + rows[1]) - splat(origin[1])), z};
    }

    template <Visitor V>
    KILN_KERNEL_INLINE bool visit(const Word* block, const SlabTest& slabs, V& visitor) const noexcept {
        const Points a = project(block + leaf::shared_vertices);
        const Points b = project(block + leaf::apexes);
        const Points c = swap_halves(a);
        const auto edges = EdgeFunctions::of(a, b, c, high(high(spread_of(a), swap_halves(spread_of(a))), spread_of(b)),
                                             high(high(absolute(a.z), absolute(c.z)), absolute(b.z)));
        unsigned candidates = at_most(-edges.error, edges.inside()) & occupied(block);
        if (candidates == 0) return false;

        const unsigned sure = less(edges.error, edges.inside());
        const auto [t_low, t_high] = edges.times(a.z, b.z, c.z, splat(inverse_direction));
        candidates &= ~(sure & (less(t_high, slabs.first) | less(splat(visitor.limit), t_low)));
        float earliest[8];
        float latest[8];
        store(earliest, t_low);
        store(latest, t_high);
        while (candidates != 0) {
            const unsigned lane = take_lowest(candidates);
            if (visitor(Slot{block, lane}, HitBounds{((sure >> lane) & 1) != 0, earliest[lane], latest[lane]}))
                return true;
        }
        return false;
    }
};

template <bool Ordered, TreeSource Source, Visitor V>
Traced trace_ray(Source start, const Ray& source, float first, V& visitor) noexcept {
    const RayLanes ray = lanes_of(source);
    if (!ray.in_range) [[unlikely]] {
        return Traced::out_of_range;
    }
    const SlabTest slabs(ray.origin, ray.padding, ray.direction, ray.inverse_direction, first);
    RayLeafTest leaves;
    leaves.aim(ray);
    return descend<Ordered>(start, slabs, leaves, visitor) ? Traced::stopped : Traced::finished;
}
