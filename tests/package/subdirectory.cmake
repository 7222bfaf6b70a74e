include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

play(-DKILN_FOLDER=${SOURCE} -DKILN_BAKE_EXECUTABLE=${BAKER})
finish()
