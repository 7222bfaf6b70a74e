// `import kiln;` has what kiln.hpp has, and the mechanics and their rules. .ci/module_exports.py writes the lists.
//
// To export the headers whole would need no lists. But Clang 19 would then refuse a file that also includes a level.

module;

#include <kiln/kiln.hpp>
#include <kiln/play/mechanics.hpp>
#include <kiln/play/rules/rules.hpp>

export module kiln;

export namespace kiln {
using kiln::BasicBody, kiln::BasicRouteWorkspace, kiln::BasicWorld, kiln::Body, kiln::Bookmark, kiln::BoundingBox,
    kiln::BoundingFrustum, kiln::BoundingSphere, kiln::Budget, kiln::Byte, kiln::ByteOrder, kiln::ByteRange,
    kiln::CameraBoom, kiln::CameraState, kiln::Capsule, kiln::Character, kiln::CharacterInput, kiln::CharacterResult,
    kiln::CharacterState, kiln::ClipDepth, kiln::ClipSpace, kiln::ClosestPoints, kiln::Color, kiln::Contact,
    kiln::Containment, kiln::Convex, kiln::ConvexHull, kiln::ConvexShape, kiln::Crossing, kiln::Curve,
    kiln::CurveContinuity, kiln::CurveKey, kiln::CurveLoop, kiln::CurveTable, kiln::CurveTangent, kiln::Cylinder,
    kiln::Decomposition, kiln::EditorSpace, kiln::Ending, kiln::Error, kiln::ErrorCode, kiln::ExploreOptions,
    kiln::Facts, kiln::Fault, kiln::FaultKind, kiln::Filter, kiln::Found, kiln::GameRules, kiln::Gate, kiln::HasXy,
    kiln::HasXyz, kiln::HasXyzw, kiln::HeightField, kiln::HeightFieldOptions, kiln::HeightMap, kiln::HitOn,
    kiln::HullStorage, kiln::ImportColliders, kiln::ImportOptions, kiln::IndexRange, kiln::InlineText,
    kiln::InplaceVector, kiln::Launcher, kiln::Level, kiln::LevelContact, kiln::LevelEntities, kiln::LevelEntity,
    kiln::LevelHit, kiln::LevelLiquid, kiln::LevelOptions, kiln::LevelPoint, kiln::LevelPointOptions,
    kiln::LevelRayOptions, kiln::LevelStorage, kiln::LevelSweepHit, kiln::LevelVolume, kiln::Link, kiln::MapGame,
    kiln::Marker, kiln::MaterialCost, kiln::MaterialId, kiln::Matrix, kiln::MatrixOrder, kiln::Mechanics,
    kiln::MechanicsRef, kiln::Mesh, kiln::MeshMaker, kiln::MeshSource, kiln::MeshTriangle, kiln::MissReason, kiln::Move,
    kiln::MoveResult, kiln::MoverOptions, kiln::MoverState, kiln::Name, kiln::NamedColor, kiln::NodeVolume,
    kiln::Notice, kiln::ObjectId, kiln::OneOrMany, kiln::OrientedBox, kiln::Part, kiln::Placed, kiln::Plane,
    kiln::PlaneSide, kiln::Platform, kiln::Point, kiln::PointMaker, kiln::PointRange, kiln::Positioned,
    kiln::Projectile, kiln::ProjectileResult, kiln::ProjectileState, kiln::PropertyText, kiln::QuakeOptions,
    kiln::Quaternion, kiln::RandomBits, kiln::Ray, kiln::RayHit, kiln::RayOptions, kiln::ReachOptions, kiln::Rectangle,
    kiln::Replay, kiln::RigidTransform, kiln::Route, kiln::RouteField, kiln::RouteMap, kiln::RouteOptions,
    kiln::RouteOrField, kiln::RouteWorkspace, kiln::Scene, kiln::SealOptions, kiln::Segment, kiln::Shape,
    kiln::SideFile, kiln::SixteenFloats, kiln::SourceFormat, kiln::Stage, kiln::StartingPoint, kiln::Starts,
    kiln::SteerOptions, kiln::Stop, kiln::StridedPositions, kiln::Surface, kiln::SweepHit, kiln::Switch,
    kiln::Teleporter, kiln::Triangle, kiln::TriangleHit, kiln::TriangleSource, kiln::UpAxis, kiln::Vector2,
    kiln::Vector3, kiln::Vector4, kiln::Verdict, kiln::VertexElement, kiln::VertexFormat, kiln::VertexLayout,
    kiln::VertexMember, kiln::VertexPositionColor, kiln::VertexPositionColorTexture, kiln::VertexPositionNormalTexture,
    kiln::VertexPositionTexture, kiln::VertexUsage, kiln::Viewport, kiln::Volume, kiln::WalkMap, kiln::WalkMapStorage,
    kiln::Walkthrough, kiln::Waypoint, kiln::Witness, kiln::World, kiln::Zone, kiln::Zones, kiln::all_layers,
    kiln::always_finishes, kiln::area, kiln::bake, kiln::bake_hull, kiln::bake_table, kiln::barycentric,
    kiln::bodies_in, kiln::bounding_box, kiln::bounding_sphere, kiln::build_height_field, kiln::build_hull,
    kiln::build_level, kiln::can_finish, kiln::can_stand, kiln::can_walk, kiln::cannot_see, kiln::capsule_of,
    kiln::center, kiln::classify, kiln::closest_point, kiln::closest_points, kiln::component_max, kiln::component_min,
    kiln::concatenate, kiln::conjugate, kiln::contacts, kiln::containment, kiln::contains, kiln::content_hash,
    kiln::convert, kiln::corners, kiln::cross, kiln::crossings, kiln::cull, kiln::decompose, kiln::default_layers,
    kiln::determinant, kiln::distance, kiln::dot, kiln::dot_coordinate, kiln::dot_normal, kiln::evaluate, kiln::explore,
    kiln::face_normal, kiln::faults, kiln::find_color, kiln::find_route, kiln::fits, kiln::floor_holds,
    kiln::has_arrived, kiln::has_ground, kiln::has_hash, kiln::has_no_trap, kiln::hole_cell, kiln::inflate,
    kiln::intersection, kiln::intersects, kiln::inverse, kiln::is_blocked, kiln::is_closed, kiln::is_degenerate,
    kiln::is_finite, kiln::is_sealed, kiln::layout_matches, kiln::length, kiln::length_squared, kiln::lerp,
    kiln::line_of_sight, kiln::load_level, kiln::material_id, kiln::max_name_bytes, kiln::merge, kiln::move_and_slide,
    kiln::mover_skin, kiln::named_colors, kiln::never_reaches, kiln::next_waypoint, kiln::no_index, kiln::normalize,
    kiln::object_id, kiln::occluded, kiln::offset, kiln::open_edges, kiln::operator*, kiln::operator*=, kiln::operator+,
    kiln::operator+=, kiln::operator-, kiln::operator-=, kiln::operator/, kiln::operator/=, kiln::orientation,
    kiln::parse_curve, kiln::parse_gltf, kiln::parse_map, kiln::parse_obj, kiln::parse_pgm, kiln::parse_raw16,
    kiln::penetration, kiln::pick_ray, kiln::point_at, kiln::point_before, kiln::premultiply, kiln::project,
    kiln::property_rules, kiln::quake_rules, kiln::random_place, kiln::raycast, kiln::raycast_all, kiln::reaches,
    kiln::reflect, kiln::replay, kiln::require, kiln::ricochet, kiln::rotate, kiln::routes_to, kiln::save_level,
    kiln::sees, kiln::side_file_names, kiln::signed_distance, kiln::size_of, kiln::slerp,
    kiln::smallest_bounding_sphere, kiln::stays_inside, kiln::steer, kiln::step_camera, kiln::step_character,
    kiln::step_projectile, kiln::stored_version, kiln::strided_positions, kiln::support, kiln::sweep, kiln::to_matrix,
    kiln::to_mesh, kiln::to_quaternion, kiln::to_vector2, kiln::to_vector3, kiln::to_vector4, kiln::transform,
    kiln::transform_normal, kiln::transpose, kiln::triangles_in, kiln::unproject, kiln::view_level,
    kiln::view_route_map, kiln::view_walk_map, kiln::walkthrough, kiln::why_missed, kiln::within_budget;
}

