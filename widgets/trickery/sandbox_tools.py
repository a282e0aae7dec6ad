"""What Faerie Trickery adds to the sandbox."""

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.trickery.game import Trickery

from ..base import button, on_press
from ..study.session import Dialog
from ..study.tools import SandboxTools
from .six_orders import OrdersForm
from .underneath import underneath


class TrickeryTools(SandboxTools[Trickery]):
    def buttons(self) -> Child:
        orders = button("Compare stacks", "orders", look="quiet")
        return button("Past stacks", "underneath", look="quiet"), orders

    @on_press("underneath")
    def _on_underneath(self) -> None:
        if self.session.eyes:
            raise IllusionsError("That shows every card. Choose “Cards face up” first.")
        game = self.session.study.line.game
        self.session.dialog = Dialog("What lay underneath", lambda: underneath(game))

    @on_press("orders")
    def _on_orders(self) -> None:
        game = self.session.game
        view = game.view(self.session.eyes or game.to_move or game.players[0])
        now = view.round
        form = OrdersForm(now.hand, now.collections[now.receiver(view.seat or 0)])
        self.session.dialog = Dialog("The six orders", form.draw, form)
