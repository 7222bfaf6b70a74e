// Compiled once for each kind of Lanes.

/// Asks for the memory of each child that was met. A walk spends more time waiting for that than on anything else.
KILN_ALWAYS_INLINE inline void prefetch_children(const BodyNode* nodes, const LeafRecords& records,
                                                 const BodyNode& parent, unsigned met) noexcept {
    const auto* const first_node = static_cast<const char*>(static_cast<const void*>(nodes));
    const auto* const first_record = static_cast<const char*>(records.first);
    while (met != 0) {
        const Word child = parent.child(take_lowest(met));
        const std::size_t size = is_leaf(child) ? records.size : sizeof(BodyNode);
        const char* const start = (is_leaf(child) ? first_record : first_node) + (child & ~leaf_flag) * size;
        for (const std::size_t offset : {std::size_t{0}, size / 3, size / 3 * 2, size - 1}) prefetch(start + offset);
    }
}

inline Word next_leaf(const BodyNode* nodes, const LeafRecords& records, const SlabPath& path, float limit,
                      WaitingChildren& waiting) noexcept {
    Word reference = waiting.take(limit);
    if (is_leaf(reference)) return reference;
    const auto lanes = [](const Vector3& v) { return Float4{v.x, v.y, v.z, 0}; };
    const Float4 inverse_direction = lanes(path.inverse_direction);
    const SlabTest slabs(lanes(path.center), lanes(path.half_size), inverse_direction, inverse_direction, path.first);
    do {
        const BodyNode& parent = nodes[reference];
        Lanes entries;
        const unsigned met = slabs.test(parent.words, splat(limit), entries);
        float times[8];
        store(times, entries);
        prefetch_children(nodes, records, parent, met);
        reference = met != 0 ? waiting.take_nearest(parent, met, times) : waiting.take(limit);
    } while (!is_leaf(reference));
    return reference;
}
