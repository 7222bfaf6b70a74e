#!/usr/bin/env python3
"""Checks that each public header of a release keeps its path, and still leads to the names that it declared.

Usage: header_paths.py OLD_INCLUDE_FOLDER NEW_INCLUDE_FOLDER. An umbrella must lead to all the names that it led to.
It reads the text, since compiling each header takes minutes. So it sees names, and not their overloads.
"""
import functools
import re
import sys
from collections.abc import Iterator
from pathlib import Path

DETAIL = re.compile(r"^namespace (?:kiln::)?detail\b[^\n]*\{$.*?^\}  // namespace (?:kiln::)?detail\b", re.M | re.S)
# The formatter starts a line with a declaration only at namespace scope.
DECLARATION = re.compile(r"""^(?:
    (?:struct|class|enum\ class|concept|using)\ (?!namespace)(?:\[\[\w+\]\]\ )?([\w:]+)
  | (?:\[\[nodiscard\]\]|constexpr|consteval|inline(?!\ namespace)|std::)[^=(;{]*?(operator[^\w(]+|\w+)\ ?[({=]
  | \#define\ (KILN_VERSION)
)""", re.M | re.X)
INCLUDE = re.compile(r"^#include <(kiln/.*\.hpp)>", re.M)


@functools.cache
def declared_in(header: Path) -> frozenset[str]:
    return frozenset("".join(groups) for groups in DECLARATION.findall(DETAIL.sub("", header.read_text("utf-8"))))


@functools.cache
def reached_from(folder: Path, name: str) -> frozenset[str]:
    included = INCLUDE.findall((folder / name).read_text("utf-8"))
    return declared_in(folder / name).union(*(reached_from(folder, other) for other in included))


def promises(folder: Path) -> Iterator[tuple[str, frozenset[str]]]:
    for header in sorted(folder.rglob("*.hpp")):
        name = header.relative_to(folder).as_posix()
        is_umbrella = header.stem == header.parent.name and "namespace" not in header.read_text("utf-8")
        if names := reached_from(folder, name) if is_umbrella else declared_in(header):
            yield name, names


def main(old: Path, new: Path) -> int:
    promised = dict(promises(old))
    faults = []
    for header, names in promised.items():
        if not (new / header).exists():
            faults.append(f"<{header}> is gone: leave a header there that forwards")
        elif lost := names - reached_from(new, header):
            faults.append(f"<{header}> no longer declares {', '.join(sorted(lost))}")
    print(*faults, f"{len(promised)} public headers, {len(faults)} broken", sep="\n")
    return 1 if faults or not promised else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
