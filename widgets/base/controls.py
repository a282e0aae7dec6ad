"""Buttons, links, notices and dialogs."""

from markupsafe import Markup

from illusions.core.markup import Child, flag, joined, tag

from .part import ANY_MOMENT

Attribute = str | int | None  # as for `tag`, where True is a bare attribute


def alert(text: str) -> Markup | None:
    return tag("p.notice", text, role="alert", data_reveal="nearest") if text else None


def button(
    label: Child, action: str, value: object = None, look: str = "", **attributes: Attribute
) -> Markup:
    """A button that sends an action. `look` is "main", "quiet" or another class of its own."""
    return custom_button(label, action, value, f"button.{look}".rstrip("."), **attributes)


def toggle(
    label: Child, action: str, value: object = None, *, on: bool, **attributes: Attribute
) -> Markup:
    return button(label, action, value, "toggle", aria_pressed=on, **attributes)


def custom_button(
    content: Child, action: str, value: object, look: str, **attributes: Attribute
) -> Markup:
    """Something to press that does not look like a button, such as a card."""
    for name, state in attributes.items():
        if name.startswith("aria_") and isinstance(state, bool):
            attributes[name] = flag(state)
    sent = {"data_do": action, "data_value": None if value is None else str(value)}
    return tag(f"button.{look}", content, type="button", **sent, **attributes)


def dialog(title: str, *content: Child, close: str = "") -> Markup:
    """`close` is a label for its button, if closing it is the way on."""
    way_out = button(close or "Close", "close", look="main" if close else "", data_focus="")
    heading = tag("header", tag("h2", title), way_out)
    body = tag("div.scroll", joined(content), tabindex=0, role="group", aria_label=title)
    return tag(
        "dialog.paper", heading, body, aria_label=title, data_key=title, data_moment=ANY_MOMENT
    )


def page_link(label: Child, notebook: str, look: str = "", **attributes: Attribute) -> Markup:
    """A link to another notebook, which is relative so that it works in Voila and in Lab."""
    return tag(f"a.{look}" if look else "a", label, href=notebook, **attributes)


def what_if_button() -> Markup:
    return button("What if?", "what_if", look="quiet", title="Try other moves, and then come back")
