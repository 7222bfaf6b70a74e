#pragma once

#include <kiln/debug/page_bodies.hpp>
#include <kiln/debug/page_fault.hpp>
#include <kiln/debug/page_json.hpp>
#include <kiln/debug/page_scene.hpp>
#include <kiln/debug/page_source.hpp>
#include <kiln/debug/page_walk_map.hpp>
#include <kiln/debug/print.hpp>
#include <kiln/debug/wireframe.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace kiln::limits {

/// Triangles that a debug page holds. A level counts once however often it is placed, and a height field has none.
inline constexpr std::size_t page_triangles = 1'000'000;
/// Samples of height fields that a debug page holds, counted likewise.
inline constexpr std::size_t page_samples = 40'000'000;
/// Bodies that a debug page holds.
inline constexpr std::size_t page_bodies = 100'000;

}  // namespace kiln::limits

namespace kiln {

/// One self-contained HTML page that shows a scene in 3D, with whatever is added to it. Print it to a stream.
class DebugPage {
public:
    /// The level must outlive the page.
    explicit DebugPage(Level level, std::string_view title = "level") : scene_(level), title_(title) {}

    /// Shows the bodies of a span or a World as they are now. Their levels must outlive the page.
    template <Scene S>
        requires(!std::convertible_to<const S&, Level>)
    explicit DebugPage(const S& scene, std::string_view title = "scene") : scene_(scene), title_(title) {}

    /// For kiln's own use.
    DebugPage(detail::Trusted /*unused*/, detail::PageScene scene, std::string_view title)
        : scene_(std::move(scene)), title_(title) {}

    /// Why the scene cannot be drawn, if it is too large. The page then holds only that reason and the failed guards.
    [[nodiscard]] std::optional<Error> refusal() const {
        std::uint64_t triangles = 0, samples = 0;
        for (const Level level : scene_.levels()) {
            if (const std::optional<HeightField> field = level.height_field()) {
                samples += field->columns() * field->rows();
            } else {
                triangles += level.triangle_count();
            }
        }
        const auto over = [&](std::size_t most, std::string_view what, std::uint64_t count) {
            const Name reason = Name("a page draws up to ")
                                << most << what << ", and the " << (scene_.is_lone_level() ? "level" : "scene")
                                << " has " << count;
            return Error(ErrorCode::cannot_write, 0, reason.view());
        };
        if (triangles > limits::page_triangles) return over(limits::page_triangles, " triangles", triangles);
        if (samples > limits::page_samples) return over(limits::page_samples, " samples", samples);
        if (scene_.bodies().size() > limits::page_bodies)
            return over(limits::page_bodies, " bodies", scene_.bodies().size());
        return std::nullopt;
    }

    /// Draws a ray as far as its hit, and the normal there.
    DebugPage& add_ray(const Ray& ray, const LevelRayOptions& options = {}) {
        const float scene_width = 2 * bounding_sphere(scene_.bounds()).radius;
        if (const std::optional<LevelHit> hit = raycast(ray, scene_.bodies(), scene_.renumbered(options))) {
            const float normal_length = detail::lesser(scene_width / 16, length(hit->point - ray.origin) / 4);
            detail::add_wires(rays_, Segment{ray.origin, hit->point});
            detail::add_wires(normals_, Segment{hit->point, hit->point + hit->normal * normal_length});
        } else {
            const float reach = detail::lesser(2 * scene_width, options.max_t * length(ray.direction));
            detail::add_wires(rays_, Segment{ray.origin, ray.origin + normalize(ray.direction) * reach});
        }
        return *this;
    }

    /// Draws a shape.
    template <ConvexShape S>
    DebugPage& add_shape(const S& shape) {
        detail::add_wires(shapes_, shape);
        return *this;
    }

