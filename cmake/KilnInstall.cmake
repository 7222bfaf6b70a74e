include(CMakePackageConfigHelpers)

set(kiln_package_folder ${CMAKE_INSTALL_DATADIR}/cmake/kiln)
configure_package_config_file(cmake/kiln-config.cmake.in kiln-config.cmake
    INSTALL_DESTINATION ${kiln_package_folder} PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(kiln-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS kiln EXPORT kiln-targets)
install(EXPORT kiln-targets NAMESPACE kiln:: DESTINATION ${kiln_package_folder})
install(DIRECTORY include/kiln TYPE INCLUDE)
install(CODE "execute_process(COMMAND [[${CMAKE_COMMAND}]] [[-DOUTPUT=${PROJECT_BINARY_DIR}/kiln_geometry.hpp]]
    -P [[${PROJECT_SOURCE_DIR}/cmake/KilnOneFile.cmake]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${PROJECT_BINARY_DIR}/kiln_geometry.hpp TYPE INCLUDE)
install(DIRECTORY tools DESTINATION ${kiln_package_folder} PATTERN debug-page EXCLUDE)
install(DIRECTORY cmake/ DESTINATION ${kiln_package_folder} REGEX "/(KilnDevelopment|KilnInstall|KilnOneFile|kiln-config|kiln[.]pc)[.][a-z.]+$" EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/kiln-config.cmake ${PROJECT_BINARY_DIR}/kiln-config-version.cmake
    DESTINATION ${kiln_package_folder})

# Relative, so that the installed tree can be moved.
file(RELATIVE_PATH kiln_include_from_pkgconfig "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/kiln.pc.in kiln.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/kiln.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

install(FILES LICENSE TYPE DOC)
if(TARGET kiln-bake)
    # Optional, so that the headers can be installed without building anything.
    install(TARGETS kiln-bake OPTIONAL)
endif()
