"""What a save costs, alone and in a busy room: `python benchmarks/store.py [SECONDS]`."""

import multiprocessing
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import illusions
from illusions.rooms.room import Room
from illusions.store import Store, StoreError

READERS, LOOK = 30, 0.08  # as a room's kernels do
WRITERS, PAUSE = 8, 0.2  # about 40 saves a second


def repeat(path: Path, job: str, pause: float, seconds: float) -> tuple[list[float], int]:
    """The milliseconds that each took, and how many failed."""
    store, game = Store(path), illusions.deal(["Ada", "Ben", "Cleo"], seed=1)
    room = Room.numbered(store, 1)
    saved = store.add_game(game, {})
    times, failures, end = [], 0, time.monotonic() + seconds
    while time.monotonic() < end:
        start = time.perf_counter()
        try:
            if job == "save":
                saved = store.update_game(saved, game)
            else:
                room.served_by("kernel")
        except StoreError:
            failures += 1
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(pause)
    return times, failures


def report(label: str, results: list[tuple[list[float], int]]) -> None:
    times = [each for found, _ in results for each in found]
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(
        f"{label}: {len(times)} times, median {median:.1f} ms, 99th percentile {p99:.0f} ms, "
        f"worst {max(times):.0f} ms, {sum(failed for _, failed in results)} failed"
    )


def main(seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "illusions.sqlite3")
        with closing(Store(path)) as store:
            Room.new(store)
        jobs = [(path, "read", LOOK, seconds)] * READERS
        jobs += [(path, "save", PAUSE, seconds)] * WRITERS
        with multiprocessing.Pool(len(jobs)) as pool:
            report("A save, alone", [pool.apply(repeat, (path, "save", 0.01, 3))])
            results = pool.starmap(repeat, jobs, chunksize=1)
        report("A read in the room", results[:READERS])
        report("A save in the room", results[READERS:])


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 20)
