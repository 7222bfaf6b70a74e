"""What the sanitize preset compiles, for the tools that parse it again."""
import json
import subprocess
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parent.parent
SANITIZE = ROOT / "build/sanitize"


class Entry(TypedDict):
    """One row of compile_commands.json."""
    directory: str
    file: str
    command: str


def built_entries() -> list[Entry]:
    entries: list[Entry] = json.loads((SANITIZE / "compile_commands.json").read_text())
    return entries


def tracked(pattern: str) -> list[Path]:
    names = subprocess.check_output(["git", "ls-files", pattern], cwd=ROOT, text=True)
    return [ROOT / name for name in names.splitlines()]


def write_every_header(folder: Path) -> Path:
    """Writes a source file that includes the whole library."""
    folder.mkdir(parents=True, exist_ok=True)
    source = folder / "every_header.cpp"
    source.write_text("".join(f'#include "{header}"\n' for header in tracked("include/*.hpp")))
    return source
