"""Fails unless networkx reads the graphs of a one-session export as its table of edges has them."""

import csv
import math
import sys
from pathlib import Path

import networkx as nx

Link = tuple[str, str]


def by_name(graph: nx.Graph) -> dict[Link, dict]:
    names = nx.get_node_attributes(graph, "label")
    return {(names[a], names[b]): data for a, b, data in graph.edges(data=True)}


def listed(rows: list[dict[str, str]], channel: str, scope: str) -> dict[Link, list[float]]:
    weights: dict[Link, list[float]] = {}
    for row in rows:
        if (row["channel"], row["scope"]) == (channel, scope) and float(row["weight"] or 0) > 0:
            link = (row["source"].removeprefix("'"), row["target"].removeprefix("'"))
            weights.setdefault(link, []).append(float(row["weight"]))
    return weights


def compare(found: dict[Link, list[float]], expected: dict[Link, list[float]]) -> None:
    assert found.keys() == expected.keys(), (found.keys(), expected.keys())
    for link, weights in expected.items():
        assert all(math.isclose(a, b) for a, b in zip(found[link], weights, strict=True)), link


def main(export: Path) -> None:
    with open(export / "tables/edges.csv", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    (folder,) = (export / "graphs").iterdir()
    channels = {row["channel"] for row in rows}
    assert len(channels) == 5
    for channel in channels:
        whole = nx.read_graphml(folder / f"{channel}.graphml")
        timed = nx.read_gexf(folder / f"{channel}.gexf")
        assert whole.is_directed() == timed.is_directed() == (channel not in ("attention", "proximity"))
        compare({link: [data["weight"]] for link, data in by_name(whole).items()}, listed(rows, channel, "session"))
        compare(
            {link: [value for value, _, _ in data["window_weight"]] for link, data in by_name(timed).items()},
            listed(rows, channel, "window"),
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
