#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/import.hpp>
#include <kiln/formats/map/contents.hpp>
#include <kiln/math/trigonometry.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::detail {

/// Exact at right angles.
constexpr SineCosine sine_cosine_of_degrees(double degrees) noexcept {
    const auto quarters = static_cast<std::int64_t>(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
    return plus_right_angles(small_sine_cosine(mul(degrees - static_cast<double>(quarters * 90), half_pi / 90)),
                             quarters);
}

struct MapAxes {
    Double3 forward, up;
};

/// Those of an entity with this pitch, yaw and roll. A positive pitch looks down.
constexpr MapAxes map_axes(const Double3& degrees) noexcept {
    const SineCosine pitch = sine_cosine_of_degrees(degrees.x);
    const SineCosine yaw = sine_cosine_of_degrees(degrees.y);
    const SineCosine roll = sine_cosine_of_degrees(degrees.z);
    const Double3 ahead{yaw.cosine, yaw.sine, 0};
    const Double3 forward = ahead * pitch.cosine - unit_axis(2) * pitch.sine;
    const Double3 up = (ahead * pitch.sine + unit_axis(2) * pitch.cosine) * roll.cosine +
                       Double3{yaw.sine, -yaw.cosine, 0} * roll.sine;
    return {forward, up};
}

/// What the keys of a map's entities say: their names, their layers and groups, and where they stand.
template <Lazy = {}>
class MapEntities {
public:
    /// Whether an entity is wanted, once its layer and groups have had their say.
    struct Standing {
        ObjectMatch match{};
        /// The name of the layer that is not exported, if it is in one.
        std::string_view omitted{};
        bool is_in_a_cycle = false;
    };

    constexpr MapEntities(const MapFile<>& file, Chooser<>& chooser, Mesh& noticed)
        : file_(file), chooser_(chooser), noticed_(noticed) {
        SurfaceTable classes;
        SurfaceTable ids;
        Array<std::uint32_t> class_sizes;
        Array<std::size_t> owners;
        const auto owner_of = [&](std::string_view id) -> std::size_t& {
            const std::uint32_t place = ids.find_or_add(id, "");
            if (place == owners.size()) owners.push_back(nobody);
            return owners[place];
        };
        for (const MapEntity& entity : file.entities) {
            const std::string_view classname = file.value(entity, "classname");
            const std::uint32_t place = classes.find_or_add(classname, "");
            if (place == class_sizes.size()) class_sizes.push_back(0);
            Known known{classname, file.value(entity, "targetname"), file.value(entity, "_tb_name"),
                        ++class_sizes[place]};
            known.omits = file.value(entity, "_tb_layer_omit_from_export") == "1";
            if (known.omits && classname == "worldspawn") omits_default_layer_ = true;
            known.is_layer = file.value(entity, "_tb_type") == "_tb_layer";
            if (const std::string_view id = file.value(entity, "_tb_id"); !id.empty()) owner_of(id) = known_.size();
            known_.push_back(known);
        }
        for (std::size_t i = 0; i < known_.size() && !owners.empty(); ++i) {
            const std::string_view group = file.value(file.entities[i], "_tb_group");
            const std::string_view parent = group.empty() ? file.value(file.entities[i], "_tb_layer") : group;
            if (!parent.empty()) known_[i].parent = owner_of(parent);
        }
    }

    [[nodiscard]] constexpr std::string_view classname(std::size_t index) const noexcept {
        return known_[index].classname;
    }

    /// Whether it is a layer or a group that only holds other entities, and so is nothing to the game.
    [[nodiscard]] constexpr bool only_holds_others(std::size_t index) const noexcept {
        const MapEntity& entity = file_.entities[index];
        return entity.brushes.count == 0 && !file_.value(entity, "_tb_type").empty();
    }

    /// The name that the designer gave it, or else its class.
    [[nodiscard]] constexpr std::string_view object_name(std::size_t index) const noexcept {
        const Known& known = known_[index];
        if (!known.targetname.empty()) return known.targetname;
        return known.editor_name.empty() ? known.classname : known.editor_name;
    }

    /// Every name that an option may use for it. `func_door#2` is the file's second door.
    [[nodiscard]] constexpr Array<Chars> names(std::size_t index) const {
        const Known& known = known_[index];
        const Name numbered = Name(known.classname) << "#" << known.number;
        Array<Chars> all;
        for (const std::string_view name : {known.classname, known.targetname, known.editor_name, numbered.view()}) {
            if (!name.empty()) all.push_back(as_utf8(name));
        }
        return all;
    }

    constexpr Standing standing(std::size_t index) {
        Standing found;
        if (chooser_.has_patterns()) {
            for (const Chars& name : names(index)) found.match = found.match | chooser_.match(view_of(name));
        }
        for (std::size_t depth = 0; depth < limits::nesting; ++depth, index = known_[index].parent) {
            const Known& known = known_[index];
            if (known.omits) found.omitted = object_name(index);
            if (depth > 0 && chooser_.has_patterns()) {
                const Chars name = as_utf8(known.editor_name);
                found.match = found.match | chooser_.match(view_of(name));
            }
            if (known.parent != nobody) continue;
            if (omits_default_layer_ && !known.is_layer) found.omitted = "the default layer";
            return found;
        }
        return {.is_in_a_cycle = true};
    }

    /// A key that holds one number or three. One that holds anything else is noticed.
    constexpr Optional<Double3> numbers(const MapEntity& entity, std::string_view key, std::size_t count = 3) {
        const std::string_view text = file_.value(entity, key);
        if (text.empty()) return std::nullopt;
        float found[3]{};
        if (read_numbers(text, found, count) &&
            largest_magnitude(Double3{found[0], found[1], found[2]}) <= limits::coordinate)
            return Double3{found[0], found[1], found[2]};
        noticed_.add_notice(Error(ErrorCode::expected_number, entity.line, (Name(key) << " " << text).view()));
        return std::nullopt;
    }

    /// The rotation that turns a marker's -Z the way that a point entity faces.
    constexpr Quaternion rotation(std::size_t index, const ImportFrame& frame) {
        const auto [forward, up] = map_axes(pitch_yaw_roll(index));
        const DoubleTransform axes = upright_frame({}, frame.direction(-forward), frame.direction(up));
        return rotation_of(axes.x, axes.y, axes.z);
    }

    /// Gives the mesh's latest marker or object the entity's keys, but for the editor's own.
    constexpr void add_properties(const MapEntity& entity, Mesh& mesh) const {
        const std::string_view* const first = file_.texts.data() + entity.texts.first;
        for (const std::string_view* at = first; at != first + entity.texts.count; at += 2) {
            const std::string_view* earlier = first;
            while (*earlier != *at) earlier += 2;
            if (earlier[1] != at[1]) mesh.add_notice(Error(ErrorCode::repeated_key, entity.line, *at));
            if (earlier != at || *at == "wad" || (at->starts_with("_tb_") && *at != "_tb_name")) continue;
            const Chars key = as_utf8(at[0]);
            const Chars text = as_utf8(at[1]);
            mesh.add_property(view_of(key), view_of(text), entity.line);
        }
    }

private:
    static constexpr std::size_t nobody = ~std::size_t{0};

    struct Known {
        std::string_view classname, targetname, editor_name;
        /// Its place among those of its class, from 1.
        std::uint32_t number;
        std::size_t parent = nobody;
        bool omits = false;
        bool is_layer = false;
    };

    /// In degrees. A positive pitch looks down.
    constexpr Double3 pitch_yaw_roll(std::size_t index) {
        const MapEntity& entity = file_.entities[index];
        if (const Optional<Double3> angles = numbers(entity, "angles")) return *angles;
        if (const Optional<Double3> mangle = numbers(entity, "mangle"))
            return classname(index).starts_with("light") ? Double3{-mangle->y, mangle->x, mangle->z} : *mangle;
        const double yaw = numbers(entity, "angle", 1).value_or(Double3{}).x;
        // These two stand for up and down.
        if (yaw == -1 || yaw == -2) return {yaw == -1 ? -90.0 : 90.0, 0, 0};
        return {0, yaw, 0};
    }

    const MapFile<>& file_;
    Chooser<>& chooser_;
    Mesh& noticed_;
    Array<Known> known_;
    bool omits_default_layer_ = false;
};

}  // namespace kiln::detail
