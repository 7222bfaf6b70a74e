#!/usr/bin/env python3
"""Checks that includes point one way, and that the static tests call every public function."""
import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
LAYERS = ["core", "math", "values", "shapes", "queries", "bounds", "formats", "level", "play", "xna", "io", "debug"]
STREAMS = re.compile(r"#include <(\w*stream|format|cstdio)>")
FUNCTION = re.compile(r"^ *(?:\[\[nodiscard\]\] )?(?:static )?(?:constexpr|consteval) [^=(;{]*?(\w+)\(", re.M)


def public_part(text):
    """The header without its detail namespaces, private sections and function bodies' locals."""
    text = re.sub(r"^namespace (kiln::)?detail[^\n]*\{$.*?^\}  // namespace (kiln::)?detail[^\n]*$", "", text, flags=re.M | re.S)
    return re.sub(r"^private:$.*?^\};$", "", text, flags=re.M | re.S)


def faults():
    static_tests = "".join(path.read_text() for path in (ROOT / "static-tests").rglob("*.[ch]pp"))
    for path in sorted((ROOT / "include/kiln").glob("*/**/*.[hi][pn][pl]")):
        name = path.relative_to(ROOT / "include/kiln")
        layer = name.parts[0]
        text = path.read_text()
        for other in re.findall(r"<kiln/(\w+)[/.]", text):
            if (LAYERS.index(other) if other in LAYERS else LAYERS.index("play")) > LAYERS.index(layer):
                yield f"{name} includes {other}, which stands on it"
        if layer not in ("io", "debug") and STREAMS.search(text):
            yield f"{name} streams, and only debug/ may"
        if layer != "core" and re.search(r"__builtin|\basm\(|__attribute__|\[\[gnu::", text):
            yield f"{name} is specific to a compiler, and only core/ may be"
        if path.suffix == ".hpp":
            for function in sorted(set(FUNCTION.findall(public_part(text)))):
                if function[0].islower() and function not in ("bool", "operator") and not re.search(rf"\b{function}[<(]", static_tests):
                    yield f"{name}: no static test calls {function}"


if __name__ == "__main__":
    found = list(faults())
    print(*found, sep="\n", end="\n" if found else "")
    sys.exit(1 if found else 0)
