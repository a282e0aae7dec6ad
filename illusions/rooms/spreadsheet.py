"""CSV that a spreadsheet opens in columns, whichever way its country writes numbers."""

import csv
import io
import locale
import unicodedata
from collections.abc import Iterable, Sequence

MARK = "\ufeff"  # without this byte order mark, Excel misreads names that are not ASCII
_RUNS = tuple("=+-@\t\r")


def as_csv(rows: Iterable[Sequence[object]], decimal: str = ".") -> str:
    return MARK + csv_lines(rows, decimal)


def csv_lines(rows: Iterable[Sequence[object]], decimal: str) -> str:
    """Where the `decimal` sign is a comma, spreadsheets expect semicolons between cells."""
    separator, other = ";," if decimal == "," else ",;"
    out = io.StringIO()
    cells = ([_cell(each, decimal, other) for each in row] for row in rows)
    csv.writer(out, delimiter=separator).writerows(cells)
    return out.getvalue()


def local_decimal() -> str:
    """The decimal sign in this computer's settings."""
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, "")
        return "," if locale.localeconv()["decimal_point"] == "," else "."
    except locale.Error:
        return "."
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)


def _cell(value: object, decimal: str, other_separator: str) -> object:
    if isinstance(value, float):
        return str(value + 0.0).replace(".", decimal)  # adding zero turns -0.0 into 0.0
    if not isinstance(value, str):
        return value
    # Opened with the wrong separator, one of those starts a cell too.
    return other_separator.join(map(_as_text, value.split(other_separator)))


def _as_text(text: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    runs = unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_RUNS)
    return f"'{text}" if runs else text
