#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/part_names.hpp>
#include <kiln/play/walk/agent.hpp>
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
    /// With a `room`, which is a box in the grid's frame, it leaves out what is well outside that.
    constexpr SnapshotMaker(const S& scene, const Agent& agent, const Optional<BoxCore>& room) noexcept
        : scene_(scene), agent_(agent), room_(room), sag_(agent.radii(walk_settings.curve_sag)) {}

    /// Adds what some options see of the scene, where it is placed.
    template <SceneOptions Options>
    constexpr void add(Role role, const Options& options) {
        const Selection selection(options);
        Array<Facet>& facets = role == Role::solid ? snapshot.solids : snapshot.volumes;
        if (room_) find_parts_in_room(provider_of(scene_, options));
        provider_of(scene_, options).for_each_body([&](std::uint32_t id, const auto& body) {
            const ArrayView<const PartKey> parts = parts_of(id);
            if (room_ && parts.empty()) return false;
            if (body.shape.index() == 0) {
                add_level(facets, std::get<0>(body.shape), {0, id}, parts, BodySpace::of(body), selection, role);
            } else if (const Part part{no_index, id, body.surface}; selection.sees(part)) {
                const Array<ConvexPiece> pieces = convex_pieces(body, sag_);
                if (is_left_out(pieces.front())) return false;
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

    /// A body, and one of its triangles.
    using PartKey = Pair<std::uint32_t, std::uint32_t>;

    template <Provider P>
    constexpr void find_parts_in_room(const P& provider) {
        parts_.clear();
        for_each_near(provider, grown(box_around(placed(*room_, frame_)), agent_.radius), [&](const PieceOf<P>& piece) {
            parts_.push_back({piece.part.body, piece.part.triangle});
            return false;
        });
        sort_unique(parts_);
    }

    /// A query may hand over more than is in the room, and how much more depends on the processor.
    template <Core C>
    [[nodiscard]] constexpr bool is_left_out(const C& core) const noexcept {
        return room_ && !cores_overlap(core, placed(*room_, frame_));
    }

    [[nodiscard]] constexpr ArrayView<const PartKey> parts_of(std::uint32_t body) const noexcept {
        const auto first = first_where(parts_, [&](const PartKey& part) { return part.first >= body; });
        const auto last = first_where(parts_, [&](const PartKey& part) { return part.first > body; });
        return {first, static_cast<std::size_t>(last - first)};
    }

    /// Adds some `parts` of a level, or all if there is no room.
    constexpr void add_level(Array<Facet>& facets, Level level, Part part, ArrayView<const PartKey> parts,
                             const BodySpace& space, const Selection& selection, Role role) {
        const auto place = [&](const Vector3& point) { return narrow(space.world_point(widen(point))); };
        for (std::uint32_t i = 0; i < (room_ ? parts.size() : level.triangle_count()); ++i) {
            part.triangle = room_ ? parts[i].second : i;
            part.surface = level.surface(part.triangle);
            const auto [a, b, c] = level.triangle(part.triangle);
            Facet facet{place(a), place(b), place(c), 0, 0, role};
            if (!selection.sees(part) || is_left_out(facet.face())) continue;
            facet.name = name_of(part);
            facets.push_back(facet);
        }
    }

    constexpr std::uint16_t name_of(const Part& part) {
        const Key key{part.body, {part.surface.object, part.surface.material}};
        const auto found = first_where(known_, [&](const Pair<Key, std::uint16_t>& one) { return !(one.first < key); });
        if (found != known_.end() && found->first == key) return found->second;
        if (!std::in_range<std::uint16_t>(snapshot.names.size())) return 0;
        const InlineText<sizeof(SurfaceName::chars) - 1> name(surface_name(part, scene_).view());
        const InlineText<sizeof(SurfaceName::material) - 1> material(material_name(part, scene_).view());
        copy_to(snapshot.names.push_back({}).chars, name.view());
        copy_to(snapshot.names.back().material, material.view());
        return known_.insert(found, {key, static_cast<std::uint16_t>(snapshot.names.size() - 1)})->second;
    }

    const S& scene_;
    Agent agent_;
    DoubleTransform frame_ = agent_.frame();
    Optional<BoxCore> room_;
    double sag_;
    /// Those that may be in the room, sorted.
    Array<PartKey> parts_;
    /// Sorted.
    Array<Pair<Key, std::uint16_t>> known_;
};

/// What is solid, water or a ladder to a character.
template <Scene S>
constexpr Snapshot snapshot_of(const S& scene, const Character& character, const Optional<BoxCore>& room = {}) {
    SnapshotMaker<S> maker(scene, agent_of(character), room);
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
