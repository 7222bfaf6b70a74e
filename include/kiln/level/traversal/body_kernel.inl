// Compiled once for each kind of Lanes.

inline Word next_leaf(const BodyNode* nodes, const Records& records, const SlabPath& path, float limit,
                      WaitingChildren& waiting) noexcept {
    Word reference = waiting.take(limit);
    if (is_leaf(reference)) return reference;
    const auto lanes = [](const Vector3& v) { return Float4{v.x, v.y, v.z, 0}; };
    const Float4 inverse_direction = lanes(path.inverse_direction);
    const SlabTest slabs(lanes(path.center), lanes(path.half_size), inverse_direction, inverse_direction, path.first);
    const ChildPrefetch fetch{{{nodes, sizeof(BodyNode)}, records}};
    const Lanes last = splat(limit);
    do {
        const BodyNode& parent = nodes[reference];
        Lanes entries;
        const unsigned met = slabs.test(parent.words, last, entries);
        float times[8];
        store(times, entries);
        reference = met != 0 ? waiting.take_nearest(parent, met, times, fetch) : waiting.take(limit);
    } while (!is_leaf(reference));
    return reference;
}
