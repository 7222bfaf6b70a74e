// Compiled once for each kind of Lanes.

/// A height field as a Tree. It is the vector twin of unpack(), and its corners have the same bits.
class FieldTree {
public:
    KILN_ALWAYS_INLINE explicit FieldTree(const Branch& start) noexcept : field_{start.level}, root_(start.reference) {}

    [[nodiscard]] KILN_ALWAYS_INLINE Word root() const noexcept { return root_; }
    [[nodiscard]] static bool is_node(Word reference) noexcept { return is_field_node(reference); }
    /// A block's words are in several rows, and most blocks that wait are never needed.
    KILN_ALWAYS_INLINE static void fetch(Word /*reference*/) noexcept {}

    const Word* node(Word reference) noexcept {
        const FieldBlock block = FieldBlock::of(reference);
        const unsigned below = block.tier - 1;
        const Ranges ranges = below == 0 ? ranges_of_leaves(block) : stored_ranges(block);
        const Lanes padding = number(field::padding), vacant = splat(node::vacant_bound);
        const Lanes step = number(field::height_step), base = number(field::offset + 1);
        store(room_ + 16, if_less(ranges.most, ranges.least, vacant, multiply_add(ranges.least, step, base - padding)));
        store(room_ + 24, if_less(ranges.most, ranges.least, -vacant, multiply_add(ranges.most, step, base + padding)));

        // The children lie four one way and two the other.
        static constexpr float places[2][8] = {{0, 0, 0, 0, 1, 1, 1, 1}, {0, 1, 2, 3, 0, 1, 2, 3}};
        write_sides(0, block.cell(0).x, 2U << field::x_shift(below), places[block.tier % 2]);
        write_sides(2, block.cell(0).z, 2U << field::z_shift(below), places[below % 2]);
        const Word first = block.child(0).reference();
        const Word along = block.child(1).reference() - first, across = block.child(4).reference() - first;
        KILN_UNROLL
        for (unsigned lane = 0; lane < 8; ++lane)
            room_[node::references + lane] = first + lane % 4 * along + lane / 4 * across;
        return room_;
    }

    const Word* leaf(Word reference) noexcept {
        const GridPlace cell = FieldBlock::of(reference).cell(0);
        // For each cell: the pair of samples on its first side, and four lanes on, the pair on its second.
        const Word* const row = field_.level + field_.index_in(field::samples, {cell.x / 2, cell.z});
        const std::size_t stride = field_.level[field::samples + 1];
        const Float4 second = two_pairs(row + stride);
        const Lanes pairs = join(shuffled<0, 4, 1, 5>(two_pairs(row), second),
                                 shuffled<0, 4, 1, 5>(second, two_pairs(row + 2 * stride)));
        const Lanes left = coordinate(low_halves(pairs), field::height_step, 1);
        const Lanes right = coordinate(high_halves(pairs), field::height_step, 1);

        static constexpr float steps[3][8] = {
            {0, 0, 1, 1, 1, 1, 2, 2}, {0, 0, 0, 0, 1, 1, 1, 1}, {0, 1, 0, 1, 1, 2, 1, 2}};
        const Lanes x = coordinate(splat(static_cast<float>(cell.x)) + load(steps[0]), field::spacing, 0);
        const Lanes z = coordinate(splat(static_cast<float>(cell.z)) + load(steps[2]), field::spacing, 2);
        store(room_ + leaf::shared_vertices, x);
        store(room_ + leaf::shared_vertices + 8, if_less(splat(0), load(steps[1]), right, left));
        store(room_ + leaf::shared_vertices + 16, z);
        store(room_ + leaf::apexes, x);
        store(room_ + leaf::apexes + 8, swap_halves(if_less(splat(0), load(steps[1]), left, right)));
        store(room_ + leaf::apexes + 16, swap_halves(z));

        // Kernels read only the sign of a tag.
        const Word* const group = field_.group_of(cell);
        const std::uint32_t holes[2] = {~group[0] >> (cell.x % 32),
                                        ~group[field_.level[field::cells + 1]] >> (cell.x % 32)};
        const Float4 tags{as_float(holes[0] << 31), as_float(holes[1] << 31), as_float(holes[0] >> 1 << 31),
                          as_float(holes[1] >> 1 << 31)};
        store(room_ + leaf::tags, join(tags, tags));
        room_[unpacked_leaf_reference] = reference;
        return room_;
    }

private:
    struct Ranges {
        Lanes least, most;
    };

    [[nodiscard]] Lanes number(std::size_t index) const noexcept { return splat(as_float(field_.level[index])); }

    [[nodiscard]] Lanes coordinate(Lanes count, std::size_t unit, std::size_t axis) const noexcept {
        return product(count, number(unit)) + number(field::offset + axis);
    }

    /// Samples 0 and 1 of a row in the first lane, and 1 and 2 in the second.
    [[nodiscard]] static Float4 two_pairs(const Word* row) noexcept {
        return shuffled<0, 4, 1, 5>(load4(row), load4(reinterpret_cast<const char*>(row) + 2));
    }

    [[nodiscard]] static Lanes two_rows(const Word* first, std::size_t apart) noexcept {
        return join(load4(first), load4(first + apart));
    }

    [[nodiscard]] Ranges stored_ranges(const FieldBlock& block) const noexcept {
        const unsigned below = block.tier - 1;
        const Lanes words = two_rows(field_.level + field_.range_index(below, block.place_in(below)),
                                     field_.level[field::ranges + std::size_t{2} * below - 1]);
        return {low_halves(words), high_halves(words)};
    }

    /// Storing these would take a byte a sample.
    [[nodiscard]] Ranges ranges_of_leaves(const FieldBlock& block) const noexcept {
        const std::size_t stride = field_.level[field::samples + 1];
        const Word* row = field_.level + field_.index_in(field::samples, {block.first_leaf.x, block.cell(0).z});
        Ranges ranges{splat(0xffff), splat(0)};
        KILN_UNROLL
        for (int i = 0; i < 3; ++i, row += stride) {
            const Lanes pairs = two_rows(row, 2 * stride);
            const Lanes a = low_halves(pairs), b = high_halves(pairs), c = low_halves(two_rows(row + 1, 2 * stride));
            ranges = {low(ranges.least, low(low(a, b), c)), high(ranges.most, high(high(a, b), c))};
        }
        return ranges;
    }

    void write_sides(std::size_t axis, std::uint32_t first, std::uint32_t width, const float* places) noexcept {
        const Lanes spacing = number(field::spacing), padding = number(field::padding);
        const Lanes size = splat(static_cast<float>(width));
        const Lanes starts = multiply_add(load(places), size, splat(static_cast<float>(first)));
        store(room_ + 16 * axis, multiply_add(starts, spacing, number(field::offset + axis) - padding));
        store(room_ + 16 * axis + 8, multiply_add(starts + size, spacing, number(field::offset + axis) + padding));
    }

    alignas(Lanes) Word room_[leaf::words];
    Field field_;
    Word root_;
};

KILN_ALWAYS_INLINE inline FieldTree tree_of(const Branch& start) noexcept { return FieldTree(start); }
