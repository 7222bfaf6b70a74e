// Compiled once for each kind of Lanes.

struct FourRows {
    Lanes first, second, third, fourth;
};

/// Four floats from `offset` bytes into each of eight rays, with a ray to a lane.
KILN_KERNEL_INLINE inline FourRows load_transposed(const Ray* rays, std::size_t offset) noexcept {
    Lanes pairs[4];
    KILN_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
        pairs[i] = join(load4(reinterpret_cast<const char*>(rays + i) + offset),
                        load4(reinterpret_cast<const char*>(rays + i + 4) + offset));
    }
    const Lanes even[2] = {evens(pairs[0], pairs[1]), evens(pairs[2], pairs[3])};
    const Lanes odd[2] = {odds(pairs[0], pairs[1]), odds(pairs[2], pairs[3])};
    return {evens(even[0], even[1]), evens(odd[0], odd[1]), odds(even[0], even[1]), odds(odd[0], odd[1])};
}

/// The greatest lane of each of three rows. The fourth result repeats the third.
KILN_KERNEL_INLINE inline Float4 greatest(const Lanes (&rows)[3]) noexcept {
    const Lanes xy = high(evens(rows[0], rows[1]), odds(rows[0], rows[1]));
    const Lanes zz = high(evens(rows[2], rows[2]), odds(rows[2], rows[2]));
    const Lanes halves = high(evens(xy, zz), odds(xy, zz));
    float all[8];
    store(all, high(halves, swap_halves(halves)));
    return load4(all);
}

KILN_KERNEL_INLINE inline float greatest(Lanes lanes) noexcept { return greatest({lanes, lanes, lanes})[0]; }

/// A box that holds all of a packet's rays, and grows as it moves. Each of its six faces has its own speed, and so
/// either lets it into a box or takes it out. The test is a SlabTest's in all else.
struct Beam {
    /// In the order of a node's rows: a box's least x is passed by the beam's greatest, and so on.
    float inverse_speed[6], offset[6];
    /// Infinity for a face that lets it in, and minus infinity for one that takes it out.
    float role[6];
    float first;

    /// Sets the faces of one side: 0 for the greatest, and 1 for the least.
    KILN_KERNEL_INLINE void set_faces(std::size_t side, Float4 position, Float4 speed) noexcept {
        const Float4 inverse = safe_inverse(speed, least_kernel_speed * least_step_share);
        const Float4 offsets = -position * inverse;
        const Float4 roles = inverse * (side == 0 ? math::infinity : -math::infinity);
        KILN_UNROLL
        for (std::size_t axis = 0; axis < 3; ++axis) {
            inverse_speed[2 * axis + side] = inverse[axis];
            offset[2 * axis + side] = offsets[axis];
            role[2 * axis + side] = roles[axis];
        }
    }

    KILN_KERNEL_INLINE unsigned test(const Lanes (&rows)[6], Lanes limit, Lanes& times) const noexcept {
        Lanes entries[6];
        Lanes exits[6];
        KILN_UNROLL
        for (std::size_t i = 0; i < 6; ++i) {
            const Lanes t = multiply_add(rows[i], splat(inverse_speed[i]), splat(offset[i]));
            entries[i] = low(t, splat(role[i]));
            exits[i] = high(t, splat(role[i]));
        }
        times = high(high(high(entries[0], entries[1]), high(entries[2], entries[3])),
                     high(high(entries[4], entries[5]), splat(first)));
        return at_most(times,
                       low(low(low(exits[0], exits[1]), low(exits[2], exits[3])), low(low(exits[4], exits[5]), limit)));
    }

    KILN_KERNEL_INLINE unsigned test(const Word* block, Lanes limit, Lanes& times) const noexcept {
        return test(
            {load(block), load(block + 8), load(block + 16), load(block + 24), load(block + 32), load(block + 40)},
            limit, times);
    }

    /// The same for the boxes of a leaf's triangles.
    KILN_KERNEL_INLINE unsigned test_triangles(const Word* block, Lanes limit, Lanes& times) const noexcept {
        Lanes rows[6];
        KILN_UNROLL
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Lanes a = load(block + leaf::shared_vertices + 8 * axis);
            const Lanes b = load(block + leaf::apexes + 8 * axis);
            const Lanes least = low(low(a, b), swap_halves(a));
            const Lanes most = high(high(a, b), swap_halves(a));
            const Lanes padding = high(high(most, -least), splat(least_padded_reach)) * splat(box_padding);
            rows[2 * axis] = least - padding;
            rows[2 * axis + 1] = most + padding;
        }
        return test(rows, limit, times) & occupied(block);
    }
};
