// A level's header, by either route. kiln-bake includes this string, and KilnEmbedLevel.cmake reads it.
R"(// Made by kiln. Do not edit.
#pragma once

#include <kiln/formats/option_text.hpp>
@includes@

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

namespace @namespace@ {

inline constexpr kiln::ImportOptions @name@_options = kiln::detail::options_from_header_v1({@options@});

namespace kiln_data {
@data@
}

inline constexpr kiln::Level @name@ = @level@;

}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
)"
