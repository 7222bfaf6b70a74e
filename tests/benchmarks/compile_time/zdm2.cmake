# Gives a target levels::zdm2_walk. LEVELS is the folder of real levels.
function(add_zdm2_walk_map target)
    kiln_add_level(${target} zdm2 ${LEVELS}/sauerbraten/zdm2.obj SCALE 0.125)
    kiln_add_walk_map(${target} zdm2_walk ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/zdm2_walk.cpp)
endfunction()
