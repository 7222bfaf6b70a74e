#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/guards/sealed/cubes.hpp>

#include <cstddef>
#include <cstdint>

// The flood goes from cube to cube, unless it can prove that the sphere's centre cannot. So if it dries up, the level
// is sealed. It enters a cube in whose centre the sphere fits only by a real sweep. Where it seeps through to one that
// no sweep has reached, the cubes on its way are halved, until they stop it or let the sweeps through.

namespace kiln::detail {

/// The half side of the largest cube with a surface in it, in radii. From anywhere in such a cube the sphere covers its
/// centre, which makes a surface between two centres a proof.
inline constexpr float coarsest_cube = 0.56f;
/// The half side of a cube that is not halved again, in radii.
inline constexpr float finest_cube = coarsest_cube / 32;
/// The most that rounding may be, in radii.
inline constexpr double most_seal_rounding = 0x1p-7;
/// How much narrower than the sphere a way through the finest cubes can be, in radii.
inline constexpr double seal_doubt = finest_cube * (cube_diagonal + 1) + 3 * most_seal_rounding;
static_assert(coarsest_cube * cube_diagonal + 3 * most_seal_rounding < 1);

/// A point on a way, and its distance from the scene.
struct Station {
    Vector3 position;
    float clearance;
};

enum class FloodEnd : std::uint8_t { dried_up, got_out, too_many_cubes };

template <Scene S>
class Flood {
public:
    /// Whatever is beyond `space` is outside. No distance is wrong by more than `rounding`.
    constexpr Flood(const SealProbe<S>& probe, const Vector3& point, float radius, const BoxCore& space,
                    double rounding)
        : probe_(probe),
          cubes_(probe, point, space, radius * coarsest_cube),
          space_(space),
          radius_(radius),
          rounding_(rounding) {}

    constexpr FloodEnd run(std::size_t most_cubes) {
        enter(start, start, Reached::yes);
        while (cubes_.size() <= most_cubes) {
            if (!roomy_.empty()) {
                last_ = pop_heap(roomy_).second;
                if (nearest(PointCore{cubes_[last_].center}, space_).offset != Double3{}) return FloodEnd::got_out;
                spread_from(last_);
            } else if (!seeps_.empty()) {
                const Seep seep = seeps_.back();
                seeps_.pop_back();
                look_into(seep);
            } else if (next_tight_ < tight_.size()) {
                spread_from(tight_[next_tight_++]);
            } else {
                return FloodEnd::dried_up;
            }
        }
        return FloodEnd::too_many_cubes;
    }

    /// From the start to the outside, once it has got out. A sphere that is smaller by `seal_doubt` can fly it.
    constexpr void add_way_out(Array<Station>& stations) {
        const auto before = static_cast<std::ptrdiff_t>(stations.size());
        for (std::uint32_t index = last_;; index = cubes_[index].from) {
            stations.push_back({narrow(cubes_[index].center), cubes_[index].clearance});
            if (index == start) break;
        }
        reverse(stations.begin() + before, stations.end());
    }

private:
    static constexpr std::uint32_t start = Cubes<S>::start;

    /// A step into a roomy cube that no sweep has made.
    struct Seep {
        std::uint32_t from, to;
    };

    [[nodiscard]] constexpr bool is_roomy(const Cube& cube) const noexcept {
        return cube.clearance > radius_ + 2 * rounding_ || cube.half_side == 0;
    }

    /// Whether it is proved that the sphere's centre cannot pass from a cube into its neighbour.
    [[nodiscard]] constexpr bool is_barred(const Cube& from, const Cube& to) const noexcept {
        if (to.clearance + to.reach() + rounding_ < radius_) return true;
        // From a point of the face between two small cubes, the sphere covers both their centres. So it does the centre
        // of a small cube's twin across that face, which stands in for a large cube.
        const Cube& smaller = from.half_side < to.half_side ? from : to;
        const Cube& larger = from.half_side < to.half_side ? to : from;
        if (smaller.reach() > radius_ || smaller.half_side == 0) return false;
        Double3 end = larger.center;
        if (larger.reach() > radius_) {
            const Double3 inside = nearest(PointCore{smaller.center}, grown({end, end}, larger.half_side)).on_b;
            end = inside + (inside - smaller.center);
        } else if (length_squared(end - smaller.center) < squared(double{from.clearance} + to.clearance)) {
            return false;
        }
        return probe_.has_surface_between(narrow(smaller.center), narrow(end));
    }

