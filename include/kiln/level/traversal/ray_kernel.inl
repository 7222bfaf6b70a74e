// Compiled once for each kind of Lanes.

struct RayLanes {
    Float4 origin, direction, inverse_direction, padding;
    /// Whether the kernels' error bounds hold for this ray, with no overflow. NaN and infinity are out of range.
    bool in_range;
};

KILN_ALWAYS_INLINE inline RayLanes lanes_of(const Ray& ray) noexcept {
    const float reach = magnitude(ray.origin.x) + magnitude(ray.origin.y) + magnitude(ray.origin.z);
    const float speed = magnitude(ray.direction.x) + magnitude(ray.direction.y) + magnitude(ray.direction.z);
    const Float4 direction{ray.direction.x, ray.direction.y, ray.direction.z, 0};
    return {Float4{ray.origin.x, ray.origin.y, ray.origin.z, 0}, direction,
            safe_inverse(direction, least_kernel_speed * least_step_share),
            Float4{reach, reach, reach, reach} * ray_padding,
            reach <= greatest_kernel_reach && speed >= least_kernel_speed && speed <= greatest_kernel_speed};
}

/// Looks at a leaf's eight triangles along the ray, as Woop, Benthin and Wald's watertight test does. It works in
/// float with a bound on its error, and leaves every doubt to the exact routine.
struct RayLeafTest {
    /// By axis, ending with the one along which the ray mostly runs.
    std::size_t rows[3];
    float origin[3];
    float shear[2];
    float inverse_direction;

    KILN_ALWAYS_INLINE void aim(const RayLanes& ray) noexcept {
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

    struct Corner {
        Lanes x, y, z;
    };

    [[nodiscard]] KILN_ALWAYS_INLINE Corner project(const Word* corners) const noexcept {
        const Lanes z = load(corners + rows[2]) - splat(origin[2]);
        return {multiply_add(z, splat(shear[0]), load(corners + rows[0]) - splat(origin[0])),
                multiply_add(z, splat(shear[1]), load(corners + rows[1]) - splat(origin[1])), z};
    }

    template <Visitor V>
    KILN_ALWAYS_INLINE bool visit(const Word* block, Lanes first, V& visitor) const noexcept {
        const Corner a = project(block + leaf::shared_vertices);
        const Corner b = project(block + leaf::apexes);
        const Corner c{swap_halves(a.x), swap_halves(a.y), swap_halves(a.z)};
        const Lanes u = multiply_subtract(b.x, c.y, b.y * c.x);
        const Lanes v = multiply_subtract(c.x, a.y, c.y * a.x);
        const Lanes w = multiply_subtract(a.x, b.y, a.y * b.x);

        // The error of u, v and w grows with how far the corners are beside the ray, and how far along it.
        const Lanes spread_a = high(absolute(a.x), absolute(a.y));
        const Lanes spread = high(high(spread_a, swap_halves(spread_a)), high(absolute(b.x), absolute(b.y)));
        const Lanes depth = high(high(absolute(a.z), absolute(c.z)), absolute(b.z));
        const Lanes error =
            multiply_add(multiply_add(depth, splat(edge_depth_error), spread * splat(edge_spread_error)),
                         spread + depth, splat(edge_underflow));
        const Lanes inside = high(low(low(u, v), w), -high(high(u, v), w));
        unsigned candidates = at_most(-error, inside) & occupied(block);
        if (candidates == 0) return false;

        // Where the ray is surely inside, t is a weighted mean of the corners', and the weights' error bounds its own.
        const unsigned sure = less(error, inside);
        const Lanes share = splat(1) / (u + v + w);
        const Lanes mean = multiply_add(u, a.z, multiply_add(v, b.z, w * c.z)) * share;
        // Arranged so that little is left to do once the division ends.
        const Lanes underflow = splat(mean_depth_underflow);
        const Lanes t_per_depth = splat(magnitude(inverse_direction));
        const Lanes weighing =
            multiply_add(multiply_add(error * splat(weighted_depths), depth, underflow), t_per_depth, underflow);
        const Lanes rounding = multiply_add(depth * splat(mean_depth_error), t_per_depth, underflow);
        const Lanes slack = multiply_add(weighing, absolute(share), rounding);
        const Lanes t_low = multiply_subtract(mean, splat(inverse_direction), slack);
        const Lanes t_high = multiply_add(mean, splat(inverse_direction), slack);
        candidates &= ~(sure & (less(t_high, first) | less(splat(visitor.limit), t_low)));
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

    template <Visitor V>
    KILN_ALWAYS_INLINE bool visit(const Word* block, const SlabTest& slabs, V& visitor) const noexcept {
        return visit(block, slabs.first, visitor);
    }
};

template <bool Ordered, Visitor V>
Traced trace_ray(const Word* level, const Ray& source, float first, V& visitor) noexcept {
    const RayLanes ray = lanes_of(source);
    if (!ray.in_range) [[unlikely]] {
        return Traced::out_of_range;
    }
    const SlabTest slabs(ray.origin, ray.padding, ray.direction, ray.inverse_direction, first);
    RayLeafTest leaves;
    leaves.aim(ray);
    return descend<Ordered>(level, slabs, leaves, visitor) ? Traced::stopped : Traced::finished;
}
