#pragma once

#include <kiln/values/color.hpp>

#include <array>
#include <optional>
#include <string_view>

/// XNA's 141 named colours: transparent, and those of CSS. Only dark_sea_green differs from CSS, in its blue.
namespace kiln::colors {

/// @name The colours
/// @{
inline constexpr Color transparent{0, 0, 0, 0};
inline constexpr Color alice_blue{240, 248, 255};
inline constexpr Color antique_white{250, 235, 215};
inline constexpr Color aqua{0, 255, 255};
inline constexpr Color aquamarine{127, 255, 212};
inline constexpr Color azure{240, 255, 255};
inline constexpr Color beige{245, 245, 220};
inline constexpr Color bisque{255, 228, 196};
inline constexpr Color black{0, 0, 0};
inline constexpr Color blanched_almond{255, 235, 205};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color blue_violet{138, 43, 226};
inline constexpr Color brown{165, 42, 42};
inline constexpr Color burly_wood{222, 184, 135};
inline constexpr Color cadet_blue{95, 158, 160};
inline constexpr Color chartreuse{127, 255, 0};
inline constexpr Color chocolate{210, 105, 30};
inline constexpr Color coral{255, 127, 80};
inline constexpr Color cornflower_blue{100, 149, 237};
inline constexpr Color cornsilk{255, 248, 220};
inline constexpr Color crimson{220, 20, 60};
inline constexpr Color cyan{0, 255, 255};
inline constexpr Color dark_blue{0, 0, 139};
inline constexpr Color dark_cyan{0, 139, 139};
inline constexpr Color dark_goldenrod{184, 134, 11};
inline constexpr Color dark_gray{169, 169, 169};
inline constexpr Color dark_green{0, 100, 0};
inline constexpr Color dark_khaki{189, 183, 107};
inline constexpr Color dark_magenta{139, 0, 139};
inline constexpr Color dark_olive_green{85, 107, 47};
inline constexpr Color dark_orange{255, 140, 0};
inline constexpr Color dark_orchid{153, 50, 204};
inline constexpr Color dark_red{139, 0, 0};
inline constexpr Color dark_salmon{233, 150, 122};
inline constexpr Color dark_sea_green{143, 188, 139};
inline constexpr Color dark_slate_blue{72, 61, 139};
inline constexpr Color dark_slate_gray{47, 79, 79};
inline constexpr Color dark_turquoise{0, 206, 209};
inline constexpr Color dark_violet{148, 0, 211};
inline constexpr Color deep_pink{255, 20, 147};
inline constexpr Color deep_sky_blue{0, 191, 255};
inline constexpr Color dim_gray{105, 105, 105};
inline constexpr Color dodger_blue{30, 144, 255};
inline constexpr Color firebrick{178, 34, 34};
inline constexpr Color floral_white{255, 250, 240};
inline constexpr Color forest_green{34, 139, 34};
inline constexpr Color fuchsia{255, 0, 255};
inline constexpr Color gainsboro{220, 220, 220};
inline constexpr Color ghost_white{248, 248, 255};
inline constexpr Color gold{255, 215, 0};
inline constexpr Color goldenrod{218, 165, 32};
inline constexpr Color gray{128, 128, 128};
inline constexpr Color green{0, 128, 0};
inline constexpr Color green_yellow{173, 255, 47};
inline constexpr Color honeydew{240, 255, 240};
inline constexpr Color hot_pink{255, 105, 180};
inline constexpr Color indian_red{205, 92, 92};
inline constexpr Color indigo{75, 0, 130};
inline constexpr Color ivory{255, 255, 240};
inline constexpr Color khaki{240, 230, 140};
inline constexpr Color lavender{230, 230, 250};
inline constexpr Color lavender_blush{255, 240, 245};
inline constexpr Color lawn_green{124, 252, 0};
inline constexpr Color lemon_chiffon{255, 250, 205};
inline constexpr Color light_blue{173, 216, 230};
inline constexpr Color light_coral{240, 128, 128};
inline constexpr Color light_cyan{224, 255, 255};
inline constexpr Color light_goldenrod_yellow{250, 250, 210};
inline constexpr Color light_gray{211, 211, 211};
inline constexpr Color light_green{144, 238, 144};
inline constexpr Color light_pink{255, 182, 193};
inline constexpr Color light_salmon{255, 160, 122};
inline constexpr Color light_sea_green{32, 178, 170};
inline constexpr Color light_sky_blue{135, 206, 250};
inline constexpr Color light_slate_gray{119, 136, 153};
inline constexpr Color light_steel_blue{176, 196, 222};
inline constexpr Color light_yellow{255, 255, 224};
inline constexpr Color lime{0, 255, 0};
inline constexpr Color lime_green{50, 205, 50};
inline constexpr Color linen{250, 240, 230};
inline constexpr Color magenta{255, 0, 255};
inline constexpr Color maroon{128, 0, 0};
inline constexpr Color medium_aquamarine{102, 205, 170};
inline constexpr Color medium_blue{0, 0, 205};
inline constexpr Color medium_orchid{186, 85, 211};
inline constexpr Color medium_purple{147, 112, 219};
inline constexpr Color medium_sea_green{60, 179, 113};
inline constexpr Color medium_slate_blue{123, 104, 238};
inline constexpr Color medium_spring_green{0, 250, 154};
inline constexpr Color medium_turquoise{72, 209, 204};
inline constexpr Color medium_violet_red{199, 21, 133};
inline constexpr Color midnight_blue{25, 25, 112};
inline constexpr Color mint_cream{245, 255, 250};
inline constexpr Color misty_rose{255, 228, 225};
inline constexpr Color moccasin{255, 228, 181};
inline constexpr Color navajo_white{255, 222, 173};
inline constexpr Color navy{0, 0, 128};
inline constexpr Color old_lace{253, 245, 230};
inline constexpr Color olive{128, 128, 0};
inline constexpr Color olive_drab{107, 142, 35};
inline constexpr Color orange{255, 165, 0};
inline constexpr Color orange_red{255, 69, 0};
inline constexpr Color orchid{218, 112, 214};
inline constexpr Color pale_goldenrod{238, 232, 170};
inline constexpr Color pale_green{152, 251, 152};
inline constexpr Color pale_turquoise{175, 238, 238};
inline constexpr Color pale_violet_red{219, 112, 147};
inline constexpr Color papaya_whip{255, 239, 213};
inline constexpr Color peach_puff{255, 218, 185};
inline constexpr Color peru{205, 133, 63};
inline constexpr Color pink{255, 192, 203};
inline constexpr Color plum{221, 160, 221};
inline constexpr Color powder_blue{176, 224, 230};
inline constexpr Color purple{128, 0, 128};
inline constexpr Color red{255, 0, 0};
inline constexpr Color rosy_brown{188, 143, 143};
inline constexpr Color royal_blue{65, 105, 225};
inline constexpr Color saddle_brown{139, 69, 19};
inline constexpr Color salmon{250, 128, 114};
inline constexpr Color sandy_brown{244, 164, 96};
inline constexpr Color sea_green{46, 139, 87};
inline constexpr Color sea_shell{255, 245, 238};
inline constexpr Color sienna{160, 82, 45};
inline constexpr Color silver{192, 192, 192};
inline constexpr Color sky_blue{135, 206, 235};
inline constexpr Color slate_blue{106, 90, 205};
inline constexpr Color slate_gray{112, 128, 144};
inline constexpr Color snow{255, 250, 250};
inline constexpr Color spring_green{0, 255, 127};
inline constexpr Color steel_blue{70, 130, 180};
inline constexpr Color tan{210, 180, 140};
inline constexpr Color teal{0, 128, 128};
inline constexpr Color thistle{216, 191, 216};
inline constexpr Color tomato{255, 99, 71};
inline constexpr Color turquoise{64, 224, 208};
inline constexpr Color violet{238, 130, 238};
inline constexpr Color wheat{245, 222, 179};
inline constexpr Color white{255, 255, 255};
inline constexpr Color white_smoke{245, 245, 245};
inline constexpr Color yellow{255, 255, 0};
inline constexpr Color yellow_green{154, 205, 50};
/// @}

}  // namespace kiln::colors

