#pragma once

#include <kiln/formats/gltf.hpp>

#include <sstream>
#include <string>
#include <vector>

// Writes glTF as Blender does, with one node to a line. Places are Blender's, with Z up.

namespace kiln::test {

class BlenderFile {
public:
    /// `extras` is the inside of a JSON object.
    BlenderFile& cube(const std::string& name, Vector3 low, Vector3 high, const std::string& extras = "") {
        return add(name, (low + high) / 2, (high - low) / 2, R"("mesh":0,)", extras);
    }

    BlenderFile& empty(const std::string& name, Vector3 at, const std::string& extras = "", Vector3 scale = {1, 1, 1}) {
        return add(name, at, scale, "", extras);
    }

    /// The first node is on line 2.
    [[nodiscard]] Mesh mesh(ImportOptions options = {}) const {
        Mesh unit;
        unit.add_box(BoundingBox{{-1, -1, -1}, {1, 1, 1}});
        std::vector<Vector3> points;
        for (std::size_t i = 0; i < unit.triangles().size(); ++i) {
            for (const Vector3& corner : corners(unit.triangle(i))) points.push_back(corner);
        }
        const SideFile buffer[] = {{"cube.bin", {reinterpret_cast<const char*>(points.data()), 432}}};
        options.side_files = buffer;
        return parse_gltf(
                   R"({"asset":{"generator":"Khronos glTF Blender I/O v4.2.57","version":"2.0"},"nodes":[)" + nodes_ +
                       R"(],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],)"
                       R"("accessors":[{"bufferView":0,"componentType":5126,"count":36,"type":"VEC3"}],)"
                       R"("bufferViews":[{"buffer":0,"byteLength":432}],"buffers":[{"uri":"cube.bin","byteLength":432}]})",
                   options)
            .value();
    }

private:
    BlenderFile& add(const std::string& name, Vector3 at, Vector3 scale, const char* mesh, const std::string& extras) {
        std::ostringstream node;
        node << (nodes_.empty() ? "" : ",") << "\n{" << mesh << R"("name":")" << name << R"(","translation":[)" << at.x
             << ',' << at.z << ',' << -at.y << R"(],"scale":[)" << scale.x << ',' << scale.z << ',' << scale.y
             << R"(],"extras":{)" << extras << "}}";
        nodes_ += node.str();
        return *this;
    }

    std::string nodes_;
};

}  // namespace kiln::test
