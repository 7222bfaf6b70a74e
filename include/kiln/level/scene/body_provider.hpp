#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/body_span.hpp>
#include <kiln/level/scene/level_provider.hpp>

#include <cstdint>
#include <variant>

namespace kiln::detail {

/// When, in the step from their previous placements, bodies are seen.
enum class Time : std::uint8_t { now, start_of_step, whole_step };

/// The Provider of any number of bodies. One limit shrinks across them all.
template <BroadPhase Bodies>
class BodyProvider {
public:
    using BodyType = typename Bodies::BodyType;
    using PieceType = BodyPiece<BodyType>;
    using OneBody = BodyProvider<decltype(Bodies::only(std::declval<const BodyType&>(), 0))>;
    static constexpr bool has_bodies = true;

    constexpr BodyProvider(const Bodies& bodies, const Selection& selection) noexcept
        : bodies_(bodies), selection_(selection) {}

    /// The same scene, less one more body.
    [[nodiscard]] constexpr BodyProvider without(std::uint32_t id) const noexcept {
        return {bodies_, selection_.without(id), time_};
    }

    /// The bodies of the same scene that are on other layers, whatever their surfaces.
    [[nodiscard]] constexpr BodyProvider on_layers(std::uint32_t layers) const noexcept {
        return {bodies_, Selection(LevelOptions{.layers = layers}), time_};
    }

    /// The same scene, with each body going from its previous placement to its present one as a sweep goes on.
    [[nodiscard]] constexpr BodyProvider in_motion() const noexcept { return {bodies_, selection_, Time::whole_step}; }

    /// The same scene, held still as it is when a sweep starts.
    [[nodiscard]] constexpr BodyProvider at_start() const noexcept {
        return {bodies_, selection_, time_ == Time::now ? Time::now : Time::start_of_step};
    }

    /// The same scene, held still as it is when a sweep ends.
    [[nodiscard]] constexpr BodyProvider at_end() const noexcept { return {bodies_, selection_}; }

    /// The body that an answer names.
    [[nodiscard]] constexpr const BodyType& body(std::uint32_t id) const noexcept { return bodies_.at(id); }

    /// How many steps ago a body was last placed, if that is known.
    [[nodiscard]] constexpr Optional<std::uint32_t> steps_since_placed(std::uint32_t id) const noexcept {
        return bodies_.steps_since_placed(id);
    }

    template <bool Ordered, RayVisitor V>
    constexpr bool along(const Ray& ray, Tracing<V>& query) const noexcept {
        const auto in_body = [&](std::uint32_t id, const BodyType& found) {
            if (!sees(id, found)) return false;
            const PieceType piece = piece_of(id, found);
            if (!piece.is_level()) return query.on_solid(piece);
            query.enter(piece.level(), selection_, id, piece.space.moved ? found.scale : unmoved, &placement_of(found));
            const Line local = piece.space.to_local(query.line);
            return trace<Ordered>(RaySearch{{local.origin, local.head}, local.first}, query);
        };
        return is_valid(ray) &&
               bodies_.near_path({widen(ray.origin), widen(ray.direction), {}, query.line.first}, query.limit, in_body);
    }

    template <Core C, PieceVisitor<PieceType> Visit>
    constexpr bool near_sweep(const C& core, const Double3& motion, const Visit& visit) const {
        return sweep_bodies(core, motion, PieceVisitorRef<PieceType, Visit>(visit));
    }

    template <PieceVisitor<PieceType> Visit>
    constexpr bool around(const Double3& point, float limit, const Visit& visit) const {
        return bodies_.near_point(point, limit, [&](std::uint32_t id, const BodyType& found) {
            if (!sees(id, found)) return false;
            const PieceType piece = piece_of(id, found);
            return piece.is_level() ? around_in_level(piece, point, limit, visit) : visit(piece, limit);
        });
    }

    template <BodyVisitor<BodyType> Visit>
    constexpr bool for_each_body(const Visit& visit) const {
        return bodies_.for_each([&](std::uint32_t id, const BodyType& found) {
            return selection_.sees_body(id, found.layers) && visit(id, found);
        });
    }

    template <Callable<const OneBody&> Visit>
    constexpr void each_body_near(const BoxCore& box, const Double3& motion, const Visit& visit) const {
        bodies_.near_path(path_of(box, motion), 1.0f, [&](std::uint32_t id, const BodyType& found) {
            if (sees(id, found)) visit(OneBody(Bodies::only(found, id), selection_, time_));
            return false;
        });
    }

private:
    template <BroadPhase Others>
    friend class BodyProvider;

    constexpr BodyProvider(const Bodies& bodies, const Selection& selection, Time time) noexcept
        : bodies_(bodies), selection_(selection), time_(time) {}

    /// Relative to a body that turns, a straight leg strays from the shape's true way, by a share of its size and
    /// motion.
    [[nodiscard]] constexpr SweptBox path_of(BoxCore box, const Double3& motion) const noexcept {
        if (time_ == Time::whole_step)
            box = grown(box, mul<double>(box.extent().size + taxicab_length(motion), leg_angle));
        return {(box.low + box.high) / 2, motion, (box.high - box.low) / 2};
    }

