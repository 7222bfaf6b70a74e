#!/usr/bin/env python3
"""Runs clang-tidy once on each source file of the repository, with the flags of the sanitize build where it has them."""
import concurrent.futures
import json
import pathlib
import re
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/tidy"


def commands():
    built = {}
    for entry in json.loads((ROOT / "build/sanitize/compile_commands.json").read_text()):
        # Where a file is built more than once, the first form is the one that compiles, and the quickest.
        built.setdefault(entry["file"], entry)
    for name in subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).split():
        flags = f"-std=c++23 -I{ROOT}/include -I{ROOT}/tests -I{BUILD} -isystem /usr/include/bullet -fconstexpr-steps=2147483647"
        yield built.get(str(ROOT / name), {"directory": str(ROOT), "file": str(ROOT / name), "command": f"clang++-19 {flags} -c {name}"})


def bake_stand_ins():
    """Headers for the files that only other projects build."""
    (BUILD / "levels").mkdir(parents=True, exist_ok=True)
    (BUILD / "terrain.obj").write_text("v 0 0 0\nv 0 0 200\nv 9 0 0\nf 1 2 3\n")
    room = ROOT / "tests/samples/room.obj"
    for name, arguments in {"room": [room], "terrain": [BUILD / "terrain.obj"], "dungeon": [room],
                            "crate": [room, "--namespace=game::props", "--keep-objects=crate"]}.items():
        subprocess.run([ROOT / "build/sanitize/kiln-bake", "-q", *arguments, "-o", BUILD / f"levels/{name}.hpp"], check=True)
    (BUILD / "levels/room_linked.hpp").write_text("namespace levels::linked { extern const kiln::Level room; }\n")


def tidy(entry):
    # Version 22 takes a third less time than 19. Boost.Test's macros use __COUNTER__, which it calls an extension.
    command = ["clang-tidy-22", "--quiet", "--extra-arg=-Wno-c2y-extensions", "-p", BUILD, entry["file"]]
    result = subprocess.run(command, capture_output=True, text=True)
    return result.stdout + re.sub(r"\d+ warnings? generated.\n", "", result.stderr) if result.returncode else ""


if __name__ == "__main__":
    bake_stand_ins()
    # Its guards hold only for the real dungeon, so it is checked when the build had that.
    entries = [entry for entry in commands() if "output" in entry or "dungeon_guards.dir" in entry["command"]
               or not entry["file"].endswith("dungeon_guards.cpp")]
    (BUILD / "compile_commands.json").write_text(json.dumps(entries))
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        reports = [report for report in pool.map(tidy, entries) if report]
    print(*reports, f"clang-tidy: {len(entries)} files, {len(reports)} with findings", sep="\n")
    sys.exit(1 if reports else 0)
