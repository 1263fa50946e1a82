"""Scores the default method beside the paper's and a plain hidden Markov model from hmmlearn.

usage: PYTHON against_hmmlearn.py real DATA
       PYTHON against_hmmlearn.py simulated FOLDER

PYTHON needs hmmlearn, pandas and scikit-learn. DATA holds the studies `teams` and `meetings`, with
teams.sessions.csv and teams.activities.csv. FOLDER is what benchmark_pattern_recovery wrote. MURMR chooses its
numbers of phases and patterns; hmmlearn is told four phases, or the planted number of modes.
"""
import io
import json
import logging
import shutil
import subprocess
import sys
import tempfile
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
from hmmlearn.hmm import GaussianHMM
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

from processes import CLI

SKIP, WINDOW, STRIDE = 15, 32, 16
PAIR_STEP, GROUP_STEP = 4, 16
PAIR_WINDOW = ["session", "a", "b", "start"]


class TemperedHMM(GaussianHMM):
    """Neighbouring steps are far from independent, so each counts for 0.3."""

    def _compute_log_likelihood(self, X: np.ndarray) -> np.ndarray:
        return 0.3 * super()._compute_log_likelihood(X)


def hmm_states(steps: pd.DataFrame, lengths: list[int], states: int, staying: float = 0) -> np.ndarray:
    """`staying` is the prior's count of steps that keep their state. hmmlearn takes no gaps, so they get the mean."""
    values = ((steps - steps.mean()) / steps.std()).fillna(0).to_numpy()
    model = TemperedHMM(states, "tied", n_iter=25, random_state=0, transmat_prior=1 + staying * np.eye(states),
                        covars_prior=0.02 * len(values) * np.eye(values.shape[1]), init_params="mc")
    model.startprob_ = np.full(states, 1 / states)
    model.transmat_ = 0.9 * np.eye(states) + 0.1 / states
    return model.fit(values, lengths).predict_proba(values, lengths).argmax(axis=1)


def least_recall(planted: pd.Series, found: pd.Series) -> float:
    counts = pd.crosstab(found, planted)
    recalled = counts.max(axis=1).groupby(counts.idxmax(axis=1)).sum()
    return (recalled / counts.sum()).fillna(0).min()


