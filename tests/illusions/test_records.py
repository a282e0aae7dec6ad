from textwrap import wrap
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import illusions
from illusions import trickerion
from tests.helpers import MORE_GAMES, ROOT, seat, table

CLEAN = (ROOT / "tests/cases/use-it-at-once.toml").read_text("utf-8")

AS_SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").encode(),
    "names in another case": CLEAN.replace("seats.Ben", "seats.BEN").replace(
        'r = "Ada', 'r = "ada'
    ),
    "a list of cards": CLEAN.replace('"AS 2D"', '["a♠", "2 of diamonds"]'),
    "an illusion's name": CLEAN.replace("marked.spotlight", 'marked."Steal the Spotlight"'),
    "dots and a link in text": "# " + "a." * 20 + "\nhint = 'See ............ #s1=AAAA'\n" + CLEAN,
    "a format": "format = 1\n" + CLEAN,
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_files_as_people_save_them(content):
    assert illusions.loads(content).position == illusions.loads(CLEAN).position


FAULTS = [
    (CLEAN.replace("leader", "leeder"), 'leeder: unknown key. Did you mean "leader"?'),
    (CLEAN.replace('game = "prestige"', ""), "game: is missing"),
    (CLEAN.replace('"prestige"', '"chess"'), 'game: must be "prestige"'),
    ("format = 3\nwings = 3\n" + CLEAN, "this is format 3"),
    (CLEAN.replace('"AS 2D"', "“AS 2D”"), "line 8 has curly quotes"),
    (CLEAN[: CLEAN.index("mark chains")], "Was it cut off?"),
    (CLEAN + "#" * 2**20, "limit of 1 MB"),
    (CLEAN + "x = " + "[" * 5000, "nested"),
    (CLEAN + "a." * 50_000 + "a = 1", "nested"),
    (CLEAN + "x = {" + "a." * 50_000 + "a = 1}", "nested far"),
    (f'"{"x" * 201}".' + "a." * 500 + "a=1", "is nested far"),
    (CLEAN + "x = '''\n'''\n[" + "a . " * 9 + "a]", "far too deeply"),
    (CLEAN + "x = [" + "{}," * 100_000 + "]", "limit of 100,000 tables"),
    (CLEAN + "x = [" + "1," * 150_000 + "1, 1]", "limit of 150,000 items"),
    (CLEAN + "#" + "é" * 2**19, "larger than the limit"),
    (CLEAN + "".join(f"k{n} = 1\n" for n in range(300)), "Over 200 problems"),
    (CLEAN.replace("Ben", "Zoé"), 'needs quotes. Write [seats."Zoé"]'),
    (CLEAN.replace("Ben", "Mary Ann"), 'Write [seats."Mary Ann"]'),
    (CLEAN.replace("Ben", "O'Neil"), """Write [seats."O'Neil"]"""),
    (CLEAN.replace(".spotlight", ".Steal the Spotlight"), 'Write marked."Steal the Spotlight" ='),
    (CLEAN + 'title = "Late"', "belongs at the top of the file"),
    (CLEAN.replace('"AS 2D"', '["A", "S", "2D"]'), '"A" is not a card'),
    (CLEAN + "x = " + "1" * 5000, "too long"),
    (CLEAN.replace("Ben", "Bén").encode("latin-1"), "line 2 is neither UTF-8 nor UTF-16"),
    (CLEAN.encode("utf-16-le"), "byte order mark"),
    ("", "is empty"),
    (CLEAN.replace("AS 2D", "AS 1D"), 'seats.Ada.hand: "1D" is not a card'),
    (CLEAN.replace("AS 2D", "AS"), "hands must be of equal size"),
    (CLEAN.replace("seats.Ben", "seats.Benn"), 'Did you mean "Ben"?'),
    (CLEAN.replace('"Ben"]', '"ADA"]'), "two players are called"),
    (CLEAN + "[rules]\nhands = true", "rules.hands: must be 1 or 3, not true"),
    (CLEAN.replace("2D", "HI") + "[rules]\njokers = false", "HI is a joker"),
    (CLEAN.replace('"JS",', '"3C",'), 'move 2 ("3C" by Ben): Spades were led'),
    (CLEAN.replace('"JS",', '"3C",'), "(rule P6)"),
    (CLEAN.replace('"JS",', "7,"), "moves: item 2 must be text"),
    ('game = "prestige"\nplayers = ["Ada"]', "or a seed to deal from"),
]


