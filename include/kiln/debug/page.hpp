#pragma once

#include <kiln/debug/page_source.hpp>
#include <kiln/debug/print.hpp>
#include <kiln/debug/wireframe.hpp>

#include <bit>
#include <cstddef>
#include <map>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {
namespace detail {

/// Escapes everything that could end a JSON string, or the script element round it.
inline std::string json_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || letter == '"' || letter == '\\' || letter == '<' || letter == '>' || letter == '&') {
            quoted += {'\\', 'u', '0', '0', hex_digits[byte / 16], hex_digits[byte % 16]};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

inline std::string json_number(float value) {
    std::ostringstream out;
    print(out, math::is_finite(value) ? value : 0);
    return out.str();
}

inline std::string json_array(const Vector3& v) {
    return '[' + json_number(v.x) + ',' + json_number(v.y) + ',' + json_number(v.z) + ']';
}

/// A point is twelve bytes, and so exactly sixteen digits.
inline std::string base64(std::span<const Vector3> points) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (const Vector3& point : points) {
        const auto byte = [&](int i) { return (std::bit_cast<std::uint32_t>(point[i / 4]) >> (8 * (i % 4))) & 255; };
        for (int i = 0; i < 12; i += 3) {
            const std::uint32_t bits = (byte(i) << 16) | (byte(i + 1) << 8) | byte(i + 2);
            text += {digits[bits >> 18], digits[(bits >> 12) & 63], digits[(bits >> 6) & 63], digits[bits & 63]};
        }
    }
    return text;
}

}  // namespace detail

/// One self-contained HTML page that shows a level in 3D, with whatever is added to it. Print it to a stream.
class DebugPage {
public:
    /// The level must outlive the page.
    explicit DebugPage(Level level, std::string_view title = "level") : level_(level), title_(title) {}

    /// Draws a ray as far as its hit, and the normal there.
    DebugPage& add_ray(const Ray& ray, const LevelRayOptions& options = {}) {
        const std::optional<LevelHit> hit = raycast(ray, level_, options);
        const float reach = detail::lesser(4 * radius(), options.max_t * length(ray.direction));
        detail::add_wires(rays_, Segment{ray.origin, hit ? hit->point : ray.origin + normalize(ray.direction) * reach});
        if (hit) detail::add_wires(rays_, Segment{hit->point, hit->point + hit->normal * (radius() / 40)});
        return *this;
    }

    /// Draws a shape.
    template <Convex S>
    DebugPage& add_shape(const S& shape) {
        detail::add_wires(shapes_, shape);
        return *this;
    }

    /// Draws a shape where its sweep starts and where it stops.
    template <Convex S>
    DebugPage& add_sweep(const S& shape, Vector3 motion, const LevelOptions& options = {}) {
        const std::optional<LevelSweepHit> hit = sweep(shape, motion, level_, options);
        const Vector3 moved = hit ? motion * hit->t : motion;
        const Vector3 middle = center(bounding_box(shape));
        detail::add_wires(sweeps_, shape);
        detail::add_wires(sweeps_, transform(shape, RigidTransform{moved}));
        detail::add_wires(sweeps_, Segment{middle, middle + moved});
        return *this;
    }

    /// Draws a line through some points.
    DebugPage& add_path(std::span<const Vector3> points) {
        for (std::size_t i = 1; i < points.size(); ++i) detail::add_wires(paths_, Segment{points[i - 1], points[i]});
        return *this;
    }

    /// Lists a failed guard, and marks its place. One that passed adds nothing.
    DebugPage& add_verdict(const Verdict& verdict) {
        if (verdict) return *this;
        faults_.push_back(verdict);
        if (!verdict.has_place) return *this;
        for (const float size : {0.02f, 0.035f, 0.05f})
            detail::add_wires(marks_, BoundingSphere{verdict.place, radius() * size});
        detail::add_wires(marks_, Segment{verdict.place, verdict.place + Vector3{0, radius() / 3, 0}});
        return *this;
    }

