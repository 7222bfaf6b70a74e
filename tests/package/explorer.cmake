# kiln-bake's flags for exploring. The room is a floor 8 wide with no walls, round a crate 2 high.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

file(READ ${SOURCE}/tests/samples/room.gltf room)
string(REPLACE "[1, 2, 3]" "[1, 2, 3, 4, 5, 6, 7]" room "${room}")
string(REPLACE [=["translation": [2, 0, 2]}]=] [=["translation": [2, 0, 2]},
    {"name": "coin low", "translation": [-3, -1, -3]}, {"name": "coin high", "translation": [0, 1.5, 0]},
    {"name": "vault", "translation": [0, 20, 0]}, {"name": "kill zone", "translation": [0, -5, 0], "scale": [50, 2, 50]}]=] room "${room}")
file(WRITE "${work}/room.gltf" "${room}")
set(bake ${BAKER} room.gltf --radius 0.8)

run(COMMAND ${bake} --start spawn --reach "coin*" --never-reach "vault|spawn" -o room.html -o room.kiln FAILS
    SAYS "room.gltf:7: error: stays_inside[^\n]* in the editor, by floor" "room.gltf:10: error: reaches: no way to coin high"
    "room.gltf:9: error: never_reaches[^\n]*spawn"
    "area reached: [4-7][0-9][.,]" "falls out: yes" "targets reached: 1 of 2" "kept out of reach: 1 of 2" LACKS "to coin low")
run(COMMAND ${CMAKE_COMMAND} -E cat room.html SAYS "\"reached\":\"[^\"]" "\"move\":\"walk\"" "no way to coin high")
if(EXISTS "${work}/room.kiln")
    message(FATAL_ERROR "a level that failed was written")
endif()
run(COMMAND ${bake} --start 3,0,-3 --exit "kill*" --jump-height 2.3 --reach "coin low" --reach "coin high" --never-reach vault -o room.kiln
    SAYS "falls out: no " "traps: none " "targets reached: 2 of 2" "kept out of reach: 1 of 1")

# From the top of the crate, there is no way back.
run(COMMAND ${BAKER} room.kiln --radius 0.8 --start "coin high" FAILS SAYS "traps: no way back was found" "error: has_no_trap")
run(COMMAND ${bake} --start spawn --exit "kill*" --step-height 2.1 --height 5 --reach "coin high" SAYS "targets reached: 1 of 1")

run(COMMAND ${bake} --start 20,0,0 FAILS SAYS "room.gltf: error: [^\n]*falls for ever")
run(COMMAND ${bake} --start spawn --max-places 10 FAILS SAYS "room.gltf: error: [^\n]*over 10: raise --max-places" LACKS max_places)
run(COMMAND ${bake} --start 2.5,0,-2.5 --region 2,0,-3:3,0,-2 FAILS SAYS "falls out: in doubt" "traps: in doubt" "it may leave")
run(COMMAND ${bake} --start 2.5,0,-2.5 --region 2,0,-3:3,0,-2 --region-is-exit SAYS "falls out: no ")
run(COMMAND ${bake} --start spawn --region 2,0,-4 FAILS SAYS "--region takes two corners")
run(COMMAND ${bake} --start spawn --max-places 1e9 FAILS SAYS "--max-places must be at most")
run(COMMAND ${bake} --start spawn --reach "coin*|kye" FAILS SAYS "--reach 'kye' matches no marker. The level has spawn, coin low")
run(COMMAND ${bake} --reach "coin*" FAILS SAYS "needs --start")
run(COMMAND ${bake} --start spawn --height 1 FAILS SAYS "--height at least twice")
run(COMMAND ${bake} --start spawn --crouch-height 1 FAILS SAYS "--crouch-height must lie between")
run(COMMAND ${bake} --start spawn --max-slope 90 FAILS SAYS "--max-slope must be at most 89")
foreach(number 1,5 -1 nan 1e39)
    run(COMMAND ${bake} --start spawn --speed=${number} FAILS SAYS "--speed takes a number")
endforeach()
finish()
