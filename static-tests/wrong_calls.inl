// Each line under a comment "error:" must give one short error, which holds the comment's pieces, in order.

// clang-format off
namespace kiln::test {

void wrong_calls(Vector3 point, Ray ray, BoundingSphere sphere, std::span<const Ray> rays, std::span<const Body> bodies,
                 std::span<LevelHit> hits, std::span<Part> parts, std::span<LevelContact> touches, const HullStorage& hull,
                 const std::expected<LevelStorage, Error>& built, const std::expected<BoundingFrustum, Error>& frustum) {
    // error: kiln: write raycast(ray, shape[, RayOptions]) | raycast(ray, scene[, LevelRayOptions]) | span of optional<LevelHit>
    (void)raycast(rooms, ray);
    (void)raycast(sphere, ray);
    (void)raycast(ray, rooms, RayOptions{});
    (void)raycast(ray, sphere, LevelRayOptions{});
    (void)raycast(ray, sphere, {.skip_body = 1});
    (void)raycast(rooms, {{0, 1, 0}, {1, 0, 0}});
    (void)raycast(rays, rooms, hits);

    // error: kiln: write raycast( | std::expected as *result
    (void)raycast(ray, built);

    // error: kiln: write raycast( | hull.view()
    (void)raycast(ray, hull);

    // error: kiln: write occluded(ray, scene[, LevelRayOptions]) | span of bool | intersects(ray, shape)
    (void)occluded(rooms, ray);
    (void)occluded(ray, sphere);
    (void)occluded(ray, rooms, LevelOptions{});
    (void)occluded(rays, rooms, hits);

    // error: kiln: write raycast_all(ray, scene, span of LevelHit
    (void)raycast_all(ray, rooms);
    (void)raycast_all(ray, rooms, parts);
    (void)raycast_all(rooms, ray, hits);

    // error: kiln: write why_missed(ray, triangle or plane
    (void)why_missed(ray, sphere);
    (void)why_missed(Triangle{}, ray);

    // error: kiln: write sweep(convex shape, motion, shape) | scene[, LevelOptions]) | use raycast
    (void)sweep(rooms, sphere, {1, 0, 0});
    (void)sweep(sphere, rooms);
    (void)sweep(ray, point, rooms);
    (void)sweep(sphere, point, rooms, LevelRayOptions{});
    (void)sweep(hull, {1, 0, 0}, rooms);

    // error: kiln: sweep moves a convex shape | use raycast
    (void)sweep(ray, {}, walker);

    // error: kiln: write intersects(shape, shape) | (scene, convex shape[, LevelOptions]) | occluded(ray, scene)
    (void)intersects(rooms, ray);
    (void)intersects(rooms, Plane{});
    (void)intersects(rooms, rooms);
    (void)intersects(hull, sphere);
    (void)intersects(frustum, sphere);
    (void)intersects(sphere, {point, 1});
    (void)kiln::intersects(1, 2);

    // error: kiln: write contains(outer shape, inner shape) | (scene, point[, LevelOptions]) | intersects(scene, shape)
    (void)contains(rooms, sphere);
    (void)contains(point, rooms);
    (void)contains(built, {1, 2, 3});
    (void)contains(bodies, sphere);

    // error: kiln: only a box, a frustum or a plane | bounding_box instead
    (void)contains(walker, user::Cone{});
    (void)containment(sphere, user::Cone{});

    // error: kiln: write containment(outer shape, inner shape)
    (void)containment(rooms, sphere);
    (void)containment(frustum, sphere);

    // error: kiln: write contacts(scene, convex shape, span of LevelContact | use penetration
    (void)contacts(rooms, sphere, parts);
    (void)contacts(sphere, rooms, touches);
    (void)contacts(sphere, walker);

    // error: kiln: write triangles_in(scene, convex shape, span of Part
    (void)triangles_in(rooms, sphere, touches);
    (void)triangles_in(rooms, ray, parts);

    // error: kiln: write bodies_in(scene, convex shape, span of Part
    (void)bodies_in(sphere, bodies, parts);
    (void)bodies_in(bodies, sphere);

    // error: kiln: write crossings(convex shape, motion, scene, span of Crossing | from and to
    (void)crossings(sphere, point, bodies, parts);
    (void)crossings(bodies, sphere, point, parts);

    // error: kiln: write closest_point(shape, point) | LevelPointOptions | use closest_points
    (void)closest_point(point, rooms);
    (void)closest_point(sphere, walker);
    (void)closest_point(rooms, point, LevelOptions{});

    // error: kiln: write closest_points(shape, shape) | closest_point(scene, point)
    (void)closest_points(rooms, sphere);

    // error: kiln: write distance(shape, shape) | closest_point(scene, point)->distance
    (void)distance(rooms, point);
    (void)distance(hull, {1, 2, 3});

    // error: kiln: distance needs one bounded shape
    (void)distance(ray, Plane{});
    (void)closest_points(ray, ray);

    // error: kiln: write penetration(convex shape, convex shape or plane) | contacts(scene, shape, buffer)
    (void)penetration(sphere, rooms);

    // error: kiln: penetration takes a convex shape
    (void)penetration(walker, ray);

    // error: kiln: write classify(plane, shape) | level.bounds()
    (void)classify(sphere, Plane{});
    (void)classify(Plane{}, rooms);

    // error: kiln: write cull(frustum or planes, convex shape) | span of uint32_t
    (void)cull(sphere, *frustum);
    (void)cull(frustum, sphere);
    (void)cull(*frustum, ray);
    (void)cull(*frustum, std::array{sphere}, parts);

    // error: kiln: write line_of_sight(scene, from, to[, LevelOptions])
    (void)line_of_sight({0, 0, 0}, {1, 0, 0}, rooms);
    (void)line_of_sight(rooms, point, point, LevelRayOptions{});

    // error: kiln: write point_before(ray, *hit, scene
    (void)point_before(ray, raycast(ray, rooms), rooms);

    // error: kiln: write ricochet(ray, *hit, scene
    (void)ricochet(ray, hits[0]);
    (void)ricochet(ray, RayHit{}, rooms);

    // error: kiln: write move_and_slide(capsule, MoverState, motion, scene[, MoverOptions])
    (void)move_and_slide(sphere, {}, point, rooms);
    (void)move_and_slide(walker, point, rooms);
    (void)move_and_slide(walker, {}, point, built);
    (void)move_and_slide(walker, {}, point, rooms, LevelOptions{});

    // error: kiln: write step_character(Character, CharacterState, CharacterInput, seconds, scene)
    (void)step_character(Character{}, MoverState{}, {}, 1, rooms);
    (void)step_character(Character{}, {}, {}, rooms);
    // error: kiln: write step_camera(CameraBoom, CameraState, pivot, look, seconds, scene)
    (void)step_camera(CameraBoom{}, {}, point, point, rooms);
    // error: kiln: write step_projectile(Projectile, ProjectileState, seconds, scene)
    (void)step_projectile(Projectile{}, {}, rooms);

    // error: kiln: write fits(scene, convex shape
    (void)fits(sphere, rooms);

    // error: kiln: write has_ground(scene, point, max_drop
    (void)has_ground(rooms, point);

    // error: kiln: write floor_holds(scene, BoundingBox, radius
    (void)floor_holds(rooms, sphere, 1);

    // error: kiln: write can_walk(scene, capsule, points
    (void)can_walk(rooms, sphere, {point, point});

    // error: kiln: write sees(scene, from, to
    (void)sees(point, point, rooms);

    // error: kiln: write cannot_see(scene, from, to
    (void)cannot_see(point, point, rooms);

    // error: kiln: write is_closed(scene
    (void)is_closed(built);
    // error: kiln: write has_hash(scene, pinned hash)
    (void)has_hash(rooms);
    // error: kiln: write within_budget(scene, Budget)
    (void)within_budget(Budget{}, rooms);

    // error: kiln: write can_stand(scene, Character, point)
    (void)can_stand(rooms, walker, point);
    (void)can_stand(Character{}, rooms, point);
    // error: kiln: write is_sealed(scene, point, radius[, SealOptions])
    (void)is_sealed(rooms, point);

    // error: kiln: write explore(scene, Character, starts[, ExploreOptions])
    (void)explore(rooms, walker, point);
    // error: kiln: write reaches(map, point or shape or markers
    (void)reaches(rooms, point);
    // error: kiln: write never_reaches(map, point or shape or markers
    (void)never_reaches(WalkMap{});
    // error: kiln: write stays_inside(map)
    (void)stays_inside(explore(rooms, Character{}, point));
    // error: kiln: write has_no_trap(map)
    (void)has_no_trap(rooms);
    // error: kiln: write find_route(map, from, to
    (void)find_route(point, point, WalkMap{});
    // error: kiln: write routes_to(map, goal
    (void)routes_to(rooms, point);
    // error: kiln: write steer(Route or RouteField, CharacterState[, SteerOptions])
    (void)steer(find_route(WalkMap{}, point, point), CharacterState{});
    // error: kiln: write next_waypoint(Route or RouteField, CharacterState)
    (void)next_waypoint(Route{}, point);
    // error: kiln: write has_arrived(Route or RouteField, CharacterState)
    (void)has_arrived(Route{}, point);

    // error: kiln: write transform(shape, RigidTransform{translation, rotation}) | A Matrix suits only
    (void)transform(walker, point);
    (void)transform(walker, Matrix{});
    (void)transform(sphere, Quaternion{});
    (void)transform(RigidTransform{}, sphere);
    (void)transform(hull, RigidTransform{});
    (void)transform(point, inverse(Matrix{}));
}

void wrong_conversions(const float* pointer, const float (&four)[4], const float (&nine)[9], const double (&doubles)[16]) {
    // error: kiln: to_vector3 takes | X Y Z | A pointer has no length
    (void)to_vector3(pointer);
    (void)to_vector3(nine);
    (void)to_vector3(Vector2{});

    // error: kiln: to_vector2 takes
    (void)to_vector2(1.0f);

    // error: kiln: to_vector4 takes
    (void)to_vector4(Vector3{});

    // error: kiln: to_quaternion takes | whether w is first or last
    (void)to_quaternion(four);

    // error: kiln: to_matrix takes | Turn doubles into floats
    (void)to_matrix(doubles);

    // error: kiln: convert<T> fills in | Construct any other type yourself
    (void)convert<Ray>(Vector3{});
    (void)convert<std::array<float, 4>>(Quaternion{});
    (void)convert<Quaternion>(four);
}

}  // namespace kiln::test
// clang-format on
