"""How often the rules search finds the right rule: `python benchmarks/search.py`."""

import tomllib
from pathlib import Path

from illusions.core.search import search
from illusions.games import GAMES

QUESTIONS = Path(__file__).parents[1] / "tests/search"


def finds(game: str, question: str, right: str, among: int) -> bool:
    return any(rule.id in right.split() for rule in search(GAMES[game].rulebook, question)[:among])


def main() -> None:
    for path in sorted(QUESTIONS.glob("*.toml")):
        games = tomllib.loads(path.read_text(encoding="utf-8"))
        asked = [(game, *pair) for game, questions in games.items() for pair in questions.items()]
        first, near = (sum(finds(*each, among) for each in asked) for among in (1, 3))
        print(f"{path.name}: of {len(asked)}, {first} first and {near} in the first three")


if __name__ == "__main__":
    main()
