# The libraries through which the baker reads compressed glTF files and PNG images.

option(KILN_BAKE_DECODERS "Link kiln-bake to Draco, meshoptimizer and libpng, where they are installed" ON)

# Sets `links` to whether a program with `target`'s flags can make the `call`. An installed library does not suit a game
# that has another standard library, word size or run-time library.
function(_kiln_try_decoder target name header call config)
    set(links KILN_${name}_LINKS${config})
    if(NOT ${links})
        get_property(compile_options TARGET ${target} PROPERTY COMPILE_OPTIONS)
        get_property(link_options TARGET ${target} PROPERTY LINK_OPTIONS)
        list(FILTER compile_options INCLUDE REGEX "^-(stdlib=|m32$|m64$|D_GLIBCXX_USE_CXX11_ABI)[^>]*$")
        list(FILTER link_options INCLUDE REGEX "^-(stdlib=|m32$|m64$|static)[^>]*$")
        set(CMAKE_TRY_COMPILE_CONFIGURATION ${config})
        set(CMAKE_TRY_COMPILE_TARGET_TYPE EXECUTABLE)
        try_compile(${links} SOURCE_FROM_CONTENT decoder.cpp "#include <${header}>\nint main() { ${call}; }\n"
            CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${KILN_${name}_INCLUDE_DIR}" CXX_STANDARD 17
            COMPILE_DEFINITIONS ${compile_options} LINK_OPTIONS ${link_options} LINK_LIBRARIES "${KILN_${name}_LIBRARY}")
    endif()
    set(links ${${links}} PARENT_SCOPE)
endfunction()

# Not find_package, whose targets would clash with those of a game that builds the library for itself.
function(_kiln_link_decoder target name library header call)
    find_path(KILN_${name}_INCLUDE_DIR ${header})
    find_library(KILN_${name}_LIBRARY ${library})
    mark_as_advanced(KILN_${name}_INCLUDE_DIR KILN_${name}_LIBRARY)
    if(NOT KILN_${name}_INCLUDE_DIR OR NOT KILN_${name}_LIBRARY)
        return()
    endif()
    set(conditions "")
    if(MSVC)
        foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
            _kiln_try_decoder(${target} ${name} ${header} "${call}" ${config})
            list(APPEND conditions "$<AND:$<BOOL:${links}>,$<CONFIG:${config}>>")
        endforeach()
    else()
        _kiln_try_decoder(${target} ${name} ${header} "${call}" "")
        set(conditions "$<BOOL:${links}>")
    endif()
    foreach(condition IN LISTS conditions)
        target_include_directories(${target} SYSTEM PRIVATE "$<${condition}:${KILN_${name}_INCLUDE_DIR}>")
        target_link_libraries(${target} PRIVATE "$<${condition}:${KILN_${name}_LIBRARY}>")
        target_compile_definitions(${target} PRIVATE $<${condition}:KILN_WITH_${name}>)
    endforeach()
endfunction()

# Gives `target`, which includes tools/kiln-bake/decoders.hpp, each library that is installed. A cross build gets none,
# since what it finds is the game's.
function(_kiln_link_decoders target)
    if(CMAKE_CROSSCOMPILING OR NOT KILN_BAKE_DECODERS)
        return()
    endif()
    _kiln_link_decoder(${target} DRACO draco draco/core/options.h "draco::Options().SetInt(\"\", 0)")
    _kiln_link_decoder(${target} MESHOPT meshoptimizer meshoptimizer.h "meshopt_decodeFilterExp(0, 0, 4)")
    _kiln_link_decoder(${target} PNG png png.h "png_access_version_number()")
    # Draco's interface has standard containers, whose layout this would change.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-U_GLIBCXX_DEBUG>)
endfunction()
