"""Runs a notebook's cell where there is no IPython."""

import ast
from typing import Any


def run_cell(source: str, names: dict[str, Any]) -> object:
    """Returns the value of its last line, unless that ends in a semicolon."""
    code = ast.parse(source)
    last = code.body[-1] if code.body and not source.rstrip().endswith(";") else None
    if not isinstance(last, ast.Expr):
        exec(compile(code, "<cell>", "exec"), names)
        return None
    code.body.pop()
    exec(compile(code, "<cell>", "exec"), names)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
