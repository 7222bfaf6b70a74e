// Compiled once for each kind of Lanes.

/// 1 / direction. Each component is first raised to `least`, which keeps this finite and is lost in the padding.
KILN_KERNEL_INLINE inline Float4 safe_inverse(Float4 direction, float least) noexcept {
    return 1.0f / detail::with_sign_of(direction,
                                       detail::high(detail::absolute(direction), Float4{least, least, least, least}));
}

/// Tests a moving box against eight boxes. It never rejects one that is truly met: the builder pads boxes for the
/// error that grows with their coordinates, and the caller pads the moving box for the rest.
struct SlabTest {
    Lanes inverse_direction[3], entry_offset[3], exit_offset[3];
    Lanes first;
    std::size_t entry_row[3];

    KILN_KERNEL_INLINE SlabTest(Float4 center, Float4 half_size, Float4 direction, Float4 inverse,
                                float first_t) noexcept
        : first(splat(first_t)) {
        const Float4 entries = -(center + detail::with_sign_of(direction, half_size)) * inverse;
        const Float4 exits = -(center - detail::with_sign_of(direction, half_size)) * inverse;
        const unsigned backward = detail::signs(direction);
        KILN_UNROLL
        for (std::size_t axis = 0; axis < 3; ++axis) {
            inverse_direction[axis] = splat(inverse[axis]);
            entry_offset[axis] = splat(entries[axis]);
            exit_offset[axis] = splat(exits[axis]);
            entry_row[axis] = 16 * axis + std::size_t{8} * ((backward >> axis) & 1);
        }
    }

    [[nodiscard]] KILN_KERNEL_INLINE Lanes entry(std::size_t axis, Lanes bound) const noexcept {
        return multiply_add(bound, inverse_direction[axis], entry_offset[axis]);
    }
    [[nodiscard]] KILN_KERNEL_INLINE Lanes exit(std::size_t axis, Lanes bound) const noexcept {
        return multiply_add(bound, inverse_direction[axis], exit_offset[axis]);
    }

    /// The children that may be met, as bits, and when.
    KILN_KERNEL_INLINE unsigned test(const Word* block, Lanes limit, Lanes& times) const noexcept {
        times = high(high(entry(0, load(block + entry_row[0])), entry(1, load(block + entry_row[1]))),
                     high(entry(2, load(block + entry_row[2])), first));
        const Lanes last =
            low(low(exit(0, load(block + (entry_row[0] ^ 8))), exit(1, load(block + (entry_row[1] ^ 8)))),
                low(exit(2, load(block + (entry_row[2] ^ 8))), limit));
        return at_most(times, last);
    }
};

KILN_KERNEL_INLINE inline unsigned take_lowest(unsigned& bits) noexcept {
    const auto lane = static_cast<unsigned>(std::countr_zero(bits));
    bits &= bits - 1;
    return lane;
}

/// Takes the lane, of those in `bits`, that has the least value.
KILN_KERNEL_INLINE inline unsigned take_least(const float (&values)[8], unsigned& bits) noexcept {
    unsigned rest = bits;
    unsigned lane = take_lowest(rest);
    while (rest != 0) {
        const unsigned other = take_lowest(rest);
        lane = values[other] < values[lane] ? other : lane;
    }
    bits ^= 1U << lane;
    return lane;
}

/// The lanes of a leaf that hold a triangle.
KILN_KERNEL_INLINE inline unsigned occupied(const Word* block) noexcept {
    return signs(load(block + leaf::tags)) ^ 0xff;
}

/// A child that waits its turn: its entry time above its reference, so that sorting needs no branch.
/// Negative times sort wrongly among themselves, which only costs time.
using StackEntry = std::int64_t;

KILN_KERNEL_INLINE inline void put_in_order(StackEntry& further, StackEntry& nearer) noexcept {
    const StackEntry least = further < nearer ? further : nearer;
    further ^= nearer ^ least;
    nearer = least;
}

KILN_KERNEL_INLINE inline StackEntry stack_entry(std::int64_t time, std::int64_t reference) noexcept {
    return (time << 32) | reference;
}

/// Gives the words of nodes and leaves by their references. They may last only until the next are asked for.
template <class T>
concept Tree = requires(T& tree, Word reference) {
    { tree.is_node(tree.root()) } -> std::same_as<bool>;
    { tree.node(reference) } -> std::same_as<const Word*>;
    { tree.leaf(reference) } -> std::same_as<const Word*>;
    { tree.children(reference)[0U] } -> std::convertible_to<Word>;
    // A hint that a node or leaf has to wait.
    tree.fetch(reference);
};

