// Compiled once for each kind of Lanes.

KILN_KERNEL_INLINE inline Float4 corner_of(Slot slot, unsigned corner) noexcept {
    const Word* const x = slot.corner(corner);
    return gather3(x, x + 8, x + 16);
}

KILN_KERNEL_INLINE inline DoubleLanes cross(DoubleLanes a, DoubleLanes b) noexcept {
    return product(yzx(a), zxy(b)) - product(zxy(a), yzx(b));
}

/// Adding zero turns -0 into 0, whichever of them a comparison kept.
KILN_KERNEL_INLINE inline Float4 kept_within(Float4 lanes, Float4 least, Float4 most) noexcept {
    return detail::low(detail::high(lanes, least), most) + 0.0f;
}

/// The vector twin of ray_hit(), with the same bits. The next ray waits for it, so it is arranged for a short chain.
inline void describe_hit(const Line& ray, Slot slot, TriangleHit& hit) noexcept {
    const Float4 corners[3] = {corner_of(slot, 0), corner_of(slot, 1), corner_of(slot, 2)};
    const DoubleLanes a = widened(corners[0]);
    const DoubleLanes ab = widened(corners[1]) - a;
    const DoubleLanes ac = widened(corners[2]) - a;
    // The member after each fills the fourth lane, which reaches no result.
    const DoubleLanes origin = widened(load4(&ray.origin));
    const DoubleLanes direction = widened(load4(&ray.head));
    const DoubleLanes to_a = a - origin;
    const DoubleLanes area = cross(ab, ac);
    const double size = length3(area);
    const DoubleLanes lever = cross(to_a, direction);
    const DoubleLanes volumes =
        sums(product(area, to_a), product(area, direction), product(ac, lever), product(ab, lever));
    const DoubleLanes squares =
        sums(product(to_a, to_a), product(direction, direction), product(ab, ab), product(ac, ac));
    const double gap = lane(volumes, 0);
    const double closing = lane(volumes, 1);
    const double edges2 = lane(squares, 2) + lane(squares, 3);
    if (!is_accurate(gap, edges2, lane(squares, 0)) || !is_accurate(closing, edges2, lane(squares, 1))) [[unlikely]] {
        hit = careful_hit(ray, slot.triangle());
        return;
    }

    // The lanes are t, 1, u and -v.
    const DoubleLanes shares = volumes / closing;
    const Float4 numbers =
        kept_within(narrowed(shares) * Float4{1, 1, 1, -1}, Float4{ray.first, 0, 0, 0}, Float4{ray.last, 1, 1, 1});
    const Float4 least = detail::low(detail::low(corners[0], corners[1]), corners[2]);
    const Float4 most = detail::high(detail::high(corners[0], corners[1]), corners[2]);
    // In the order of the members, so that each store covers the fourth lane of the one before.
    hit.t = numbers[0];
    store4(&hit.point, kept_within(narrowed(origin + product(direction, lane(shares, 0))), least, most));
    store4(&hit.normal, narrowed((product(area, detail::with_sign_of(-closing, 1)) + DoubleLanes{}) / size));
    hit.u = numbers[2];
    hit.v = numbers[3];
    hit.front_face = closing < 0;
}
