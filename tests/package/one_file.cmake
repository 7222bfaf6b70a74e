include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

run(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix "${work}/prefix")
file(READ "${work}/prefix/include/kiln_geometry.hpp" pasted)
string(LENGTH "${pasted}" bytes)
if(bytes GREATER 500000)
    message(FATAL_ERROR "kiln_geometry.hpp has ${bytes} bytes, which is a lot to paste")
endif()

# The suites of the bounding types follow it in one source, which is compiled with no include path.
file(GLOB suites RELATIVE ${SOURCE}/static-tests ${SOURCE}/static-tests/shapes/* ${SOURCE}/static-tests/queries/* ${SOURCE}/static-tests/bounds/*)
# This one asks about levels too.
list(REMOVE_ITEM suites queries/overloads.cpp)
foreach(file checks.hpp cone.hpp ${suites} values/interop.cpp)
    file(READ ${SOURCE}/static-tests/${file} text)
    string(REGEX REPLACE "#pragma once|#include <[a-z_/]+[.]hpp>" "" text "${text}")
    if(file MATCHES "[.]cpp$")
        string(MAKE_C_IDENTIFIER ${file} name)
        string(REPLACE "namespace kiln::test {" "namespace kiln::test::${name} {" text "${text}")
    endif()
    string(APPEND pasted "#line 1 \"${file}\"\n${text}")
endforeach()
# At run time, a span of boxes is culled by a vector kernel.
file(WRITE "${work}/pasted.cpp" "${pasted}
int main() {
    const auto frustum = kiln::BoundingFrustum::from_matrix(kiln::Matrix::identity());
    kiln::BoundingBox boxes[16];
    for (kiln::BoundingBox& box : boxes) box = {{5, 5, 5}, {6, 6, 6}};
    boxes[3].min = {0, 0, 0};
    std::uint32_t kept[16]{};
    return cull(*frustum, boxes, kept) == 1 && kept[0] == 3 ? 0 : 1;
}\n")
run(COMMAND ${COMPILER} -std=c++23 -Wall -Wextra -Wpedantic -Werror pasted.cpp -o pasted)
run(COMMAND "${work}/pasted")

# Beside kiln's own headers, it gives way or says what to do.
set(check ${COMPILER} -std=c++23 -fsyntax-only -Iprefix/include beside.cpp)
file(WRITE "${work}/beside.cpp" "#include <kiln/shapes/ray.hpp>\n#include <kiln_geometry.hpp>\nkiln::BoundingFrustum* frustum;\n")
run(COMMAND ${check})
file(WRITE "${work}/beside.cpp" "#include <kiln_geometry.hpp>\n#include <kiln_geometry.hpp>\n#include <kiln/shapes/ray.hpp>\n")
run(COMMAND ${check} FAILS SAYS "use kiln/geometry.hpp instead" LACKS "redefinition")
finish()
