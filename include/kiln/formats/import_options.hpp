#pragma once

#include <kiln/formats/mesh.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace kiln {

/// The axis that points up in a file. Levels always have Y up.
enum class UpAxis : std::uint8_t {
    y,  ///< Nothing is turned.
    z,  ///< (x, y, z) becomes (x, z, -y).
};

/// What becomes of the physics shapes in a glTF file.
enum class ImportColliders : std::uint8_t {
    skip,  ///< They are left out, with a notice.
    add,   ///< Colliders join the meshes that are drawn, and triggers give their markers a size.
    only,  ///< The same, but the meshes that are drawn are left out.
};

/// The game that a map is for. Their compilers differ in what is solid, and in what an `origin` key does.
enum class MapGame : std::uint8_t {
    automatic,  ///< That which the editor named in the file, or else a guess.
    quake,      ///< Quake and Hexen 2, by ericw-tools.
    half_life,  ///< Half-Life and the other GoldSrc games.
    quake2,     ///< Quake 2.
    quake3,     ///< Quake 3, by q3map2.
    other,      ///< An engine that imports maps itself, as Godot does with func_godot.
};

/// The order of the two bytes of each sample in a raw height map.
enum class ByteOrder : std::uint8_t {
    automatic,  ///< Little-endian, but the file is refused if it plainly is not.
    little,     ///< The low byte first. Unity calls it Windows.
    big,        ///< The high byte first. Unity calls it Mac.
};

/// A file that a glTF file refers to.
struct SideFile {
    std::string_view name;   ///< The URI with its percent escapes decoded.
    std::string_view bytes;  ///< The whole file.
};

/// What a reader does to a file. A pattern is a list of choices split by `|`, in which `*` stands for any text and
/// `?` for one byte. An empty pattern has no effect. Object patterns choose among markers too.
struct ImportOptions {
    float scale = 1;                    ///< Multiplies every length. It must be positive.
    UpAxis up = UpAxis::y;              ///< The file's up axis. That of a .map is always Z.
    std::string_view keep_objects{};    ///< Only objects that match are read.
    std::string_view drop_objects{};    ///< Objects that match are left out.
    std::string_view keep_materials{};  ///< Only materials that match are read.
    std::string_view drop_materials{};  ///< Materials that match are left out.
    std::string_view pivot{};           ///< The glTF node or map entity whose position becomes the origin.
    Vector3 origin{};                   ///< The point that becomes the origin, in the file's units, from the pivot.
    std::span<const SideFile> side_files{};  ///< The buffers that a glTF file keeps outside itself.
    bool with_children = false;              ///< An object pattern that matches a glTF node matches all under it too.
    bool with_copies = false;                ///< A pattern that matches `wall` matches Blender's `wall.001` too.
    ImportColliders colliders = ImportColliders::skip;  ///< What becomes of a glTF file's physics shapes.
    bool all_brushes = false;  ///< Every brush of a map gives triangles, solid or not, named for their own textures.
    int patch_steps = 8;       ///< The steps along each piece of a map's patch.
    bool strict = false;       ///< The first notice is an error.
    MapGame game = MapGame::automatic;  ///< The game that a map is for.
    float spacing = 1;                  ///< The distance between the samples of a height map.
    float height_step = 1;              ///< A sample's height is its value times this.
    int columns = 0;                    ///< The samples in a row of a height map, or 0 to tell that from the file.
    int rows = 0;                       ///< The same for its rows.
    ByteOrder byte_order = ByteOrder::automatic;  ///< Of a raw height map.
    /// For a height map that is a tile of a larger grid: the column of its first sample there.
    int first_column = 0;
    int first_row = 0;  ///< The same for its first row.
};

}  // namespace kiln
