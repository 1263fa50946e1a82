"""What a whole process costs."""
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

CLI = Path(os.environ.get("MURMR_CLI", Path(__file__).resolve().parents[2] / "build/bin/murmr-cli"))
# A pinned BLAS kernel would slow a peer down.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}


@dataclass
class Cost:
    seconds: float
    megabytes: float


def cost_of(*command: str | Path) -> Cost:
    began = time.perf_counter()
    # GNU time, since a child of this process would start out with its peak memory.
    done = subprocess.run(["time", "--format", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                          env=ENVIRONMENT, check=False)
    if done.returncode != 0:
        raise SystemExit(done.stderr.decode())
    return Cost(time.perf_counter() - began, int(done.stderr.split()[-1]) / 1024)
