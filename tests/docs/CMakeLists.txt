# Every snippet in the README and the manual is compiled. A page's snippets are joined, in order, into one file.
include(snippets.cmake)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})

# A page with no CMake calls of its own may use the README's level.
add_library(doc_snippets OBJECT)
target_link_libraries(doc_snippets PRIVATE kiln_development)
target_compile_options(doc_snippets PRIVATE -O0)
kiln_add_level(doc_snippets keep ${PROJECT_SOURCE_DIR}/examples/levels/keep.obj)

list(JOIN kiln_warnings " " warnings)
foreach(page IN LISTS pages)
    cmake_path(GET page STEM name)
    fenced_blocks(${page} cpp code)
    fenced_blocks(${page} cmake calls)
    if(calls)
        add_test(NAME docs.${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${CMAKE_CURRENT_BINARY_DIR}/${name}
            -DCOMPILER=${CMAKE_CXX_COMPILER} -DBAKER=$<TARGET_FILE:kiln-bake> -DPAGE=${page} -DWARNINGS=${warnings}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/page.cmake)
    elseif(code)
        _kiln_write_if_changed(${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp "${code}")
        target_sources(doc_snippets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    endif()
endforeach()
