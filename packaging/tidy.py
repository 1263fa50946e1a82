"""Runs clang-tidy on the build's batches of sources, and skips those that passed before, unchanged.

usage: tidy.py BUILD_FOLDER [PART_OF_A_PATH ...]
"""
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "murmr-lint"
OPTIONS = ["--quiet", f"--config-file={ROOT}/.clang-tidy", f"--header-filter=^{ROOT}/(app|core|widgets|tests)/",
           "--extra-arg=-Wno-error", "--extra-arg=-Wno-unknown-warning-option",
           # Clang reports a deprecated call inside libstdc++ 12's stable_sort; the compiler still checks ours.
           "--extra-arg=-Wno-deprecated-declarations"]


def fingerprint(entry: dict[str, str], setup: bytes) -> str:
    """Covers the command and the whole text of every file that the batch includes, wherever the checkout is."""
    command = shlex.split(entry["command"])
    del command[command.index("-o"):command.index("-o") + 2]
    rule = subprocess.run([*command, "-M", "-MT", "batch"], cwd=entry["directory"], check=True,
                          capture_output=True, text=True).stdout
    digest = hashlib.sha256(setup)
    texts = [Path(entry["directory"], name).read_bytes() for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    for text in [entry["command"].encode(), *texts]:
        digest.update(text.replace(bytes(ROOT), b""))
    return digest.hexdigest()


def passes(entry: dict[str, str], build: Path, setup: bytes) -> bool:
    stamp = PASSED / fingerprint(entry, setup)
    if stamp.exists():
        return True
    run = subprocess.run([TIDY, "-p", build, *OPTIONS, entry["file"]], capture_output=True, text=True)
    if run.returncode:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path, parts: list[str]) -> int:
    generated = ("mocs_compilation", "/.rcc/")
    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if not any(mark in entry["file"] for mark in generated)
               and (not parts or any(part in entry["file"] for part in parts))]
    setup = (subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
             + Path(__file__).read_bytes())
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda entry: passes(entry, build, setup), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
