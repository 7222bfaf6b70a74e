// Compiled once for each kind of Lanes.

/// Measures from a point to eight boxes. Its times are squared distances.
struct GapTest {
    Points point;

    [[nodiscard]] KILN_KERNEL_INLINE static Lanes outside(Lanes x, Lanes least, Lanes most) noexcept {
        return high(high(least - x, x - most), splat(0));
    }

    KILN_KERNEL_INLINE unsigned test(const Word* block, Lanes limit, Lanes& gaps2) const noexcept {
        const Points way{outside(point.x, load(block), load(block + 8)),
                         outside(point.y, load(block + 16), load(block + 24)),
                         outside(point.z, load(block + 32), load(block + 40))};
        gaps2 = dot(way, way);
        return at_most(gaps2, limit);
    }
};

/// Stands for a visitor whose limit is a distance, with that distance padded and squared.
template <Visitor V>
struct Outward {
    V& visitor;
    float padding;
    float reach = 0, limit = 0;

    KILN_KERNEL_INLINE void follow_visitor() noexcept {
        reach = lesser(visitor.limit, greatest_kernel_gap) * (1 + gap_error) + padding;
        limit = reach * reach;
    }
};

/// Rules out a leaf's triangles by their boxes, and then by the planes square to their normals and to the ways to their
/// nearest edges. One of those is at the triangle's true distance.
struct GapLeafTest {
    float shrink;

    /// The lanes that may be within `reach`, and a lower bound on each distance. It is compiled once.
    KILN_NOINLINE unsigned filter(const Word* block, const Points& point, float reach,
                                  float (&gaps)[8]) const noexcept {
        const Points a = between(point, load_points(block + leaf::shared_vertices));
        const Points b = between(point, load_points(block + leaf::apexes));
        const Points c = swap_halves(a);
        const Points way{nearest_of(a.x, b.x, c.x), nearest_of(a.y, b.y, c.y), nearest_of(a.z, b.z, c.z)};
        const unsigned candidates = at_most(dot(way, way), splat(reach * reach)) & occupied(block);
        if (candidates == 0) return 0;
        const Lanes gap = high(gap_along(normal_of(a, b, c, shrink), a, b, c, splat(0)),
                               gap_along(way_to_nearest_edge(a, b, c), a, b, c, splat(0))) -
                          reach_of(a, b) * splat(projection_error);
        store(gaps, gap);
        return candidates & at_most(gap, splat(reach));
    }

    template <Visitor V>
    KILN_KERNEL_INLINE bool visit(const Word* block, const GapTest& nodes, Outward<V>& outward) const noexcept {
        float gaps[8];
        for (unsigned candidates = filter(block, nodes.point, outward.reach, gaps); candidates != 0;) {
            const unsigned lane = take_least(gaps, candidates);
            if (outward.visitor(Slot{block, lane}, HitBounds{})) return true;
            outward.follow_visitor();
            candidates &= at_most(load(gaps), splat(outward.reach));
        }
        return false;
    }
};

template <TreeSource Source, Visitor V>
Traced trace_outward(Source start, const Double3& point, double margin, V& visitor) noexcept {
    const double reach = largest_magnitude(point);
    if (!(reach <= greatest_kernel_reach)) return Traced::out_of_range;
    Outward<V> outward{visitor, narrow(2 * margin + reach * point_padding + least_kernel_gap)};
    outward.follow_visitor();
    return descend<true>(start, GapTest{splat(narrow(point))}, GapLeafTest{shrink_for(visitor.level)}, outward)
               ? Traced::stopped
               : Traced::finished;
}
