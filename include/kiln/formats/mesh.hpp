#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/formats/mesh_annex.hpp>
#include <kiln/formats/mesh_placer.hpp>
#include <kiln/shapes/triangle.hpp>
#include <kiln/values/positions.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <expected>
#include <span>
#include <string_view>

namespace kiln {
namespace detail {
struct MeshAccess;
}  // namespace detail

/// A triangle of a Mesh.
struct MeshTriangle {
    std::uint32_t a = 0;        ///< The index of the first corner.
    std::uint32_t b = 0;        ///< The index of the second.
    std::uint32_t c = 0;        ///< The index of the third.
    std::uint32_t surface = 0;  ///< The index that Mesh::surface() takes.

    /// Compares the members.
    friend constexpr bool operator==(const MeshTriangle&, const MeshTriangle&) noexcept = default;
};

/// A range of vertex indices.
template <class T>
concept IndexRange =
    requires(const T& indices) { requires std::integral<std::remove_cvref_t<decltype(*std::ranges::begin(indices))>>; };

/// A Level, or what converts to one.
template <class T>
concept MeshSource = requires(const T& source) { to_mesh(source); };

/// Triangles with their surfaces, and markers: what a level is built from. build_level() checks what was added.
class Mesh {
public:
    /// From points or vertices, and three indices for each triangle.
    template <PointRange Points, IndexRange Indices>
    [[nodiscard]] static constexpr std::expected<Mesh, Error> from_indexed(Points&& points, const Indices& indices) {
        Mesh mesh;
        for (const auto& vertex : points) mesh.add_vertex(to_vector3(vertex));
        std::uint32_t corner[3]{};
        std::size_t count = 0;
        for (const auto index : indices) {
            if (static_cast<std::uint64_t>(index) >= mesh.vertices_.size()) {
                return detail::fail(ErrorCode::vertex_index_out_of_range, 0, (Name("triangle ") << count / 3).view());
            }
            corner[count % 3] = static_cast<std::uint32_t>(index);
            if (++count % 3 == 0) mesh.add_triangle(corner[0], corner[1], corner[2]);
        }
        if (count % 3 != 0) return detail::fail(ErrorCode::too_few_corners, 0, (Name("triangle ") << count / 3).view());
        return mesh;
    }

    /// From points or vertices, three for each triangle.
    template <PointRange Points>
    [[nodiscard]] static constexpr std::expected<Mesh, Error> from_triangles(Points&& points) {
        detail::Array<std::size_t> indices(detail::count_of(points), 0);
        for (std::size_t i = 0; i < indices.size(); ++i) indices[i] = i;
        return from_indexed(points, indices);
    }

    /// Names the material of the triangles added from now on.
    constexpr void set_material(std::string_view name) { rename(material_, name); }

    /// Names the object of the triangles added from now on.
    constexpr void set_object(std::string_view name) {
        if (rename(object_, name)) start_object({});
    }

    /// Starts an object that has a placement, even if the one before had the same name.
    constexpr void add_object(const Marker& placed) {
        rename(object_, placed.name.view());
        start_object({.position = placed.position, .rotation = placed.rotation, .scale = placed.scale});
    }

    /// Makes room for this many vertices and triangles in all.
    constexpr void reserve(std::size_t vertex_count, std::size_t triangle_count) {
        vertices_.reserve(vertex_count);
        triangles_.reserve(triangle_count);
    }

    /// Adds a vertex, and returns its index.
    constexpr std::uint32_t add_vertex(Vector3 position) {
        vertices_.push_back(position);
        return static_cast<std::uint32_t>(vertices_.size() - 1);
    }

    /// Adds a triangle by vertex indices, counter-clockwise as seen from its front.
    constexpr void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        if (surface_ == unresolved)
            surface_ = surfaces_.find_or_add(detail::view_of(material_), detail::view_of(object_));
        triangles_.push_back({a, b, c, surface_});
    }

    /// Adds a triangle and its vertices.
    constexpr void add_triangle(const Triangle& corners) {
        const std::uint32_t first = add_vertices(kiln::corners(corners));
        add_triangle(first, first + 1, first + 2);
    }

    /// Adds the triangles a, b, c and a, c, d.
    constexpr void add_quad(Vector3 a, Vector3 b, Vector3 c, Vector3 d) {
        const std::uint32_t first = add_vertices(std::array{a, b, c, d});
        add_triangle(first, first + 1, first + 2);
        add_triangle(first, first + 2, first + 3);
    }

    /// Adds twelve triangles that face outward.
    constexpr void add_box(const BoundingBox& box) { add_hexahedron(corners(box)); }

    /// Adds twelve triangles that face outward.
    template <std::same_as<OrientedBox> Box>
    constexpr void add_box(const Box& box) {
        add_hexahedron(corners(box));
    }

    /// Adds a marker.
    template <detail::Lazy = {}>
    constexpr void add_marker(const Marker& marker) {
        markers_.push_back(marker);
        annex_.markers.push_back({.line = annex_.line});
        marker_is_latest_ = true;
    }