@pytest.mark.parametrize(("content", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_bad_file_is_refused_with_its_cause(content, message):
    with pytest.raises(illusions.UnreadableFile) as caught:
        illusions.loads(content)
    assert message in str(caught.value)


LINK = "http://127.0.0.1:8866/voila/render/" + illusions.loads_study(CLEAN).link()
DELIVERED = {
    "escaped": LINK.replace("#", "%23"),
    "in a mail scanner's link": f"https://scan.example/?url={quote(quote(LINK, ''))}&data=05",
    "after words": f'Here\'s mine:\n"{LINK}".',
    "in Markdown": f"[my game]({LINK})",
    "quoted in a reply": "\n> ".join(["Ben wrote:", *wrap(LINK, 40, break_on_hyphens=False)]),
    **{f"before {word}": f"{LINK} {word}" for word in ("I", "is", "was", "fine")},
}


@pytest.mark.parametrize("pasted", DELIVERED.values(), ids=DELIVERED)
def test_links_as_mail_and_chat_deliver_them(pasted):
    assert illusions.loads(pasted).dumps() == illusions.loads(CLEAN).dumps()


def test_a_move_that_many_branches_repeat_is_played_once(monkeypatch):
    game, played = illusions.loads(CLEAN), []
    play = type(game).play_written
    monkeypatch.setattr(type(game), "play_written", lambda *a: played.append(a) or play(*a))
    branch = f'[[branches]]\nafter = 0\nmoves = ["{game.moves[0]}"]\n'
    assert illusions.loads_study(CLEAN + branch * 50).move_count == len(played) == game.move_count


def test_the_end_of_a_very_long_list_is_not_quietly_dropped():
    with pytest.raises(illusions.InvalidSetup, match=r"seats\.Ada\.team"):
        trickerion.set_up({"Ada": {"team": "manager" + ", " * 20_000 + "engineer"}, "Ben": {}})
    deck = "Dew1" + ", " * 20_000 + "Dew2"
    with pytest.raises(illusions.UnreadableFile, match=r'deck: .*"\?"'):
        illusions.loads(f'game = "trickery"\nplayers = ["A", "B"]\nseed = 1\ndeck = "{deck}"')


def test_all_defects_of_a_position_come_at_once():
    ada = seat("2S 3S", apprentices=4, lost="2S", used="vanish", marked={"spotlight": "hat"})
    with pytest.raises(illusions.InvalidSetup) as caught:
        table(ada, "4S", ace="middle")
    assert [defect.partition(":")[0] for defect in caught.value.defects] == [
        "rules.ace",
        "seats.Ada.marked.spotlight",
        "seats.Ada.used",
        "seats.Ada.lost",
        "seats.Ada.apprentices",
        "seats",
    ]


SCRAPS = [
    '"',
    "[",
    "]",
    "=",
    "\n",
    ".",
    "0",
    "-1",
    "true",
    "{}",
    "[[x]]",
    "HI",
    "♥",
    "\0",
    "1e9",
    "[1]",
]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.integers(0, len(CLEAN)), st.integers(0, 14), st.sampled_from(SCRAPS))
def test_a_mutated_file_gives_a_game_or_a_clear_error(place, cut, scrap):
    try:
        game = illusions.loads(CLEAN[:place] + scrap + CLEAN[place + cut :])
    except illusions.UnreadableFile as error:
        assert str(error).startswith("scenario: ")
    else:
        assert illusions.loads(game.dumps()).position == game.position


def test_saving_keeps_any_name_and_a_solo_position(tmp_path):
    opponent = {"deck": "KD", "discards": "3C", "won": "AS"}
    game = illusions.set_up({'Zoë "名" <b>': "2H 3H"}, opponent=opponent, leader="Opponent").play(
        "2H"
    )
    game.save(tmp_path / "game.toml")
    assert illusions.load(tmp_path / "game.toml").position == game.position
    with pytest.raises(illusions.IllusionsError, match="cannot be written"):
        game.save(tmp_path / "nowhere" / "game.toml")


@pytest.mark.parametrize("game", MORE_GAMES)
def test_the_file_in_a_games_manual_replays(game):
    manual = (ROOT / f"docs/{game}.md").read_text("utf-8")
    assert illusions.loads(manual.partition("```toml")[2].partition("```")[0]).moves
