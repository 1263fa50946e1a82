"""Times each command and each table of murmr-cli on simulated studies of very different shapes.

usage: every_command.py [SESSIONSxPEOPLExMINUTES…]
"""
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from processes import CLI, Cost, cost_of

SHAPES = ("1x2x2", "1x20x32", "1x4x240", "12x4x32", "100x4x32", "1000x4x32")


def table_names() -> list[str]:
    usage = subprocess.run([CLI, "export", "--help"], capture_output=True, text=True, check=True).stdout
    tables: list[str] = re.findall(r"\w+", re.findall(r"\{(sessions,.*?)\}", usage, re.DOTALL)[0])
    # These train the paper's network, and would take longer than all the rest.
    return [table for table in tables if table not in ("model_search", "method_agreement")]


def costs_on(shape: str, scratch: Path) -> Iterator[tuple[str, Cost]]:
    sessions, people, minutes = shape.split("x")
    study, project, model = scratch / "study", scratch / "p.murmr", scratch / "model"
    yield "--help", cost_of(CLI, "--help")
    yield "demo --no-media", cost_of(CLI, "demo", study, "--no-media", "--sessions", sessions, "--people", people,
                                     "--minutes", minutes)
    yield "import", cost_of(CLI, "import", project, study)
    yield "import, again", cost_of(CLI, "import", project, study)
    yield "analyze --only structure", cost_of(CLI, "analyze", project, "--only", "structure")
    yield "analyze", cost_of(CLI, "analyze", project)
    yield "model", cost_of(CLI, "model", project, "-o", model)
    yield "sample", cost_of(CLI, "sample", project, "--size", "3")
    for table in table_names():
        yield f"export {table}", cost_of(CLI, "export", project, table)
    yield "report", cost_of(CLI, "report", project, "-o", scratch / "study.pdf")
    yield "report --session", cost_of(CLI, "report", project, "--session", "simulated-1", "-o", scratch / "one.pdf")
    yield "analyze --model", cost_of(CLI, "analyze", project, "--model", model)


def main(shapes: tuple[str, ...]) -> None:
    rows: dict[str, list[Cost]] = {}
    for shape in shapes:
        with tempfile.TemporaryDirectory() as scratch:
            for command, cost in costs_on(shape, Path(scratch)):
                rows.setdefault(command, []).append(cost)
    print("| Command |", " | ".join(shapes), "|\n|---|" + "---|" * len(shapes))
    for command, costs in rows.items():
        print(f"| `{command}` |", " | ".join(f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in costs), "|")


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or SHAPES)