    /// A level's triangles are put to the filter one by one.
    [[nodiscard]] constexpr bool sees(std::uint32_t id, const BodyType& found) const noexcept {
        return selection_.sees_body(id, found.layers) &&
               (found.shape.index() == 0 || selection_.sees({no_index, id, found.surface}));
    }

    [[nodiscard]] constexpr const RigidTransform& placement_of(const BodyType& found) const noexcept {
        return time_ == Time::now ? found.placement : start_of(found);
    }

    /// A convex body, or what a level's triangles have in common.
    [[nodiscard]] constexpr PieceType piece_of(std::uint32_t id, const BodyType& found) const noexcept {
        return {{no_index, id, found.surface}, {}, &found, BodySpace::of(placement_of(found), found.scale)};
    }

    template <Core C>
    static constexpr double margin_in(const PieceType& piece, const C& core) noexcept {
        const BoxCore bounds = box_around(piece.space.world_core(core_of(piece.level().bounds())));
        return search_margin(rounding_of(core), piece.rounding_in(bounds));
    }

    /// The traversal's limit is a distance in the body's space, and the query's is one in the world.
    template <PieceVisitor<PieceType> Visit>
    constexpr bool around_in_level(const PieceType& piece, const Double3& point, float& limit,
                                   const Visit& visit) const {
        const BodySpace& space = piece.space;
        const auto local_limit = [&] { return space.scale == 1 ? limit : round_up(space.local_length(limit)); };
        const auto in_world = [&](const PieceType& triangle, float& reach) {
            const bool stop = visit(triangle, limit);
            reach = local_limit();
            return stop;
        };
        float reach = local_limit();
        InLevel<PiecesInLevel<PieceType, decltype(in_world)>> visitor{{piece, selection_, in_world, reach, reach},
                                                                      piece.level().data(Trusted{})};
        return trace(PointSearch{space.local_point(point), space.local_length(margin_in(piece, PointCore{point}))},
                     visitor);
    }

    /// `piece` is the body where it starts.
    template <Core C>
    KILN_NOINLINE static constexpr LegRange legs_near(const BodyMotion& path, const PieceType& piece, const C& core,
                                                      const Double3& motion) noexcept {
        if (!path.turns()) return {};
        const auto box_of = [](const auto& own) { return box_around(own); };
        const BoxCore body = shifted(piece.is_level() ? box_of(piece.space.world_core(core_of(piece.level().bounds())))
                                                      : piece.with_core(box_of),
                                     -piece.space.frame.origin);
        const BoxCore shape = shifted(box_around(core), -core.extent().center);
        const auto radius_of = [](const BoxCore& box) {
            return length(component_max(magnitudes(box.low), magnitudes(box.high)));
        };
        return path.legs_within(radius_of(body) + radius_of(shape), core.extent().center, motion);
    }

    template <Core C>
    constexpr bool sweep_bodies(const C& core, const Double3& motion, const AnyPieceVisitor<PieceType>& visit) const {
        float limit = 1;
        const auto in_body = [&](std::uint32_t id, const BodyType& found) {
            if (!sees(id, found)) return false;
            PieceType piece = piece_of(id, found);
            const bool moves = time_ == Time::whole_step && start_of(found) != found.placement;
            const BodyMotion path(start_of(found), found.placement);
            const LegRange legs = moves ? legs_near(path, piece, core, motion) : LegRange{};
            for (int index = legs.first; index < legs.end; ++index) {
                if (moves) {
                    piece.leg = path.leg(index, legs.count);
                    piece.space = {true, found.scale, path.frame_in(piece.leg, motion)};
                }
                if (piece.leg.begin > limit) break;
                if (piece.is_level() ? sweep_level(piece, core, motion, limit, visit) : visit(piece, limit))
                    return true;
            }
            return false;
        };
        return bodies_.near_path(path_of(box_around(core), motion), limit, in_body);
    }

    template <Core C>
    constexpr bool sweep_level(const PieceType& piece, const C& core, const Double3& motion, float& limit,
                               const AnyPieceVisitor<PieceType>& visit) const {
        InLevel<PiecesInLevel<PieceType>> visitor{{piece, selection_, visit, limit, piece.leg.turns ? 1 : limit},
                                                  piece.level().data(Trusted{})};
        double margin = margin_in(piece, core);
        visitor.piece.margin = margin;
        if (!piece.space.moved) return trace(core, box_around(core), motion, margin, visitor);
        // Relative to a body that turns, the shape's ends move differently from its centre.
        if (piece.leg.turns) margin += core.extent().size * leg_angle;
        const BodySpace& space = piece.space;
        const auto local = space.local_core(core);
        return trace(local, box_around(local),
                     space.local_direction(piece.relative_motion(core.extent().center, motion)),
                     space.local_length(margin), visitor);
    }

    Bodies bodies_;
    Selection selection_;
    Time time_ = Time::now;
};

}  // namespace kiln::detail
