"""One cell of a notebook, run inside a page that is already showing."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import CapturedIO, capture_output

_WIDGET = "application/vnd.jupyter.widget-view+json"


def prose(cell: dict[str, Any]) -> Any:
    import mistune

    source = cell["source"]
    for name, forms in cell.get("attachments", {}).items():  # pictures pasted into the cell
        for kind, code in forms.items():
            inline = f"data:{kind};base64,{''.join(''.join(code).split())}"
            source = source.replace(f"attachment:{name}", inline)
    html = f'<div class="jp-RenderedMarkdown">{mistune.html(source)}</div>'
    return (ipywidgets.HTMLMath if "$" in source else ipywidgets.HTML)(html)


def run_code(source: str) -> list[Any]:
    """A widget for each thing that it shows. It raises what the cell raises."""
    shell = InteractiveShell.instance()
    # Within the trap, as within a cell that says %%capture, the last line's value is caught too.
    with shell.display_trap, _outputs_catching(), capture_output(stderr=False) as captured:
        result = shell.run_cell(source)  # type: ignore[no-untyped-call]
    result.raise_error()
    return [_widget(each) for each in _shown(captured)]


def _shown(captured: CapturedIO) -> list[dict[str, Any]]:
    printed: list[tuple[Any, Any]] = (
        [({"text/plain": captured.stdout}, {})] if captured.stdout else []
    )
    shown = printed + [(each.data, each.metadata or {}) for each in captured.outputs]
    return [{"output_type": "display_data", "data": data, "metadata": more} for data, more in shown]


def _widget(output: dict[str, Any]) -> Any:
    if view := output["data"].get(_WIDGET):
        return ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{view['model_id']}", None)
    return ipywidgets.Output(outputs=[output])


@contextmanager
def _outputs_catching() -> Iterator[None]:
    """An `Output` widget, as in `interact`, is filled by the browser from the messages of a running
    cell. These cells send none, so for the moment each `Output` catches its own."""
    output, catching = ipywidgets.Output, []
    usual = output.__enter__, output.__exit__, output.clear_output

    def enter(widget: Any) -> None:
        stack = ExitStack()
        catching.append((stack, stack.enter_context(capture_output(stderr=False))))

    def leave(widget: Any, *_: object) -> None:
        stack, captured = catching.pop()
        stack.close()
        widget.outputs += tuple(_shown(captured))

    def clear(widget: Any, *_: object, **__: object) -> None:
        widget.outputs = ()

    output.__enter__, output.__exit__, output.clear_output = enter, leave, clear
    try:
        yield
    finally:
        output.__enter__, output.__exit__, output.clear_output = usual
