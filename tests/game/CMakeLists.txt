kiln_program(game_playthrough playthrough.cpp)
target_include_directories(game_playthrough PRIVATE ..)
target_link_libraries(game_playthrough PRIVATE heist_game)
add_test(NAME game.playthrough COMMAND game_playthrough)

add_test(NAME game.demo COMMAND heist --demo)
set_tests_properties(game.demo PROPERTIES PASS_REGULAR_EXPRESSION "heist.bmp\nIt got away with [0-9]+ coins")

kiln_program(game_grenade grenade.cpp)
add_test(NAME game.grenade COMMAND game_grenade)

foreach(target game_grenade heist_game.checks.program)
    target_compile_options(${target} PRIVATE ${kiln_unoptimised})
endforeach()
