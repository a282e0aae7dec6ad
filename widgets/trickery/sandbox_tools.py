"""What Faerie Trickery adds to the sandbox."""

from collections.abc import Iterable

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.trickery.game import Trickery

from ..base import Part, button, on_press
from ..sandbox.tools import SandboxTools
from .six_orders import OrdersForm
from .underneath import underneath


class TrickeryTools(SandboxTools[Trickery]):
    _orders: OrdersForm | None = None

    def _parts(self) -> Iterable[Part]:
        return (self._orders,) if self._orders else ()

    def buttons(self) -> Child:
        orders = button("Six orders", "orders", look="quiet")
        return button("Underneath", "underneath", look="quiet"), orders

    def dialog(self) -> tuple[str, Child] | None:
        if self.session.opened == "underneath":
            return "What lay underneath", underneath(self.session.study.line.game)
        if self.session.opened == "orders" and self._orders:
            return "The six orders", self._orders.draw()
        return None

    @on_press("underneath")
    def _on_underneath(self, _: str) -> None:
        if self.session.eyes:
            raise IllusionsError("That shows every card. Choose Open hands first.")
        self.session.opened = "underneath"

    @on_press("orders")
    def _on_orders(self, _: str) -> None:
        game = self.session.game
        view = game.view(self.session.eyes or game.to_move or game.players[0])
        now = view.round
        self._orders = OrdersForm(now.hand, now.collections[now.receiver(view.seat or 0)])
        self.session.opened = "orders"
