#pragma once

#include <kiln/core/array.hpp>
#include <kiln/play/guards/sealed/probe.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A cube's half diagonal, in half sides, rounded up.
inline constexpr double cube_diagonal = 1.7320509;

/// How the flood has got to a cube.
enum class Reached : std::uint8_t {
    no,
    /// Nothing proves that the sphere cannot be in it. A finer look may take that back.
    perhaps,
    /// For good: its centre is a point on a way from the start.
    yes
};

struct Cube {
    Double3 center;
    float half_side;
    std::uint32_t parent = 0;
    /// Which of its parent's eight it is. Bit 0 is set on the side of greater x, and so on.
    std::uint8_t octant = 0;
    Reached reached = Reached::no;
    /// The first of its eight, or 0.
    std::uint32_t children = 0;
    /// The cube that it was reached from.
    std::uint32_t from = 0;
    /// Of its centre. Negative until it is measured.
    float clearance = -1;

    [[nodiscard]] constexpr double reach() const noexcept { return mul<double>(half_side, cube_diagonal); }
};

/// An octree that grows where it is looked at. A leaf is no larger than `coarsest`, or has no surface in it.
template <Scene S>
class Cubes {
public:
    /// A cube without size, outside the tree. Its one neighbour is the leaf that holds it.
    static constexpr std::uint32_t start = 0;

    constexpr Cubes(const SealProbe<S>& probe, const Vector3& point, const BoxCore& space, float coarsest)
        : probe_(probe), coarsest_(coarsest) {
        // So large that every cube on its border has its centre beyond the space.
        float half_side = coarsest;
        while (half_side <= largest_magnitude(space.high - space.low)) half_side *= 2;
        cubes_.push_back({.center = widen(point), .half_side = 0, .clearance = probe.clearance(point)});
        cubes_.push_back({.center = (space.low + space.high) / 2, .half_side = half_side, .clearance = 0});
        split(root);
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return cubes_.size(); }

    /// The reference lasts until a cube is split, which looking for neighbours may do.
    [[nodiscard]] constexpr Cube& operator[](std::uint32_t index) noexcept { return cubes_[index]; }

    constexpr void split(std::uint32_t index) {
        const Double3 center = cubes_[index].center;
        const float half = cubes_[index].half_side / 2;
        cubes_[index].children = static_cast<std::uint32_t>(cubes_.size());
        for (std::uint8_t octant = 0; octant < 8; ++octant) {
            const Double3 offset{octant & 1 ? half : -half, octant & 2 ? half : -half, octant & 4 ? half : -half};
            cubes_.push_back({center + offset, half, index, octant});
        }
    }

    /// The leaves that share some of a face with a leaf.
    constexpr void find_neighbors(std::uint32_t leaf, Array<std::uint32_t>& found) {
        found.clear();
        if (leaf == start) return void(found.push_back(leaf_at(cubes_[start].center)));
        for (const unsigned axis : {1U, 2U, 4U}) {
            for (const unsigned side : {0U, axis}) {
                if (const std::uint32_t next = beside(leaf, axis, side)) add_face(next, axis, side ^ axis, found);
            }
        }
    }

private:
    static constexpr std::uint32_t root = 1;

    /// The first child of a cube, or 0 if it is a leaf.
    constexpr std::uint32_t open(std::uint32_t index) {
        Cube& cube = cubes_[index];
        if (cube.clearance >= 0) return cube.children;
        cube.clearance = probe_.clearance(narrow(cube.center));
        if (cube.half_side <= coarsest_ || cube.clearance > cube.reach()) return 0;
        split(index);
        return cubes_[index].children;
    }

    constexpr std::uint32_t leaf_at(Double3 point) {
        std::uint32_t index = root;
        while (const std::uint32_t children = open(index)) {
            const Double3 offset = point - cubes_[index].center;
            index = children + (offset.x > 0 ? 1 : 0) + (offset.y > 0 ? 2 : 0) + (offset.z > 0 ? 4 : 0);
        }
        return index;
    }

    /// The cube of the same size across a face, or the larger leaf there, or 0 on the border. A face is an octant's
    /// bit for its axis, and that bit's value.
    constexpr std::uint32_t beside(std::uint32_t index, unsigned axis, unsigned side) {
        if (index == root) return 0;
        const Cube& cube = cubes_[index];
        const unsigned octant = cube.octant;
        if ((octant & axis) != side) return index - octant + (octant ^ axis);
        const std::uint32_t uncle = beside(cube.parent, axis, side);
        const std::uint32_t cousins = uncle == 0 ? 0 : open(uncle);
        return cousins == 0 ? uncle : cousins + (octant ^ axis);
    }

    constexpr void add_face(std::uint32_t index, unsigned axis, unsigned side, Array<std::uint32_t>& found) {
        const std::uint32_t children = open(index);
        if (children == 0) return void(found.push_back(index));
        for (unsigned octant = 0; octant < 8; ++octant) {
            if ((octant & axis) == side) add_face(children + octant, axis, side, found);
        }
    }

    const SealProbe<S>& probe_;
    float coarsest_;
    Array<Cube> cubes_;
};

}  // namespace kiln::detail