export namespace kiln::colors {
using kiln::colors::alice_blue, kiln::colors::antique_white, kiln::colors::aqua, kiln::colors::aquamarine,
    kiln::colors::azure, kiln::colors::beige, kiln::colors::bisque, kiln::colors::black, kiln::colors::blanched_almond,
    kiln::colors::blue, kiln::colors::blue_violet, kiln::colors::brown, kiln::colors::burly_wood,
    kiln::colors::cadet_blue, kiln::colors::chartreuse, kiln::colors::chocolate, kiln::colors::coral,
    kiln::colors::cornflower_blue, kiln::colors::cornsilk, kiln::colors::crimson, kiln::colors::cyan,
    kiln::colors::dark_blue, kiln::colors::dark_cyan, kiln::colors::dark_goldenrod, kiln::colors::dark_gray,
    kiln::colors::dark_green, kiln::colors::dark_khaki, kiln::colors::dark_magenta, kiln::colors::dark_olive_green,
    kiln::colors::dark_orange, kiln::colors::dark_orchid, kiln::colors::dark_red, kiln::colors::dark_salmon,
    kiln::colors::dark_sea_green, kiln::colors::dark_slate_blue, kiln::colors::dark_slate_gray,
    kiln::colors::dark_turquoise, kiln::colors::dark_violet, kiln::colors::deep_pink, kiln::colors::deep_sky_blue,
    kiln::colors::dim_gray, kiln::colors::dodger_blue, kiln::colors::firebrick, kiln::colors::floral_white,
    kiln::colors::forest_green, kiln::colors::fuchsia, kiln::colors::gainsboro, kiln::colors::ghost_white,
    kiln::colors::gold, kiln::colors::goldenrod, kiln::colors::gray, kiln::colors::green, kiln::colors::green_yellow,
    kiln::colors::honeydew, kiln::colors::hot_pink, kiln::colors::indian_red, kiln::colors::indigo, kiln::colors::ivory,
    kiln::colors::khaki, kiln::colors::lavender, kiln::colors::lavender_blush, kiln::colors::lawn_green,
    kiln::colors::lemon_chiffon, kiln::colors::light_blue, kiln::colors::light_coral, kiln::colors::light_cyan,
    kiln::colors::light_goldenrod_yellow, kiln::colors::light_gray, kiln::colors::light_green, kiln::colors::light_pink,
    kiln::colors::light_salmon, kiln::colors::light_sea_green, kiln::colors::light_sky_blue,
    kiln::colors::light_slate_gray, kiln::colors::light_steel_blue, kiln::colors::light_yellow, kiln::colors::lime,
    kiln::colors::lime_green, kiln::colors::linen, kiln::colors::magenta, kiln::colors::maroon,
    kiln::colors::medium_aquamarine, kiln::colors::medium_blue, kiln::colors::medium_orchid,
    kiln::colors::medium_purple, kiln::colors::medium_sea_green, kiln::colors::medium_slate_blue,
    kiln::colors::medium_spring_green, kiln::colors::medium_turquoise, kiln::colors::medium_violet_red,
    kiln::colors::midnight_blue, kiln::colors::mint_cream, kiln::colors::misty_rose, kiln::colors::moccasin,
    kiln::colors::navajo_white, kiln::colors::navy, kiln::colors::old_lace, kiln::colors::olive,
    kiln::colors::olive_drab, kiln::colors::orange, kiln::colors::orange_red, kiln::colors::orchid,
    kiln::colors::pale_goldenrod, kiln::colors::pale_green, kiln::colors::pale_turquoise, kiln::colors::pale_violet_red,
    kiln::colors::papaya_whip, kiln::colors::peach_puff, kiln::colors::peru, kiln::colors::pink, kiln::colors::plum,
    kiln::colors::powder_blue, kiln::colors::purple, kiln::colors::red, kiln::colors::rosy_brown,
    kiln::colors::royal_blue, kiln::colors::saddle_brown, kiln::colors::salmon, kiln::colors::sandy_brown,
    kiln::colors::sea_green, kiln::colors::sea_shell, kiln::colors::sienna, kiln::colors::silver,
    kiln::colors::sky_blue, kiln::colors::slate_blue, kiln::colors::slate_gray, kiln::colors::snow,
    kiln::colors::spring_green, kiln::colors::steel_blue, kiln::colors::tan, kiln::colors::teal, kiln::colors::thistle,
    kiln::colors::tomato, kiln::colors::transparent, kiln::colors::turquoise, kiln::colors::violet, kiln::colors::wheat,
    kiln::colors::white, kiln::colors::white_smoke, kiln::colors::yellow, kiln::colors::yellow_green;
}

export namespace kiln::limits {
using kiln::limits::brush_faces, kiln::limits::brushes, kiln::limits::compiler_samples,
    kiln::limits::compiler_triangles, kiln::limits::coordinate, kiln::limits::drawn_nodes, kiln::limits::entity_keys,
    kiln::limits::field_side, kiln::limits::file_bytes, kiln::limits::nesting, kiln::limits::notices,
    kiln::limits::patch_steps, kiln::limits::polygon_corners, kiln::limits::property_bytes, kiln::limits::triangles;
}

export namespace kiln::math {
using kiln::math::abs, kiln::math::acos, kiln::math::atan2, kiln::math::clamp, kiln::math::cos, kiln::math::infinity,
    kiln::math::is_finite, kiln::math::largest, kiln::math::lerp, kiln::math::next_down, kiln::math::next_up,
    kiln::math::pi, kiln::math::sin, kiln::math::sqrt, kiln::math::tan, kiln::math::to_degrees, kiln::math::to_radians;
}
