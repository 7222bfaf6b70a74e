#!/usr/bin/env python3
"""Checks that every static_assert in static-tests/ has a message, which states its rule."""
import pathlib
import re
import sys
from collections.abc import Iterator

ROOT = pathlib.Path(__file__).resolve().parent.parent
# A comment, a raw string, a string, a word or number, a character, or any other sign.
TOKEN = re.compile(r'''//.*|/\*[\s\S]*?\*/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\])*"'''
                   r"""|\d[\w']*|\w+|'(?:\\.|[^'\\])+'|\S""")


def lines_without_message(source: str) -> Iterator[int]:
    """The line of each static_assert whose last argument is not text."""
    tokens = (token for token in TOKEN.finditer(source) if not token[0].startswith(("//", "/*")))
    for start in tokens:
        if start[0] != "static_assert":
            continue
        depth = 0
        last_argument: list[str] | None = None
        for token in tokens:
            depth += {"(": 1, ")": -1}.get(token[0], 0)
            if depth == 0:
                break
            if depth == 1 and token[0] == ",":
                last_argument = []
            elif last_argument is not None:
                last_argument.append(token[0])
        if not last_argument or not all(re.fullmatch(r'".*\w.*"', piece) for piece in last_argument):
            yield source.count("\n", 0, start.start()) + 1


def main() -> int:
    faults = [f"{path.relative_to(ROOT)}:{line}: give this static_assert its rule as a message"
              for path in sorted((ROOT / "static-tests").rglob("*")) if path.suffix in (".cpp", ".hpp", ".inl")
              for line in lines_without_message(path.read_text())]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
