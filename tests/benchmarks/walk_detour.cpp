#include <benchmarks/walk_detour.hpp>

#include <kiln/geometry.hpp>

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>

namespace kiln::test {
namespace {

/// Half the default radius, and a quarter. Recast's manual suggests those.
constexpr float cell_width = 0.2f, cell_height = 0.1f;
/// A level of up to this many cells each way is one tile, which suits Detour best. One tile cannot hold an island.
constexpr int tile_cells = 640;

void need(bool worked) {
    if (!worked) throw std::runtime_error("Recast or Detour failed");
}

template <std::destructible T>
std::unique_ptr<T, void (*)(T*)> owned(T* made, void (*release)(T*)) {
    return {made, release};
}

/// Detour's data for the tile that has `made`'s bounds, less a border. It is empty if there is nothing to stand on.
std::span<unsigned char> make_tile(const Mesh& mesh, const Character& character, dtNavMeshCreateParams made,
                                   int border) {
    const auto widened = [&](const float(&corner)[3], int sign) {
        const float width = static_cast<float>(sign * border) * cell_width;
        return Vector3{corner[0] + width, corner[1], corner[2] + width};
    };
    const BoundingBox bounds{widened(made.bmin, -1), widened(made.bmax, 1)};
    std::vector<float> points;
    std::vector<int> corners;
    for (std::size_t i = 0; i < mesh.triangles().size(); ++i) {
        const Triangle triangle = mesh.triangle(i);
        if (!intersects(bounding_box(triangle), bounds)) continue;
        for (const Vector3 point : {triangle.a, triangle.b, triangle.c}) {
            corners.push_back(static_cast<int>(corners.size()));
            points.insert(points.end(), {point.x, point.y, point.z});
        }
    }
    const auto point_count = static_cast<int>(corners.size());
    const auto triangle_count = point_count / 3;
    const detail::MoverLimits limits(character.mover, character.radius);
    const auto height = static_cast<int>(std::lround(character.height / cell_height));
    const auto climb = static_cast<int>(std::lround(limits.step_height / cell_height));

    rcContext context;
    int columns = 0, rows = 0;
    rcCalcGridSize(&bounds.min.x, &bounds.max.x, cell_width, &columns, &rows);
    std::vector<unsigned char> areas(corners.size() / 3);
    rcMarkWalkableTriangles(&context, character.mover.max_slope * 180 / math::pi, points.data(), point_count,
                            corners.data(), triangle_count, areas.data());

    const auto solid = owned(rcAllocHeightfield(), rcFreeHeightField);
    need(rcCreateHeightfield(&context, *solid, columns, rows, &bounds.min.x, &bounds.max.x, cell_width, cell_height));
    need(rcRasterizeTriangles(&context, points.data(), point_count, corners.data(), areas.data(), triangle_count,
                              *solid, climb));
    rcFilterLowHangingWalkableObstacles(&context, climb, *solid);
    rcFilterLedgeSpans(&context, height, climb, *solid);
    rcFilterWalkableLowHeightSpans(&context, height, *solid);

    const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    need(rcBuildCompactHeightfield(&context, height, climb, *solid, *open));
    need(rcErodeWalkableArea(&context, static_cast<int>(std::lround(character.radius / cell_width)), *open));
    need(rcBuildDistanceField(&context, *open));
    // The sizes of regions, edges and samples are those of Recast's demo.
    need(rcBuildRegions(&context, *open, border, 8 * 8, 20 * 20));
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    need(rcBuildContours(&context, *open, 1.3f, static_cast<int>(12 / cell_width), *contours));
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    need(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
    if (polygons->npolys == 0) return {};
    const auto relief = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    need(rcBuildPolyMeshDetail(&context, *polygons, *open, 6 * cell_width, cell_height, *relief));
    std::fill_n(polygons->flags, polygons->npolys, 1);

    made.verts = polygons->verts;
    made.vertCount = polygons->nverts;
    made.polys = polygons->polys;
    made.polyAreas = polygons->areas;
    made.polyFlags = polygons->flags;
    made.polyCount = polygons->npolys;
    made.nvp = polygons->nvp;
    made.detailMeshes = relief->meshes;
    made.detailVerts = relief->verts;
    made.detailVertsCount = relief->nverts;
    made.detailTris = relief->tris;
    made.detailTriCount = relief->ntris;
    made.walkableHeight = character.height;
    made.walkableRadius = character.radius;
    made.walkableClimb = static_cast<float>(limits.step_height);
    made.cs = cell_width;
    made.ch = cell_height;
    made.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    need(dtCreateNavMeshData(&made, &data, &size));
    return {data, static_cast<std::size_t>(size)};
}

}  // namespace

DetourMap::DetourMap(const Mesh& mesh, const Character& character) {
    const BoundingBox all = bounding_box(mesh.vertices()).value();
    constexpr float side = tile_cells * cell_width;
    const int columns = static_cast<int>((all.max.x - all.min.x) / side) + 1,
              rows = static_cast<int>((all.max.z - all.min.z) / side) + 1;
    const bool is_one = columns * rows == 1;
    const dtNavMeshParams layout{{all.min.x, all.min.y, all.min.z}, side, side, columns * rows, 1 << 13};
    need(dtStatusSucceed(mesh_.init(&layout)));
    for (int tile = 0; tile < columns * rows; ++tile) {
        dtNavMeshCreateParams made{};
        made.tileX = tile % columns;
        made.tileY = tile / columns;
        const Vector3 low = all.min + Vector3{static_cast<float>(made.tileX), 0, static_cast<float>(made.tileY)} * side;
        const Vector3 high = is_one ? all.max : Vector3{low.x + side, all.max.y, low.z + side};
        std::ranges::copy(std::array{low.x, low.y, low.z}, made.bmin);
        std::ranges::copy(std::array{high.x, high.y, high.z}, made.bmax);
        // As Recast's demo has it.
        const int border = is_one ? 0 : static_cast<int>(std::ceil(character.radius / cell_width)) + 3;
        const std::span<unsigned char> data = make_tile(mesh, character, made, border);
        bytes_ += data.size();
        need(data.empty() ||
             dtStatusSucceed(mesh_.addTile(data.data(), static_cast<int>(data.size()), DT_TILE_FREE_DATA, 0, nullptr)));
    }
    // An island needs the most that Detour allows. Fewer nodes are quicker to clear.
    need(dtStatusSucceed(query_.init(&mesh_, is_one ? 2 * longest_route : 0xffff)));
}

std::span<const Vector3> DetourMap::route(Vector3 from, Vector3 to) {
    const dtQueryFilter filter;
    const auto polygon_under = [&](Vector3 point) {
        const float reach[] = {cell_width, 0.5f, cell_width};
        Vector3 nearest;
        dtPolyRef polygon = 0;
        query_.findNearestPoly(&point.x, reach, &filter, &polygon, &nearest.x);
        // Detour may offer a polygon of another floor, since it compares only their bounds with the reach.
        const bool is_under =
            std::hypot(nearest.x - point.x, nearest.z - point.z) < 0.01f && std::abs(nearest.y - point.y) < 1;
        return is_under ? polygon : 0;
    };
    const dtPolyRef first = polygon_under(from), last = polygon_under(to);
    if (first == 0 || last == 0) return {};

    int count = 0;
    query_.findPath(first, last, &from.x, &to.x, &filter, corridor_.data(), &count, longest_route);
    if (count == 0 || corridor_[static_cast<std::size_t>(count - 1)] != last) return {};
    query_.findStraightPath(&from.x, &to.x, corridor_.data(), count, &turns_[0].x, nullptr, nullptr, &count,
                            longest_route);
    return {turns_.data(), static_cast<std::size_t>(count)};
}

}  // namespace kiln::test
