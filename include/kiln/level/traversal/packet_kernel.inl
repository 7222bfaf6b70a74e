// Compiled once for each kind of Lanes.

/// Eight of a packet's rays, a ray to a lane, and what is known of their hits.
struct EightRays {
    /// By axis, ending with the one along which the packet mostly runs.
    Points origin;
    Lanes shear_x, shear_y, inverse_z;
    /// The best sure hit's t is between these. With none, they are infinity and the end of the range.
    Lanes earliest, latest;
    /// That hit's place in the level, as bits.
    Lanes place;
    /// No other triangle is hit before this.
    Lanes rival;

    [[nodiscard]] KILN_KERNEL_INLINE Points project(const Vector3& corner) const noexcept {
        const Points way = between(origin, splat(corner));
        return {multiply_add(way.z, shear_x, way.x), multiply_add(way.z, shear_y, way.y), way.z};
    }

    /// Tries a triangle, which no ray meets before `entry`. Its axes are in the order of the origin's.
    template <bool Nearest>
    KILN_KERNEL_INLINE void meet(const Triangle& triangle, Word its_place, float entry, float first,
                                 bool front_faces_only) noexcept {
        const Points a = project(triangle.a);
        const Points b = project(triangle.b);
        const Points c = project(triangle.c);
        const auto edges =
            EdgeFunctions::of(a, b, c, high(high(spread_of(a), spread_of(b)), spread_of(c)),
                              high(high(absolute(a.z), absolute(b.z)), absolute(c.z)) * splat(greatest_packet_shear));
        const Lanes inside = edges.inside();
        if (at_most(-edges.error, inside) == 0) return;

        const Lanes never = splat(math::infinity);
        const auto times = edges.times(a.z, b.z, c.z, inverse_z);
        // A hit that is not proved, or may be out of range, has no latest time.
        Lanes from = if_less(times.latest, splat(first), never, times.earliest);
        Lanes to = if_less(times.earliest, splat(first), never, times.latest);
        if (front_faces_only) {
            const Lanes facing = with_sign_of(edges.u, splat(1)) * inverse_z;
            from = if_less(facing, splat(0), from, never);
            to = if_less(facing, splat(0), to, never);
        }
        from = if_less(edges.error, inside, from, if_less(inside, -edges.error, never, splat(entry)));
        to = if_less(edges.error, inside, to, never);

        rival = low(rival, if_less(to, latest, earliest, from));
        earliest = if_less(to, latest, from, earliest);
        if constexpr (Nearest) place = if_less(to, latest, splat(as_float(its_place)), place);
        // Where any hit will do, a ray that has one is done.
        latest = if_less(to, latest, Nearest ? to : -never, latest);
    }
};

/// Rays that run close together. They go down the tree as one Beam.
struct Packet {
    static constexpr std::size_t groups = packet_size / 8;

    Beam beam;
    EightRays rays[groups];
    /// A leaf's rows, by axis in the order of the rays' origins.
    std::size_t rows[3];
    /// The greatest t that matters to any ray.
    float limit;

    /// Gives whether the error bounds hold for all the rays. It is compiled once, whatever the query.
    KILN_NOINLINE bool aim(const Ray* source, float first, float last) noexcept {
        const auto major = static_cast<std::size_t>(major_axis(widen(source[packet_size / 2].direction)));
        const std::size_t axes[3] = {(major + 1) % 3, (major + 2) % 3, major};
        // By axis. Those of which the least is wanted are negated.
        Lanes ahead[3], behind[3], quickest[3], slowest[3];
        int backward = 0;
        KILN_UNROLL
        for (std::size_t group = 0; group < groups; ++group) {
            const FourRows front = load_transposed(source + 8 * group, 0);
            const FourRows back = load_transposed(source + 8 * group, sizeof(Ray) - sizeof(Float4));
            const Lanes origins[3] = {front.first, front.second, front.third};
            const Lanes directions[3] = {back.second, back.third, back.fourth};
            const Lanes reach = absolute(origins[0]) + absolute(origins[1]) + absolute(origins[2]);
            const Lanes speed = absolute(directions[0]) + absolute(directions[1]) + absolute(directions[2]);
            const Lanes x = directions[axes[0]];
            const Lanes y = directions[axes[1]];
            const Lanes z = directions[major];
            const unsigned suited = at_most(reach, splat(greatest_kernel_reach)) &
                                    at_most(splat(least_kernel_speed), speed) &
                                    at_most(speed, splat(greatest_kernel_speed)) &
                                    at_most(high(absolute(x), absolute(y)), absolute(z) * splat(greatest_packet_shear));
            if (suited != 0xff) return false;
            backward += std::popcount(signs(z));
            const Lanes inverse_z = splat(1) / z;
            const Lanes never = splat(math::infinity);
            rays[group] = {{origins[axes[0]], origins[axes[1]], origins[major]},
                           -x * inverse_z,
                           -y * inverse_z,
                           inverse_z,
                           never,
                           splat(last),
                           splat(0),
                           never};
            KILN_UNROLL
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Lanes most = multiply_add(reach, splat(ray_padding), origins[axis]);
                const Lanes least = multiply_subtract(reach, splat(ray_padding), origins[axis]);
                ahead[axis] = group == 0 ? most : high(ahead[axis], most);
                behind[axis] = group == 0 ? least : high(behind[axis], least);
                quickest[axis] = group == 0 ? directions[axis] : high(quickest[axis], directions[axis]);
                slowest[axis] = group == 0 ? -directions[axis] : high(slowest[axis], -directions[axis]);
            }
        }
        beam.set_faces(0, greatest(ahead), greatest(quickest));
        beam.set_faces(1, -greatest(behind), -greatest(slowest));
        beam.first = first;
        for (std::size_t i = 0; i < 3; ++i) rows[i] = 8 * axes[i];
        limit = last;
        // A beam that grew every way would meet even a vacant child.
        return backward == 0 || backward == packet_size;
    }

    [[nodiscard]] KILN_KERNEL_INLINE Vector3 corner(const Word* x) const noexcept {
        return {as_float(x[rows[0]]), as_float(x[rows[1]]), as_float(x[rows[2]])};
    }
};

