"""Times murmr-cli and a Python implementation of the method on one simulated study.

usage: against_python.py SESSIONS PYTHON PIPELINE.py

The peer is called as `PYTHON PIPELINE.py STUDY OUT`, and writes its seconds per stage to OUT/timings.json.
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLI = Path(__file__).resolve().parents[2] / "build/bin/murmr-cli"
# A pinned BLAS kernel would slow the peer down.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}


def seconds_of(*command: str | Path) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, env=ENVIRONMENT)
    return time.perf_counter() - began


def main(sessions: str, python: str, pipeline: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        study, project, timings, out = (Path(scratch, name) for name in ("study", "p.murmr", "timings.json", "out"))
        seconds_of(CLI, "demo", study, "--no-media", "--sessions", sessions, "--minutes", "32")
        importing = seconds_of(CLI, "import", project, study)
        analysing = seconds_of(CLI, "analyze", project, "--timings", timings)
        ours: dict[str, float] = json.loads(timings.read_text()) | {"import": importing}
        seconds_of(python, "-B", pipeline, study, out)
        theirs: dict[str, float] = json.loads((out / "timings.json").read_text())

    # Ours is two whole processes; the peer's leaves out its start-up and writing its tables.
    rows = [(stage, ours[stage], seconds) for stage, seconds in theirs.items()]
    print(f"{'':12}{'MURMR':>8}{'Python':>9}{'Ratio':>8}")
    for name, our, their in [*rows, ("all", importing + analysing, sum(theirs.values()))]:
        print(f"{name:12}{our:8.2f}{their:9.2f}{their / our:7.1f}×")


if __name__ == "__main__":
    main(*sys.argv[1:])
