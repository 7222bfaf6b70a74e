# Runs COMMAND, which must fail, and checks that its first error holds each piece of EXPECTED in turn.

include(${CMAKE_CURRENT_LIST_DIR}/expect_pieces.cmake)

execute_process(COMMAND ${COMMAND} RESULT_VARIABLE failed ERROR_VARIABLE output)
if(NOT failed)
    message(FATAL_ERROR "It compiled, and must not.")
endif()
string(REGEX MATCH "error: [^\n]*" error "${output}")
expect_pieces("${COMMAND}" "${error}" "${EXPECTED}")
