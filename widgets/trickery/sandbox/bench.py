"""The workbench for Faerie Trickery."""

from collections.abc import Iterable

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.seating import NAMES
from illusions.core.study import Study
from illusions.core.words import is_you
from illusions.trickery.game import Trickery
from illusions.trickery.notation import Stack, read_move
from illusions.trickery.pictures.cards import chip
from illusions.trickery.pictures.table import Ring

from ...panel import Part, button
from ...reference import status_line
from ...sandbox.bench import Bench
from ..hand import Hand
from ..six_orders import OrdersForm
from ..underneath import standings, underneath


class TrickeryBench(Bench[Trickery]):
    kind = Trickery.kind

    def __init__(self, study: Study[Trickery], eyes: str | None = None) -> None:
        super().__init__(study, eyes)
        self._hand = Hand(lambda move: self.play(move, self.mover))
        self._orders = OrdersForm((), ())

    def _parts(self) -> Iterable[Part]:
        return self._hand, self._orders, *super()._parts()

    def news(self) -> str:
        return self._hand.spoken or super().news()

    def _board(self) -> Child:
        game, mover = self.study.game, self.mover
        view = game.view(mover or self.eyes)
        prompt = f"{mover}: " * bool(mover and not is_you(mover)) + view.prompt
        helper = self.hidden_mover and button("Next move", "bot", kind="main", data_focus="")
        return tag(
            "div.glade",
            Ring.of(game, self.eyes).draw(),
            status_line(game.verdict if game.over else prompt, None, helper),
            tag("div.act", self._hand.draw(view)),
        )

    def _move_label(self, game: Trickery, move: str | None) -> Child:
        read = read_move(move) if move else "in secret"
        shown = map(chip, read.cards) if isinstance(read, Stack) else read
        return tag("span.by", tag("small", game.last_mover), "\xa0", shown)

    def _comparison(self, one: Trickery, other: Trickery, names: tuple[str, str]) -> Child:
        return [
            (tag("h3.label", name), standings(game.view()), tag("p", game.verdict))
            for name, game in zip(names, (one, other), strict=True)
        ]

    def _starts(self) -> Child:
        return [button(f"Deal for {n}", "deal", n, "toggle") for n in Trickery.player_counts]

    def _tools(self) -> Child:
        return (
            button("Underneath", "underneath", kind="quiet"),
            button("Six orders", "orders", kind="quiet"),
        )

    def _dialog_content(self) -> tuple[str, Child] | None:
        match self._opened:
            case "underneath":
                return "What lay underneath", underneath(self.study.line.game)
            case "orders":
                return "The six orders", self._orders.draw()
        return super()._dialog_content()

    def _on_deal(self, count: str) -> None:
        self.open(Study(Trickery.deal(NAMES[: int(count)])))

    def _on_underneath(self, _: str) -> None:
        if self.eyes:
            raise IllusionsError("That shows every card. Choose Open hands first.")
        self._opened = "underneath"

    def _on_orders(self, _: str) -> None:
        game = self.study.game
        view = game.view(self.eyes or game.to_move or game.players[0])
        now = view.round
        self._orders = OrdersForm(now.hand, now.collections[now.receiver(view.seat or 0)])
        self._opened = "orders"

    def _on_branch(self, where: str) -> None:
        number, seat = map(int, where.split())
        end = self.study.line.game
        moment = end.choice_of(end.players[seat], number)
        self.study.forward(moment.move_count - self.study.game.move_count)
        self._opened = ""
        self._moved()
