#!/usr/bin/env python3
"""Checks that includes point one way, and that each folder keeps to itself what only it should know."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LIBRARY = Path(__file__).resolve().parent.parent / "include/kiln"
LAYERS = ["core", "math", "values", "shapes", "queries", "bounds", "formats", "level", "play", "xna", "io", "debug"]
# Within each of these, a folder includes none that is listed after it.
STAGES = [["play/mover/", "play/character/", "play/walk/", "play/guards/", "play/rules/"],
          ["play/walk/space/", "play/walk/envelope/", "play/walk/witness/", "play/walk/progress/",
           "play/walk/routes/"]]
# A file that only asks queries must not pay for compiling the readers and the builder.
QUERY_HEADERS = ("queries/", "level/queries/", "play/mover", "play/character")
HEAVY = ("formats/mesh.hpp", "level/build")


class Confined(NamedTuple):
    """Code that may appear only in the files whose paths start with one of `homes`."""
    what: str
    pattern: str
    homes: tuple[str, ...]


CONFINED = [
    Confined("uses streams", r"#include <(\w*stream|format|cstdio)>", ("io/", "debug/")),
    Confined("uses the file system", r"#include <(fstream|filesystem)>", ("io/",)),
    Confined("is specific to a compiler", r"__builtin|\basm\(|__attribute__|\[\[gnu::", ("core/",)),
    Confined("names the instruction set", r"\bKILN_ISA\b", ("core/",)),
    Confined("knows the tree's layout", r"\b(Slot\b|node::|leaf::)",
             ("level/traversal/", "level/build/", "level/layout.hpp", "level/view.hpp", "level/stored.hpp")),
]


def faults_in(name: str, text: str) -> Iterator[str]:
    layer = LAYERS.index(name.split("/")[0])
    for other in re.findall(r"<kiln/(\w+)[/.]", text):
        # kiln.hpp has everything up to play/.
        if LAYERS.index("play" if other == "kiln" else other) > layer:
            yield f"{name} includes {other}, which stands on it"
    for what, pattern, homes in CONFINED:
        if not name.startswith(homes) and (found := re.search(pattern, text)):
            yield f"{name} {what} ({found[0]}), which belongs in {', '.join(homes)}"


def included_by(name: str, found: set[str]) -> set[str]:
    for other in re.findall(r"#include <kiln/(.*)>", (LIBRARY / name).read_text()):
        if other not in found:
            found.add(other)
            included_by(other, found)
    return found


def later_stages(name: str) -> Iterator[str]:
    """Also those that it includes by way of a header which is in no stage."""
    for stages in STAGES:
        for index, stage in enumerate(stages):
            if name.startswith(stage):
                later = tuple(stages[index + 1:])
                yield from (f"{name} pulls in {other}, which stands on it"
                            for other in sorted(included_by(name, set())) if other.startswith(later))


def heavy_includes(name: str) -> Iterator[str]:
    if name.startswith(QUERY_HEADERS):
        yield from (f"{name} pulls in {other}" for other in included_by(name, set()) if other.startswith(HEAVY))


def main() -> int:
    paths = sorted(path for path in LIBRARY.glob("*/**/*") if path.suffix in (".hpp", ".inl"))
    faults = [fault for path in paths for fault in faults_in(path.relative_to(LIBRARY).as_posix(), path.read_text())]
    faults += [fault for path in paths for fault in heavy_includes(path.relative_to(LIBRARY).as_posix())]
    faults += [fault for path in paths for fault in later_stages(path.relative_to(LIBRARY).as_posix())]
    print(*faults, f"layering: {len(paths)} files, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
