"""Whatever can be built can be played, coached and taught."""

from dataclasses import fields

import pytest

import illusions
from illusions import course
from illusions.core.cards import DECK
from illusions.core.chance import Chance
from illusions.prestige.course.any_edition import illusion_exercise
from illusions.prestige.course.box import teaching
from illusions.prestige.course.matters import showcase
from illusions.prestige.course.syllabus import COURSE
from illusions.prestige.editions.props import PROPS, props_of
from illusions.prestige.editions.spreadsheet import read_cells
from illusions.prestige.moves import Play, Use
from illusions.prestige.position import Phase
from tests.helpers import NAMES, drills_of, mixed_rules, sample_and_sweep, sampled
from tests.illusions.prestige.boxes import TWENTY, box, random_box

HOUSE_KINDS = props_of(tuple(zip(PROPS, PROPS, strict=True)))


def table_action(game, chance):
    """Any that could be typed, allowed or not."""
    seat, edition = f"seat {1 + chance.below(4)}", game.edition
    card = chance.choice([*game.view(game.to_move).hand, *game.position.seats[0].lost, "AS"])
    box_ = f"{chance.choice(edition.prop_kinds)} {chance.choice(edition.illusions).id}"
    return "table " + chance.choice(
        [
            f"move {card} to {seat} {chance.choice(['hand', 'won', 'lost'])}",
            f"move {card} to stock",
            f"draw from {chance.choice([seat, 'stock'])}",
            f"{chance.choice(['look', 'winner', 'leader'])} {seat}",
            f"{chance.choice(['apprentices', 'points'])} {seat} {chance.choice(['+1', '-2'])}",
            f"{chance.choice(['mark', 'erase'])} {seat} {box_}",
        ]
    )


def eager_game(seed):
    """Random moves, with illusions used wherever they can be."""
    chance, rules = Chance(seed, "eager"), mixed_rules(seed) | {"hands": 1}
    game = illusions.deal(NAMES[: 1 + seed % 4], seed=seed, rules=rules, edition=random_box(seed))
    while not game.over:
        assert game.move_count < 1000
        options = game.view(game.to_move).options
        assert options
        if game.position.phase is Phase.BY_HAND and chance.below(6):
            try:
                game = game.play(table_action(game, chance))
            except illusions.IllegalMove:
                continue
        else:
            magic = [m for m in options if isinstance(m, Play | Use) and m.illusion]
            game = game.play(str(chance.choice(magic or options)))
    return game


def every_card(at):
    piles = (*at.hands, at.stock, at.discards, *at.set_aside)
    piles += tuple(pile for seat in at.seats for pile in (seat.won, seat.lost))
    return sorted([card for pile in piles for card in pile] + [p.card for p in at.trick.plays])


def cards_in(view):
    parts = [getattr(view, each.name) for each in fields(view)]
    parts += view.seen
    return {card for part in parts if isinstance(part, illusions.Cards) for card in part}


@sample_and_sweep(24, 200)
def test_never_stuck_cards_conserved_and_views_hide_what_they_should(seeds):
    used = set()
    for seed in range(seeds):
        game = eager_game(seed)
        assert illusions.loads(game.dumps()).position == game.position
        for moment in game.history:
            at = moment.position
            assert every_card(at) == sorted(game.rules.deck)
            assert all(each.apprentices >= 0 for each in at.seats)
            for number, player in enumerate(() if at.solo else game.players):
                shown = {
                    card for viewer, _, cards in at.shown if viewer == number for card in cards
                }
                others = {card for n, hand in enumerate(at.hands) if n != number for card in hand}
                view = moment.view(player)
                assert cards_in(view) & others <= shown | set(view.set_aside)
            assert at.solo or not cards_in(moment.view(None)) & {c for h in at.hands for c in h}
        lines = (line for seat in game.position.seats for line in seat.sheet if line.times_used)
        used |= {d.key for line in lines for d in getattr(line.illusion.effect, "deeds", ())}
    assert len(used) >= 12  # or these games would show little


@pytest.mark.parametrize("seed", sampled(range(8), 1))
def test_the_bots_and_the_coach_get_through_a_game(seed):
    dealt = illusions.deal(NAMES[: 1 + seed % 4], seed=seed, edition=random_box(seed))
    game = dealt.play_out("steady")
    late = [each for each in game.history if len(each.legal_moves) > 1][-2]
    analysis = illusions.analyse(late)
    assert analysis.best.move in late.legal_moves
    assert "numbers are rough" in analysis.method
    assert late.bot_move("master") in late.legal_moves


NO_POSITION = {"peek", "valentine"}  # all cards are face up; and it is no move


@pytest.mark.parametrize("name", sampled(TWENTY, 3))
def test_each_illusion_gets_a_position_in_which_it_matters_or_says_that_there_is_none(name):
    edition = box(name)
    found, exercise = showcase(edition, name), illusion_exercise(edition, edition.illusion(name), 1)
    assert (found.challenge is None) == (name in NO_POSITION)
    assert exercise.judge(exercise.solution()).right
    assert all(not exercise.judge(each.answer).right for each in exercise.mistakes)
    if name == "peek":
        assert "We found no position" in exercise.question
        assert "We found no position" in course.illusion_walks(edition)[0].text


@pytest.mark.parametrize("seed", sampled((0, 1, 3), 0))
def test_every_exercise_and_example_of_the_course_works_in_any_box(seed):
    edition = random_box(seed)
    with teaching(edition):
        for drill in drills_of(["prestige"]):
            exercise = drill.generate(seed)
            assert exercise.judge(exercise.solution()).right
            theirs = exercise.scene.game.edition
            assert not theirs.is_house or exercise.question.startswith("Your edition has no")
        assert all(COURSE.example_of(rule) for rule in illusions.Prestige.rulebook.by_id)
    assert course.marking_walk(edition)


@pytest.mark.parametrize(
    "cells",
    [
        "2S\that\tdove\r\n10H\trings\r\n",
        'Card,Props\n2♠,"Hat, Dove"\n10 of hearts,rings\n\n',
        "\ufeffcard;hat;dove;rings\n2S;x;X;\n10H;;;1\n",
        "Rank\tSuit\tProps\n2\tspades\that dove\n10\thearts\trings",
    ],
)
def test_cells_are_read_as_people_lay_them_out(cells):
    assert read_cells(cells, HOUSE_KINDS) == {"2S": ("hat", "dove"), "10H": ("rings",)}


def test_a_grid_of_ranks_and_suits_and_its_faults():
    grid = "\tSpades\tHearts\nA\that\t\nK\tdove dove\twand"
    assert read_cells(grid, HOUSE_KINDS) == {
        "AS": ("hat",), "AH": (), "KS": ("dove", "dove"), "KH": ("wand",),
    }  # fmt: skip
    whole = "\n".join(f"{card}\that" for card in DECK)
    assert len(read_cells(whole, HOUSE_KINDS)) == 54
    with pytest.raises(illusions.InvalidSetup) as caught:
        read_cells("2S\that\n3S\thatt\n2S\tdove\nZZ\that", HOUSE_KINDS)
    assert [each[:5] for each in caught.value.defects] == ["Row 2", "Row 3", "Row 4"]
