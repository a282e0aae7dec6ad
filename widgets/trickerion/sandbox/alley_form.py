"""The editor's fields for the Dark Alley: the Prophecies, and each player's Magician and cards."""

from illusions.core.markup import Child, tag
from illusions.trickerion.alley.location import COMING
from illusions.trickerion.alley_draft import AlleyDraft
from illusions.trickerion.draft import Draft
from illusions.trickerion.powers import ABILITY, CARD, PROPHECY, powers
from illusions.trickerion.terms import DECKS, LOCATIONS, called, the

from ...base import Part, button, on_edit, on_press, toggle
from ...base.forms import labelled, menu

_WHAT_IT_ADDS = (
    "With it, each player's tab also has a Magician, Special cards and level 3 tricks, and the "
    "Theater has Magnus Pantheon cards."
)
_TO_TRY_A_CARD = "This week's cards are laid. To lay any of these, bring everyone home."


class AlleyForm(Part):
    def __init__(self, draft: Draft) -> None:
        self._alley = AlleyDraft(draft)

    def town(self) -> Child:
        alley = self._alley
        switch = toggle("Play with the Dark Alley", "alley", on=alley.is_on)
        shown: list[Child] = [tag("div.row", switch), tag("p.hint", _WHAT_IT_ADDS)]
        if alley.is_on and alley.has_prophecies:
            names = {"": "None"} | {key: each.name for key, each in powers(PROPHECY).items()}
            labels = ("This week's Prophecy", *(f"To come, number {n + 1}" for n in range(COMING)))
            for place, (label, chosen) in enumerate(zip(labels, alley.prophecies, strict=True)):
                text = tag("p.hint", powers()[chosen].text) if chosen else None
                shown.append(
                    tag("div", labelled(label, menu("prophecy", place, names, chosen)), text)
                )
        return shown

    def player(self, seat: int) -> Child:
        alley = self._alley
        if not alley.is_on:
            return None
        magicians = {"": "No ability"} | {
            key: f"{each.magician} ({called(each.favourite)})"
            for key, each in powers(ABILITY).items()
        }
        chosen = alley.magician(seat)
        again = button("Go back to the Assignment phase", "reassign", look="toggle")
        laid = (
            labelled(f"The card under {the(who)}", self._laid(seat, who, location))
            for who, location in alley.waiting(seat).items()
            if location in DECKS
        )
        return (
            tag("h3.label", "Magician"),
            labelled("Whose ability", menu("magician", seat, magicians, chosen)),
            chosen and tag("p.hint", powers()[chosen].text),
            tag("h3.label", "Special cards in hand"),
            [self._deck(seat, deck) for deck in DECKS],
            tag("div.options", laid),
            alley.cards_are_laid and (tag("p.hint", _TO_TRY_A_CARD), tag("div.row", again)),
        )

    def _deck(self, seat: int, deck: str) -> Child:
        hand, fixed = self._alley.hand(seat), self._alley.in_use
        cards = (
            toggle(
                c.name, "hold", f"{seat} {key}", on=key in hand, disabled=key in fixed, title=c.text
            )
            for key, c in powers(CARD).items()
            if c.deck == deck
        )
        name = f"{LOCATIONS[deck]} cards"
        return tag("p.hint", name), tag("div.row.pick-cards", cards, role="group", aria_label=name)

    def _laid(self, seat: int, character: str, location: str) -> Child:
        held = (powers()[card] for card in self._alley.hand(seat))
        choices = {"": "An ordinary one"} | {c.id: c.name for c in held if c.deck == location}
        return menu(
            "lay", f"{seat} {character}", choices, self._alley.laid(seat).get(character, "")
        )

    @on_press("alley")
    def _on_alley(self) -> None:
        self._alley.switch()

    @on_edit("prophecy")
    def _on_prophecy(self, place: int, prophecy: str) -> None:
        self._alley.set_prophecy(place, prophecy)

    @on_edit("magician")
    def _on_magician(self, seat: int, magician: str) -> None:
        self._alley.set_magician(seat, magician)

    @on_press("hold")
    def _on_hold(self, seat: int, card: str) -> None:
        self._alley.toggle_card(seat, card)

    @on_press("reassign")
    def _on_reassign(self) -> None:
        self._alley.back_to_assignment()

    @on_edit("lay")
    def _on_lay(self, seat: int, character: str, card: str) -> None:
        self._alley.lay(seat, character, card)
