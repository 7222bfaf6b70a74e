#pragma once

#include <kiln/core/compile_error.hpp>
#include <kiln/level/build.hpp>
#include <kiln/level/build_height_field.hpp>

#include <concepts>
#include <cstddef>
#include <expected>
#include <type_traits>

namespace kiln {

/// A lambda without captures that gives a Mesh, or the result of a reader or of build_height_field().
template <class T>
concept MeshMaker =
    std::default_initializable<T> && detail::OneOf<std::invoke_result_t<T>, Mesh, std::expected<Mesh, Error>,
                                                   std::expected<HeightMap, Error>, std::expected<LevelStorage, Error>>;

namespace detail {

/// What an error calls the input, and how many words to set aside for the level.
struct BakeSettings {
    InlineText<120> source{"bake"};
    /// Clang refuses an array with more elements than its step limit, which is 2^20 unless a flag raises it.
    std::size_t capacity = 1'000'000;
};

/// The level is evaluated once into more room than it needs, which costs nothing, and then copied.
template <std::size_t Capacity>
    requires(Capacity > 0)
struct OversizeLevel {
    Word words[Capacity]{};
    Report report{};
};

constexpr Report too_big_report(const BakeSettings& settings) noexcept {
    return Report(settings.source.view()) << "\ntoo big to bake in the compiler\nuse kiln_add_level with BAKE TOOL";
}

constexpr Report report_of(const BakeSettings& settings, const Error& error) noexcept {
    return error.code() == ErrorCode::too_many_triangles ? too_big_report(settings)
                                                         : report_of(settings.source.view(), error);
}

template <WordArray Out>
constexpr Report write_level(const Mesh& mesh, const BakeSettings& settings, Out& out) {
    if (MeshAccess::triangles(mesh).size() > limits::compiler_triangles ||
        MeshAccess::vertices(mesh).size() > fixed_room)
        return too_big_report(settings);
    Report report;
    const MaybeError built = with_writer<compiler_storage>(mesh, [&](const LevelWriter<compiler_storage>& writer) {
        if (writer.size() <= settings.capacity) return writer.write(out);
        report = too_big_report(settings);
    });
    return built ? report : report_of(settings.source.view(), built.error());
}

template <WordArray Out>
constexpr Report write_level(const std::expected<Mesh, Error>& mesh, const BakeSettings& settings, Out& out) {
    return mesh ? write_level(*mesh, settings, out) : report_of(settings, mesh.error());
}

template <WordArray Out>
constexpr Report write_level(const std::expected<LevelStorage, Error>& level, const BakeSettings& settings, Out& out) {
    if (!level) return report_of(settings, level.error());
    if (words_of(*level).size() > settings.capacity) return too_big_report(settings);
    std::size_t at = 0;
    for (const Word word : words_of(*level)) out[at++] = word;
    return {};
}

template <std::same_as<HeightMap> Map, WordArray Out>
constexpr Report write_level(const std::expected<Map, Error>& map, const BakeSettings& settings, Out& out) {
    if (!map) return report_of(settings, map.error());
    return write_level(build_level(*map), settings, out);
}

template <MeshMaker Make, BakeSettings Settings>
constexpr OversizeLevel<Settings.capacity> make_oversize_level() {
    OversizeLevel<Settings.capacity> oversize;
    oversize.report = write_level(Make{}(), Settings, oversize.words);
    return oversize;
}

template <std::size_t Size>
    requires(Size > 0)
struct alignas(64) BakedWords {
    Word words[Size];
};

template <MeshMaker Make, BakeSettings Settings>
inline constexpr OversizeLevel<Settings.capacity> oversize_level = make_oversize_level<Make, Settings>();

template <MeshMaker Make, BakeSettings Settings>
consteval auto exact_level() {
    KILN_LARGE_CONSTANT(oversize, (oversize_level<Make, Settings>), (make_oversize_level<Make, Settings>()));
    if constexpr (oversize.report.size != 0) {
        constexpr Report report = oversize.report;
        stop_build<report>();
        return empty_level;
    } else {
        constexpr std::size_t size = oversize.words[header::size];
        BakedWords<size> baked;
        for (std::size_t i = 0; i < size; ++i) baked.words[i] = oversize.words[i];
        return baked;
    }
}

template <MeshMaker Make, BakeSettings Settings>
inline constexpr auto baked_level = exact_level<Make, Settings>();

template <BakeSettings Settings, MeshMaker Make>
consteval Level bake_with(Make /*make_mesh*/) {
    return {Trusted{}, baked_level<Make, Settings>.words};
}

}  // namespace detail

/// Builds a level in the compiler, into static read-only storage. An error stops the build with its cause and line.
template <MeshMaker Make>
[[nodiscard]] consteval Level bake(Make make_mesh) {
    return detail::bake_with<detail::BakeSettings{}>(make_mesh);
}

}  // namespace kiln
