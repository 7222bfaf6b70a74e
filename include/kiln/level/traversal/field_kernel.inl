// Compiled once for each kind of Lanes.

/// A height field as a Tree. It is the vector twin of unpack(), and its corners have the same bits.
class FieldTree {
public:
    explicit FieldTree(const Branch& start) noexcept
        : field_{start.level},
          root_(start.reference),
          spacing_(number(field::spacing)),
          step_(number(field::height_step)) {
        KILN_UNROLL
        for (std::size_t axis = 0; axis < 3; ++axis) {
            sides_[2 * axis] = number(field::offset + axis) - number(field::padding);
            sides_[2 * axis + 1] = number(field::offset + axis) + number(field::padding);
        }
    }

    [[nodiscard]] Word root() const noexcept { return root_; }
    [[nodiscard]] static bool is_node(Word reference) noexcept { return is_field_node(reference); }
    /// A block's words are in several rows, and most blocks that wait are never needed.
    static void fetch(Word /*reference*/) noexcept {}

    /// Gives the reference of each child of a node.
    struct Children {
        Word parent;
        const Word* steps;

        Word operator[](std::size_t lane) const noexcept { return parent + steps[lane]; }
    };

    [[nodiscard]] static Children children(Word reference) noexcept {
        return {reference, field_tiers.of[FieldBlock::of(reference).tier].steps};
    }

    const Word* node(Word reference) noexcept {
        const FieldBlock block = FieldBlock::of(reference);
        const FieldTier& tier = field_tiers.of[block.tier];
        if (block.tier == 1) {
            write_heights_of_leaves(block);
        } else {
            const std::size_t table = field::ranges + std::size_t{2} * (block.tier - 2);
            const GridPlace word{(reference & tier.along_bits) >> tier.along_shift,
                                 (reference & tier.across_bits) >> tier.across_shift};
            const Lanes ranges = two_rows(field_.level + field_.index_in(table, word), field_.level[table + 1]);
            const Lanes least = low_halves(ranges), most = high_halves(ranges);
            // With its least height so great, a vacant child is inside out.
            store(room_ + 16, multiply_add(least, step_, if_less(most, least, splat(node::vacant_bound), sides_[2])));
            store(room_ + 24, multiply_add(most, step_, sides_[3]));
        }
        write_sides(0, field_.grid_column(block.cell(0).x), tier.sides[0]);
        write_sides(4, field_.grid_row(block.cell(0).z), tier.sides[1]);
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
        const Lanes left = coordinate(low_halves(pairs), step_, 1);
        const Lanes right = coordinate(high_halves(pairs), step_, 1);

        static constexpr float steps[3][8] = {
            {0, 0, 1, 1, 1, 1, 2, 2}, {0, 0, 0, 0, 1, 1, 1, 1}, {0, 1, 0, 1, 1, 2, 1, 2}};
        const Lanes x = coordinate(splat(static_cast<float>(field_.grid_column(cell.x))) + load(steps[0]), spacing_, 0);
        const Lanes z = coordinate(splat(static_cast<float>(field_.grid_row(cell.z))) + load(steps[2]), spacing_, 2);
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
    [[nodiscard]] Lanes number(std::size_t index) const noexcept { return splat(as_float(field_.level[index])); }

    [[nodiscard]] Lanes coordinate(Lanes count, Lanes unit, std::size_t axis) const noexcept {
        return product(count, unit) + number(field::offset + axis);
    }

    /// Samples 0 and 1 of a row in the first lane, and 1 and 2 in the second.
    [[nodiscard]] static Float4 two_pairs(const Word* row) noexcept {
        return shuffled<0, 4, 1, 5>(load4(row), load4(reinterpret_cast<const char*>(row) + 2));
    }

    [[nodiscard]] static Lanes two_rows(const Word* first, std::size_t apart) noexcept {
        return join(load4(first), load4(first + apart));
    }

    /// Storing their ranges would take a byte a sample.
    void write_heights_of_leaves(const FieldBlock& block) noexcept {
        const std::size_t stride = field_.level[field::samples + 1];
        const Word* row = field_.level + field_.index_in(field::samples, {block.first_leaf.x, block.cell(0).z});
        Lanes least[3], most[3];
        KILN_UNROLL
        for (int i = 0; i < 3; ++i, row += stride) {
            const Lanes pairs = two_rows(row, 2 * stride);
            const Lanes a = low_halves(pairs), b = high_halves(pairs), c = low_halves(two_rows(row + 1, 2 * stride));
            least[i] = low(low(a, c), b);
            most[i] = high(high(a, c), b);
        }
        store(room_ + 16, multiply_add(low(low(least[0], least[1]), least[2]), step_, sides_[2]));
        store(room_ + 24, multiply_add(high(high(most[0], most[1]), most[2]), step_, sides_[3]));
    }

    void write_sides(std::size_t row, std::int32_t first_cell, const float (&cells)[16]) noexcept {
        const Lanes first = splat(static_cast<float>(first_cell));
        store(room_ + 8 * row, multiply_add(first + load(cells), spacing_, sides_[row]));
        store(room_ + 8 * row + 8, multiply_add(first + load(cells + 8), spacing_, sides_[row + 1]));
    }

    Field field_;
    Word root_;
    Lanes spacing_, step_;
    /// For each row of a node: the offset, with the padding.
    Lanes sides_[6];
    alignas(Lanes) Word room_[leaf::words];
};

KILN_KERNEL_INLINE inline FieldTree tree_of(const Branch& start) noexcept { return FieldTree(start); }
