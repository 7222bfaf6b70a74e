#pragma once

#include <kiln/formats/mesh.hpp>
#include <kiln/play/character_types.hpp>

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshQuery.h>

#include <cstddef>
#include <span>
#include <vector>

namespace kiln::test {

/// Recast's navigation mesh of a level, for a character that only walks, and Detour's routes on it.
class DetourMap {
public:
    DetourMap(const Mesh& mesh, const Character& character);

    /// The corners of the way between two points, until the next call. None, if either is off the mesh or there is no
    /// way.
    std::span<const Vector3> route(Vector3 from, Vector3 to);

    [[nodiscard]] dtNavMesh& mesh() { return mesh_; }
    [[nodiscard]] std::size_t size_bytes() const { return bytes_; }

private:
    static constexpr int longest_route = 2048;

    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    std::size_t bytes_ = 0;
    std::vector<dtPolyRef> corridor_ = std::vector<dtPolyRef>(longest_route);
    std::vector<Vector3> turns_ = std::vector<Vector3>(longest_route);
};

}  // namespace kiln::test
