#pragma once

#include <kiln/level/scene/body_span.hpp>
#include <kiln/level/scene/level_provider.hpp>

#include <concepts>
#include <cstdint>
#include <variant>

namespace kiln::detail {

/// The Provider of any number of bodies. One limit shrinks across them all.
template <BroadPhase Bodies>
class BodyProvider {
public:
    using BodyType = typename Bodies::BodyType;
    using PieceType = BodyPiece<BodyType>;
    static constexpr bool has_bodies = true;

    constexpr BodyProvider(const Bodies& bodies, const Selection& selection) noexcept
        : bodies_(bodies), selection_(selection) {}

    /// The same scene, less one more body.
    [[nodiscard]] constexpr BodyProvider without(std::uint32_t body) const noexcept {
        return {bodies_, selection_.without(body)};
    }

    template <bool Ordered, RayVisitor V>
    constexpr bool along(const Ray& ray, V& query) const noexcept {
        const auto in_level = [&](Level level, const PieceType& piece) {
            InLevel<RayInLevel<V>> visitor{{&query, &selection_, &piece.body->placement, piece.part.body, query.limit,
                                            piece.space.moved, selection_.has_filter()},
                                           level.words().data()};
            const Line local = piece.space.to_local(query.line);
            return trace<Ordered>(level, {local.origin, local.head}, local.first, visitor);
        };
        const auto in_solid = [&](const PieceType& piece) { return query.on_solid(piece); };
        return is_valid(ray) && bodies_.near_path({widen(ray.origin), widen(ray.direction), {}, query.line.first},
                                                  query.limit, by_kind(in_level, in_solid));
    }

    template <Core C, PieceVisitor<PieceType> Visit>
    constexpr bool near_sweep(const C& core, const Double3& motion, const Visit& visit) const {
        float limit = 1;
        const BoxCore box = box_around(core);
        const auto in_level = [&](Level level, const PieceType& piece) {
            const DoubleTransform& frame = piece.space.frame;
            const BoxCore bounds = box_around(placed(core_of(level.bounds()), frame));
            const double margin = search_margin(rounding_of(box), piece.rounding_in(bounds));
            return in_triangles(level, piece, limit, visit, [&](auto& visitor) {
                if (!piece.space.moved) return trace(level, core, motion, margin, visitor);
                return trace(level, placed(core, frame.rigid_inverse()), frame.local_direction(motion), margin,
                             visitor);
            });
        };
        const auto in_solid = [&](const PieceType& piece) { return visit(piece, limit); };
        return bodies_.near_path({(box.low + box.high) / 2, motion, (box.high - box.low) / 2}, limit,
                                 by_kind(in_level, in_solid));
    }

    template <PieceVisitor<PieceType> Visit>
    constexpr bool around(const Double3& point, float limit, const Visit& visit) const {
        const auto in_level = [&](Level level, const PieceType& piece) {
            const PointCore local{piece.space.frame.local_point(point)};
            const double margin = piece.space.moved ? search_margin(rounding_of(PointCore{point}),
                                                                    rounding_by_axis(core_of(level.bounds())))
                                                    : touching_gap(local, core_of(level.bounds()));
            return in_triangles(level, piece, limit, visit, [&](auto& visitor) {
                return walk_outward(level.words().data(), local, margin, visitor);
            });
        };
        const auto in_solid = [&](const PieceType& piece) { return visit(piece, limit); };
        return bodies_.near_point(point, limit, by_kind(in_level, in_solid));
    }

    template <BodyVisitor<BodyType> Visit>
    constexpr bool for_each_body(const Visit& visit) const {
        return bodies_.for_each(
            [&](std::uint32_t id, const BodyType& body) { return selection_.sees_body(id) && visit(id, body); });
    }

private:
    /// Makes a BodyVisitor that leaves out what is not selected, and tells levels from convex bodies.
    template <std::predicate<Level, const PieceType&> InLevels, std::predicate<const PieceType&> InSolids>
    [[nodiscard]] constexpr auto by_kind(const InLevels& in_level, const InSolids& in_solid) const noexcept {
        return [&](std::uint32_t id, const BodyType& body) {
            if (!selection_.sees_body(id)) return false;
            const PieceType piece{{no_index, id, body.surface}, {}, &body, BodySpace::of(body.placement)};
            if (body.shape.index() == 0) return in_level(std::get<0>(body.shape), piece);
            return selection_.sees(piece.part) && in_solid(piece);
        };
    }

    /// Runs a traversal of one level, and carries the limit in and out.
    template <PieceVisitor<PieceType> Visit, std::predicate<InLevel<PiecesInLevel<PieceType, Visit>>&> Traverse>
    constexpr bool in_triangles(Level level, const PieceType& piece, float& limit, const Visit& visit,
                                const Traverse& traverse) const {
        InLevel<PiecesInLevel<PieceType, Visit>> visitor{{piece, selection_, visit, limit}, level.words().data()};
        const bool stopped = traverse(visitor);
        limit = visitor.limit;
        return stopped;
    }

    Bodies bodies_;
    Selection selection_;
};

}  // namespace kiln::detail
