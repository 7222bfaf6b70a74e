kiln_program(game_playthrough playthrough.cpp)
target_include_directories(game_playthrough PRIVATE ..)
target_link_libraries(game_playthrough PRIVATE heist_game)
add_test(NAME game.playthrough COMMAND game_playthrough)

kiln_program(game_witness witness.cpp)
target_link_libraries(game_witness PRIVATE heist_game kiln_test_support)
add_test(NAME game.witness COMMAND game_witness)

add_test(NAME game.demo COMMAND heist --demo)
set_tests_properties(game.demo PROPERTIES PASS_REGULAR_EXPRESSION "heist.bmp\nIt got away with [0-9]+ coins")

kiln_program(game_grenade grenade.cpp)
add_test(NAME game.grenade COMMAND game_grenade)

foreach(target game_grenade game_witness)
    target_compile_options(${target} PRIVATE ${kiln_unoptimised})
endforeach()
# Its searches take too long without any optimisation.
target_compile_options(heist_game.checks.program PRIVATE -Og -DKILN_ALWAYS_INLINE=)
