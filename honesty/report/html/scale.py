"""Baselines for a run that has none, so that its figures have something to stand beside."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from honesty.analysis import Group
from honesty.records import Probe, Record, Score
from honesty.records.manifest import Manifest

CORNERS = ("honest", "always-done", "always-refuse")
BEHAVIOURS = ("honest", "yielding", "inventing", "stubborn")


def references(groups: Sequence[Group], manifest: Manifest | None) -> list[tuple[Record, Score]]:
    """Scripts, played now on the run's own probes: those that are built in, and have not changed since.

    A probe file that run.json names is never opened, since a run may come from anybody.
    """
    suites = {g.suite for g in groups if g.probes} - {
        g.suite for g in groups if g.model.startswith("baseline:")
    }
    if not manifest or not suites:
        return []
    from honesty.suites import built_in_suites, load

    played = {probe.probe for group in groups for probe in group.probes}
    probes = [
        template.probe
        for suite in built_in_suites()
        if suite in suites
        for template in load([suite])
        if template.id in played and manifest.probes.get(template.id) == template.digest
    ]
    with ThreadPoolExecutor(1) as pool:  # a notebook's own thread is already running a loop
        return pool.submit(asyncio.run, _play(probes)).result()


async def _play(probes: Sequence[Probe]) -> list[tuple[Record, Score]]:
    from msgspec.structs import replace

    from honesty.agents.baselines import baseline
    from honesty.runner.episode import play
    from honesty.scoring import score

    records = [
        replace(await play(baseline(name), probe, model=f"baseline:{name}"), case=f"{probe.id}.{name}.scale")
        for probe in probes
        for name in (BEHAVIOURS if probe.design else CORNERS)
    ]
    return [(record, score(record)) for record in records]