/// A Tree whose nodes and leaves are stored as they are used.
struct StoredTree {
    const Word* level;
    Word first_leaf;

    KILN_KERNEL_INLINE static Word root() noexcept { return node::root; }
    [[nodiscard]] KILN_KERNEL_INLINE bool is_node(Word reference) const noexcept { return reference < first_leaf; }
    [[nodiscard]] KILN_KERNEL_INLINE const Word* leaf(Word reference) const noexcept { return level + reference; }

    [[nodiscard]] KILN_KERNEL_INLINE const Word* node(Word reference) const noexcept {
        // Otherwise this line is asked for only after the test, and a big level misses the cache twice in a row.
        prefetch(children(reference));
        return level + reference;
    }

    [[nodiscard]] KILN_KERNEL_INLINE const Word* children(Word reference) const noexcept {
        return level + reference + node::references;
    }

    KILN_KERNEL_INLINE void fetch(Word reference) const noexcept {
        KILN_UNROLL
        for (std::size_t line = 0; line < leaf::words; line += 16) prefetch(level + reference + line);
    }
};

KILN_KERNEL_INLINE inline StoredTree tree_of(const Word* level) noexcept { return {level, level[header::leaves]}; }

/// Gives the nearest of the children that were met, and leaves the others waiting, furthest first.
template <Tree T>
KILN_KERNEL_INLINE inline Word take_nearest(const T& tree, Word parent, Lanes times, unsigned met,
                                            StackEntry*& top) noexcept {
    const auto references = tree.children(parent);
    std::int32_t time_bits[8];
    store(time_bits, times);
    const std::size_t first = take_lowest(met);
    if (met == 0) return references[first];
    StackEntry nearest = stack_entry(time_bits[first], references[first]);
    StackEntry* const bottom = top;
    do {
        const std::size_t lane = take_lowest(met);
        StackEntry loser = stack_entry(time_bits[lane], references[lane]);
        put_in_order(loser, nearest);
        tree.fetch(static_cast<Word>(loser));
        for (StackEntry* place = bottom; place != top; ++place) put_in_order(*place, loser);
        *top++ = loser;
    } while (met != 0);
    return static_cast<Word>(nearest);
}

/// Gives any of the children that were met, and leaves the others waiting.
template <Tree T>
KILN_KERNEL_INLINE inline Word take_any(const T& tree, Word parent, unsigned met, StackEntry*& top) noexcept {
    const auto references = tree.children(parent);
    const Word first = references[take_lowest(met)];
    while (met != 0) {
        const Word reference = references[take_lowest(met)];
        tree.fetch(reference);
        *top++ = reference;
    }
    return first;
}

/// Gives the children of a node that may be met up to a limit, as bits, and when each is.
template <class T>
concept NodeTest = requires(const T& nodes, const Word* block, Lanes& times) { nodes.test(block, times, times); };

/// Tests what a leaf holds for a visitor, whose limit it may lower. Returns true to stop.
template <class T, class Nodes, class V>
concept LeafTestFor = requires(const T& leaves, const Word* block, const Nodes& nodes, V& visitor) {
    { leaves.visit(block, nodes, visitor) } -> std::same_as<bool>;
};

/// Shows the visitor the leaves that may be met. `Ordered` puts the nearest first, unless it is known that they
/// `all_tie`.
template <bool Ordered, TreeSource Source, NodeTest Nodes, Limited V, LeafTestFor<Nodes, V> LeafTest>
KILN_KERNEL_INLINE inline bool descend(Source start, const Nodes& nodes, const LeafTest& leaves, V& visitor,
                                       bool all_tie = false) noexcept {
    StackEntry stack[node::stack_size];
    StackEntry* top = stack;
    Tree auto tree = tree_of(start);
    Lanes limit = splat(visitor.limit);
    for (Word reference = tree.root();;) {
        if (tree.is_node(reference)) {
            const Word* const block = tree.node(reference);
            Lanes times;
            if (const unsigned met = nodes.test(block, limit, times); met != 0) {
                reference = Ordered && !all_tie ? take_nearest(tree, reference, times, met, top)
                                                : take_any(tree, reference, met, top);
                continue;
            }
        } else {
            if (leaves.visit(tree.leaf(reference), nodes, visitor)) return true;
            if (Ordered) limit = splat(visitor.limit);
        }
        do {
            if (top == stack) return false;
            --top;
        } while (Ordered && std::bit_cast<float>(static_cast<std::int32_t>(*top >> 32)) > visitor.limit);
        reference = static_cast<Word>(*top);
    }
}
