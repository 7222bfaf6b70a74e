# --rules and RULES, from a soft-lock to a passing build. The cellar has a key, a door, an exit, and a pit that is too deep.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

file(READ ${SOURCE}/tests/samples/cellar.map cellar)
string(REPLACE " -128 )" " -8 )" mended "${cellar}")
string(REPLACE " -127 )" " -7 )" mended "${mended}")
string(REPLACE "208 64 24" "400 64 24" locked "${mended}")
file(WRITE "${work}/cellar.map" "${cellar}")
file(WRITE "${work}/mended.map" "${mended}")
file(WRITE "${work}/locked.map" "${locked}")
set(in_the_pit "[0-9.]+,? [12][0-9][0-9][.0-9]*,? -12[78][.0-9]*")

run(COMMAND ${BAKER} cellar.map --rules quake -o page.html -o fault.pts -o cellar.kiln FAILS
    SAYS "can finish: yes" "always finishes: no" "faults: 1\n" "order of events: +1. [^\n]*key"
    "cellar.map:16: error: [^\n]*at .${in_the_pit}. in the editor, by entity 0, brush 1" LACKS "error:.*error:")
run(COMMAND ${CMAKE_COMMAND} -E cat page.html SAYS "\"cellar.map:16: ")
# Half of Quake's player above the floor of the pit.
run(COMMAND ${CMAKE_COMMAND} -E cat fault.pts SAYS "^48 48 [01][.0-9]*\n([-0-9. ]+\n)*[0-9.]+ [12][0-9][0-9][.0-9]* -(100|99)[.0-9]*\n$")
if(EXISTS "${work}/cellar.kiln")
    message(FATAL_ERROR "a level that failed was written")
endif()
run(COMMAND ${BAKER} mended.map --rules quake --skill 2 -o fault.pts SAYS "can finish: yes" "always finishes: yes" LACKS error)
run(COMMAND ${CMAKE_COMMAND} -E cat fault.pts SAYS "\n4[3-9][0-9][.0-9]* [0-9.]+ [0-9.]+\n$")
run(COMMAND ${BAKER} locked.map --rules quake FAILS SAYS "can finish: no" "always finishes: no" "locked.map:[0-9]+: error: ")
run(COMMAND ${BAKER} locked.map --rules quake --write-baseline locked.txt SAYS "can finish: no")
run(COMMAND ${BAKER} cellar.map --rules quake --max-places 10 FAILS SAYS "can finish: undecided" "raise --max-places")

# The manual's walk-through. Blender shows the hall from y = 0 to 4, and the file has it from z = -4 to 0.
file(READ ${SOURCE}/tests/samples/balcony.gltf balcony)
file(WRITE "${work}/balcony.gltf" "${balcony}")
run(COMMAND ${BAKER} balcony.gltf --rules properties FAILS SAYS "can finish: yes" "always finishes: no"
    "balcony.gltf:5: error: always_finishes[^\n]*at .[4-7][.0-9]*, [0-3][.0-9]*, 0[.0-9]*. in the editor, by Hall")
run(COMMAND ${BAKER} balcony.gltf --rules properties --jump-height 2.4 SAYS "always finishes: yes")
string(REPLACE "[1, 2.5, -3]" "[6, 0.5, -3]" balcony "${balcony}")
file(WRITE "${work}/balcony.gltf" "${balcony}")
run(COMMAND ${BAKER} balcony.gltf --rules properties SAYS "always finishes: yes" "1. Key +2. Door")

run(COMMAND ${BAKER} ${SOURCE}/tests/samples/yard.map --rules quake --max-places 1 FAILS LACKS "left out: .water")

# A stored level has the lines of another file.
run(COMMAND ${BAKER} cellar.map --scale 0.03125 --origin 100,200,300 -o cellar.kiln)
run(COMMAND ${BAKER} cellar.kiln --rules quake FAILS SAYS "cellar.kiln: error: [^\n]*${in_the_pit}[^\n]*see line 16 of the level's file")

