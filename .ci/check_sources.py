#!/usr/bin/env python3
"""Checks that includes point one way, and that each folder keeps to itself what only it should know."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LIBRARY = Path(__file__).resolve().parent.parent / "include/kiln"
LAYERS = ["core", "math", "values", "shapes", "queries", "bounds", "formats", "level", "play", "xna", "io", "debug"]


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


def main() -> int:
    paths = sorted(path for path in LIBRARY.glob("*/**/*") if path.suffix in (".hpp", ".inl"))
    faults = [fault for path in paths for fault in faults_in(path.relative_to(LIBRARY).as_posix(), path.read_text())]
    print(*faults, f"layering: {len(paths)} files, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