namespace kiln {

/// A colour and its name.
struct NamedColor {
    std::string_view name;  ///< As in kiln::colors.
    Color color;            ///< Its value.
};

#define KILN_NAMED(name) \
    NamedColor { #name, colors::name }
/// Every named colour: transparent, and then the rest in alphabetical order.
inline constexpr std::array<NamedColor, 141> named_colors{
    // clang-format off
    KILN_NAMED(transparent), KILN_NAMED(alice_blue), KILN_NAMED(antique_white), KILN_NAMED(aqua),
    KILN_NAMED(aquamarine), KILN_NAMED(azure), KILN_NAMED(beige), KILN_NAMED(bisque), KILN_NAMED(black),
    KILN_NAMED(blanched_almond), KILN_NAMED(blue), KILN_NAMED(blue_violet), KILN_NAMED(brown), KILN_NAMED(burly_wood),
    KILN_NAMED(cadet_blue), KILN_NAMED(chartreuse), KILN_NAMED(chocolate), KILN_NAMED(coral),
    KILN_NAMED(cornflower_blue), KILN_NAMED(cornsilk), KILN_NAMED(crimson), KILN_NAMED(cyan), KILN_NAMED(dark_blue),
    KILN_NAMED(dark_cyan), KILN_NAMED(dark_goldenrod), KILN_NAMED(dark_gray), KILN_NAMED(dark_green),
    KILN_NAMED(dark_khaki), KILN_NAMED(dark_magenta), KILN_NAMED(dark_olive_green), KILN_NAMED(dark_orange),
    KILN_NAMED(dark_orchid), KILN_NAMED(dark_red), KILN_NAMED(dark_salmon), KILN_NAMED(dark_sea_green),
    KILN_NAMED(dark_slate_blue), KILN_NAMED(dark_slate_gray), KILN_NAMED(dark_turquoise), KILN_NAMED(dark_violet),
    KILN_NAMED(deep_pink), KILN_NAMED(deep_sky_blue), KILN_NAMED(dim_gray), KILN_NAMED(dodger_blue),
    KILN_NAMED(firebrick), KILN_NAMED(floral_white), KILN_NAMED(forest_green), KILN_NAMED(fuchsia),
    KILN_NAMED(gainsboro), KILN_NAMED(ghost_white), KILN_NAMED(gold), KILN_NAMED(goldenrod), KILN_NAMED(gray),
    KILN_NAMED(green), KILN_NAMED(green_yellow), KILN_NAMED(honeydew), KILN_NAMED(hot_pink), KILN_NAMED(indian_red),
    KILN_NAMED(indigo), KILN_NAMED(ivory), KILN_NAMED(khaki), KILN_NAMED(lavender), KILN_NAMED(lavender_blush),
    KILN_NAMED(lawn_green), KILN_NAMED(lemon_chiffon), KILN_NAMED(light_blue), KILN_NAMED(light_coral),
    KILN_NAMED(light_cyan), KILN_NAMED(light_goldenrod_yellow), KILN_NAMED(light_gray), KILN_NAMED(light_green),
    KILN_NAMED(light_pink), KILN_NAMED(light_salmon), KILN_NAMED(light_sea_green), KILN_NAMED(light_sky_blue),
    KILN_NAMED(light_slate_gray), KILN_NAMED(light_steel_blue), KILN_NAMED(light_yellow), KILN_NAMED(lime),
    KILN_NAMED(lime_green), KILN_NAMED(linen), KILN_NAMED(magenta), KILN_NAMED(maroon), KILN_NAMED(medium_aquamarine),
    KILN_NAMED(medium_blue), KILN_NAMED(medium_orchid), KILN_NAMED(medium_purple), KILN_NAMED(medium_sea_green),
    KILN_NAMED(medium_slate_blue), KILN_NAMED(medium_spring_green), KILN_NAMED(medium_turquoise),
    KILN_NAMED(medium_violet_red), KILN_NAMED(midnight_blue), KILN_NAMED(mint_cream), KILN_NAMED(misty_rose),
    KILN_NAMED(moccasin), KILN_NAMED(navajo_white), KILN_NAMED(navy), KILN_NAMED(old_lace), KILN_NAMED(olive),
    KILN_NAMED(olive_drab), KILN_NAMED(orange), KILN_NAMED(orange_red), KILN_NAMED(orchid), KILN_NAMED(pale_goldenrod),
    KILN_NAMED(pale_green), KILN_NAMED(pale_turquoise), KILN_NAMED(pale_violet_red), KILN_NAMED(papaya_whip),
    KILN_NAMED(peach_puff), KILN_NAMED(peru), KILN_NAMED(pink), KILN_NAMED(plum), KILN_NAMED(powder_blue),
    KILN_NAMED(purple), KILN_NAMED(red), KILN_NAMED(rosy_brown), KILN_NAMED(royal_blue), KILN_NAMED(saddle_brown),
    KILN_NAMED(salmon), KILN_NAMED(sandy_brown), KILN_NAMED(sea_green), KILN_NAMED(sea_shell), KILN_NAMED(sienna),
    KILN_NAMED(silver), KILN_NAMED(sky_blue), KILN_NAMED(slate_blue), KILN_NAMED(slate_gray), KILN_NAMED(snow),
    KILN_NAMED(spring_green), KILN_NAMED(steel_blue), KILN_NAMED(tan), KILN_NAMED(teal), KILN_NAMED(thistle),
    KILN_NAMED(tomato), KILN_NAMED(turquoise), KILN_NAMED(violet), KILN_NAMED(wheat), KILN_NAMED(white),
    KILN_NAMED(white_smoke), KILN_NAMED(yellow), KILN_NAMED(yellow_green),
    // clang-format on
};
#undef KILN_NAMED

/// The colour of this name. Case, spaces and underscores do not matter, so XNA's and CSS's spellings both work.
[[nodiscard]] constexpr std::optional<Color> find_color(std::string_view name) noexcept {
    const auto next_letter = [](std::string_view& text) {
        while (text.starts_with('_') || text.starts_with(' ')) text.remove_prefix(1);
        if (text.empty()) return -1;
        const char letter = text.front();
        text.remove_prefix(1);
        return int{static_cast<unsigned char>(detail::lower_case(letter))};
    };
    for (NamedColor known : named_colors) {
        std::string_view rest = name;
        for (int letter = next_letter(rest); letter == next_letter(known.name); letter = next_letter(rest)) {
            if (letter < 0) return known.color;
        }
    }
    return std::nullopt;
}

}  // namespace kiln