    /// Gives a property to the latest marker or object. One that is too long is left out, with a notice at `line`.
    template <detail::Lazy = {}>
    constexpr void add_property(std::string_view name, std::string_view text, std::uint32_t line = 0) {
        if (name.size() > max_name_bytes || text.size() > limits::property_bytes)
            return add_notice(Error(ErrorCode::property_too_long, line, name));
        for (const std::string_view part : {name, text}) {
            extend(latest().texts, annex_.text_ends.size());
            annex_.add_text(part);
        }
    }

    /// Gives the latest marker or object a volume: the convex hull of the points, if there are any.
    constexpr void add_volume(std::span<const Vector3> points) { add_hull(points); }

    /// Adds a copy of a mesh, which may be this one, where an affine matrix takes it. Names, markers, properties and
    /// volumes come along, and a mirrored face keeps its front. Afterwards, the material and the object that were set
    /// go on, and that object is the latest.
    template <detail::Lazy L = {}>
    constexpr void append(const Mesh& piece, const Matrix& matrix = Matrix::identity()) {
        if (&piece == this) return append<L>(Mesh(piece), matrix);
        const detail::MeshPlacer<L> placer(matrix), in_place;
        // An object's properties must be at the end of the lists to gain more, so they are put there again.
        detail::MeshAnnex aside;
        const detail::MeshEntity current =
            in_place.copy(annex_.objects.empty() ? detail::MeshEntity{} : annex_.objects.back(), annex_, aside);
        if (!annex_.runs.empty()) set_source({});
        placer.copy_all(piece.annex_, annex_, static_cast<std::uint32_t>(triangles_.size()));
        for (const Marker& marker : piece.markers_) placer.place(markers_.push_back(marker));
        append_triangles(piece, placer.mirrors());
        for (const Vector3& vertex : piece.vertices_) vertices_.push_back(placer.point(vertex));
        if (!annex_.objects.empty()) start_object(in_place.copy(current, aside, annex_));
        marker_is_latest_ = false;
    }

    /// The same for a level.
    template <MeshSource Source>
    constexpr void append(const Source& level, const Matrix& matrix = Matrix::identity()) {
        append(to_mesh(level), matrix);
    }

    /// Adds a notice, or counts it if there is one with the same code and detail.
    template <detail::Lazy = {}>
    constexpr void add_notice(const Error& cause) {
        for (Notice& known : annex_.notices) {
            const bool is_same = known.cause.code() == cause.code() && known.cause.detail() == cause.detail();
            if (!is_same && known.cause.code() != ErrorCode::more_notices) continue;
            ++known.count;
            return;
        }
        annex_.notices.push_back(annex_.notices.size() + 1 < limits::notices ? Notice{cause} : Notice{});
    }

    /// The vertices, in the order in which they were added.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const Vector3> vertices() const noexcept KILN_LIFETIME_BOUND {
        return detail::span_of<L>(vertices_.data(), vertices_.size());
    }
    /// The triangles, in the order in which they were added.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const MeshTriangle> triangles() const noexcept KILN_LIFETIME_BOUND {
        return detail::span_of<L>(triangles_.data(), triangles_.size());
    }
    /// The markers, in the order in which they were added.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const Marker> markers() const noexcept KILN_LIFETIME_BOUND {
        return detail::span_of<L>(markers_.data(), markers_.size());
    }
    /// What the reader left out or could not match, in the order in which it was met.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const Notice> notices() const noexcept KILN_LIFETIME_BOUND {
        return detail::span_of<L>(annex_.notices.data(), annex_.notices.size());
    }

    /// The corners of the triangle at `index`.
    [[nodiscard]] constexpr Triangle triangle(std::size_t index) const noexcept {
        return {vertices_[triangles_[index].a], vertices_[triangles_[index].b], vertices_[triangles_[index].c]};
    }

    /// The number of different pairs of material and object.
    [[nodiscard]] constexpr std::size_t surface_count() const noexcept { return surfaces_.entries().size(); }
    /// The ids for a MeshTriangle's `surface`.
    [[nodiscard]] constexpr Surface surface(std::size_t index) const noexcept { return surfaces_.entries()[index].ids; }

    /// The material's name for a MeshTriangle's `surface`.
    [[nodiscard]] constexpr std::string_view material_name(std::size_t index) const noexcept KILN_LIFETIME_BOUND {
        return detail::view_of(surfaces_.entries()[index].material);
    }

    /// The object's name for a MeshTriangle's `surface`.
    [[nodiscard]] constexpr std::string_view object_name(std::size_t index) const noexcept KILN_LIFETIME_BOUND {
        return detail::view_of(surfaces_.entries()[index].object);
    }

