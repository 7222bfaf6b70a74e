// The exact tests beside the plain float formulas, on random input.

#include <benchmarks/ratios.hpp>
#include <support/random.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::test {
namespace {

float plain_dot(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

bool plain(const BoundingBox& a, const BoundingBox& b) {
    return a.min.x <= b.max.x && a.min.y <= b.max.y && a.min.z <= b.max.z && b.min.x <= a.max.x && b.min.y <= a.max.y &&
           b.min.z <= a.max.z;
}

bool plain(const BoundingSphere& a, const BoundingSphere& b) {
    return plain_dot(a.center - b.center, a.center - b.center) <= (a.radius + b.radius) * (a.radius + b.radius);
}

bool plain(const BoundingBox& box, const BoundingSphere& sphere) {
    const Vector3 apart = sphere.center - component_min(component_max(sphere.center, box.min), box.max);
    return plain_dot(apart, apart) <= sphere.radius * sphere.radius;
}

/// Without a branch, which on random input would make it an easy mark.
PlaneSide plain_side(float height, float reach) {
    return static_cast<PlaneSide>(2 * int{height <= reach} - int{height < -reach});
}

/// For a normal of unit length, as a frustum's are. That is less than kiln's own test allows for.
PlaneSide plain(const Plane& plane, const BoundingSphere& sphere) {
    return plain_side(plain_dot(plane.normal, sphere.center) + plane.d, sphere.radius);
}

/// For a normal of any length, as kiln's test is.
PlaneSide plain_any_normal(const Plane& plane, const BoundingSphere& sphere) {
    return plain(plane,
                 BoundingSphere{sphere.center, sphere.radius * std::sqrt(plain_dot(plane.normal, plane.normal))});
}

PlaneSide plain(const Plane& plane, const BoundingBox& box) {
    const Vector3 slopes{std::abs(plane.normal.x), std::abs(plane.normal.y), std::abs(plane.normal.z)};
    return plain_side(plain_dot(plane.normal, box.min + box.max) / 2 + plane.d,
                      plain_dot(slopes, box.max - box.min) / 2);
}

bool plain(const Ray& ray, const BoundingBox& box) {
    const Vector3 inverse{1 / ray.direction.x, 1 / ray.direction.y, 1 / ray.direction.z};
    const auto times = [&](Vector3 corner) {
        return Vector3{(corner.x - ray.origin.x) * inverse.x, (corner.y - ray.origin.y) * inverse.y,
                       (corner.z - ray.origin.z) * inverse.z};
    };
    const Vector3 enter = component_min(times(box.min), times(box.max));
    const Vector3 leave = component_max(times(box.min), times(box.max));
    return std::max(std::max(enter.x, enter.y), std::max(enter.z, 0.0f)) <=
           std::min(std::min(leave.x, leave.y), leave.z);
}

bool plain(const Ray& ray, const BoundingSphere& sphere) {
    const Vector3 offset = ray.origin - sphere.center;
    const float b = plain_dot(offset, ray.direction);
    const float c = plain_dot(offset, offset) - sphere.radius * sphere.radius;
    return c <= 0 || (b < 0 && b * b >= plain_dot(ray.direction, ray.direction) * c);
}

bool plain(const Ray& ray, const Plane& plane) {
    const float closing = plain_dot(plane.normal, ray.direction);
    return closing != 0 && -(plain_dot(plane.normal, ray.origin) + plane.d) / closing >= 0;
}

void draw(Random& random, BoundingBox& box) {
    const Vector3 corner = random.vector(2);
    box = {corner, corner + random.in({{}, {3, 3, 3}})};
}

void draw(Random& random, BoundingSphere& sphere) { sphere = {random.vector(2), random.between(0, 1.5f)}; }
void draw(Random& random, Plane& plane) { plane = {random.direction(), random.between(-2, 2)}; }
void draw(Random& random, Ray& ray) { ray = {random.vector(3), random.direction()}; }

template <Shape A, Shape B, bool AnyNormal = false>
void compare(const std::string& name) {
    Random random(1);
    // Too many for the branch predictor to learn by heart.
    std::vector<std::pair<A, B>> cases(1 << 16);
    for (auto& [a, b] : cases) {
        draw(random, a);
        draw(random, b);
    }
    time_each("exact tests", name, true, cases, [](const std::pair<A, B>& pair) {
        if constexpr (AnyNormal) {
            return plain_any_normal(pair.first, pair.second);
        } else {
            return plain(pair.first, pair.second);
        }
    });
    time_each("exact tests", name, false, cases, [](const std::pair<A, B>& pair) {
        if constexpr (std::same_as<A, Plane>) {
            return classify(pair.first, pair.second);
        } else {
            return intersects(pair.first, pair.second);
        }
    });
}

template <Volume V>
void compare_culling(const std::string& name) {
    const auto frustum = BoundingFrustum::from_matrix(Matrix::look_at({1, 2, 3}, {}, {0, 1, 0}) *
                                                      Matrix::perspective_fov(1, 1.6f, 0.1f, 60))
                             .value();
    Random random(2);
    std::vector<V> shapes(1 << 16);
    for (V& shape : shapes) {
        draw(random, shape);
        shape = transform(shape, Matrix::translation(random.vector(40)));
    }
    static std::vector<std::uint32_t> kept(shapes.size());
    time_side("batch culling", name, false, shapes.size(),
              [=] { benchmark::DoNotOptimize(cull(frustum, shapes, kept)); });
    time_side("batch culling", name, true, shapes.size(), [=] {
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < shapes.size(); ++i) {
            if (std::ranges::none_of(frustum.planes(),
                                     [&](const Plane& plane) { return plain(plane, shapes[i]) == PlaneSide::front; }))
                kept[count++] = i;
        }
        benchmark::DoNotOptimize(count);
    });
}

}  // namespace

void register_benchmarks() {
    compare<BoundingBox, BoundingBox>("box and box");
    compare<BoundingSphere, BoundingSphere>("sphere and sphere");
    compare<BoundingBox, BoundingSphere>("box and sphere");
    compare<Plane, BoundingSphere, true>("plane and sphere");
    compare<Plane, BoundingSphere>("plane and sphere, unit normal");
    compare<Plane, BoundingBox>("plane and box");
    compare<Ray, BoundingBox>("ray and box");
    compare<Ray, BoundingSphere>("ray and sphere");
    compare<Ray, Plane>("ray and plane");
    compare_culling<BoundingBox>("boxes");
    compare_culling<BoundingSphere>("spheres");
}

}  // namespace kiln::test
