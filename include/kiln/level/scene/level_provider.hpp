#pragma once

#include <kiln/level/scene/piece_visitor.hpp>
#include <kiln/level/scene/ray_target.hpp>

#include <cstdint>

namespace kiln::detail {

/// Passes on the triangles of one level that the selection sees, as pieces. `piece` starts as what they share.
template <Piece P, PieceVisitor<P> Visit = AnyPieceVisitor<P>>
struct PiecesInLevel {
    P piece;
    const Selection& selection;
    const Visit& visit;
    /// The query's own, across all bodies.
    float& query_limit;
    /// The traversal's.
    float limit;

    KILN_ALWAYS_INLINE constexpr bool operator()(const StoredTriangle& stored, const HitBounds& bounds) {
        piece.part.triangle = stored.index();
        piece.part.surface = stored.surface();
        if (!selection.sees(piece.part)) return false;
        piece.triangle = stored.triangle();
        if (bounds.sure) piece.note_gap({bounds.earliest, bounds.latest});
        const bool stop = visit(piece, query_limit);
        // The traversal's t is the query's, except in one short leg of a body that turns.
        if (!piece.leg.turns) limit = query_limit;
        return stop;
    }
};

/// How far beyond a shape a provider looks, so that nothing within the rounding of either is left out. Three axes can
/// add up along a slanting normal, and it covers the touching gap too.
constexpr double search_margin(double shape_rounding, double piece_rounding) noexcept {
    return shape_rounding + 2 * piece_rounding;
}

constexpr double search_margin(double shape_rounding, const Double3& piece_rounding) noexcept {
    return search_margin(shape_rounding, largest_magnitude(piece_rounding));
}

/// The Provider of a level by itself, which is body 0 and has not moved.
class LevelProvider {
public:
    using PieceType = LevelPiece;
    static constexpr bool has_bodies = false;

    KILN_ALWAYS_INLINE constexpr LevelProvider(Level level, const Selection& selection) noexcept
        : level_(level), selection_(selection) {}

    /// It never moves.
    [[nodiscard]] constexpr LevelProvider in_motion() const noexcept { return *this; }
    [[nodiscard]] constexpr LevelProvider at_start() const noexcept { return *this; }
    [[nodiscard]] constexpr LevelProvider at_end() const noexcept { return *this; }

    template <bool Ordered, RayVisitor V>
    KILN_ALWAYS_INLINE constexpr bool along(const Ray& ray, Tracing<V>& query) const noexcept {
        query.enter(level_, selection_);
        return is_seen() && trace<Ordered>(RaySearch{ray, query.line.first}, query);
    }

    /// Answers what it can of packet_size rays, and gives a bit for each other. Only a level can take them together.
    template <PacketAnswer Answer>
    constexpr unsigned along_packet(const Ray* rays, const LevelRayOptions& options, Answer* answers) const noexcept {
        if (!is_seen()) return whole_packet;
        const auto sees = [this](const StoredTriangle& stored) {
            return !selection_.has_filter() || selection_.sees({stored.index(), 0, stored.surface()});
        };
        const PacketQuery query{options.min_t, lesser(options.max_t, math::largest), options.front_faces_only, sees};
        return trace_together(level_, rays, query, answers);
    }

    template <Core C, PieceVisitor<LevelPiece> Visit>
    constexpr bool near_sweep(const C& core, const Double3& motion, const Visit& visit) const {
        return sweep_level(core, motion, PieceVisitorRef<LevelPiece, Visit>(visit));
    }

    template <PieceVisitor<LevelPiece> Visit>
    constexpr bool around(const Double3& point, float limit, const Visit& visit) const {
        InLevel<PiecesInLevel<LevelPiece, Visit>> visitor{{{}, selection_, visit, limit, limit},
                                                          level_.data(Trusted{})};
        const double margin = touching_gap(PointCore{point}, core_of(level_.bounds()));
        return is_seen() && trace(PointSearch{point, margin}, visitor);
    }

    template <Predicate<std::uint32_t, const Body&> Visit>
    constexpr bool for_each_body(const Visit& visit) const {
        return is_seen() && visit(0, Body{level_});
    }

    template <Callable<const LevelProvider&> Visit>
    constexpr void each_body_near(const BoxCore& /*box*/, const Double3& /*motion*/, const Visit& visit) const {
        visit(*this);
    }

private:
    [[nodiscard]] constexpr bool is_seen() const noexcept { return selection_.sees_body(0, default_layers); }

    template <Core C>
    constexpr bool sweep_level(const C& core, const Double3& motion, const AnyPieceVisitor<LevelPiece>& visit) const {
        float limit = 1;
        InLevel<PiecesInLevel<LevelPiece>> visitor{{{}, selection_, visit, limit, limit}, level_.data(Trusted{})};
        const BoxCore box = box_around(core);
        const double margin = search_margin(rounding_of(box), level_reach(visitor.level) * placing_error);
        visitor.piece.margin = margin;
        return is_seen() && trace(core, box, motion, margin, visitor);
    }

    Level level_;
    Selection selection_;
};

}  // namespace kiln::detail
