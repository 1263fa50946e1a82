"""Times murmr-cli and a Python implementation of the method on the same simulated studies, and scores both.

usage: PYTHON against_python.py PIPELINE.py [SESSIONS…]

PYTHON is the peer's own. The peer is called as `PYTHON PIPELINE.py STUDY OUT`, and writes OUT/windows.csv and its
seconds per stage to OUT/timings.json. Its times leave out its start-up, numba's compilation and writing its tables;
ours are those of whole processes. The studies have 12 and 100 sessions unless others are given.
"""
import json
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.manifold import trustworthiness
from sklearn.metrics import adjusted_rand_score

from processes import CLI, Cost, cost_of

PEER_EPOCHS = 30
REPEATS = 3
MOST_SCORED_POINTS = 8000

Timings = dict[str, float]


def import_afresh(study: Path, project: Path) -> Cost:
    project.unlink(missing_ok=True)
    return cost_of(CLI, "import", project, study)


def run_ours(study: Path, project: Path, method: str) -> Timings:
    timings = project.with_suffix(".json")
    importing = import_afresh(study, project)
    analysing = cost_of(CLI, "analyze", project, "--set", f"method={method}", "--timings", timings)
    return json.loads(timings.read_text()) | {
        "all": importing.seconds + analysing.seconds,
        "megabytes": max(importing.megabytes, analysing.megabytes),
    }


def run_peer(pipeline: str, study: Path, out: Path, *options: str) -> Timings:
    cost = cost_of(sys.executable, "-B", pipeline, study, out, *options)
    timings: Timings = json.loads((out / "timings.json").read_text())
    return timings | {"all": sum(timings.values()), "megabytes": cost.megabytes}


def recovery(windows: pd.DataFrame, study: Path) -> float:
    """The adjusted Rand index against the planted modes, over the windows that lie inside one phase."""
    joined = windows.merge(pd.read_csv(study / "truth.csv"), on="session", suffixes=("", "_phase"))
    inside = joined[(joined.start >= joined.start_phase) & (joined.end <= joined.end_phase)]
    return adjusted_rand_score(inside["mode"], inside.cluster)


def codes_of(windows: pd.DataFrame) -> np.ndarray:
    return windows.filter(regex=r"^z\d+$").to_numpy()


def map_quality(windows: pd.DataFrame, points: np.ndarray | None = None) -> float:
    points = windows.filter(like="umap_").to_numpy() if points is None else points
    scored = np.random.default_rng(0).permutation(len(windows))[:MOST_SCORED_POINTS]
    return trustworthiness(codes_of(windows)[scored], points[scored], n_neighbors=15)


def print_row(work: str, ours: float, theirs: float, quality: str = "", is_rate: bool = False) -> None:
    shown = "{:,.0f}/s" if is_rate else "{:.2f} s"
    ratio = ours / theirs if is_rate else theirs / ours
    print(f"| {work} | {shown.format(ours)} | {shown.format(theirs)} | {ratio:.1f}× | {quality} |", flush=True)


def compare_analysis(pipeline: str, sessions: str, scratch: Path) -> None:
    from umap import UMAP

    study, project, out, table = (scratch / name for name in ("study", "p.murmr", "out", "windows.csv"))
    cost_of(CLI, "demo", study, "--no-media", "--sessions", sessions, "--minutes", "32")
    papers = run_ours(study, project, "paper")
    cost_of(CLI, "export", project, "windows", "-o", table)
    paper_windows = pd.read_csv(table)
    ours = pd.DataFrame(run_ours(study, project, "default") for _ in range(REPEATS)).median()
    cost_of(CLI, "export", project, "windows", "-o", table)
    other_k = [cost_of(CLI, "analyze", project, "--set", f"clusters={k}").seconds for k in (3, 5, 6)]
    theirs = run_peer(pipeline, study, out)
    our_windows, their_windows = pd.read_csv(table), pd.read_csv(out / "windows.csv")
    their_map_of_ours = UMAP(n_components=3).fit_transform(codes_of(our_windows))

    print(f"| **{sessions} sessions** | | | | |")
    print_row("Import and analysis, default method", ours["all"], theirs["all"],
              f"ARI {recovery(our_windows, study):.3f} against {recovery(their_windows, study):.3f}; "
              f"{ours.megabytes:,.0f} MB against {theirs['megabytes']:,.0f}")
    print_row("Import and analysis, the paper's method", papers["all"], theirs["all"],
              f"ARI {recovery(paper_windows, study):.3f} against {recovery(their_windows, study):.3f}")
    print_row("The paper's training, windows", papers["train_windows"] / papers["train"],
              PEER_EPOCHS * len(their_windows) / theirs["train"], is_rate=True)
    print_row("The paper's choice of k", papers["select_k"], theirs["select_k"],
              f"k = {paper_windows.cluster.nunique()} against {their_windows.cluster.nunique()}; 4 were planted")
    print_row("Silhouette of the paper's codes", papers["silhouette"], theirs["silhouette"])
    print_row("UMAP", ours.umap, theirs["umap"],
              f"Trustworthiness {map_quality(our_windows):.3f} against {map_quality(their_windows):.3f}, "
              f"or {map_quality(our_windows, their_map_of_ours):.3f} on our indicators")
    print_row("Sociograms and metrics", ours.structure, theirs["structure"])
    print(f"| Another k | {statistics.median(other_k):.2f} s | | | |", flush=True)


def compare_import(pipeline: str, scratch: Path) -> None:
    study = scratch / "study"
    cost_of(CLI, "demo", study, "--no-media", "--sessions", "12", "--minutes", "32", "--rate", "72")
    ours = statistics.median(import_afresh(study, scratch / "p.murmr").seconds for _ in range(REPEATS))
    theirs = run_peer(pipeline, study, scratch / "out", "--only", "structure")["import"]
    megabytes = sum(path.stat().st_size for path in study.rglob("*.csv")) / 1e6
    print_row(f"**Import of 72 Hz logs**, {megabytes:.0f} MB", ours, theirs)


def main(pipeline: str, *sizes: str) -> None:
    print("| Work | MURMR | Python | Ratio | Quality |\n|---|---|---|---|---|")
    for sessions in sizes or ("12", "100"):
        with tempfile.TemporaryDirectory() as scratch:
            compare_analysis(pipeline, sessions, Path(scratch))
    with tempfile.TemporaryDirectory() as scratch:
        compare_import(pipeline, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
