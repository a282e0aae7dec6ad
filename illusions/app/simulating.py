"""`illusions simulate`: runs the games, and reports them as a table, JSON or CSV."""

import argparse
import csv
import io
import json
from pathlib import Path

from tqdm import tqdm

from ..core.errors import IllusionsError
from ..core.files import write_file
from ..games import spec_of
from ..simulation import Simulation, simulate


def simulate_and_report(args: argparse.Namespace) -> None:
    spec, edition = spec_of(args.game), None
    if args.edition is not None:
        if spec.read_edition is None:
            raise IllusionsError(f"{spec.name} has no editions.")
        edition = spec.read_edition(args.edition)
    if args.csv and (args.csv.is_dir() or not args.csv.parent.is_dir()):  # now, not after an hour
        raise IllusionsError(f"{args.csv} is not a file name in a folder that exists.")
    # The delay keeps the bar away from the message about a bad argument.
    with tqdm(total=args.games, unit="game", delay=0.001) as bar:
        result = simulate(
            args.game,
            players=args.players,
            games=args.games,
            seed=args.seed,
            bots=[name.strip().lower() for name in args.bots.split(",")],
            rules=dict(args.rule),
            edition=edition,
            progress=bar.update,
        )
    if args.json:
        print(json.dumps({key: value for key, value in vars(result).items() if key != "rows"}))
    else:
        print(f"{result.games} games of {args.game}, seed {args.seed}")
        print("seat  bot       wins  mean score")
        rows = zip(result.bots, result.win_rate, result.mean_score, strict=True)
        for seat, (bot, wins, score) in enumerate(rows, 1):
            print(f"{seat:>4}  {bot:<7} {wins:>6.1%}  {score:>10.1f}")
    if args.csv:
        _write_csv(args.csv, result)


def _write_csv(path: Path, result: Simulation) -> None:
    writer = csv.DictWriter(text := io.StringIO(), result.rows[0])
    writer.writeheader()
    writer.writerows(result.rows)
    write_file(path, text.getvalue())
