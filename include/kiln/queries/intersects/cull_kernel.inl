// Compiled once for each kind of Lanes.

struct Columns {
    Lanes x, y, z, w;
};

/// Four consecutive floats from each of eight shapes, as four columns.
template <OneOf<BoundingBox, BoundingSphere> S>
KILN_KERNEL_INLINE inline Columns load_columns(const S* shapes, std::size_t first_float) noexcept {
    const char* const bytes = reinterpret_cast<const char*>(shapes) + first_float * sizeof(float);
    const Lanes a = join(load4(bytes), load4(bytes + 4 * sizeof(S)));
    const Lanes b = join(load4(bytes + sizeof(S)), load4(bytes + 5 * sizeof(S)));
    const Lanes c = join(load4(bytes + 2 * sizeof(S)), load4(bytes + 6 * sizeof(S)));
    const Lanes d = join(load4(bytes + 3 * sizeof(S)), load4(bytes + 7 * sizeof(S)));
    return {evens(evens(a, b), evens(c, d)), evens(odds(a, b), odds(c, d)), odds(evens(a, b), evens(c, d)),
            odds(odds(a, b), odds(c, d))};
}

struct Clearance {
    /// The greatest height of a shape's lowest point above a plane.
    Lanes height;
    /// Bounds the terms of that sum.
    Lanes scale;
    /// Negative for an empty shape.
    Lanes size;
};

KILN_KERNEL_INLINE inline Lanes heights(const Plane& plane, Lanes x, Lanes y, Lanes z) noexcept {
    return x * splat(plane.normal.x) + (y * splat(plane.normal.y) + (z * splat(plane.normal.z) + splat(plane.d)));
}

KILN_KERNEL_INLINE inline Clearance clearance(const Plane* planes, const BoundingSphere* spheres) noexcept {
    const Columns s = load_columns(spheres, 0);
    Lanes height = heights(planes[0], s.x, s.y, s.z);
    for (int i = 1; i < 6; ++i) height = high(height, heights(planes[i], s.x, s.y, s.z));
    return {height - s.w, absolute(s.x) + absolute(s.y) + absolute(s.z) + s.w, s.w};
}

KILN_KERNEL_INLINE inline Clearance clearance(const Plane* planes, const BoundingBox* boxes) noexcept {
    const Columns a = load_columns(boxes, 0);
    const Columns b = load_columns(boxes, 2);
    const Lanes ends[3][2] = {{a.x, b.y}, {a.y, b.z}, {a.z, b.w}};
    Lanes height = splat(-math::infinity);
    for (int i = 0; i < 6; ++i) {
        const Vector3& n = planes[i].normal;
        height = high(height,
                      heights(planes[i], ends[0][n.x < 0 ? 1 : 0], ends[1][n.y < 0 ? 1 : 0], ends[2][n.z < 0 ? 1 : 0]));
    }
    const Lanes scale =
        (absolute(a.x) + absolute(a.y) + absolute(a.z)) + (absolute(b.y) + absolute(b.z) + absolute(b.w));
    return {height, scale, low(low(b.y - a.x, b.z - a.y), b.w - a.z)};
}

/// Culls whole groups of eight, while `kept` has room for one.
template <OneOf<BoundingBox, BoundingSphere> S>
CullProgress cull_groups(const BoundingFrustum& frustum, std::span<const S> shapes,
                         std::span<std::uint32_t> kept) noexcept {
    const std::array<Plane, 6> planes = frustum.planes();
    CullProgress progress;
    for (; progress.tested + 8 <= shapes.size() && progress.kept + 8 <= kept.size(); progress.tested += 8) {
        const S* const group = shapes.data() + progress.tested;
        const Clearance found = clearance(planes.data(), group);
        // Derived under "Culling" in docs/error-bounds.md.
        const Lanes error = found.scale * splat(2 * quick_error) + splat(quick_floor);
        unsigned keep = signs(found.height);
        const unsigned sure = less(error, absolute(found.height)) & ~signs(found.size);
        for (unsigned unsure = ~sure & 0xff; unsure != 0; unsure &= unsure - 1) {
            const int lane = std::countr_zero(unsure);
            keep = (keep & ~(1U << lane)) | (cull(frustum, group[lane]) ? 0 : 1U << lane);
        }
        for (unsigned half = 0; half < 8; half += 4) {
            const SetBits& bits = set_bits[(keep >> half) & 15];
            std::uint32_t indices[4];
            for (int i = 0; i < 4; ++i)
                indices[i] = static_cast<std::uint32_t>(progress.tested) + half + bits.positions[i];
            std::memcpy(kept.data() + progress.kept, indices, sizeof indices);
            progress.kept += bits.count;
        }
    }
    return progress;
}
