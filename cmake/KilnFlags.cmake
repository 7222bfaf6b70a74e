# The flags that kiln needs, as each compiler spells them.

set_property(GLOBAL PROPERTY KILN_GCC_LIMITS -fconstexpr-ops-limit=1099511627776 -fconstexpr-loop-limit=2147483647)
set_property(GLOBAL PROPERTY KILN_CLANG_LIMITS -fconstexpr-steps=2147483647)

# _kiln_compile_options(target scope [GNU flags...] [MSVC flags...])
# The flags under GNU go to GCC and to every Clang. clang-cl would ignore them without a prefix.
function(_kiln_compile_options target scope)
    cmake_parse_arguments(PARSE_ARGV 2 for "" "" "GNU;MSVC")
    if(MSVC)
        list(TRANSFORM for_GNU PREPEND /clang:)
    endif()
    target_compile_options(${target} ${scope}
        "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:${for_GNU}>" "$<$<COMPILE_LANG_AND_ID:CXX,MSVC>:${for_MSVC}>")
endfunction()

# clangd reads a GCC build's commands, rejects GCC's limits, and needs Clang's. It ignores a specs file. So the command has
# Clang's flag, and a specs file that tells GCC's driver to put its own in that place.
function(_kiln_gcc_limits_for_clangd out_flags gcc clang)
    set(specs "${CMAKE_BINARY_DIR}/kiln-levels/limits.specs")
    list(JOIN gcc " " words)
    _kiln_write_if_changed("${specs}" "*cc1:\n+ %{fconstexpr-steps=*:${words}} %<fconstexpr-steps=*\n\n")
    set(${out_flags} "$<BUILD_INTERFACE:-specs=${specs};${clang}>" "$<INSTALL_INTERFACE:${gcc}>" PARENT_SCOPE)
endfunction()

function(kiln_raise_constexpr_limits target)
    _kiln_scope_of(scope ${target})
    get_property(gcc GLOBAL PROPERTY KILN_GCC_LIMITS)
    get_property(clang GLOBAL PROPERTY KILN_CLANG_LIMITS)
    if(MSVC)
        _kiln_compile_options(${target} ${scope} GNU ${clang} MSVC /constexpr:steps2147483647)
        return()
    elseif(CMAKE_EXPORT_COMPILE_COMMANDS AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        _kiln_gcc_limits_for_clangd(gcc "${gcc}" "${clang}")
    endif()
    target_compile_options(${target} ${scope}
        "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:${gcc}>" "$<$<COMPILE_LANG_AND_ID:CXX,Clang,AppleClang>:${clang}>")
endfunction()

# Quick in a debug build too, and exact whatever flags the game uses. MSVC refuses /O2 beside a debug build's /RTC1.
function(_kiln_compile_quick_and_exact target)
    _kiln_compile_options(${target} PRIVATE GNU -O2 -fno-fast-math MSVC $<$<NOT:$<CONFIG:Debug>>:/O2> /fp:precise /bigobj)
endfunction()

# What a program needs to be run by the build: its libraries, the host's files, and as much stack as Linux gives.
function(_kiln_link_to_run tool)
    set(stack 8388608)
    set(flags "")
    if(MSVC)
        set(flags /STACK:${stack})
    elseif(MINGW)
        set(flags -static LINKER:--stack,${stack})
    elseif(EMSCRIPTEN)
        set(flags -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=${stack})
    elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI")
        set(flags LINKER:-z,stack-size=${stack})
    endif()
    # In the link, -ffast-math and its kin add code that flushes small numbers to zero. WebAssembly has no such mode.
    if(NOT MSVC AND NOT EMSCRIPTEN AND NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
        list(APPEND flags "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2;-fno-fast-math;-fno-unsafe-math-optimizations>")
    endif()
    target_link_options(${tool} PRIVATE "${flags}")
endfunction()
