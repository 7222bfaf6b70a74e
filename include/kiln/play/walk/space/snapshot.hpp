#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/part_names.hpp>
#include <kiln/play/walk/settings.hpp>
#include <kiln/play/walk/space/convex.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>

#include <array>
#include <cstdint>
#include <expected>
#include <utility>
#include <variant>

// Any scene as facets, so that no later stage knows what kind it was.

namespace kiln::detail {

/// The facets of a scene, before they are put in trees.
struct Snapshot {
    Array<Facet> solids{}, volumes{};
    /// The first is empty.
    Array<SurfaceName> names{SurfaceName{}};
    /// Whether some body's facets are too far from it for the envelope to be a bound.
    bool is_coarse = false;
};

constexpr std::unexpected<Error> too_coarse() noexcept {
    return fail(ErrorCode::bad_option, 0, "a smooth body is too large for 4096 points: give it as a mesh");
}

template <Scene S>
class SnapshotMaker {
public:
    constexpr SnapshotMaker(const S& scene, float radius) noexcept
        : scene_(scene), sag_(radius * walk_settings.curve_sag) {}

    /// Adds what some options see of the scene, where it is placed.
    template <SceneOptions Options>
    constexpr void add(Role role, const Options& options) {
        const Selection selection(options);
        Array<Facet>& facets = role == Role::solid ? snapshot.solids : snapshot.volumes;
        provider_of(scene_, options).for_each_body([&](std::uint32_t id, const auto& body) {
            if (body.shape.index() == 0) {
                add_level(facets, std::get<0>(body.shape), {0, id}, BodySpace::of(body), selection, role);
            } else if (const Part part{no_index, id, body.surface}; selection.sees(part)) {
                const Array<ConvexPiece> pieces = convex_pieces(body, sag_);
                snapshot.is_coarse = snapshot.is_coarse || pieces.front().bulge > sag_;
                const std::uint32_t is_capsule = std::holds_alternative<Capsule>(body.shape) ? 1 : 0;
                add_facets(facets, pieces.front(), {.name = name_of(part), .role = role, .is_capsule = is_capsule});
            }
            return false;
        });
    }

    Snapshot snapshot;

private:
    using Key = Pair<std::uint32_t, Pair<ObjectId, MaterialId>>;

    constexpr void add_level(Array<Facet>& facets, Level level, Part part, const BodySpace& space,
                             const Selection& selection, Role role) {
        const auto place = [&](const Vector3& point) { return narrow(space.world_point(widen(point))); };
        for (; part.triangle < level.triangle_count(); ++part.triangle) {
            part.surface = level.surface(part.triangle);
            const auto [a, b, c] = level.triangle(part.triangle);
            if (selection.sees(part)) facets.push_back({place(a), place(b), place(c), 0, name_of(part), role});
        }
    }

    constexpr std::uint16_t name_of(const Part& part) {
        const Key key{part.body, {part.surface.object, part.surface.material}};
        const auto found = first_where(known_, [&](const Pair<Key, std::uint16_t>& one) { return !(one.first < key); });
        if (found != known_.end() && found->first == key) return found->second;
        if (!std::in_range<std::uint16_t>(snapshot.names.size())) return 0;
        const InlineText<sizeof(SurfaceName) - 1> name(surface_name(part, scene_).view());
        copy_to(snapshot.names.push_back({}).chars, name.view());
        return known_.insert(found, {key, static_cast<std::uint16_t>(snapshot.names.size() - 1)})->second;
    }

    const S& scene_;
    double sag_;
    /// Sorted.
    Array<Pair<Key, std::uint16_t>> known_;
};

/// What is solid, water or a ladder to a character.
template <Scene S>
constexpr Snapshot snapshot_of(const S& scene, const Character& character) {
    SnapshotMaker<S> maker(scene, character.radius);
    maker.add(Role::solid, character.mover);
    // A level by itself has neither.
    if constexpr (!std::convertible_to<const S&, Level>) {
        maker.add(Role::water, LevelOptions{.layers = character.water_layers});
        maker.add(Role::ladder, LevelOptions{.layers = character.ladder_layers});
    }
    return std::move(maker.snapshot);
}

/// Owns a Geometry.
template <Lazy = {}>
class GeometryStorage {
public:
    constexpr GeometryStorage(const Snapshot& snapshot, const DoubleTransform& frame)
        : solids_(FacetTreeBuilder<>(snapshot.solids, frame).append_to(words_)),
          volumes_(FacetTreeBuilder<>(snapshot.volumes, frame).append_to(words_)) {}

    [[nodiscard]] constexpr Geometry view() const noexcept KILN_LIFETIME_BOUND {
        return {{words_.data(), solids_}, {words_.data(), volumes_}};
    }

private:
    Array<std::uint32_t> words_;
    FacetTables solids_, volumes_;
};

}  // namespace kiln::detail