template <bool Nearest, std::predicate<StoredTriangle> Sees>
struct PacketLeafTest {
    const Word* level;
    const PacketQuery<Sees>& query;

    KILN_KERNEL_INLINE bool visit(const Word* block, const Beam& beam, Packet& packet) const noexcept {
        Lanes times;
        unsigned candidates = beam.test_triangles(block, splat(packet.limit), times);
        if (candidates == 0) return false;
        float entries[8];
        store(entries, times);
        do {
            const unsigned lane = take_lowest(candidates);
            if (!query.sees(StoredTriangle(level, Slot{block, lane}))) continue;
            const Triangle triangle{packet.corner(block + leaf::shared_vertices + lane),
                                    packet.corner(block + leaf::apexes + lane),
                                    packet.corner(block + leaf::shared_vertices + (lane ^ 4))};
            KILN_UNROLL
            for (EightRays& rays : packet.rays) {
                rays.meet<Nearest>(triangle, static_cast<Word>(block - level) + lane, entries[lane], query.first,
                                   query.front_faces_only);
            }
        } while (candidates != 0);
        Lanes latest = packet.rays[0].latest;
        for (std::size_t group = 1; group < Packet::groups; ++group) latest = high(latest, packet.rays[group].latest);
        packet.limit = greatest(latest);
        return packet.limit < 0;
    }
};

/// Whether two rays look like neighbouring pixels of one view. It only chooses between two right ways.
KILN_KERNEL_INLINE inline bool run_together(const Ray& a, const Ray& b) noexcept {
    // About 14 degrees. Wider packets meet too many boxes that none of their rays does.
    constexpr float greatest_divergence = 0.25f;
    const float speed = largest_magnitude(a.direction);
    return largest_magnitude(a.direction - b.direction) <= speed * greatest_divergence &&
           largest_magnitude(a.origin - b.origin) <= speed;
}

template <std::predicate<StoredTriangle> Sees, PacketAnswer Answer>
unsigned trace_packet(const Word* level, const Ray* rays, const PacketQuery<Sees>& query, Answer* answers) noexcept {
    constexpr bool nearest = !std::same_as<Answer, bool>;
    Packet packet;
    if (!run_together(rays[0], rays[packet_size - 1]) || !(query.first >= 0) ||
        !packet.aim(rays, query.first, query.last))
        return whole_packet;
    descend<true>(level, packet.beam, PacketLeafTest<nearest, Sees>{level, query}, packet);
    PacketHits hits;
    KILN_UNROLL
    for (std::size_t group = 0; group < Packet::groups; ++group) {
        const EightRays& eight = packet.rays[group];
        const unsigned hit = less(eight.earliest, splat(math::infinity));
        hits.hit |= hit << (8 * group);
        hits.doubtful |= (at_most(eight.rival, eight.latest) & (nearest ? 0xff : ~hit)) << (8 * group);
        store(hits.places + 8 * group, eight.place);
    }
    if constexpr (nearest) {
        describe_packet(level, rays, query.first, query.last, hits, answers);
    } else {
        for (std::size_t i = 0; i < packet_size; ++i) answers[i] = ((hits.hit >> i) & 1) != 0;
    }
    return hits.doubtful;
}