    /// Writes the whole page.
    friend std::ostream& operator<<(std::ostream& out, const DebugPage& page) {
        out << detail::page_head;
        page.write_data(out);
        return out << detail::page_tail;
    }

private:
    [[nodiscard]] float radius() const { return detail::greater(bounding_sphere(level_.bounds()).radius, 0x1p-40f); }

    static void write_layer(std::ostream& out, const char*& separator, std::string_view name, Color color,
                            std::span<const Vector3> points) {
        if (points.empty()) return;
        out << std::exchange(separator, ",") << R"({"name":)" << detail::json_string(name) << R"(,"color":[)"
            << int{color.r} << ',' << int{color.g} << ',' << int{color.b} << R"(],"points":")" << detail::base64(points)
            << "\"}";
    }

    /// One layer for each material, or for each object where a triangle has no material.
    void write_surfaces(std::ostream& out) const {
        constexpr Color palette[] = {
            colors::tan,   colors::light_steel_blue, colors::dark_sea_green, colors::rosy_brown,
            colors::khaki, colors::cadet_blue,       colors::thistle,        colors::silver};
        std::map<std::pair<MaterialId, ObjectId>, std::vector<Vector3>> layers;
        for (std::size_t i = 0; i < level_.triangle_count(); ++i) {
            const auto [material, object] = level_.surface(i);
            const auto [a, b, c] = level_.triangle(i);
            std::vector<Vector3>& points =
                layers[{material, material == MaterialId::unnamed ? object : ObjectId::unnamed}];
            points.insert(points.end(), {a, b, c});
        }
        const char* separator = "";
        for (std::size_t index = 0; const auto& [ids, points] : layers) {
            const Name name = ids.first == MaterialId::unnamed ? level_.name(ids.second) : level_.name(ids.first);
            write_layer(out, separator, name.size == 0 ? "(unnamed)" : name.view(),
                        palette[index++ % std::size(palette)], points);
        }
    }

    void write_data(std::ostream& out) const {
        detail::Wires open;
        detail::Wires markers;
        std::vector<detail::Wires> tree;
        for (const Segment& edge : open_edges(level_)) detail::add_wires(open, edge);
        for (std::size_t i = 0; i < level_.marker_count(); ++i) detail::add_wires(markers, level_.marker_at(i).box());
        detail::add_tree_wires(tree, level_);

        out << R"({"title":)" << detail::json_string(title_) << R"(,"summary":")"
            << std::to_string(level_.triangle_count()) << " triangles, " << std::to_string(level_.size_bytes())
            << " bytes, " << std::to_string(open.size() / 2) << R"( open edges","center":)"
            << detail::json_array(center(level_.bounds())) << R"(,"radius":)" << detail::json_number(radius())
            << R"(,"surfaces":[)";
        write_surfaces(out);
        out << R"(],"lines":[)";
        const char* separator = "";
        write_layer(out, separator, "open edges", colors::orange, open);
        write_layer(out, separator, "markers", colors::magenta, markers);
        write_layer(out, separator, "shapes", colors::white, shapes_);
        write_layer(out, separator, "rays", colors::yellow, rays_);
        write_layer(out, separator, "sweeps", colors::cyan, sweeps_);
        write_layer(out, separator, "paths", colors::lime, paths_);
        write_layer(out, separator, "failed guards", colors::red, marks_);
        out << R"(],"tree":[)";
        separator = "";
        for (const detail::Wires& boxes : tree) write_layer(out, separator, "", colors::blue, boxes);
        out << R"(],"faults":[)";
        separator = "";
        for (const Verdict& fault : faults_) {
            out << std::exchange(separator, ",") << R"({"text":)" << detail::json_string(fault.text().view())
                << R"(,"place":)" << (fault.has_place ? detail::json_array(fault.place) : "null") << '}';
        }
        out << "]}";
    }

    Level level_;
    std::string title_;
    detail::Wires rays_, shapes_, sweeps_, paths_, marks_;
    std::vector<Verdict> faults_;
};

}  // namespace kiln