# A baseline outlives new lines, a new brush and another scale.
run(COMMAND ${BAKER} cellar.map --rules quake --write-baseline known.txt SAYS "faults: 1 .0 new" LACKS error)
string(REGEX MATCH "// brush 0\n[^}]*}\n" floor "${cellar}")
string(REPLACE "// brush 0\n{\n( 0 0 -144 )" "\n\n${floor}{\n( 0 0 -144 )" edited "${cellar}")
file(WRITE "${work}/edited.map" "${edited}")
run(COMMAND ${BAKER} edited.map --rules quake --baseline known.txt --scale 0.03 --origin 7,5,3
    SAYS "always finishes: no" "faults: 1 .0 new" LACKS "error|notice")
run(COMMAND ${BAKER} locked.map --rules quake --baseline known.txt FAILS SAYS "known.txt:2: notice: this known fault is gone"
    "to accept it, add this line to known.txt: unfinishable [0-9a-f]+ at")

function(refuses words)
    run(COMMAND ${BAKER} cellar.map ${ARGN} FAILS SAYS "${words}")
endfunction()
refuses("--rules takes quake or properties, not 'doom'" --rules doom)
refuses("--skill takes 0, 1, 2 or 3" --rules quake --skill 4)
refuses("--skill needs --rules quake" --rules properties --skill 1)
refuses("--height cannot change the player" --rules quake --height 2)
refuses("--baseline needs --start or --rules" --baseline known.txt)
refuses("--exit cannot go with --rules" --rules quake --exit item_key1)
refuses("a.pts needs --rules or --start" -o a.pts)
refuses("absent.txt: error: " --rules quake --baseline absent.txt)
refuses("cellar.map is an input" --rules quake --write-baseline cellar.map)
refuses("mended.map:1: error: expected a known fault" --rules quake --write-baseline mended.map)
refuses("a.pts is the baseline" --rules quake --write-baseline a.pts -o a.pts)

file(WRITE "${work}/game/cellar.map" "${cellar}")
file(WRITE "${work}/game/known.txt" "")
file(WRITE "${work}/game/empty.cpp" "int main() {}\n")
write_project([[
add_executable(game empty.cpp)
kiln_add_checks(game ${CHECKS})
add_library(maps INTERFACE)
target_link_libraries(game PRIVATE maps)
kiln_add_level(maps cellar cellar.map SCALE 0.03125)
]])
function(configure_with arguments)
    string(REPLACE " " ";" arguments "${arguments}")
    file(WRITE "${work}/checks.cmake" "set(CHECKS ${arguments} CACHE STRING \"\" FORCE)\n")
    run(COMMAND ${configure} -C checks.cmake ${ARGN})
endfunction()
configure_with("LEVEL attic RULES quake" FAILS SAYS "no level of this name. It has levels::cellar")
configure_with("LEVEL cellar" FAILS SAYS "RULES must be quake or properties")
configure_with("empty.cpp LEVEL cellar RULES quake" FAILS SAYS "Source files need a call of their own")
configure_with("LEVEL cellar RULES quake SKILL hard" FAILS SAYS "SKILL must be 0, 1, 2 or 3")
configure_with("LEVEL cellar RULES properties RADIUS wide" FAILS SAYS "RADIUS must be a number")
configure_with("LEVEL cellar RULES quake BASELINE absent.txt" FAILS SAYS "absent.txt does not exist")
configure_with("LEVEL cellar RULES quake SKILL 0 BASELINE known.txt" LACKS Warning)

run(COMMAND ${build} FAILS SAYS "/game/cellar.map:16: error: " "see [^\n]*kiln-checks/game.cellar.quake.skill0/page.html")
run(COMMAND ${build} FAILS SAYS "always finishes: no")
run(COMMAND ${build} --target game.cellar.quake.skill0.baseline)
run(COMMAND ${build} SAYS "faults: 1 .0 new")
run(COMMAND ${build} LACKS "Running|Baking|Building")
save(game/cellar.map "${mended}")
run(COMMAND ${build} SAYS "always finishes: yes" "known.txt:2: notice" LACKS "Building|Linking")
save(game/known.txt "nonsense")
run(COMMAND ${build} FAILS SAYS "known.txt:1: error")
finish()
