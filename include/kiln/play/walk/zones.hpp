#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/world/body_bounds.hpp>
#include <kiln/play/walk/agent.hpp>
#include <kiln/play/walk/one_or_many.hpp>
#include <kiln/play/walk/settings.hpp>
#include <kiln/play/walk/space/convex.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

namespace kiln {
namespace detail {

template <class T>
concept ZoneShape =
    OneOf<T, BoundingSphere, Capsule, BoundingBox, OrientedBox, Cylinder, Triangle, Segment, ConvexHull>;

/// Nothing touches one, so a guard that was given it would prove nothing.
template <std::same_as<Body> B>
constexpr bool is_empty_level(const B& body) noexcept {
    return body.shape.index() == 0 && std::get<0>(body.shape).triangle_count() == 0;
}

}  // namespace detail

/// A part of space that a character may touch: a target, an exit, or something to avoid.
class Zone {
public:
    /// A convex shape.
    template <detail::ZoneShape S>
    constexpr Zone(const S& shape) noexcept
        : body_{shape},
          is_valid_(detail::is_valid(shape)),
          bounds_(bounding_box(shape)),
          test_([](const Zone& zone, const Capsule& capsule) {
              return intersects(capsule, std::get<S>(zone.body_.shape));
          }),
          list_([](const Zone& zone, double sag) {
              return detail::Array<detail::ConvexPiece>{detail::convex_of(std::get<S>(zone.body_.shape), {}, sag)};
          }) {}

    /// A body where it is placed, such as a door.
    template <std::same_as<Body> B>
    constexpr Zone(const B& source) noexcept
        : body_(source),
          is_valid_(detail::is_findable(source) && !detail::is_empty_level(source)),
          layers_(source.layers),
          test_([](const Zone& zone, const Capsule& capsule) {
              return intersects(capsule, std::span<const B>(&zone.body_, 1), {.layers = all_layers});
          }),
          list_([](const Zone& zone, double sag) { return detail::convex_pieces<B>(zone.body_, sag); }) {
        if (!is_valid_) return;
        const detail::BoxCore box = detail::box_of_body(source);
        bounds_ = {round_down(box.low), round_up(box.high)};
    }

    /// A point.
    template <std::same_as<Vector3> V>
    constexpr Zone(const V& at) noexcept : Zone(BoundingSphere{at, 0}) {
        point_ = at;
    }

    /// A marker. One with volumes, such as a trigger, is those, and its level must outlive the zone. Any other is its
    /// position as a target, and otherwise its box().
    template <std::convertible_to<Marker> M>
    constexpr Zone(const M& source) noexcept : Zone(static_cast<const Marker&>(source).box()) {
        const Marker& marker = source;
        name_ << marker.name.view();
        if constexpr (std::same_as<M, LevelEntity>) {
            if (source.volume_count() > 0) {
                take_volumes(source);
                return;
            }
        }
        point_ = marker.position;
        is_scaled_ = largest_magnitude(detail::widen(marker.scale) - detail::Double3{1, 1, 1}) > detail::motion_noise;
    }

    /// Whether it is finite and not empty.
    [[nodiscard]] constexpr bool is_valid() const noexcept { return is_valid_; }
    /// A box round it.
    [[nodiscard]] constexpr const BoundingBox& bounds() const noexcept { return bounds_; }
    /// The position of a point, or of a marker that has no volumes.
    [[nodiscard]] constexpr const std::optional<Vector3>& point() const noexcept { return point_; }
    /// Whether it is such a marker, and has a scale other than 1.
    [[nodiscard]] constexpr bool is_scaled() const noexcept { return is_scaled_; }
    /// The name of a marker.
    [[nodiscard]] constexpr std::string_view name() const noexcept KILN_LIFETIME_BOUND { return name_.view(); }

    /// The layers of a body. No other zone is on any.
    [[nodiscard]] constexpr std::uint32_t layers() const noexcept { return layers_; }