private:
    friend detail::MeshAccess;

    static constexpr std::uint32_t unresolved = 0xffffffff;

    /// Returns whether the name is new.
    constexpr bool rename(detail::Chars& current, std::string_view name) {
        if (detail::view_of(current) == name) return false;
        current = detail::chars_of(name);
        surface_ = unresolved;
        return true;
    }

    constexpr void add_hull(detail::ArrayView<const Vector3> points) {
        if (points.empty()) return;
        extend(latest().volumes, annex_.volumes.size());
        annex_.volumes.push_back(annex_.add_corners(points));
    }

    constexpr void start_object(detail::MeshEntity object) {
        object.first_triangle = static_cast<std::uint32_t>(triangles_.size());
        object.line = annex_.line;
        annex_.start_object(object);
        marker_is_latest_ = false;
    }

    constexpr void set_source(const TriangleSource& source) {
        const detail::SourceRun run{static_cast<std::uint32_t>(triangles_.size()), source};
        if (!annex_.runs.empty() && annex_.runs.back().first_triangle == run.first_triangle) {
            annex_.runs.back() = run;
        } else {
            annex_.runs.push_back(run);
        }
        annex_.line = source.line;
    }

    /// The piece's vertices must be added next.
    template <detail::Lazy = {}>
    constexpr void append_triangles(const Mesh& piece, bool mirrors) {
        detail::Array<std::uint32_t> surfaces;
        for (std::size_t i = 0; i < piece.surface_count(); ++i)
            surfaces.push_back(surfaces_.find_or_add(piece.material_name(i), piece.object_name(i)));
        // A bad index stays one, whatever is added later.
        const auto index = [&](std::uint32_t own) {
            return own < piece.vertices_.size() ? own + static_cast<std::uint32_t>(vertices_.size()) : unresolved;
        };
        for (const auto& [a, b, c, kind] : piece.triangles_)
            triangles_.push_back({index(a), index(mirrors ? c : b), index(mirrors ? b : c), surfaces[kind]});
    }

    constexpr detail::MeshEntity& latest() {
        if (marker_is_latest_) return annex_.markers.back();
        if (annex_.objects.empty()) annex_.objects.push_back({});
        return annex_.objects.back();
    }

    static constexpr void extend(detail::Stretch& stretch, std::size_t next) noexcept {
        if (stretch.count++ == 0) stretch.first = static_cast<std::uint32_t>(next);
    }

    constexpr std::uint32_t add_vertices(detail::ArrayView<const Vector3> positions) {
        for (const Vector3& position : positions) vertices_.push_back(position);
        return static_cast<std::uint32_t>(vertices_.size() - positions.size());
    }

    constexpr void add_hexahedron(const std::array<Vector3, 8>& positions) {
        constexpr std::uint32_t faces[6][4] = {{0, 3, 2, 1}, {4, 5, 6, 7}, {0, 1, 5, 4},
                                               {3, 7, 6, 2}, {0, 4, 7, 3}, {1, 2, 6, 5}};
        const std::uint32_t first = add_vertices(positions);
        for (const auto& face : faces) {
            add_triangle(first + face[0], first + face[1], first + face[2]);
            add_triangle(first + face[0], first + face[2], first + face[3]);
        }
    }

    detail::Array<Vector3> vertices_;
    detail::Array<MeshTriangle> triangles_;
    detail::Array<Marker> markers_;
    detail::SurfaceTable surfaces_;
    detail::Chars material_, object_;
    std::uint32_t surface_ = unresolved;
    detail::MeshAnnex annex_;
    bool marker_is_latest_ = false;
};

namespace detail {

/// What the readers and the builder need of a Mesh, and its users do not.
struct MeshAccess {
    static constexpr const MeshAnnex& annex(const Mesh& mesh) noexcept { return mesh.annex_; }
    static constexpr MeshAnnex& annex(Mesh& mesh) noexcept { return mesh.annex_; }
    static constexpr const Array<Vector3>& vertices(const Mesh& mesh) noexcept { return mesh.vertices_; }
    static constexpr const Array<MeshTriangle>& triangles(const Mesh& mesh) noexcept { return mesh.triangles_; }
    static constexpr const Array<Marker>& markers(const Mesh& mesh) noexcept { return mesh.markers_; }
    static constexpr ArrayView<Vector3> vertices(Mesh& mesh) noexcept { return mesh.vertices_; }
    static constexpr ArrayView<Marker> markers(Mesh& mesh) noexcept { return mesh.markers_; }

    static constexpr void add_volume(Mesh& mesh, ArrayView<const Vector3> points) { mesh.add_hull(points); }

    /// Says where the triangles, markers and objects that are added from now on come from.
    static constexpr void set_source(Mesh& mesh, const TriangleSource& source) { mesh.set_source(source); }
};

/// Adds a triangle unless two of its corners are at one place. A closed surface stays closed without it.
constexpr void add_unless_collapsed(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const Vector3* const at = MeshAccess::vertices(mesh).data();
    if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a]) mesh.add_triangle(a, b, c);
}

}  // namespace detail
}  // namespace kiln
