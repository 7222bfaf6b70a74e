// Compiled once for each kind of Lanes.

inline Word next_leaf(const BodyNode* nodes, const SlabPath& path, float limit, WaitingChildren& waiting) noexcept {
    const auto lanes = [](const Vector3& v) { return Float4{v.x, v.y, v.z, 0}; };
    const Float4 inverse_direction = lanes(path.inverse_direction);
    const SlabTest slabs(lanes(path.center), lanes(path.half_size), inverse_direction, inverse_direction, path.first);
    for (;;) {
        const Word reference = waiting.take(limit);
        if (is_leaf(reference)) return reference;
        Lanes entries;
        const unsigned met = slabs.test(nodes[reference].words, splat(limit), entries);
        float times[8];
        store(times, entries);
        waiting.add(nodes[reference], met, times);
    }
}
