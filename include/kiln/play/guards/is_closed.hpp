#pragma once

#include <kiln/level/open_edges.hpp>
#include <kiln/play/guards/failure.hpp>

#include <cstddef>
#include <cstdint>
#include <variant>

namespace kiln {
namespace detail {

/// Calls `visit(corners, part)` with each triangle that the options see, in the world's space and in order, until it
/// gives true. A body that is a Triangle is one of them.
template <Scene S, Predicate<const TriangleCore&, const Part&> Visit>
constexpr void for_each_triangle(const S& scene, const LevelOptions& options, const Visit& visit) {
    const Selection selection(options);
    provider_of(scene, options).for_each_body([&](std::uint32_t id, const auto& scene_body) {
        const BodySpace space = BodySpace::of(scene_body);
        const auto offer = [&](const Triangle& triangle, const Part& part) {
            return selection.sees(part) &&
                   visit(space.moved ? space.world_core(core_of(triangle)) : core_of(triangle), part);
        };
        if (std::holds_alternative<Triangle>(scene_body.shape))
            return offer(std::get<Triangle>(scene_body.shape), {no_index, id, scene_body.surface});
        if (!std::holds_alternative<Level>(scene_body.shape)) return false;
        const Level level = std::get<Level>(scene_body.shape);
        for (std::uint32_t i = 0; i < level.triangle_count(); ++i) {
            if (offer(level.triangle(i), {i, id, level.surface(i)})) return true;
        }
        return false;
    });
}

}  // namespace detail

/// Passes if the scene's triangles together have no open_edges(). A solid body is closed already.
template <Scene S>
[[nodiscard]] constexpr Verdict is_closed(const S& scene, const LevelOptions& options = {}) {
    std::size_t most_triangles = 0;
    detail::provider_of(scene, options).for_each_body([&](std::uint32_t /*id*/, const auto& scene_body) {
        most_triangles +=
            std::holds_alternative<Level>(scene_body.shape) ? std::get<Level>(scene_body.shape).triangle_count() : 1;
        return false;
    });
    detail::EdgeBalance balance(3 * most_triangles);
    std::uint32_t number = 0;
    detail::for_each_triangle(scene, options, [&](const detail::TriangleCore& triangle, const Part& /*part*/) {
        balance.add(triangle, number++);
        return false;
    });
    std::size_t open = 0;
    detail::SegmentCore first{};
    balance.for_each_open([&](const detail::SegmentCore& edge, std::uint32_t triangle) {
        if (open++ > 0) return;
        first = edge;
        number = triangle;
    });
    if (open == 0) return Verdict::pass();

    Name cause;
    cause << open << " open edges, the first on ";
    detail::for_each_triangle(scene, options, [&](const detail::TriangleCore& /*triangle*/, const Part& part) {
        if (number-- > 0) return false;
        cause << detail::name_of(part, scene).view();
        return true;
    });
    return Verdict::fail("is_closed", cause.view(), narrow((first.a + first.b) / 2));
}

}  // namespace kiln