    [[nodiscard]] constexpr bool lets_fly(const Cube& from, const Cube& to) const noexcept {
        if (!is_roomy(from)) return false;
        // Mostly the empty balls round the two centres hold all of the way.
        const double waist =
            squared(lesser(from.clearance, to.clearance)) - length_squared(to.center - from.center) / 4;
        return waist > squared(radius_ + 2 * rounding_) ||
               probe_.lets_fly(narrow(radius_ + rounding_), narrow(from.center), narrow(to.center));
    }

    constexpr void enter(std::uint32_t index, std::uint32_t from, Reached how) {
        cubes_[index].from = from;
        cubes_[index].reached = how;
        schedule(index);
    }

    /// The roomiest come first, which leads out by the widest gap.
    constexpr void schedule(std::uint32_t index) {
        if (!is_roomy(cubes_[index])) return void(tight_.push_back(index));
        push_heap(roomy_, {cubes_[index].clearance, index});
    }

    constexpr void spread_from(std::uint32_t index) {
        if (cubes_[index].reached == Reached::no || cubes_[index].children != 0) return;
        cubes_.find_neighbors(index, neighbors_);
        const Cube& from = cubes_[index];
        for (const std::uint32_t next : neighbors_) {
            const Cube& to = cubes_[next];
            if (to.reached != Reached::no || is_barred(from, to)) continue;
            if (!is_roomy(to)) {
                enter(next, index, Reached::perhaps);
            } else if (lets_fly(from, to)) {
                enter(next, index, Reached::yes);
            } else {
                seeps_.push_back({index, next});
            }
        }
    }

    /// Halves the largest cubes on the way of a seep. If all are the finest, the flood must take it to be open.
    constexpr void look_into(const Seep& seep) {
        if (cubes_[seep.to].reached != Reached::no || cubes_[seep.to].children != 0 ||
            cubes_[seep.from].reached == Reached::no || cubes_[seep.from].children != 0)
            return;
        Array<std::uint32_t> chain{seep.to, seep.from};
        while (cubes_[chain.back()].reached == Reached::perhaps) chain.push_back(cubes_[chain.back()].from);
        if (lets_fly(cubes_[chain.back()], cubes_[seep.to])) return enter(seep.to, chain.back(), Reached::yes);

        float largest = 0;
        for (const std::uint32_t index : chain) largest = greater(largest, cubes_[index].half_side);
        if (largest <= radius_ * finest_cube) {
            for (const std::uint32_t index : chain) cubes_[index].reached = Reached::yes;
            return enter(seep.to, seep.from, Reached::yes);
        }
        for (const std::uint32_t index : chain) {
            if (cubes_[index].half_side != largest) continue;
            take_back_from(index);
            cubes_.split(index);
        }
        schedule(start);
    }

    /// Forgets what was reached only through a cube, and has the flood come at it all again.
    constexpr void take_back_from(std::uint32_t first) {
        if (cubes_[first].reached == Reached::perhaps) cubes_[first].reached = Reached::no;
        for (Array<std::uint32_t> lost{first}; !lost.empty();) {
            const std::uint32_t index = lost.back();
            lost.pop_back();
            cubes_.find_neighbors(index, neighbors_);
            for (const std::uint32_t next : neighbors_) {
                Cube& cube = cubes_[next];
                if (cube.reached == Reached::perhaps && cube.from == index) {
                    cube.reached = Reached::no;
                    lost.push_back(next);
                } else if (cube.reached != Reached::no) {
                    schedule(next);
                }
            }
        }
    }

    const SealProbe<S>& probe_;
    Cubes<S> cubes_;
    BoxCore space_;
    float radius_;
    double rounding_;
    /// The cubes to spread from: a heap by clearance, and a queue.
    Array<Pair<float, std::uint32_t>> roomy_;
    Array<std::uint32_t> tight_;
    std::size_t next_tight_ = 0;
    Array<Seep> seeps_;
    Array<std::uint32_t> neighbors_;
    std::uint32_t last_ = start;
};

}  // namespace kiln::detail
