#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/provider.hpp>

#include <cstddef>

namespace kiln::detail {

/// A Provider that can hand its pieces over after its traversal has returned, a few at a time. A shape that is deep in
/// a piece takes a polytope or a second traversal, and on top of the first those would overflow a small stack.
/// Unless it is to do so `EveryTime`, it does when `defers` is set. That is rare, so its batch is small. The other
/// batch is more than a standing capsule mostly touches, so that one traversal does.
template <Provider P, bool EveryTime = true, std::size_t BatchSize = EveryTime ? 5 : 2>
struct Deferred {
    using PieceType = PieceOf<P>;

    P provider;
    /// A probe for internal edges is as thick as the rounding of the piece, if that is more than the shape. One that is
    /// thicker than this finds nothing: what is so vast has no edges that the shape could feel, and touches everything.
    double thickest_probe;
    bool defers = true;

    /// For the probes of internal edges, which are rare and nest.
    [[nodiscard]] constexpr Deferred<decltype(provider.at_start()), true, 1> at_start() const noexcept {
        return {provider.at_start(), thickest_probe};
    }

    template <Core C, PieceVisitor<PieceType> Visit>
    constexpr bool near_sweep(const C& core, const Double3& motion, const Visit& visit) const {
        if (BatchSize == 1 && core.radius > thickest_probe) return false;
        if constexpr (!EveryTime) {
            if (!defers) return at_once(core, motion, visit);
        }
        return in_batches(core, motion, visit);
    }

    template <PieceVisitor<PieceType> Visit>
    constexpr bool around(const Double3& point, float limit, const Visit& visit) const {
        return provider.around(point, limit, visit);
    }

private:
    /// A piece's place in the order in which they are handed over.
    struct Rank {
        float begin;
        Part part;
    };

    static constexpr Rank rank_of(const PieceType& piece) noexcept { return {piece.leg.begin, piece.part}; }

    /// The first few pieces after one that is done.
    struct Batch {
        PieceType pieces[BatchSize]{};
        std::size_t size = 0;
        Optional<Rank> done{};

        [[nodiscard]] constexpr bool would_take(const PieceType& piece) const noexcept {
            const Rank rank = rank_of(piece);
            return (!done || precedes(*done, rank)) && (size < BatchSize || precedes(rank, rank_of(pieces[size - 1])));
        }

        constexpr void take(const PieceType& piece) noexcept {
            const Rank rank = rank_of(piece);
            std::size_t place = size < BatchSize ? size++ : size - 1;
            for (; BatchSize > 1 && place > 0 && precedes(rank, rank_of(pieces[place - 1])); --place)
                pieces[place] = pieces[place - 1];
            pieces[place] = piece;
        }
    };

    static constexpr bool precedes(const Rank& a, const Rank& b) noexcept {
        return a.begin != b.begin ? a.begin < b.begin : comes_first(a.part, b.part);
    }

    template <Core C, PieceVisitor<PieceType> Visit>
    KILN_NOINLINE constexpr bool at_once(const C& core, const Double3& motion, const Visit& visit) const {
        return provider.near_sweep(core, motion, visit);
    }

    /// A level hands over only triangles that are near, but a span hands over every body. Each batch is a traversal, so
    /// none may be spent on what is far away.
    template <Core C>
    KILN_NOINLINE static constexpr bool may_matter(const PieceType& piece, const C& core,
                                                   const Double3& motion) noexcept {
        const BoxCore own = piece.with_core([](const auto& target) { return box_around(target); });
        const BoxCore start = box_around(core);
        const BoxCore end = shifted(start, piece.relative_motion(core.extent().center, motion));
        const double size = core.extent().size + taxicab_length(end.low - start.low);
        const double margin = search_margin(rounding_of(core), piece.rounding_in(own)) + mul<double>(size, leg_angle);
        const BoxCore way = grown({component_min(start.low, end.low), component_max(start.high, end.high)}, margin);
        return component_min(way.low, own.high) == way.low && component_max(way.high, own.low) == way.high;
    }

    template <Core C>
    KILN_NOINLINE constexpr void fill(Batch& batch, const C& core, const Double3& motion, float until) const {
        batch.size = 0;
        provider.near_sweep(core, motion, [&](const PieceType& piece, float& limit) {
            limit = until;
            if (batch.would_take(piece) && (piece.is_level() || may_matter(piece, core, motion))) batch.take(piece);
            return false;
        });
    }

    template <Core C, PieceVisitor<PieceType> Visit>
    KILN_NOINLINE constexpr bool in_batches(const C& core, const Double3& motion, const Visit& visit) const {
        float limit = 1;
        for (Batch batch;; batch.done = rank_of(batch.pieces[BatchSize - 1])) {
            fill(batch, core, motion, limit);
            for (std::size_t i = 0; i < batch.size; ++i) {
                if (batch.pieces[i].leg.begin <= limit && visit(batch.pieces[i], limit)) return true;
            }
            if (batch.size < BatchSize) return false;
        }
    }
};

}  // namespace kiln::detail
