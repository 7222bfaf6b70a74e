#!/usr/bin/env python3
"""Runs clang-tidy once on all the code of the repository, with the flags of the sanitize build where it has them.

Most of its time goes on the library's headers. So they are checked on their own and with the joined suites, which
instantiate their templates, and the other programs take them as system headers, precompiled where they can.
"""
import concurrent.futures
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from clang_build import ROOT, SANITIZE, Entry, built_entries, tracked, write_every_header

BUILD = ROOT / "build/tidy"
PRECOMPILED = BUILD / "kiln.pch"
AS_SYSTEM_HEADERS = "--system-header-prefix=kiln/"
SUITE_START = re.compile(r'^#line 1 "(.*)"$', re.M)


def is_joined(file: str) -> bool:
    return Path(file).name.startswith("joined_")


def unbuilt(source: Path) -> Entry:
    flags = f"-std=c++23 -I{ROOT}/include -I{ROOT}/tests -I{ROOT}/examples/game -I{BUILD}"
    flags += r' -fconstexpr-steps=2147483647 -DKILN_SHARED_DIR=\"shared\" -DKILN_SOURCE_DIR=\".\"'
    peers = "-isystem /usr/include/bullet -isystem /usr/include/SDL2"
    return {"directory": str(ROOT), "file": str(source), "command": f"clang++-19 {flags} {peers} -c {source}"}


def precompile() -> None:
    source = BUILD / "kiln.hpp"
    source.write_text("#include <kiln/kiln.hpp>\n")
    subprocess.run(["clang++-22", "-std=c++23", f"-I{ROOT}/include", AS_SYSTEM_HEADERS, "-fconstexpr-steps=2147483647",
                    "-fpch-instantiate-templates", "-x", "c++-header", source, "-o", PRECOMPILED], check=True)


def with_precompiled(entry: Entry) -> Entry:
    """Only for a file that includes kiln.hpp anyway, and does not configure it."""
    if AS_SYSTEM_HEADERS not in entry["command"] or re.search(r"-DKILN_(WITH_|NO_|COMPILED)", entry["command"]):
        return entry
    # These only shape the machine code, and Clang wants them to be the same in the precompiled header.
    command = re.sub(r" (-O\d|-o |-march=|-mllvm=|-f(no-)?sanitize|-DKILN_ALWAYS_INLINE=)\S*", "", entry["command"])
    included = subprocess.run(f"{command} -w -M", shell=True, cwd=entry["directory"], capture_output=True, text=True)
    if "/kiln/kiln.hpp" not in included.stdout:
        return entry
    return Entry(directory=entry["directory"], file=entry["file"], command=f"{command} -include-pch {PRECOMPILED}")


def entries() -> Iterator[Entry]:
    """The longest come first, so that no core waits for them at the end."""
    # Where a file is built more than once, the first form is the one that compiles, and the quickest.
    built = {entry["file"]: entry for entry in reversed(built_entries())}
    joined = [entry for file, entry in built.items() if is_joined(file)]
    yield from joined
    yield unbuilt(write_every_header(BUILD))
    seen = {suite for entry in joined for suite in SUITE_START.findall(Path(entry["file"]).read_text())}
    for source in tracked("*.cpp"):
        # These guards hold only for a real level, so each file is checked when the build had that.
        lacks_level = source.name in ("dungeon_guards.cpp", "zdm2_guards.cpp") and str(source) not in built
        if str(source) not in seen and not lacks_level:
            entry = built.get(str(source), unbuilt(source))
            entry["command"] += f" {AS_SYSTEM_HEADERS}"
            yield entry


def bake_levels() -> None:
    """The headers that the sanitize build makes, whichever of its programs have been built."""
    build = ["cmake", "--build", str(SANITIZE), "--target"]
    targets = re.findall(r"^\.\.\. (\w+\.\w+\.\w+)$", subprocess.check_output([*build, "help"], text=True), re.M)
    subprocess.run([*build, "kiln-bake", *targets], stdout=subprocess.DEVNULL, check=True)


def bake_stand_ins() -> None:
    """Headers for the files that only other projects build."""
    (BUILD / "levels").mkdir(parents=True, exist_ok=True)
    (BUILD / "terrain.obj").write_text("v 0 0 0\nv 0 0 200\nv 9 0 0\nf 1 2 3\n")
    room = f"{ROOT}/tests/samples/room"
    heist = [f"{ROOT}/examples/game/heist.map", "--scale=0.03125"]
    headers = {"levels/room.hpp": [f"{room}.obj"],
               "levels/zdm2.hpp": [f"{room}.obj"],
               "levels/terrain.hpp": [f"{BUILD}/terrain.obj"],
               "levels/crate.hpp": [f"{room}.obj", "--namespace=game::props", "--keep-objects=crate"],
               **{f"levels/{name}.hpp": heist for name in ("heist", "door", "lift")},
               "room.hpp": [f"{room}.gltf", "--namespace=game::maps"],
               "keep.hpp": [f"{ROOT}/examples/levels/keep.obj"]}
    for header, arguments in headers.items():
        subprocess.run([f"{SANITIZE}/kiln-bake", "-q", *arguments, "-o", f"{BUILD}/{header}"], check=True)
    (BUILD / "levels/room_linked.hpp").write_text("namespace levels::linked { extern const kiln::Level room; }\n")
    (BUILD / "levels/heist_walk.hpp").write_text(
        "#include <kiln/play/walk/map.hpp>\nnamespace levels { inline constexpr kiln::WalkMap heist_walk{}; }\n")


def place_in_suite(place: re.Match[str]) -> str:
    """Turns a line of a joined file into that of the suite, since clang-tidy ignores #line."""
    before = Path(place[1]).read_text().splitlines()[:int(place[2]) - 1]
    for distance, line in enumerate(reversed(before), start=1):
        if start := SUITE_START.match(line):
            return f"{start[1]}:{distance}"
    return place[0]


def findings(entry: Entry) -> str:
    # Version 22 takes a third less time than 19. Boost.Test's macros use __COUNTER__, which it calls an extension.
    command = ["clang-tidy-22", "--quiet", "--extra-arg=-Wno-c2y-extensions", "-p", str(BUILD), entry["file"]]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        return ""
    report = f"{entry['file']}:\n{result.stdout}" + re.sub(r"\d+ warnings? generated.\n", "", result.stderr)
    return re.sub(r"^(.*/joined_\w+\.cpp):(\d+)", place_in_suite, report, flags=re.M)


def main() -> int:
    bake_levels()
    bake_stand_ins()
    precompile()
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        checked = list(pool.map(with_precompiled, entries()))
        (BUILD / "compile_commands.json").write_text(json.dumps(checked))
        reports = [report for report in pool.map(findings, checked) if report]
    print(*reports, f"clang-tidy: {len(checked)} files, {len(reports)} with findings", sep="\n")
    return 1 if reports else 0


if __name__ == "__main__":
    sys.exit(main())
