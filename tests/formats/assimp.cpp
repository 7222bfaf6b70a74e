// Assimp's own test models, read by both libraries.

#include <support/testing.hpp>

#ifdef KILN_HAS_ASSIMP
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

#include <cmath>
#include <map>

namespace kiln::test {
namespace {

struct Figures {
    std::size_t triangles = 0;
    double area = 0;
    BoundingBox box = detail::empty_box;

    void add(const Triangle& triangle) {
        ++triangles;
        area += kiln::area(triangle);
        box = merge(box, bounding_box(triangle));
    }
};

Figures assimp_figures(const std::filesystem::path& path) {
    Assimp::Importer importer;
    const aiScene* const scene =
        importer.ReadFile(path.string(), aiProcess_Triangulate | aiProcess_PreTransformVertices);
    Figures figures;
    for (const aiMesh* mesh : scene != nullptr ? std::span(scene->mMeshes, scene->mNumMeshes) : std::span<aiMesh*>{}) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            const auto corner = [&](int k) { return to_vector3(mesh->mVertices[face.mIndices[k]]); };
            if (face.mNumIndices == 3) figures.add({corner(0), corner(1), corner(2)});
        }
    }
    return figures;
}

}  // namespace

BOOST_AUTO_TEST_CASE(beside_assimp) {
    const std::filesystem::path models = "/usr/share/assimp/models";
    if (!is_present(models)) return;
    // Each cause was checked against the file's text.
    const std::map<std::string, ErrorCode> refused{
        // REFUSED
    };
    // Where Assimp fails or departs from the file, the triangles and area as worked out from its text.
    const std::map<std::string, std::pair<std::size_t, double>> corrected{
        // CORRECTED
    };
    int agreed = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(models)) {
        const std::string name = entry.path().lexically_relative(models).generic_string();
        const std::string extension = detail::lower_case_extension(entry.path());
        if ((extension != ".obj" && extension != ".gltf" && extension != ".glb") || name.starts_with("glTF/") ||
            name.contains("fuzz") || name.contains("crash"))
            continue;
        const auto mesh = read_mesh(entry.path());
        if (refused.contains(name)) {
            BOOST_TEST((!mesh && mesh.error().code() == refused.at(name)), name);
            continue;
        }
        Figures truth = assimp_figures(entry.path());
        if (!mesh) {
            BOOST_TEST((mesh.error().code() == ErrorCode::no_faces && truth.triangles == 0),
                       name << ": " << mesh.error() << "; Assimp has " << truth.triangles);
            continue;
        }
        Figures found;
        for (std::size_t i = 0; i < mesh->triangles().size(); ++i) found.add(mesh->triangle(i));
        if (corrected.contains(name)) truth = {corrected.at(name).first, corrected.at(name).second, found.box};
        const float size = length(found.box.max - found.box.min);
        BOOST_TEST((found.triangles == truth.triangles && std::abs(found.area - truth.area) <= 1e-4 * truth.area &&
                    distance(found.box.min, truth.box.min) + distance(found.box.max, truth.box.max) <= 1e-5f * size),
                   name << ": " << pasteable(found.triangles, found.area, found.box) << "Assimp has "
                        << pasteable(truth.triangles, truth.area, truth.box));
        ++agreed;
    }
    BOOST_TEST(agreed > 40);
}

}  // namespace kiln::test
#else
BOOST_AUTO_TEST_CASE(beside_assimp) { kiln::test::is_present("assimp/Importer.hpp"); }
#endif
