#!/usr/bin/env python3
"""Flips each comparison in the exact queries in turn, and lists the flips that no test notices.

Usage: run.py [WORK_FOLDER]. It needs g++ and Boost, and fails if a survivor is not explained in harmless.txt.
"""
import concurrent.futures
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parent.parent
TARGETS = ["queries/intersects/box_sphere.hpp", "queries/intersects/plane.hpp", "queries/intersects/frustum.hpp",
           "queries/intersects/classify.hpp", "queries/intersects/triangle.hpp", "queries/contains/encloses.hpp",
           "queries/raycast/line.hpp", "queries/raycast/plane.hpp", "queries/raycast/box.hpp",
           "queries/raycast/sphere.hpp", "queries/raycast/raycast.hpp", "queries/raycast/triangle.hpp",
           "queries/raycast/why_missed.hpp", "queries/quick_filters.hpp", "queries/intersects/cull.hpp",
           "queries/intersects/cull_kernel.inl", "shapes/bounding_frustum.hpp", "shapes/plane.hpp", "math/vector3.hpp",
           "shapes/bounding_box.hpp"]
STATIC_TESTS = ["queries/pairs", "queries/triangle", "queries/boundaries", "shapes/frustum", "shapes/shapes", "math/numbers"]
COMPARISON = re.compile(r"(?<!operator) (<=|>=|<|>|==) ")


def mutate(include):
    """Rewrites the headers in place. Returns a description of each site."""
    sites = []
    for name in TARGETS:
        path = include / "kiln" / name
        lines = path.read_text().splitlines()
        for index, line in enumerate(lines):
            code = line.split("//")[0]

            def replace(match):
                sites.append((match[1], f"{name}: {code[:match.start()].strip()} [{match[1]}] {code[match.end():].strip()}"))
                return f" {match[1]} ::mutation::Site{{{len(sites) - 1}}} {match[1]} "
            if not code.startswith("#"):
                lines[index] = COMPARISON.sub(replace, code)
        path.write_text("\n".join(lines) + "\n")
    return sites


def build(work, pool):
    sources = [ROOT / "tests" / name for name in ("support/main.cpp", "oracles/exact.cpp", "queries/exact.cpp")]
    for name in STATIC_TESTS:
        text = (ROOT / "static-tests" / f"{name}.cpp").read_text()
        body = re.sub(r"^ *static_assert\(", "RUN(", text, flags=re.M)
        sources.append(work / f"{name.replace('/', '_')}.cpp")
        sources[-1].write_text("#define JOIN(a, b) a##b\n#define NAME(n) JOIN(ran, n)\n"
                               "#define RUN(...) static inline const bool NAME(__COUNTER__) = "
                               "mutation::check([] { return [](bool ok, auto...) { return ok; }(bool(true) && __VA_ARGS__); })\n"
                               + body.replace("namespace kiln::test {", "namespace kiln::test { namespace {", 1) + "}\n")

    def compile_one(numbered):
        number, source = numbered
        output = work / f"{number}.o"
        subprocess.run(["g++", "-std=c++23", "-O1" if number == 1 else "-O0", "-w", "-fconstexpr-ops-limit=1099511627776",
                        f"-I{work}/include", f"-I{ROOT}/tests", f"-I{ROOT}/static-tests", "-include", HERE / "flip.hpp",
                        '-DKILN_SHARED_DIR=""', '-DKILN_SOURCE_DIR=""', "-c", source, "-o", output], check=True)
        return output
    subprocess.run(["g++", *pool.map(compile_one, enumerate(sources)), "-o", work / "tests"], check=True)


def survives(work, mutant):
    environment = dict(os.environ, MUTANT=str(mutant))
    try:
        return subprocess.run([work / "tests"], env=environment, capture_output=True, timeout=120).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def main(work):
    shutil.copytree(ROOT / "include", work / "include", dirs_exist_ok=True)
    sites = mutate(work / "include")
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        build(work, pool)
        if not survives(work, -2):
            sys.exit("The tests fail with nothing flipped.")
        mutants = [number for number in range(2 * len(sites)) if number % 2 == 1 or sites[number // 2][0] != "=="]
        survivors = [number for number, alive in zip(mutants, pool.map(lambda number: survives(work, number), mutants)) if alive]
    harmless = (HERE / "harmless.txt").read_text().splitlines()
    described = [("negated " if number % 2 else "boundary ") + sites[number // 2][1] for number in survivors]
    unexplained = [line for line in described if line not in harmless]
    print(*unexplained, f"{len(mutants)} flips, {len(survivors)} survive, {len(unexplained)} unexplained", sep="\n")
    return 1 if unexplained else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else folder)))
