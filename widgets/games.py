"""What each game's folder supplies to the shared widgets. It is imported at first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from illusions.core.markup import Child
from illusions.games import known_game

if TYPE_CHECKING:
    from .course.asking import Asking
    from .course.bill import Bill
    from .room.shared_seat import SharedSeat
    from .sandbox.bench import Bench


def _supplied(game: str, module: str, name: str) -> Any:
    return getattr(import_module(f".{known_game(game)}.{module}", __package__), name)


def asking_of(game: str) -> "type[Asking[Any]]":
    asking: type[Asking[Any]] = _supplied(game, "asking", f"{game.title()}Asking")
    return asking


def bench_of(game: str) -> "type[Bench[Any]]":
    bench: type[Bench[Any]] = _supplied(game, "sandbox.bench", f"{game.title()}Bench")
    return bench


def shared_table_of(game: str) -> "type[SharedSeat[Any]]":
    table: type[SharedSeat[Any]] = _supplied(game, "shared_table", "SharedTable")
    return table


def bill_of(game: str) -> "Bill":
    bill: Bill = _supplied(game, "bill", "BILL")
    return bill


def appendix_of(game: str, query: str) -> tuple[list[str], Child]:
    """The cards that follow the rules on their page: the names that match, and their pictures."""
    appendix: tuple[list[str], Child] = _supplied(game, "reference", "appendix")(query)
    return appendix
