#!/usr/bin/env python3
"""Checks that the module exports each public name of the headers that it includes. With --write, it mends the list."""
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator

from clang_build import ROOT

MODULE = ROOT / "tools/kiln-module/kiln.cppm"
START = "export module kiln;\n"
PRIVATE = ("detail", "details")


def declarations(includes: str) -> Iterator[tuple[str, str]]:
    """The namespace and the name of each. Clang's flat list would not tell them from parameters."""
    command = ["clang++-19", "-std=c++23", f"-I{ROOT}/include", "-fsyntax-only", "-Xclang", "-ast-dump",
               "-Xclang", "-ast-dump-filter=kiln", "-x", "c++", "-"]
    tree = subprocess.run(command, input=includes, capture_output=True, text=True, check=True).stdout
    spaces: list[str] = []
    for indent, kind, rest in re.findall(r"^([ |`-]*)(\w+)Decl 0x.*?> (?:\S+:\d+) ?(.*)", tree, re.M):
        depth = len(indent) // 2
        del spaces[depth:]
        name = re.match(r"(?:(?:implicit|used|referenced|constexpr|consteval|struct|class) )*([^ ']*)", rest)
        if len(spaces) < depth or not name or not name[1] or name[1].startswith("<"):
            continue
        if kind == "Namespace":
            spaces += [] if name[1] in PRIVATE else [name[1]]
        elif spaces:
            yield "::".join(spaces), name[1]


def main() -> int:
    text = MODULE.read_text()
    head = text[:text.index(START) + len(START)]
    names = defaultdict(set)
    for space, name in declarations("".join(re.findall(r"^#include .*\n", head, re.M))):
        names[space].add(f"{space}::{name}")
    blocks = "".join(f"\nexport namespace {space} {{\nusing {', '.join(sorted(names[space]))};\n}}\n"
                     for space in sorted(names))
    wanted = subprocess.check_output(["clang-format-19", f"--assume-filename={MODULE}"], input=head + blocks, text=True)
    if "--write" in sys.argv:
        MODULE.write_text(wanted)
    elif text != wanted:
        sys.exit(f"{MODULE.relative_to(ROOT)} is out of date: run .ci/module_exports.py --write")
    return 0


if __name__ == "__main__":
    sys.exit(main())
