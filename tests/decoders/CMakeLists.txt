# The baker's decoders. The suites are part of kiln_tests, and say that they skipped where a library is absent.
include(${PROJECT_SOURCE_DIR}/cmake/KilnDecoders.cmake)

add_library(kiln_decoder_tests OBJECT compressed_gltf.cpp png_height_maps.cpp)
target_include_directories(kiln_decoder_tests PRIVATE .. ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(kiln_decoder_tests PRIVATE kiln_development kiln_boost)
target_compile_options(kiln_decoder_tests PRIVATE ${kiln_unoptimised})
target_compile_definitions(kiln_decoder_tests PRIVATE KILN_SHARED_DIR="${KILN_SHARED_DIR}" KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
_kiln_link_decoders(kiln_decoder_tests)
# A library comes last in the link, so the other suites keep their optimised functions.
target_link_libraries(kiln_tests PRIVATE kiln_decoder_tests)