    /// Draws a shape where its sweep starts and where it stops.
    template <ConvexShape S>
    DebugPage& add_sweep(const S& shape, Vector3 motion, const LevelOptions& options = {}) {
        const std::optional<LevelSweepHit> hit = sweep(shape, motion, scene_.bodies(), scene_.renumbered(options));
        const Vector3 moved = hit ? motion * hit->t : motion;
        const Vector3 middle = center(bounding_box(shape));
        detail::add_wires(swept_shapes_, shape);
        detail::add_wires(swept_shapes_, transform(shape, RigidTransform{moved}));
        detail::add_wires(sweeps_, Segment{middle, middle + moved});
        return *this;
    }

    /// Draws a line through some points.
    DebugPage& add_path(std::span<const Vector3> points) {
        for (std::size_t i = 1; i < points.size(); ++i) detail::add_wires(paths_, Segment{points[i - 1], points[i]});
        return *this;
    }

    /// Paints the ground as reached, in doubt, not reached or a trap, and gives witnesses the paths that were flown.
    /// The map is copied. One with no places adds nothing.
    DebugPage& add_walk_map(WalkMap map) {
        if (map.place_count() > 0) walk_maps_.emplace_back(map.words().begin(), map.words().end());
        return *this;
    }

    /// Lists a failed guard, and marks its place and its witness. One that passed adds nothing. `source` goes before
    /// its text. The `way` of a Fault is drawn in place of the witness, which holds only the end of a long one.
    DebugPage& add_verdict(const Verdict& verdict, std::string_view source = {}, std::span<const Stage> way = {}) {
        if (!verdict) faults_.push_back({verdict, std::string(source), {way.begin(), way.end()}});
        return *this;
    }

    /// For kiln's own use.
    void add_story(detail::Trusted /*unused*/, std::string_view json) { stories_.add(json); }

    /// Writes the whole page.
    friend std::ostream& operator<<(std::ostream& out, const DebugPage& page) {
        for (const std::string_view piece : detail::page_head) out << piece;
        out << page.json();
        for (const std::string_view piece : detail::page_tail) out << piece;
        return out;
    }

private:
    [[nodiscard]] std::string summary() const {
        std::uint64_t triangles = 0, bytes = 0;
        for (const Body& body : scene_.bodies()) {
            if (const Level* const level = std::get_if<Level>(&body.shape)) triangles += level->triangle_count();
        }
        for (const Level level : scene_.levels()) bytes += level.size_bytes();
        const std::size_t count = scene_.bodies().size();
        const std::string bodies = std::to_string(count) + (count == 1 ? " body, " : " bodies, ");
        return (scene_.is_lone_level() ? "" : bodies) + std::to_string(triangles) + " triangles, " +
               std::to_string(bytes) + " bytes";
    }

    [[nodiscard]] std::string json() const {
        using namespace detail;
        const std::optional<Error> refused = refusal();
        const std::string lines = json_object({{"rays", json_points(rays_)},
                                               {"normals", json_points(normals_)},
                                               {"shapes", json_points(shapes_)},
                                               {"sweeps", json_points(sweeps_)},
                                               {"sweptShapes", json_points(swept_shapes_)},
                                               {"paths", json_points(paths_)}});
        std::vector<WalkMap> maps;
        JsonArray painted, faults;
        for (const std::vector<std::uint32_t>& words : walk_maps_) {
            maps.emplace_back(Trusted{}, words.data());
            if (!refused) painted.add(json_walk_map(maps.back()));
        }
        for (const PageFault& fault : faults_) faults.add(json_fault(fault, scene_.ground(), maps));
        return json_object({{"title", json_string(title_)},
                            {"summary", json_string(summary())},
                            {"refusal", refused ? json_string(refused->detail()) : "null"},
                            {"faults", faults.json()},
                            {"walkMaps", painted.json()},
                            {"stories", refused ? "[]" : stories_.json()},
                            {"lines", refused ? "{}" : lines},
                            {"scene", refused ? json_scene(PageScene(Level())) : json_scene(scene_)}});
    }

    detail::PageScene scene_;
    std::string title_;
    detail::Wires rays_, normals_, shapes_, sweeps_, swept_shapes_, paths_;
    std::vector<std::vector<std::uint32_t>> walk_maps_;
    std::vector<detail::PageFault> faults_;
    detail::JsonArray stories_;
};

}  // namespace kiln