def score_simulated(path: Path) -> float:
    rows = pd.read_csv(path).assign(step=lambda table: (table.time - SKIP) // PAIR_STEP)
    features = rows.columns[5:-1]
    steps = rows.groupby(["session", "pair", "step"])[features].mean()
    for name in features:
        if name in ("material_diversity", "joint_att_cnt", "approach_rate"):
            steps[name] = np.sqrt(rows[name].abs().groupby([rows.session, rows.pair, rows.step]).mean())
        elif name == "dist_mean":
            steps[name] = np.log(steps[name])
    lengths = steps.groupby(["session", "pair"]).size().tolist()
    rows = rows.join(steps.assign(state=hmm_states(steps, lengths, rows["mode"].nunique())).state,
                     on=["session", "pair", "step"])
    if path.suffixes[-2] == ".seconds":
        return adjusted_rand_score(rows["mode"], rows.state)
    halves = (rows.time - SKIP) // STRIDE
    windows = pd.concat([rows.assign(window=halves - back) for back in range(WINDOW // STRIDE)]).groupby(
        ["session", "pair", "window"])
    inside = windows.agg(phases=("phase", "nunique"), seconds=("time", "size"), mode=("mode", "first"),
                         state=("state", lambda states: np.bincount(states).argmax())
                         ).query(f"phases == 1 and seconds == {WINDOW}")
    score = least_recall if path.suffixes[-2] == ".recall" else adjusted_rand_score
    return score(inside["mode"], inside.state)


def murmr(*arguments: str | Path) -> str:
    return subprocess.run([CLI, *arguments], check=True, capture_output=True, text=True).stdout


def table_of(project: Path, name: str) -> pd.DataFrame:
    return pd.read_csv(io.StringIO(murmr("export", project, name)))


def analysed(project: Path, table: str, *settings: str) -> pd.DataFrame:
    murmr("analyze", project, *(word for setting in settings for word in ("--set", setting)))
    return table_of(project, table)


def hmmlearn_phases(speech: pd.DataFrame) -> pd.DataFrame:
    """From the shares of silence, overlap and the top speaker, the entropy of speaking time and changes of speaker."""
    rows = []
    for session, own in speech.groupby("session"):
        own = own[own.end - own.start >= 0.5].sort_values("start")
        people = {name: index for index, name in enumerate(own.participant.unique())}
        tenths = np.zeros((len(people), int(own.end.max() * 10) + 1))
        for name, start, end in zip(own.participant, own.start, own.end):
            tenths[people[name], int(start * 10):int(end * 10)] = 1
        changes = own.start[own.participant != own.participant.shift()]
        for start in range(SKIP, int(own.end.max()) - GROUP_STEP, GROUP_STEP):
            step = tenths[:, start * 10:(start + GROUP_STEP) * 10]
            shares = step.sum(axis=1) / max(step.sum(), 1)
            rows.append((session, start, start + GROUP_STEP, (step.sum(axis=0) == 0).mean(),
                         (step.sum(axis=0) > 1).mean(), shares.max(), -(shares * np.log2(shares + 1e-12)).sum(),
                         changes.between(start, start + GROUP_STEP).sum()))
    steps = pd.DataFrame(rows, columns=["session", "start", "end", "silence", "overlap", "top", "entropy", "changes"])
    return steps.assign(cluster=hmm_states(steps.iloc[:, 3:], steps.groupby("session").size().tolist(), 4, len(steps)))


def by_second(spans: pd.DataFrame) -> pd.DataFrame:
    seconds = [range(int(np.ceil(start - 0.5)), int(np.ceil(end - 0.5))) for start, end in zip(spans.start, spans.end)]
    return spans.assign(second=seconds).explode("second").dropna(subset="second")


def print_against_activities(title: str, spans: pd.DataFrame, activities: pd.DataFrame) -> None:
    """Balanced accuracy gives each cluster the activity of which it holds the larger share."""
    joined = by_second(spans.dropna(subset="cluster")).merge(by_second(activities), on=["session", "second"])
    shares = pd.crosstab(joined.cluster, joined.activity, normalize="columns")
    print(f"| {title} | {spans.cluster.nunique()} | {shares.max(axis=1).mean() * len(shares) / 2:.3f} "
          f"| {adjusted_mutual_info_score(joined.activity, joined.cluster):.3f} |", flush=True)


def score_teams(data: Path, scratch: Path) -> None:
    sessions = pd.read_csv(data / "teams.sessions.csv")
    activities = pd.read_csv(data / "teams.activities.csv").query("activity in ['presentation', 'discussion']")
    teams = sorted(sessions.team.unique())
    print("| Teams and method | Clusters | Balanced accuracy | Adjusted mutual information |\n|---|---|---|---|")
    for half, chosen in (("Development half", teams[0::2]), ("Held-out half", teams[1::2]), ("All", teams)):
        project = scratch / f"{half}.murmr"
        murmr("import", project, *(data / "teams" / name for name in sessions.session[sessions.team.isin(chosen)]))
        print_against_activities(f"{half}: phases", analysed(project, "phases"), activities)
        print_against_activities(f"{half}: patterns of pairs", table_of(project, "episodes"), activities)
        print_against_activities(f"{half}: hmmlearn", hmmlearn_phases(table_of(project, "speech")), activities)
        windows = analysed(project, "windows", "method=paper")
        margin = (WINDOW - STRIDE) / 2
        print_against_activities(f"{half}: the paper's method",
                                 windows.assign(start=windows.start + margin, end=windows.end - margin), activities)


def agreement(first: pd.DataFrame, second: pd.DataFrame) -> float:
    joined = first.merge(second, on=PAIR_WINDOW).dropna(subset=["cluster_x", "cluster_y"])
    return adjusted_rand_score(joined.cluster_x, joined.cluster_y)


def print_stability(study: Path, scratch: Path) -> None:
    project, renamed, copy = (scratch / f"{study.name}{ending}" for ending in (".murmr", "-renamed.murmr", ""))
    shutil.copytree(study, copy, copy_function=shutil.copyfile)
    for session in copy.iterdir():
        session.chmod(0o755)
        (session / "session.json").write_text(json.dumps({"people": {"A": {"name": "Z"}}}))
    murmr("import", project, study)
    murmr("import", renamed, copy)
    for settings in (["method=default"], ["method=paper", "fast=yes"]):
        runs = [analysed(project, "windows", *settings, f"seed={seed}") for seed in range(3)]
        other = analysed(renamed, "windows", *settings)
        back = other.b == "Z"
        if not back.any():
            raise SystemExit("The renaming did not take effect.")
        other = other.assign(a=other.a.mask(back, "A"), b=other.b.mask(back, other.a))
        print(f"| {study.name}, {' '.join(settings)} | {', '.join(str(run.cluster.nunique()) for run in runs)} "
              f"| {min(agreement(*two) for two in combinations(runs, 2)):.3f} | {agreement(runs[0], other):.3f} |",
              flush=True)


def live_windows(session: Path, model: Path, project: Path) -> pd.DataFrame:
    command: list[str | Path] = [CLI, "live", project, "--port", "0", "--token", "benchmark", "--once",
                                 "--model", model]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as receiver:
        assert receiver.stdout
        port = receiver.stdout.readline().split(":")[-1].strip()
        with subprocess.Popen([CLI, "replay", session, "--port", port, "--token", "benchmark", "--speed", "1000"],
                              stderr=subprocess.DEVNULL):
            lines = [json.loads(line) for line in receiver.stdout]
    return pd.DataFrame({"session": session.name, "start": line["start"], "end": line["end"], **pair}
                        for line in lines for pair in line["patterns"])


def print_live(study: Path, scratch: Path) -> None:
    """The model comes from every other session, and up to eight of the rest are streamed."""
    sessions = sorted(path for path in study.iterdir() if path.is_dir())
    trained, final, model = (scratch / f"{study.name}-{name}" for name in ("trained.murmr", "final.murmr", "model"))
    murmr("import", trained, *sessions[0::2])
    murmr("analyze", trained)
    murmr("model", trained, "-o", model)
    streamed = sessions[1::2][:8]
    murmr("import", final, *streamed)
    murmr("analyze", final, "--model", model)
    live = pd.concat(live_windows(session, model, scratch / "live.murmr") for session in streamed)
    joined = live.merge(table_of(final, "windows").drop(columns="end"), on=PAIR_WINDOW).dropna(subset="cluster_y")
    same, early = joined.cluster_x == joined.cluster_y, joined.end <= 300
    print(f"| {study.name} | {same[early].mean():.0%} | {same[~early].mean():.0%} |", flush=True)


def score_real(data: Path, scratch: Path) -> None:
    score_teams(data, scratch)
    print("\n| Study | k with three seeds | Least ARI between seeds | ARI after a renaming |\n|---|---|---|---|")
    for name in ("meetings", "teams"):
        print_stability(data / name, scratch)
    print("\n| Study | Live equals final, first five minutes | Later |\n|---|---|---|")
    murmr("demo", scratch / "simulated", "--no-media", "--sessions", "12", "--minutes", "16", "--seed", "201")
    for study in (scratch / "simulated", data / "meetings", data / "teams"):
        print_live(study, scratch)


def main(kind: str, folder: str) -> None:
    if kind == "real":
        with tempfile.TemporaryDirectory() as scratch:
            score_real(Path(folder), Path(scratch))
    else:
        for path in sorted(Path(folder).glob("*.csv")):
            print(f"| {path.name.split('.')[0]} | {score_simulated(path):.2f} |", flush=True)


if __name__ == "__main__":
    # With a tempered likelihood, hmmlearn warns that its own does not always rise.
    logging.getLogger("hmmlearn").setLevel(logging.ERROR)
    main(*sys.argv[1:])
