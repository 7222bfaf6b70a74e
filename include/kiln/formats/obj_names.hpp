#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/chooser.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// The object, groups and material that are in force at a line of an OBJ file.
template <Lazy = {}>
class ObjNames {
public:
    constexpr explicit ObjNames(const ImportOptions& options)
        : chooser(options), has_patterns_(chooser.has_patterns()) {}

    /// `statement` is the first letter of `o`, `g` or `usemtl`. Returns whether the name is within the limit.
    constexpr bool set(char statement, const Chars& name, std::uint32_t line, Mesh& mesh) {
        // Groups name objects only where the file has none of its own, as in Maya's exports.
        has_objects_ = has_objects_ || statement == 'o';
        const bool names_object = statement == 'o' || (statement == 'g' && !has_objects_);
        if (name.size() > max_name_bytes && (names_object || statement == 'u')) return false;
        if (statement == 'u') mesh.set_material(view_of(name));
        if (names_object) {
            MeshAccess::set_source(mesh, {line});
            mesh.set_object(view_of(name));
        }
        if (!has_patterns_) return true;
        must_choose = true;
        if (names_object) object_ = name;
        if (statement == 'o') groups_.clear();
        if (statement == 'g') groups_ = name;
        if (statement == 'u') material_ = name;
        return true;
    }

    /// Asks the patterns about the names in force. Each name after `g` is a group, and any of them can choose a face.
    constexpr void choose(std::uint32_t line, Mesh& mesh) {
        ObjectMatch found = chooser.match(view_of(object_));
        // Exporters also write one name with blanks in it.
        if (!groups_.empty()) found = found | chooser.match(view_of(groups_));
        for (std::string_view rest = view_of(groups_); !rest.empty();) {
            std::size_t size = 0;
            while (size < rest.size() && rest[size] != ' ' && rest[size] != '\t') ++size;
            if (size > 0) found = found | chooser.match(rest.substr(0, size));
            rest.remove_prefix(lesser(size + 1, rest.size()));
        }
        const bool takes_material = chooser.takes_material(view_of(material_), line, mesh);
        are_chosen = chooser.takes_object(found, view_of(object_), line, mesh) && takes_material;
        must_choose = false;
    }

    Chooser<> chooser;
    bool must_choose = true;
    bool are_chosen = true;

private:
    bool has_patterns_;
    bool has_objects_ = false;
    Chars object_, groups_, material_;
};

}  // namespace kiln::detail
