"""A room of light websocket clients against the real server, on loopback.

Run from the project's root: `python -m benchmarks.room [LEARNERS...]`; by default 30, then 100.
The floor is one press that a learner's own kernel answers, timed before the games begin.
"""

import asyncio
import contextlib
import os
import random
import re
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass, field

import psutil

import illusions
from illusions.rooms.room import Room
from illusions.rooms.tables import Tables
from illusions.store import Store
from tests.browser.light import Light
from tests.browser.running import Workshop, alive

SECONDS = 120
THINKING = (0.5, 1.5)  # seconds before each move, which is brisk
# What to press next, in order of preference.
CHOICES = (
    r'data-do="(go_on)"()',
    r'class="box wanted" type="button" data-do="(mark)" data-value="([^"]+)"',
    r'data-do="(move)" data-value="(pass)"',
    r'class="slot" type="button" data-do="(card)" data-value="(\w+)"',
)


@dataclass
class Figures:
    made: dict[tuple[int, int], tuple[float, Light]] = field(default_factory=dict)
    seen: list[float] = field(default_factory=list)
    errors: int = 0
    megabytes: float = 0


def move_count(html: str) -> int:
    found = re.search(r'data-move="(\d+)"', html)
    return int(found[1]) if found else -1


async def play(client: Light, table: int, figures: Figures, chance: random.Random) -> None:
    latest = 0

    def watch(html: str) -> None:
        nonlocal latest
        figures.errors += 'class="notice"' in html
        for number in range(latest + 1, move_count(html) + 1):
            sent, mover = figures.made[table, number]
            if mover is not client:
                figures.seen.append(time.perf_counter() - sent)
            latest = number

    client.on_html = watch
    while True:
        widget = await client.showing("|".join(CHOICES), SECONDS * 2)
        await asyncio.sleep(chance.uniform(*THINKING))
        html = client.panels[widget]
        action, value = next(m.groups() for each in CHOICES if (m := re.search(each, html)))
        moment = re.search(r'data-moment="([^"]+)"', html)[1]  # type: ignore[index]
        if action == "card":
            client.press(widget, action, value, moment)
            await client.showing('data-do="play"')
        if action != "go_on":
            figures.made[table, move_count(html) + 1] = time.perf_counter(), client
        client.press(widget, action, value, moment)
        await client.showing(rf'class="body" data-moment="(?!{re.escape(moment)}")\d')


def megabytes(server: Workshop) -> float:
    total = 0
    for process in (server.process, *server.kernels()):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6


async def own_press(client: Light) -> float:
    bar, start = await client.showing('id="navigation"'), time.perf_counter()
    client.press(bar, "visit", text="nowhere")
    await client.showing("not part of")
    return time.perf_counter() - start


async def workshop(server: Workshop, count: int) -> None:
    figures, clients = Figures(), [Light(server.origin) for _ in range(count)]
    start = time.perf_counter()
    await asyncio.gather(
        *(each.join(server.code, f"Learner {n}") for n, each in enumerate(clients))
    )
    await asyncio.gather(*(each.showing("Start learning") for each in clients))
    joining = time.perf_counter() - start
    floor = [await own_press(each) for each in clients]

    room = Room.latest(Store())
    assert room
    ids = {each.name: each.id for each in room.learners()}
    size = next(seats for seats in (3, 4) if count % seats == 0)  # a bot's moves would not be timed
    tables = count // size
    groups = [[ids[f"Learner {n}"] for n in range(table, count, tables)] for table in range(tables)]
    Tables(room).deal(
        groups, size, lambda names, seed: illusions.deal(names, seed=seed, hands=3), True
    )
    await asyncio.gather(*(each.showing('class="board') for each in clients))
    games = [
        asyncio.create_task(play(c, n % tables, figures, random.Random(n)))
        for n, c in enumerate(clients)
    ]
    for _ in range(4):
        await asyncio.sleep(SECONDS / 4)
        figures.megabytes = max(figures.megabytes, await asyncio.to_thread(megabytes, server))
    figures.errors += sum(each.done() for each in games)
    for each in games:
        each.cancel()
    await asyncio.gather(*(each.leave() for each in clients))

    def spread(seconds: list[float]) -> str:
        p95 = statistics.quantiles(seconds, n=20)[-1]
        return f"median {statistics.median(seconds) * 1e3:.0f} ms, p95 {p95 * 1e3:.0f} ms"

    print(f"  all joined in {joining:.1f} s (30: at most 10 s)")
    print(f"  floor, a press and its answer: {spread(floor)}")
    print(f"  a move to the others seeing it: {spread(figures.seen)} (30: p95 at most 300 ms)")
    print(f"  {len(figures.made)} moves, {figures.errors} errors")
    print(f"  server and kernels: {figures.megabytes:,.0f} MB PSS (30: at most 2,000)")


def main() -> None:
    for count in map(int, sys.argv[1:] or (30, 100)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["ILLUSIONS_HOME"] = folder
            start = time.perf_counter()
            with Workshop(learners=count) as server:
                server.warmed(900)
                print(f"{count} learners: ready after {time.perf_counter() - start:.0f} s")
                asyncio.run(workshop(server, count))
                kernels, tracebacks = server.kernels(), server.log.read_text().count("Traceback")
                server.interrupt()
            print(f"  {tracebacks} tracebacks; {sum(map(alive, kernels))} kernels left afterwards")


if __name__ == "__main__":
    main()
