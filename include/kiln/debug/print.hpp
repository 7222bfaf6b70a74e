#pragma once

#include <kiln/kiln.hpp>

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <version>
#ifdef __cpp_lib_format
#include <format>
#endif

// Each type is described once, as a name and its parts, and prints as `Name{part, part}`. Floats read back exactly.

namespace kiln::detail {

/// Gives a function that shows the name and the parts to a visitor. A tuple for each type would double the time that
/// this header takes to compile.
template <std::copy_constructible... Parts>
constexpr auto parts(std::string_view name, const Parts&... all) {
    return [name, all...](const auto& visit) { visit(name, all...); };
}

inline auto describe(const Vector2& v) { return parts("", v.x, v.y); }
inline auto describe(const Vector3& v) { return parts("", v.x, v.y, v.z); }
inline auto describe(const Vector4& v) { return parts("", v.x, v.y, v.z, v.w); }
inline auto describe(const Quaternion& q) { return parts("Quaternion", q.x, q.y, q.z, q.w); }
inline auto describe(const Matrix& m) { return parts("Matrix", m.row(0), m.row(1), m.row(2), m.row(3)); }
inline auto describe(const RigidTransform& t) { return parts("RigidTransform", t.translation, t.rotation); }
inline auto describe(const Decomposition& d) { return parts("Decomposition", d.scale, d.rotation, d.translation); }
inline auto describe(const Viewport& v) {
    return parts("Viewport", v.x, v.y, v.width, v.height, v.min_depth, v.max_depth);
}
inline auto describe(const Point& p) { return parts("Point", p.x, p.y); }
inline auto describe(const Rectangle& r) { return parts("Rectangle", r.x, r.y, r.width, r.height); }
inline auto describe(const Color& c) { return parts("Color", int{c.r}, int{c.g}, int{c.b}, int{c.a}); }
inline auto describe(const CurveKey& k) {
    return parts("CurveKey", k.position, k.value, k.tangent_in, k.tangent_out, k.continuity);
}
inline auto describe(const VertexElement& e) {
    return parts("VertexElement", e.offset, e.format, e.usage, int{e.usage_index});
}
inline auto describe(const VertexPositionColor& v) { return parts("Vertex", v.position, v.color); }
inline auto describe(const VertexPositionTexture& v) { return parts("Vertex", v.position, v.texture_coordinate); }
inline auto describe(const VertexPositionColorTexture& v) {
    return parts("Vertex", v.position, v.color, v.texture_coordinate);
}
inline auto describe(const VertexPositionNormalTexture& v) {
    return parts("Vertex", v.position, v.normal, v.texture_coordinate);
}
inline auto describe(const Ray& r) { return parts("Ray", r.origin, r.direction); }
inline auto describe(const Plane& p) { return parts("Plane", p.normal, p.d); }
inline auto describe(const BoundingBox& b) { return parts("BoundingBox", b.min, b.max); }
inline auto describe(const BoundingSphere& s) { return parts("BoundingSphere", s.center, s.radius); }
inline auto describe(const BoundingFrustum& f) { return parts("BoundingFrustum", f.planes()); }
inline auto describe(const Segment& s) { return parts("Segment", s.a, s.b); }
inline auto describe(const Triangle& t) { return parts("Triangle", t.a, t.b, t.c); }
inline auto describe(const Capsule& c) { return parts("Capsule", c.a, c.b, c.radius); }
inline auto describe(const Cylinder& c) { return parts("Cylinder", c.a, c.b, c.radius); }
inline auto describe(const OrientedBox& b) { return parts("OrientedBox", b.center, b.half_extents, b.rotation); }
inline auto describe(const ConvexHull& h) { return parts("ConvexHull", h.vertices()); }
inline auto describe(const HullStorage& h) { return describe(h.view()); }
inline auto describe(const RayHit& h) { return parts("RayHit", h.t, h.point, h.normal); }
inline auto describe(const TriangleHit& h) {
    return parts("TriangleHit", h.t, h.point, h.normal, h.u, h.v, h.front_face);
}
inline auto describe(const SweepHit& h) { return parts("SweepHit", h.t, h.point, h.normal, h.depth); }
inline auto describe(const ClosestPoints& c) { return parts("ClosestPoints", c.on_a, c.on_b, c.distance); }
inline auto describe(const Contact& c) { return parts("Contact", c.depth, c.point, c.normal); }
inline auto describe(const Surface& s) { return parts("Surface", s.material, s.object); }
inline auto describe(const Notice& n) { return parts("Notice", n.cause, n.count); }
inline auto describe(const Marker& m) { return parts("Marker", m.name, m.position, m.rotation, m.scale); }
inline auto describe(const MeshTriangle& t) { return parts("MeshTriangle", t.a, t.b, t.c, t.surface); }
inline auto describe(const Mesh& m) {
    return parts("Mesh", Name() << m.vertices().size() << " vertices", Name() << m.triangles().size() << " triangles");
}
inline auto describe(const Level& l) {
    return parts("Level", Name() << l.triangle_count() << " triangles", Name() << l.size_bytes() << " bytes",
                 l.bounds());
}
inline auto describe(const LevelStorage& l) { return describe(l.view()); }
inline auto describe(const Part& p) { return parts("Part", p.triangle, p.body, p.surface); }
inline auto describe(const LevelHit& h) { return parts("LevelHit", TriangleHit(h), Part(h)); }
inline auto describe(const LevelSweepHit& h) { return parts("LevelSweepHit", SweepHit(h), Part(h)); }
inline auto describe(const LevelContact& c) { return parts("LevelContact", Contact(c), Part(c)); }
inline auto describe(const LevelPoint& p) { return parts("LevelPoint", Part(p), p.point, p.distance); }
inline auto describe(const Crossing& c) { return parts("Crossing", Part(c), c.t, c.entered); }
inline auto describe(const MoverState& s) { return parts("MoverState", s.position, s.grounded); }
inline auto describe(const MoveResult& r) {
    return parts("MoveResult", r.state, r.motion, r.ground, r.wall, r.ceiling, r.stuck, r.pusher);
}
inline auto describe(const CharacterState& s) {
    return parts("CharacterState", s.position, s.velocity, s.grounded, s.crouched, s.walking, s.knockback,
                 s.platform_velocity, s.coyote_left, s.giving_way, s.jostled, s.swimming, s.climbing, s.let_go,
                 s.jump_held, s.climb_out, s.slide);
}
inline auto describe(const CharacterInput& i) { return parts("CharacterInput", i.walk, i.jump, i.crouch); }
inline auto describe(const CharacterResult& r) {
    return parts("CharacterResult", r.state, r.motion, r.ground, r.wall, r.ceiling, r.stuck, r.pusher);
}
inline auto describe(const Waypoint& w) { return parts("Waypoint", w.position, w.move); }
inline auto describe(const MoverOptions& o) {
    return parts("MoverOptions", o.up, o.step_height, o.max_slope, o.skip_body, o.layers);
}
inline auto describe(const Character& c) {
    return parts("Character", c.radius, c.height, c.speed, c.jump_speed, c.gravity, c.mover, c.crouch_height,
                 c.crouch_speed, c.acceleration, c.air_acceleration, c.coyote_time, c.braking, c.gives_way,
                 c.water_layers, c.ladder_layers, c.swim_speed, c.climb_speed, c.ledge_catch,
                 c.keeps_platform_velocity);
}

template <std::size_t Capacity>
    requires(Capacity > 0)
auto describe(const Curve<Capacity>& c) {
    return parts("Curve", c.pre_loop, c.post_loop, c.keys());
}

template <ConvexShape S>
auto describe(const Placed<S>& p) {
    return parts("Placed", bounding_box(p.shape), p.placement);
}

template <Volume V>
auto describe(const NodeVolume<V>& v) {
    return parts("NodeVolume", v.local(), v.world());
}

template <class E>
    requires std::is_enum_v<E>
std::string enumerator(E value, std::initializer_list<std::string_view> names) {
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? std::string(names.begin()[index]) : std::to_string(index);
}

inline std::string printable(std::string_view text) {
    std::ostringstream out;
    write_printable(out, text);
    return out.str();
}

inline std::string spell(Containment v) { return enumerator(v, {"disjoint", "partial", "full"}); }
inline std::string spell(PlaneSide v) { return enumerator(v, {"front", "back", "intersecting"}); }
inline std::string spell(MissReason v) {
    return enumerator(v, {"invalid_input", "degenerate", "parallel", "outside", "behind", "too_far", "back_face"});
}
inline std::string spell(CurveLoop v) {
    return enumerator(v, {"constant", "cycle", "cycle_offset", "oscillate", "linear"});
}
inline std::string spell(CurveContinuity v) { return enumerator(v, {"smooth", "step"}); }
inline std::string spell(CurveTangent v) { return enumerator(v, {"flat", "linear", "smooth"}); }
inline std::string spell(VertexFormat v) { return enumerator(v, {"single", "vector2", "vector3", "vector4", "color"}); }
inline std::string spell(VertexUsage v) {
    return enumerator(v, {"position", "color", "texture_coordinate", "normal", "binormal", "tangent", "blend_indices",
                          "blend_weight"});
}
inline std::string spell(Move v) {
    return enumerator(v, {"walk", "crouch", "jump", "drop", "link", "fly", "swim", "climb"});
}
inline std::string spell(MaterialId v) { return enumerator(v, {"unnamed"}); }
inline std::string spell(ObjectId v) { return enumerator(v, {"unnamed"}); }
inline std::string spell(ErrorCode v) { return std::string(Error(v).message()); }
/// A link that no witness takes is most likely misplaced. `source` is what to blame.
inline void note_unused_links(std::ostream& out, std::string_view source, WalkMap map) {
    for (const std::uint32_t link : map.unused_links())
        out << printable(source) << ": notice: link " << link
            << " is never used: no way was found to touch its start\n";
}

inline std::string spell(const Verdict& v) { return printable(v.text().view()); }

inline std::string spell(const Error& error) {
    std::string text = error.line() != 0 ? "line " + std::to_string(error.line()) + ": " : "";
    text += error.message();
    return error.detail().empty() ? text : text.append(": ").append(error.detail());
}

template <std::size_t Capacity>
    requires(Capacity > 0)
std::string spell(const InlineText<Capacity>& text) {
    return printable(text.view());
}

template <class T>
concept Described = requires(const T& value) { describe(value); };

template <class T>
concept Printable = Described<T> || requires(const T& value) { spell(value); };

template <std::destructible T>
void print(std::ostream& out, const T& value) {
    if constexpr (Described<T>) {
        describe(value)([&](std::string_view name, const auto&... part) {
            const char* separator = "";
            out << name << '{';
            ((out << std::exchange(separator, ", "), print(out, part)), ...);
            out << '}';
        });
    } else if constexpr (Printable<T>) {
        out << spell(value);
    } else if constexpr (std::same_as<T, bool>) {
        out << (value ? "true" : "false");
    } else if constexpr (std::is_arithmetic_v<T>) {
        std::array<char, 32> digits{};
        out << std::string_view(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    } else if constexpr (Contiguous<T>) {
        out << '{';
        for (const char* separator = ""; const auto& item : value) print(out << std::exchange(separator, ", "), item);
        out << '}';
    } else if (value) {
        print(out, *value);
    } else {
        out << "none";
    }
}

}  // namespace kiln::detail

namespace kiln {

/// Prints any of kiln's values, shapes, results and enumerators.
template <detail::Printable T>
std::ostream& operator<<(std::ostream& out, const T& value) {
    detail::print(out, value);
    return out;
}

/// The same text as a string.
template <detail::Printable T>
[[nodiscard]] std::string to_string(const T& value) {
    std::ostringstream out;
    detail::print(out, value);
    return out.str();
}

}  // namespace kiln

#ifdef __cpp_lib_format
/// Formats whatever kiln prints, with the options of a string.
template <kiln::detail::Printable T>
struct std::formatter<T, char> : std::formatter<std::string_view, char> {
    /// Writes the text.
    template <class Context>
        requires requires(Context& context) { context.out(); }
    typename Context::iterator format(const T& value, Context& context) const {
        return std::formatter<std::string_view, char>::format(kiln::to_string(value), context);
    }
};
#endif
