#pragma once

#include <kiln/values/color.hpp>

#include <array>
#include <optional>
#include <string_view>

/// XNA's 141 named colours: transparent, and those of CSS. Only dark_sea_green differs from CSS, in its blue.
namespace kiln::colors {

inline constexpr Color transparent{0, 0, 0, 0};                ///< `Transparent`
inline constexpr Color alice_blue{240, 248, 255};              ///< `AliceBlue`
inline constexpr Color antique_white{250, 235, 215};           ///< `AntiqueWhite`
inline constexpr Color aqua{0, 255, 255};                      ///< `Aqua`
inline constexpr Color aquamarine{127, 255, 212};              ///< `Aquamarine`
inline constexpr Color azure{240, 255, 255};                   ///< `Azure`
inline constexpr Color beige{245, 245, 220};                   ///< `Beige`
inline constexpr Color bisque{255, 228, 196};                  ///< `Bisque`
inline constexpr Color black{0, 0, 0};                         ///< `Black`
inline constexpr Color blanched_almond{255, 235, 205};         ///< `BlanchedAlmond`
inline constexpr Color blue{0, 0, 255};                        ///< `Blue`
inline constexpr Color blue_violet{138, 43, 226};              ///< `BlueViolet`
inline constexpr Color brown{165, 42, 42};                     ///< `Brown`
inline constexpr Color burly_wood{222, 184, 135};              ///< `BurlyWood`
inline constexpr Color cadet_blue{95, 158, 160};               ///< `CadetBlue`
inline constexpr Color chartreuse{127, 255, 0};                ///< `Chartreuse`
inline constexpr Color chocolate{210, 105, 30};                ///< `Chocolate`
inline constexpr Color coral{255, 127, 80};                    ///< `Coral`
inline constexpr Color cornflower_blue{100, 149, 237};         ///< `CornflowerBlue`
inline constexpr Color cornsilk{255, 248, 220};                ///< `Cornsilk`
inline constexpr Color crimson{220, 20, 60};                   ///< `Crimson`
inline constexpr Color cyan{0, 255, 255};                      ///< `Cyan`
inline constexpr Color dark_blue{0, 0, 139};                   ///< `DarkBlue`
inline constexpr Color dark_cyan{0, 139, 139};                 ///< `DarkCyan`
inline constexpr Color dark_goldenrod{184, 134, 11};           ///< `DarkGoldenrod`
inline constexpr Color dark_gray{169, 169, 169};               ///< `DarkGray`
inline constexpr Color dark_green{0, 100, 0};                  ///< `DarkGreen`
inline constexpr Color dark_khaki{189, 183, 107};              ///< `DarkKhaki`
inline constexpr Color dark_magenta{139, 0, 139};              ///< `DarkMagenta`
inline constexpr Color dark_olive_green{85, 107, 47};          ///< `DarkOliveGreen`
inline constexpr Color dark_orange{255, 140, 0};               ///< `DarkOrange`
inline constexpr Color dark_orchid{153, 50, 204};              ///< `DarkOrchid`
inline constexpr Color dark_red{139, 0, 0};                    ///< `DarkRed`
inline constexpr Color dark_salmon{233, 150, 122};             ///< `DarkSalmon`
inline constexpr Color dark_sea_green{143, 188, 139};          ///< `DarkSeaGreen`
inline constexpr Color dark_slate_blue{72, 61, 139};           ///< `DarkSlateBlue`
inline constexpr Color dark_slate_gray{47, 79, 79};            ///< `DarkSlateGray`
inline constexpr Color dark_turquoise{0, 206, 209};            ///< `DarkTurquoise`
inline constexpr Color dark_violet{148, 0, 211};               ///< `DarkViolet`
inline constexpr Color deep_pink{255, 20, 147};                ///< `DeepPink`
inline constexpr Color deep_sky_blue{0, 191, 255};             ///< `DeepSkyBlue`
inline constexpr Color dim_gray{105, 105, 105};                ///< `DimGray`
inline constexpr Color dodger_blue{30, 144, 255};              ///< `DodgerBlue`
inline constexpr Color firebrick{178, 34, 34};                 ///< `Firebrick`
inline constexpr Color floral_white{255, 250, 240};            ///< `FloralWhite`
inline constexpr Color forest_green{34, 139, 34};              ///< `ForestGreen`
inline constexpr Color fuchsia{255, 0, 255};                   ///< `Fuchsia`
inline constexpr Color gainsboro{220, 220, 220};               ///< `Gainsboro`
inline constexpr Color ghost_white{248, 248, 255};             ///< `GhostWhite`
inline constexpr Color gold{255, 215, 0};                      ///< `Gold`
inline constexpr Color goldenrod{218, 165, 32};                ///< `Goldenrod`
inline constexpr Color gray{128, 128, 128};                    ///< `Gray`
inline constexpr Color green{0, 128, 0};                       ///< `Green`
inline constexpr Color green_yellow{173, 255, 47};             ///< `GreenYellow`
inline constexpr Color honeydew{240, 255, 240};                ///< `Honeydew`
inline constexpr Color hot_pink{255, 105, 180};                ///< `HotPink`
inline constexpr Color indian_red{205, 92, 92};                ///< `IndianRed`
inline constexpr Color indigo{75, 0, 130};                     ///< `Indigo`
inline constexpr Color ivory{255, 255, 240};                   ///< `Ivory`
inline constexpr Color khaki{240, 230, 140};                   ///< `Khaki`
inline constexpr Color lavender{230, 230, 250};                ///< `Lavender`
inline constexpr Color lavender_blush{255, 240, 245};          ///< `LavenderBlush`
inline constexpr Color lawn_green{124, 252, 0};                ///< `LawnGreen`
inline constexpr Color lemon_chiffon{255, 250, 205};           ///< `LemonChiffon`
inline constexpr Color light_blue{173, 216, 230};              ///< `LightBlue`
inline constexpr Color light_coral{240, 128, 128};             ///< `LightCoral`
inline constexpr Color light_cyan{224, 255, 255};              ///< `LightCyan`
inline constexpr Color light_goldenrod_yellow{250, 250, 210};  ///< `LightGoldenrodYellow`
inline constexpr Color light_gray{211, 211, 211};              ///< `LightGray`
inline constexpr Color light_green{144, 238, 144};             ///< `LightGreen`
inline constexpr Color light_pink{255, 182, 193};              ///< `LightPink`
inline constexpr Color light_salmon{255, 160, 122};            ///< `LightSalmon`
inline constexpr Color light_sea_green{32, 178, 170};          ///< `LightSeaGreen`
inline constexpr Color light_sky_blue{135, 206, 250};          ///< `LightSkyBlue`
inline constexpr Color light_slate_gray{119, 136, 153};        ///< `LightSlateGray`
inline constexpr Color light_steel_blue{176, 196, 222};        ///< `LightSteelBlue`
inline constexpr Color light_yellow{255, 255, 224};            ///< `LightYellow`
inline constexpr Color lime{0, 255, 0};                        ///< `Lime`
inline constexpr Color lime_green{50, 205, 50};                ///< `LimeGreen`
inline constexpr Color linen{250, 240, 230};                   ///< `Linen`
inline constexpr Color magenta{255, 0, 255};                   ///< `Magenta`
inline constexpr Color maroon{128, 0, 0};                      ///< `Maroon`
inline constexpr Color medium_aquamarine{102, 205, 170};       ///< `MediumAquamarine`
inline constexpr Color medium_blue{0, 0, 205};                 ///< `MediumBlue`
inline constexpr Color medium_orchid{186, 85, 211};            ///< `MediumOrchid`
inline constexpr Color medium_purple{147, 112, 219};           ///< `MediumPurple`
inline constexpr Color medium_sea_green{60, 179, 113};         ///< `MediumSeaGreen`
inline constexpr Color medium_slate_blue{123, 104, 238};       ///< `MediumSlateBlue`
inline constexpr Color medium_spring_green{0, 250, 154};       ///< `MediumSpringGreen`
inline constexpr Color medium_turquoise{72, 209, 204};         ///< `MediumTurquoise`
inline constexpr Color medium_violet_red{199, 21, 133};        ///< `MediumVioletRed`
inline constexpr Color midnight_blue{25, 25, 112};             ///< `MidnightBlue`
inline constexpr Color mint_cream{245, 255, 250};              ///< `MintCream`
inline constexpr Color misty_rose{255, 228, 225};              ///< `MistyRose`
inline constexpr Color moccasin{255, 228, 181};                ///< `Moccasin`
inline constexpr Color navajo_white{255, 222, 173};            ///< `NavajoWhite`
inline constexpr Color navy{0, 0, 128};                        ///< `Navy`
inline constexpr Color old_lace{253, 245, 230};                ///< `OldLace`
inline constexpr Color olive{128, 128, 0};                     ///< `Olive`
inline constexpr Color olive_drab{107, 142, 35};               ///< `OliveDrab`
inline constexpr Color orange{255, 165, 0};                    ///< `Orange`
inline constexpr Color orange_red{255, 69, 0};                 ///< `OrangeRed`
inline constexpr Color orchid{218, 112, 214};                  ///< `Orchid`
inline constexpr Color pale_goldenrod{238, 232, 170};          ///< `PaleGoldenrod`
inline constexpr Color pale_green{152, 251, 152};              ///< `PaleGreen`
inline constexpr Color pale_turquoise{175, 238, 238};          ///< `PaleTurquoise`
inline constexpr Color pale_violet_red{219, 112, 147};         ///< `PaleVioletRed`
inline constexpr Color papaya_whip{255, 239, 213};             ///< `PapayaWhip`
inline constexpr Color peach_puff{255, 218, 185};              ///< `PeachPuff`
inline constexpr Color peru{205, 133, 63};                     ///< `Peru`
inline constexpr Color pink{255, 192, 203};                    ///< `Pink`
inline constexpr Color plum{221, 160, 221};                    ///< `Plum`
inline constexpr Color powder_blue{176, 224, 230};             ///< `PowderBlue`
inline constexpr Color purple{128, 0, 128};                    ///< `Purple`
inline constexpr Color red{255, 0, 0};                         ///< `Red`
inline constexpr Color rosy_brown{188, 143, 143};              ///< `RosyBrown`
inline constexpr Color royal_blue{65, 105, 225};               ///< `RoyalBlue`
inline constexpr Color saddle_brown{139, 69, 19};              ///< `SaddleBrown`
inline constexpr Color salmon{250, 128, 114};                  ///< `Salmon`
inline constexpr Color sandy_brown{244, 164, 96};              ///< `SandyBrown`
inline constexpr Color sea_green{46, 139, 87};                 ///< `SeaGreen`
inline constexpr Color sea_shell{255, 245, 238};               ///< `SeaShell`
inline constexpr Color sienna{160, 82, 45};                    ///< `Sienna`
inline constexpr Color silver{192, 192, 192};                  ///< `Silver`
inline constexpr Color sky_blue{135, 206, 235};                ///< `SkyBlue`
inline constexpr Color slate_blue{106, 90, 205};               ///< `SlateBlue`
inline constexpr Color slate_gray{112, 128, 144};              ///< `SlateGray`
inline constexpr Color snow{255, 250, 250};                    ///< `Snow`
inline constexpr Color spring_green{0, 255, 127};              ///< `SpringGreen`
inline constexpr Color steel_blue{70, 130, 180};               ///< `SteelBlue`
inline constexpr Color tan{210, 180, 140};                     ///< `Tan`
inline constexpr Color teal{0, 128, 128};                      ///< `Teal`
inline constexpr Color thistle{216, 191, 216};                 ///< `Thistle`
inline constexpr Color tomato{255, 99, 71};                    ///< `Tomato`
inline constexpr Color turquoise{64, 224, 208};                ///< `Turquoise`
inline constexpr Color violet{238, 130, 238};                  ///< `Violet`
inline constexpr Color wheat{245, 222, 179};                   ///< `Wheat`
inline constexpr Color white{255, 255, 255};                   ///< `White`
inline constexpr Color white_smoke{245, 245, 245};             ///< `WhiteSmoke`
inline constexpr Color yellow{255, 255, 0};                    ///< `Yellow`
inline constexpr Color yellow_green{154, 205, 50};             ///< `YellowGreen`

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
