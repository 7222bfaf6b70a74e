// Compiled once for each kind of Lanes.

/// Four vectors side by side, in float and in double.
struct FourPoints {
    Float4 x, y, z;
};

struct DoublePoints {
    DoubleLanes x, y, z;
};

KILN_KERNEL_INLINE inline DoublePoints widened(const FourPoints& p) noexcept {
    return {widened(p.x), widened(p.y), widened(p.z)};
}

KILN_KERNEL_INLINE inline DoublePoints between(const DoublePoints& a, const DoublePoints& b) noexcept {
    return {b.x - a.x, b.y - a.y, b.z - a.z};
}

KILN_KERNEL_INLINE inline DoubleLanes dot(const DoublePoints& a, const DoublePoints& b) noexcept {
    return product(a.x, b.x) + product(a.y, b.y) + product(a.z, b.z);
}

KILN_KERNEL_INLINE inline DoublePoints cross(const DoublePoints& a, const DoublePoints& b) noexcept {
    return {product(a.y, b.z) - product(a.z, b.y), product(a.z, b.x) - product(a.x, b.z),
            product(a.x, b.y) - product(a.y, b.x)};
}

KILN_KERNEL_INLINE inline void transpose(Float4 (&rows)[4]) noexcept {
    const Float4 fronts[2] = {shuffled<0, 4, 1, 5>(rows[0], rows[1]), shuffled<0, 4, 1, 5>(rows[2], rows[3])};
    const Float4 backs[2] = {shuffled<2, 6, 3, 7>(rows[0], rows[1]), shuffled<2, 6, 3, 7>(rows[2], rows[3])};
    rows[0] = shuffled<0, 1, 4, 5>(fronts[0], fronts[1]);
    rows[1] = shuffled<2, 3, 6, 7>(fronts[0], fronts[1]);
    rows[2] = shuffled<0, 1, 4, 5>(backs[0], backs[1]);
    rows[3] = shuffled<2, 3, 6, 7>(backs[0], backs[1]);
}

KILN_KERNEL_INLINE inline FourPoints corners_of(const Slot (&four_slots)[4], unsigned corner) noexcept {
    const Word* const x[4] = {four_slots[0].corner(corner), four_slots[1].corner(corner), four_slots[2].corner(corner),
                              four_slots[3].corner(corner)};
    Float4 rows[3];
    KILN_UNROLL
    for (std::size_t i = 0; i < 3; ++i)
        rows[i] = Float4{as_float(x[0][8 * i]), as_float(x[1][8 * i]), as_float(x[2][8 * i]), as_float(x[3][8 * i])};
    return {rows[0], rows[1], rows[2]};
}

/// One coordinate of four hits' points, kept within their triangles' boxes.
KILN_KERNEL_INLINE inline Float4 within_corners(DoubleLanes x, Float4 a, Float4 b, Float4 c) noexcept {
    return kept_within(narrowed(x), detail::low(detail::low(a, b), c), detail::high(detail::high(a, b), c));
}

/// The vector twin of ray_hit() for four rays at once, with the same bits. Gives a bit for each hit that is right: the
/// others take careful_hit().
KILN_KERNEL_INLINE inline unsigned describe_four(const Ray* rays, const Slot (&four_slots)[4], float first, float last,
                                                 TriangleHit* const (&hits)[4]) noexcept {
    Float4 fronts[4];
    Float4 backs[4];
    KILN_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
        fronts[i] = load4(rays + i);
        backs[i] = load4(reinterpret_cast<const char*>(rays + i + 1) - sizeof(Float4));
    }
    transpose(fronts);
    transpose(backs);
    const DoublePoints origin = widened(FourPoints{fronts[0], fronts[1], fronts[2]});
    const DoublePoints direction = widened(FourPoints{backs[1], backs[2], backs[3]});
    const FourPoints a = corners_of(four_slots, 0);
    const FourPoints b = corners_of(four_slots, 1);
    const FourPoints c = corners_of(four_slots, 2);
    const DoublePoints ab = between(widened(a), widened(b));
    const DoublePoints ac = between(widened(a), widened(c));
    const DoublePoints to_a = between(origin, widened(a));
    const DoublePoints area = cross(ab, ac);
    const DoubleLanes size = root(dot(area, area));
    const DoubleLanes gap = dot(area, to_a);
    const DoubleLanes closing = dot(area, direction);
    const DoubleLanes edges2 = dot(ab, ab) + dot(ac, ac);
    const DoubleLanes least = product(product(edges2, edges2), least_accurate_share2);
    const unsigned accurate = less(product(least, dot(to_a, to_a)), product(gap, gap)) &
                              less(product(least, dot(direction, direction)), product(closing, closing));

    const DoubleLanes t = gap / closing;
    const DoublePoints lever = cross(to_a, direction);
    const Float4 zero{};
    const Float4 one = zero + 1.0f;
    const Float4 facing = detail::with_sign_of(-narrowed(closing), one);
    const DoubleLanes turn = widened(facing);
    // In the order of the members.
    Float4 places[4] = {kept_within(narrowed(t), zero + first, zero + last),
                        within_corners(origin.x + product(direction.x, t), a.x, b.x, c.x),
                        within_corners(origin.y + product(direction.y, t), a.y, b.y, c.y),
                        within_corners(origin.z + product(direction.z, t), a.z, b.z, c.z)};
    Float4 normals[4] = {narrowed((product(area.x, turn) + DoubleLanes{}) / size),
                         narrowed((product(area.y, turn) + DoubleLanes{}) / size),
                         narrowed((product(area.z, turn) + DoubleLanes{}) / size),
                         kept_within(narrowed(dot(ac, lever) / closing), zero, one)};
    const Float4 v = kept_within(-narrowed(dot(ab, lever) / closing), zero, one);
    transpose(places);
    transpose(normals);
    KILN_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
        store4(&hits[i]->t, places[i]);
        store4(&hits[i]->normal, normals[i]);
        hits[i]->v = v[i];
        hits[i]->front_face = facing[i] > 0;
    }
    return accurate;
}

/// Writes the answers of a packet's rays. A hit that it cannot describe becomes doubtful.
template <HitOnPart Hit>
void describe_packet(const Word* level, const Ray* rays, float first, float last, PacketHits& found,
                     std::optional<Hit>* answers) noexcept {
    for (unsigned start = 0; start < packet_size; start += 4) {
        const unsigned hit = (found.hit >> start) & 15;
        if (hit != 0) {
            Slot four_slots[4];
            TriangleHit* hits[4];
            KILN_UNROLL
            for (unsigned i = 0; i < 4; ++i) {
                // A ray that misses borrows a triangle.
                const unsigned ray = ((hit >> i) & 1) != 0 ? i : static_cast<unsigned>(std::countr_zero(hit));
                four_slots[i] = slot_at(level, found.places[start + ray]);
                Hit& answer = answers[start + i].emplace();
                answer.triangle = four_slots[i].index();
                answer.body = 0;
                answer.surface = four_slots[i].surface(level);
                hits[i] = &answer;
            }
            found.doubtful |= (hit & ~describe_four(rays + start, four_slots, first, last, hits)) << start;
        }
        for (unsigned missed = hit ^ 15; missed != 0;) answers[start + take_lowest(missed)].reset();
    }
}