    /// Whether a capsule shares a point with it.
    [[nodiscard]] constexpr bool is_touched_by(const Capsule& capsule) const noexcept {
        return is_valid_ && intersects(bounding_box(capsule), bounds_) && test_(*this, capsule);
    }

    /// For kiln's own use.
    [[nodiscard]] constexpr detail::Array<detail::ConvexPiece> pieces(detail::Trusted /*unused*/, double sag) const {
        return list_(*this, sag);
    }

    /// For kiln's own use.
    [[nodiscard]] constexpr bool is_capsule(detail::Trusted /*unused*/) const noexcept {
        return std::holds_alternative<Capsule>(body_.shape);
    }

private:
    template <std::same_as<LevelEntity> E>
    constexpr void take_volumes(const E& entity) noexcept {
        entity_ = entity;
        is_valid_ = true;
        bounds_ = detail::empty_box;
        for (std::size_t i = 0; i < entity.volume_count(); ++i) {
            const BoundingBox box = bounding_box(entity.volume(i));
            bounds_ = detail::including(detail::including(bounds_, box.min), box.max);
        }
        test_ = [](const Zone& zone, const Capsule& capsule) {
            const E& source = *zone.entity_;
            bool touches = false;
            for (std::size_t i = 0; i < source.volume_count() && !touches; ++i)
                touches = intersects(capsule, source.volume(i));
            return touches;
        };
        list_ = [](const Zone& zone, double /*sag*/) {
            detail::Array<detail::ConvexPiece> all;
            for (std::size_t i = 0; i < zone.entity_->volume_count(); ++i) {
                const LevelVolume volume = zone.entity_->volume(i);
                detail::Array<Vector3>& points = all.push_back({}).points;
                for (std::size_t j = 0; j < volume.corner_count(); ++j) points.push_back(volume.corner(j));
            }
            return all;
        };
    }

    Body body_;
    bool is_valid_, is_scaled_ = false;
    std::uint32_t layers_ = 0;
    BoundingBox bounds_{};
    /// A program compiles these for only the shapes that it uses.
    bool (*test_)(const Zone&, const Capsule&);
    detail::Array<detail::ConvexPiece> (*list_)(const Zone&, double sag);
    std::optional<LevelEntity> entity_{};
    std::optional<Vector3> point_{};
    InlineText<47> name_{};
};

/// Any number of zones: one, a list in braces, or a range such as `level.markers("lava*")`.
using Zones = OneOrMany<Zone>;

namespace detail {

template <Lazy = {}>
constexpr bool touches_any(const Zones& zones, const Capsule& capsule) noexcept {
    for (const Zone& zone : zones.all()) {
        if (zone.is_touched_by(capsule)) return true;
    }
    return false;
}

/// The convex pieces of them all, as near as a character needs them.
template <Lazy = {}>
constexpr Array<ConvexPiece> pieces_of(const Zones& zones, const Agent& agent) {
    Array<ConvexPiece> all;
    for (const Zone& zone : zones.all()) {
        for (ConvexPiece& piece : zone.pieces(Trusted{}, agent.radii(walk_settings.curve_sag)))
            all.push_back(std::move(piece));
    }
    return all;
}

/// Refuses zones that would be passed over in silence. `what` names them, as "the exits" does.
template <Lazy = {}>
constexpr MaybeError check_zones(const Zones& zones, std::string_view what) noexcept {
    for (const Zone& zone : zones.all()) {
        if (!zone.is_valid())
            return fail(ErrorCode::bad_option, 0, (Name("one of ") << what << " is empty or not finite").view());
    }
    return check_pattern(zones, what, ErrorCode::bad_option);
}

template <Lazy = {}>
constexpr MaybeError check_avoided(const Zones& avoid) noexcept {
    return check_zones(avoid, "the zones to avoid");
}

}  // namespace detail
}  // namespace kiln
