include(${CMAKE_CURRENT_LIST_DIR}/../package/common.cmake)

# Ends the script. CI must keep every promise, so there it fails.
macro(skip_without what)
    finish()
    if("$ENV{CI}")
        message(FATAL_ERROR "CI cannot check a release without ${what}")
    endif()
    message("SKIPPED: this needs ${what}")
    return()
endmacro()

# Unpacks the paths of a commit into a folder of `work`.
macro(unpack commit folder)
    execute_process(COMMAND "${GIT}" -C ${SOURCE} archive -o "${work}/release.tar" ${commit} ${ARGN}
        RESULT_VARIABLE failed ERROR_VARIABLE complaint ERROR_STRIP_TRAILING_WHITESPACE)
    if(failed)
        skip_without("git, and commit ${commit} in the history (${complaint})")
    endif()
    file(ARCHIVE_EXTRACT INPUT "${work}/release.tar" DESTINATION "${work}/${folder}")
endmacro()

# Each row of the table is a content hash, a file in `folder`, and options for the baker.
function(expect_hashes baker table folder)
    file(STRINGS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${table} rows REGEX "^[^#]")
    foreach(row IN LISTS rows)
        separate_arguments(options UNIX_COMMAND "${row}")
        list(POP_FRONT options hash file)
        run(COMMAND ${baker} "${folder}/${file}" ${options} SAYS "content hash: ${hash}\n")
    endforeach()
endfunction()
