#pragma once

#include <support/any_query.hpp>
#include <support/testing.hpp>

#include <cmath>
#include <deque>

namespace kiln::test {

/// Draws a scene and shapes in plain coordinates, and puts them in the world turned, moved and scaled.
class Stage {
public:
    explicit Stage(Random& random)
        : random_(random),
          scale_(random.one_in(2) ? 1 : std::ldexp(random.between(1, 2), random.whole(-12, 12))),
          placement_{random.one_in(3) ? Vector3{} : random.vector(random.one_in(2) ? 5 : 200) * scale_,
                     random.one_in(3) ? Quaternion{} : random.rotation()} {}

    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] Vector3 point(Vector3 p) const { return transform(p * scale_, placement_); }
    [[nodiscard]] Vector3 motion(Vector3 v) const { return direction(v * scale_); }
    [[nodiscard]] Vector3 direction(Vector3 v) const { return rotate(v, placement_.rotation); }

    void add_quad(Vector3 a, Vector3 b, Vector3 c, Vector3 d) {
        Mesh mesh;
        mesh.add_quad(a * scale_, b * scale_, c * scale_, d * scale_);
        add_mesh(mesh);
    }

    /// A closed mesh, or in a scene of bodies any convex shape that can be a box.
    void add_block(const BoundingBox& plain) {
        const BoundingBox box{plain.min * scale_, plain.max * scale_};
        if (as_one_level_ || random_.one_in(4)) {
            Mesh mesh;
            mesh.add_box(box);
            add_mesh(mesh);
        } else if (random_.one_in(3)) {
            bodies_.push_back({hulls_.emplace_back(build_hull(corners(box)).value()).view(), placement_});
        } else {
            bodies_.push_back(random_.one_in(2) ? Body{box, placement_} : Body{transform(box, placement_)});
        }
    }

    /// Call it once, when everything has been added.
    AnyScene scene() {
        if (as_one_level_) return levels_.emplace_back(level_of(whole_)).view();
        return std::span<const Body>(bodies_);
    }

    /// A shape of any kind and tilt, at most `size` from its middle, whose lowest point is at `foot`. If that is
    /// below zero, at most a third of it is.
    AnyShape standing(std::size_t kind, float size, Vector3 foot) {
        const Quaternion tilt = random_.one_in(2) ? Quaternion{} : random_.rotation();
        const AnyShape shape = any_transform(shape_of(kind, size * scale_), {{}, tilt});
        const Vector3 lowest = any_support(shape, {0, -1, 0});
        foot.y = std::max(foot.y, (lowest.y - any_support(shape, {0, 1, 0}).y) / (3 * scale_));
        return any_transform(any_transform(shape, {foot * scale_ - lowest}), placement_);
    }

    /// A shape in plain coordinates, which is not scaled.
    [[nodiscard]] AnyShape placed(const AnyShape& shape) const { return any_transform(shape, placement_); }

private:
    AnyShape shape_of(std::size_t kind, float size) {
        const Vector3 up{0, size / 2, 0};
        const Vector3 half = random_.in({{0.25f, 0.25f, 0.25f}, {0.5f, 0.5f, 0.5f}}) * size;
        switch (kind % 9) {
            case 0: return BoundingSphere{{}, size};
            case 1: return Capsule{-up, up, size / 2};
            case 2: return Segment{-up, up};
            case 3: return Triangle{-up, up, half};
            case 4: return BoundingBox{-half, half};
            case 5: return Cylinder{-up, up, size / 2};
            case 6:
                return Placed<ConvexHull>{hulls_
                                              .emplace_back(build_hull(std::array{-up, half, half * Vector3{-1, 1, 1},
                                                                                  half * Vector3{0, 1, -1}})
                                                                .value())
                                              .view()};
            case 7:
                return BoundingFrustum::from_matrix(Matrix::perspective(size / 4, size / 4, size / 4, size * 0.75f))
                    .value();
            // The user's cone has a size of its own.
            default: return scale_ == 1 && size >= 0.5f ? AnyShape(Placed<user::Cone>{}) : OrientedBox{{}, half};
        }
    }

    /// In a scene of bodies, a mesh is a placed level, a level that was built in place, or loose triangles.
    void add_mesh(const Mesh& mesh) {
        Mesh in_place;
        const std::size_t way = as_one_level_ ? 0 : 1 + random_.below(3);
        for (std::size_t i = 0; i < mesh.triangles().size(); ++i) {
            (way == 0 ? whole_ : in_place).add_triangle(transform(mesh.triangle(i), placement_));
            if (way == 1) bodies_.push_back({mesh.triangle(i), placement_});
        }
        if (way == 2) bodies_.push_back({levels_.emplace_back(level_of(in_place)).view()});
        if (way == 3) bodies_.push_back({levels_.emplace_back(level_of(mesh)).view(), placement_});
    }

    Random& random_;
    float scale_;
    RigidTransform placement_;
    bool as_one_level_ = random_.one_in(2);
    Mesh whole_;
    std::vector<Body> bodies_;
    std::deque<LevelStorage> levels_;
    std::deque<HullStorage> hulls_;
};

}  // namespace kiln::test
