"""The best mix of one's options against a rival who knows the mix: a small zero-sum game.

The simplex method on exact fractions. A solver library would cost more to load than the page does.
"""

from collections.abc import Sequence
from fractions import Fraction

_TIE_BREAK = Fraction(1, 10**6)
_LARGEST_DENOMINATOR = 1000


def best_mix(losses: Sequence[Sequence[int]]) -> list[Fraction]:
    """A share for each row, such that the worst column's expected loss is least.

    Of several such mixes, it is one that loses least against a column picked at random.
    """
    rows, columns = len(losses), len(losses[0])
    floor = min(map(min, losses)) - 1
    costs = [[x - floor + _TIE_BREAK * (sum(row) - floor * columns) for x in row] for row in losses]
    # Maximise the sum of the weights, with no column costing more than 1.
    tableau = [
        [*(row[c] for row in costs), *(Fraction(c == k) for k in range(columns)), Fraction(1)]
        for c in range(columns)
    ]
    goal = [Fraction(-1)] * rows + [Fraction(0)] * (columns + 1)
    basis = list(range(rows, rows + columns))
    # Bland's rule, the first improving variable and the lowest leaving one, cannot cycle.
    while (enter := next((n for n, x in enumerate(goal[:-1]) if x < 0), None)) is not None:
        limits = ((t[-1] / t[enter], basis[n], n) for n, t in enumerate(tableau) if t[enter] > 0)
        *_, leave = min(limits)
        pivot = [x / tableau[leave][enter] for x in tableau[leave]]
        *tableau, goal = [
            pivot if n == leave else [x - line[enter] * p for x, p in zip(line, pivot, strict=True)]
            for n, line in enumerate([*tableau, goal])
        ]
        basis[leave] = enter
    weights = {variable: line[-1] / goal[-1] for variable, line in zip(basis, tableau, strict=True)}
    zero = Fraction(0)
    return [weights.get(row, zero).limit_denominator(_LARGEST_DENOMINATOR) for row in range(rows)]
