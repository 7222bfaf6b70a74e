// Compiled once for each kind of Lanes.

/// Rays that run close together. They go down the tree as one box that grows as it moves, and part only at leaves.
template <Visitor V>
struct Packet {
    V* visitors;
    RayLeafTest leaves[packet_size];
    /// By axis, and then by ray.
    float inverse_direction[3][packet_size], entry_offset[3][packet_size], exit_offset[3][packet_size];
    float limits[packet_size];
    float limit;

    /// The rays of eight, from `first` on, that may meet a box.
    KILN_ALWAYS_INLINE unsigned rays_meeting(const float (&box)[3][2], const SlabTest& slabs,
                                             std::size_t first) const noexcept {
        Lanes earliest = slabs.first;
        Lanes latest = load(limits + first);
        KILN_UNROLL
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t backward = (slabs.entry_row[axis] >> 3) & 1;
            earliest = high(earliest, multiply_add(splat(box[axis][backward]), load(inverse_direction[axis] + first),
                                                   load(entry_offset[axis] + first)));
            latest = low(latest, multiply_add(splat(box[axis][1 - backward]), load(inverse_direction[axis] + first),
                                              load(exit_offset[axis] + first)));
        }
        return at_most(earliest, latest);
    }
};

KILN_ALWAYS_INLINE inline float greatest(Lanes lanes) noexcept {
    lanes = high(lanes, swap_halves(lanes));
    lanes = high(evens(lanes, lanes), odds(lanes, lanes));
    float all[8];
    store(all, high(evens(lanes, lanes), odds(lanes, lanes)));
    return all[0];
}

struct PacketLeafTest {
    template <Visitor V>
    KILN_ALWAYS_INLINE bool visit(const Word* block, const SlabTest& slabs, Packet<V>& packet) const noexcept {
        float box[3][2];
        float reach = least_padded_reach;
        KILN_UNROLL
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Lanes shared_vertices = load(block + leaf::shared_vertices + 8 * axis);
            const Lanes apexes = load(block + leaf::apexes + 8 * axis);
            box[axis][0] = -greatest(-low(shared_vertices, apexes));
            box[axis][1] = greatest(high(shared_vertices, apexes));
            reach = greater(reach, greater(-box[axis][0], box[axis][1]));
        }
        for (float(&ends)[2] : box) {
            ends[0] -= reach * box_padding;
            ends[1] += reach * box_padding;
        }
        for (unsigned rays = packet.rays_meeting(box, slabs, 0) | (packet.rays_meeting(box, slabs, 8) << 8);
             rays != 0;) {
            const unsigned ray = take_lowest(rays);
            V& visitor = packet.visitors[ray];
            packet.limits[ray] = packet.leaves[ray].visit(block, slabs, visitor) ? -math::infinity : visitor.limit;
        }
        packet.limit = greatest(high(load(packet.limits), load(packet.limits + 8)));
        return packet.limit < 0;
    }
};

/// Whether two rays look like neighbouring pixels of one view. It only chooses between two right ways.
KILN_ALWAYS_INLINE inline bool run_together(const Ray& a, const Ray& b) noexcept {
    // About 14 degrees. Wider packets meet too many boxes that none of their rays does.
    constexpr float greatest_divergence = 0.25f;
    const float speed = largest_magnitude(a.direction);
    return largest_magnitude(a.direction - b.direction) <= speed * greatest_divergence &&
           largest_magnitude(a.origin - b.origin) <= speed;
}

template <bool Ordered, Visitor V>
Traced trace_packet(const Word* level, const Ray* rays, float first_t, V* visitors) noexcept {
    if (!run_together(rays[0], rays[packet_size - 1]) || !(first_t >= 0)) return Traced::out_of_range;
    const RayLanes first = lanes_of(rays[0]);
    const unsigned backward = detail::signs(first.direction);
    // Everything is mirrored to run forward, so that the leading face is the greatest and the quickest.
    const Float4 mirror = detail::with_sign_of(first.direction, Float4{1, 1, 1, 1});
    Faces leading{first.inverse_direction * mirror, first.origin * mirror};
    Faces trailing = leading;
    Packet<V> packet;
    packet.visitors = visitors;
    packet.limit = visitors[0].limit;
    for (std::size_t i = 0; i < packet_size; ++i) {
        const RayLanes ray = lanes_of(rays[i]);
        if (!ray.in_range || detail::signs(ray.direction) != backward) return Traced::out_of_range;
        const Faces front{ray.inverse_direction * mirror, ray.origin * mirror + ray.padding};
        const Faces back{front.inverse_direction, ray.origin * mirror - ray.padding};
        leading = {detail::low(leading.inverse_direction, front.inverse_direction),
                   detail::high(leading.position, front.position)};
        trailing = {detail::high(trailing.inverse_direction, back.inverse_direction),
                    detail::low(trailing.position, back.position)};
        const Float4 entries = -front.position * front.inverse_direction;
        const Float4 exits = -back.position * back.inverse_direction;
        KILN_UNROLL
        for (std::size_t axis = 0; axis < 3; ++axis) {
            packet.inverse_direction[axis][i] = ray.inverse_direction[axis];
            packet.entry_offset[axis][i] = entries[axis];
            packet.exit_offset[axis][i] = exits[axis];
        }
        packet.limits[i] = packet.limit;
        packet.leaves[i].aim(ray);
    }
    const SlabTest slabs({leading.inverse_direction * mirror, leading.position * mirror},
                         {trailing.inverse_direction * mirror, trailing.position * mirror}, backward, first_t);
    descend<Ordered>(level, slabs, PacketLeafTest{}, packet);
    return Traced::finished;
}
