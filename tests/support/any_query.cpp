#include <support/any_query.hpp>
#include <support/draw.hpp>

namespace kiln::test {

constexpr std::size_t most_answers = 256;

std::optional<LevelSweepHit> any_sweep(const AnyShape& shape, Vector3 motion, const AnyScene& scene,
                                       const LevelOptions& options) {
    return std::visit([&](const auto& own, const auto& all) { return sweep(own, motion, all, options); }, shape, scene);
}

std::vector<LevelContact> any_contacts(const AnyScene& scene, const AnyShape& shape) {
    std::vector<LevelContact> found(most_answers);
    found.resize(
        std::visit([&](const auto& own, const auto& all) { return contacts(all, own, found).size(); }, shape, scene));
    return found;
}

std::vector<Part> any_triangles_in(const AnyScene& scene, const AnyShape& shape) {
    std::vector<Part> found(most_answers);
    found.resize(std::visit([&](const auto& own, const auto& all) { return triangles_in(all, own, found).size(); },
                            shape, scene));
    return found;
}

bool any_intersects(const AnyScene& scene, const AnyShape& shape) {
    return std::visit([](const auto& own, const auto& all) { return intersects(all, own); }, shape, scene);
}

PairAnswers pair_answers(const AnyShape& shape, Vector3 motion, const Body& body) {
    return std::visit(
        [&]<class Other>(const auto& own, const Other& other) {
            if constexpr (Convex<Other>) return PairAnswers{sweep(own, motion, other), penetration(own, other)};
            return PairAnswers{};
        },
        shape, body.shape);
}

AnyShape any_transform(const AnyShape& shape, const RigidTransform& placement) {
    return std::visit(
        [&](const auto& own) {
            return placement.rotation == Quaternion{} ? AnyShape(moved(own, placement.translation))
                                                      : AnyShape(transform(own, placement));
        },
        shape);
}

Vector3 any_support(const AnyShape& shape, Vector3 direction) {
    return std::visit([&](const auto& own) { return support(own, direction); }, shape);
}

}  // namespace kiln::test
