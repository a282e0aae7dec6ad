"""The best mix of one's options against a rival who knows the mix: a small zero-sum game.

The simplex method on whole numbers. A solver library would cost more to load than the page does.
"""

from collections.abc import Sequence
from fractions import Fraction

_SCALE = 10**6  # of a loss, beside the tie-break
_LARGEST_DENOMINATOR = 1000


def best_mix(losses: Sequence[Sequence[int]]) -> list[Fraction]:
    """A share for each row, such that the worst column's expected loss is least.

    Of several such mixes, it is one that loses least against a column picked at random.
    """
    rows, columns = len(losses), len(losses[0])
    floor = min(map(min, losses)) - 1
    costs = [[_SCALE * (x - floor) + sum(row) - floor * columns for x in row] for row in losses]
    # Maximise the sum of the weights, with no column costing more than 1.
    tableau = [
        [*(row[c] for row in costs), *(int(c == k) for k in range(columns)), 1]
        for c in range(columns)
    ]
    goal = [-1] * rows + [0] * (columns + 1)
    basis, denominator = list(range(rows, rows + columns)), 1  # all the entries share it
    # Bland's rule, the first improving variable and the lowest leaving one, cannot cycle.
    while (enter := next((n for n, x in enumerate(goal[:-1]) if x < 0), None)) is not None:
        *_, leave = min(
            (Fraction(t[-1], t[enter]), basis[n], n) for n, t in enumerate(tableau) if t[enter] > 0
        )
        pivot = tableau[leave]
        for line in (*tableau[:leave], *tableau[leave + 1 :], goal):
            pairs = zip(line, pivot, strict=True)
            line[:] = [(x * pivot[enter] - line[enter] * p) // denominator for x, p in pairs]
        basis[leave], denominator = enter, pivot[enter]
    weights = {variable: line[-1] for variable, line in zip(basis, tableau, strict=True)}
    shares = (Fraction(weights.get(row, 0), goal[-1]) for row in range(rows))
    return [share.limit_denominator(_LARGEST_DENOMINATOR) for share in shares]
