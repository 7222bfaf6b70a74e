#pragma once

#include <kiln/kiln.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace kiln::detail {

/// Any scene as bodies of kiln's own shapes, as it was when a page was begun. It owns its hulls, and refers to its
/// levels until own_levels().
class PageScene {
public:
    explicit PageScene(Level level) : is_lone_level_(true), bodies_{Body{level}}, ids_{0} {}

    template <Scene S>
    explicit PageScene(const S& scene) {
        std::map<const Vector3*, ConvexHull> known;
        const auto held = [&]<class Shape>(const Shape& shape) -> decltype(Body::shape) {
            if constexpr (std::same_as<Shape, ConvexHull>) {
                const auto found = known.find(shape.vertex_data);
                if (found != known.end() && found->second == shape) return found->second;
                return known[shape.vertex_data] = copy_of(shape.vertices(), shape.planes());
            } else if constexpr (std::same_as<Shape, Level> || ZoneShape<Shape>) {
                return shape;
            } else {
                return copy_of(support_points(shape), {});
            }
        };
        provider_of(scene, every_body).for_each_body([&](std::uint32_t id, const auto& body) {
            bodies_.push_back({std::visit(held, body.shape), body.placement, body.surface, body.previous, body.layers,
                               body.user, body.scale});
            ids_.push_back(id);
            return false;
        });
    }

    /// Whether it was given as a level, and so has no bodies to speak of.
    [[nodiscard]] bool is_lone_level() const noexcept { return is_lone_level_; }
    [[nodiscard]] std::span<const Body> bodies() const noexcept { return bodies_; }
    /// The number that the scene has for one of bodies().
    [[nodiscard]] std::uint32_t id(std::size_t index) const noexcept { return ids_[index]; }

    /// Each level once, however often it is placed.
    [[nodiscard]] std::vector<Level> levels() const {
        std::vector<Level> distinct;
        std::set<const Word*> seen;
        for (const Body& body : bodies_) {
            const Level* const level = std::get_if<Level>(&body.shape);
            if (level != nullptr && seen.insert(level->data(Trusted{})).second) distinct.push_back(*level);
        }
        return distinct;
    }

    /// The first level whose own coordinates are the world's, or an empty one.
    [[nodiscard]] Level ground() const noexcept {
        for (const Body& body : bodies_) {
            const Level* const level = std::get_if<Level>(&body.shape);
            if (level != nullptr && !BodySpace::of(body).moved) return *level;
        }
        return {};
    }

    [[nodiscard]] BoundingBox bounds() const noexcept {
        BoundingBox all = bodies_.empty() ? BoundingBox{} : empty_box;
        for (const Body& body : bodies_) {
            const BoxCore box = box_of_body(body);
            all = including(including(all, round_down(box.low)), round_up(box.high));
        }
        return all;
    }

    /// Options for the scene, as options for bodies(). They refer to the originals.
    template <OneOf<LevelOptions, LevelRayOptions> Options>
    [[nodiscard]] Options renumbered(const Options& options) const noexcept {
        Options own = options;
        own.skip_body = no_index;
        own.filter = Filter::where([&](const Part& part) {
            const Part known{part.triangle, ids_[part.body], part.surface};
            return known.body != options.skip_body && options.filter.passes(known);
        });
        return own;
    }

    void own_levels() {
        std::map<const Word*, Level> copies;
        for (const Level level : levels())
            copies[level.data(Trusted{})] = *levels_.emplace_back(std::make_shared<const LevelStorage>(level));
        for (Body& body : bodies_) {
            if (Level* const level = std::get_if<Level>(&body.shape)) *level = copies[level->data(Trusted{})];
        }
    }

private:
    struct Hull {
        std::vector<Vector3> vertices;
        std::vector<Plane> planes;
    };

    /// A shape of the user's own is known only by these. Their directions are 15 degrees apart.
    template <ConvexShape S>
    static std::vector<Vector3> support_points(const S& shape) {
        constexpr int half_turn = 12;
        const auto angle = [](int steps) { return sine_cosine(static_cast<float>(steps) * (math::pi / half_turn)); };
        std::vector<Vector3> points;
        for (int down = 0; down <= half_turn; ++down) {
            for (int round = 0; round < 2 * half_turn; ++round) {
                const SineCosine tilt = angle(down), turn = angle(round);
                const Double3 direction{mul(tilt.sine, turn.cosine), tilt.cosine, mul(tilt.sine, turn.sine)};
                const Vector3 point = support(shape, narrow(direction));
                if (is_finite(point) && !has_item(points, point)) points.push_back(point);
            }
        }
        if (points.empty()) points.push_back(center(bounding_box(shape)));
        return points;
    }

    /// Hulls with the same corners share one copy.
    ConvexHull copy_of(std::span<const Vector3> vertices, std::span<const Plane> planes) {
        std::shared_ptr<const Hull>& hull =
            hulls_[{reinterpret_cast<const char*>(vertices.data()), vertices.size_bytes()}];
        if (!hull)
            hull =
                std::make_shared<const Hull>(Hull{{vertices.begin(), vertices.end()}, {planes.begin(), planes.end()}});
        BoundingBox box = empty_box;
        for (const Vector3& vertex : vertices) box = including(box, vertex);
        return {hull->vertices.data(), hull->vertices.size(), hull->planes.data(), hull->planes.size(), box};
    }

    bool is_lone_level_ = false;
    std::vector<Body> bodies_;
    std::vector<std::uint32_t> ids_;
    // Shared, so that the bodies of a copy of the page stay valid.
    std::map<std::string, std::shared_ptr<const Hull>> hulls_;
    std::vector<std::shared_ptr<const LevelStorage>> levels_;
};

}  // namespace kiln::detail
