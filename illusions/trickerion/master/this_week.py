"""The rest of this week in a forecast. Its dice, cards and slots are known, so each character
is followed to where it works."""

from collections.abc import Sequence
from typing import NamedTuple

from ..board import Phase, Show
from ..cards import tricks
from ..downtown import BANK, INN, dice_to_use, in_reserve
from ..in_force import InForce
from ..performance import SPECIALIST_BONUS
from ..terms import ALLEY, BLANK, DAYS, DOWNTOWN, MARKET, THEATER, WORKSHOP
from ..yields import day_rate
from .forecast import COIN, Act, Forecast

Wish = tuple[str, str]  # a verb of Downtown, and its word

_ORDER = (DOWNTOWN, MARKET, ALLEY, WORKSHOP, THEATER)
_UPSTAGED = 0.5  # the chance that an earlier rival picks a card that holds a marker of theirs
_DOUBT = 0.15  # in Fame, for each thing that is only intended, so that doing it comes first
_ELSEWHERE = 0.5  # what a marker is worth on a card that one does not perform this week
_WITH_A_RIVAL = 0.7  # and if a rival may perform that card


class Job(NamedTuple):
    character: str
    location: str
    points: int
    is_now: bool = False


def fulfil(future: Forecast, wish: Wish) -> None:
    verb, word = wish
    if verb == "learn":
        future.learn(tricks()[word])
    elif verb == "hire":
        future.team.append(word)
    else:
        future.coins += InForce(future.at).figure("coins", int(word))


class ThisWeek:
    def __init__(self, future: Forecast, wishes: Sequence[Wish], day: str) -> None:
        """`wishes` are the best first."""
        self.future, self.wishes, self.day = future, list(wishes), day
        self.at, self.me = future.at, future.me
        self.faces = [self.at.faces[die] for die in (*INN, *BANK) if self.at.faces[die] != BLANK]
        self.billed = {
            show.id: [act for act in future.acts if show.marker_of(self.me.seat, act.trick.id)]
            for show in self.at.theater
        }
        self.card: Show | None = None  # the one to set up on
        self.show: Show | None = None  # and the one to perform

    def work(self, jobs: Sequence[Job], performing: bool) -> None:
        spare = 0
        for job in sorted(jobs, key=lambda each: (not each.is_now, _ORDER.index(each.location))):
            if job.location == DOWNTOWN:
                self._downtown(job)
            elif job.location == MARKET:
                self._market(job.points)
            elif job.location == ALLEY:
                first = not (job.is_now and self.at.go and self.at.go.has_drawn)
                self.future.draw((job.points + first) // 2)
            elif job.location == WORKSHOP:
                left = self._workshop(job.points)
                spare += job.points * (left == job.points and not job.is_now)
            else:
                self._backstage(job.points, performing)
        self._workshop(spare)  # these can wait until markers have been set up
        self._shows(performing, [job.character for job in jobs if job.location == THEATER])

    def _downtown(self, job: Job) -> None:
        future, force, points = self.future, InForce(self.at, self.me.seat), job.points
        may_enhance = future.shards >= 1 and not (job.is_now and self.at.go and self.at.go.enhanced)
        for wish in list(self.wishes):
            cost = force.figure("points", 3, wish[0])
            if cost > points + may_enhance or not self._is_open(wish):
                continue
            if cost > points:
                future.shards, points, may_enhance = future.shards - 1, points + 1, False
            fulfil(future, wish)
            future.fame -= _DOUBT if job.is_now else 4 * _DOUBT
            points -= cost
            if wish[0] == "learn":
                self.wishes = [each for each in self.wishes if each[0] != "learn"]
            else:
                self.faces.remove(wish[1])

    def _is_open(self, wish: Wish) -> bool:
        verb, word = wish
        if verb != "learn":
            return word in self.faces and (verb != "hire" or bool(in_reserve(self.me, word)))
        trick = tricks()[word]
        shown = trick.category == self.me.favourite or dice_to_use(self.at, self.me, trick.category)
        affordable = self.future.fee(trick) <= self.future.coins
        return bool(shown) and affordable and not self.at.holder_of(word)

    def _market(self, points: int) -> None:
        future, before = self.future, self.future.coins
        left = future.shop(points, quickly=True)
        future.coins += min(left, max(0, before - future.coins - 1)) * 0.9  # by bargaining
        future.fame -= _DOUBT * (points - left)

    def _workshop(self, points: int) -> int:
        for act in self.future.acts:
            if act.equipped and not act.markers and act.trick.points <= points:
                out = sum(act in billed for billed in self.billed.values())
                act.markers, points = min(act.batch, 4 - out), points - act.trick.points
                self.future.fame -= _DOUBT
        return points

    def _backstage(self, points: int, performing: bool) -> None:
        if performing:
            self.card = self.card or max(self.at.theater, key=lambda s: self._appeal(s, points))
        others = (show for show in self.at.theater if show is not self.card)
        shows = sorted(others, key=self._share, reverse=True)
        for show in ([self.card] if self.card else []) + shows:
            for act in self._fitting(show)[:points]:
                act.markers, points = act.markers - 1, points - 1
                self.billed[show.id].append(act)
                self.future.set_up(act, 0.7)

    def _fitting(self, show: Show) -> list[Act]:
        billed = self.billed[show.id]
        rivals = sum(marker.seat != self.me.seat for marker in show.markers)
        fresh = [act for act in self.future.acts if act.markers >= 1 and act not in billed]
        fresh.sort(key=lambda act: -act.worth)
        return fresh[: max(0, len(show.card.slots) - rivals - len(billed))]

    def _appeal(self, show: Show, points: int = 0) -> float:
        there, fresh = self.billed[show.id], self._fitting(show)[:points]
        bonus = show.card.bonus
        standing = sum(act.worth for act in there) * (1 - self._share(show))
        extras = bonus.fame + COIN * bonus.coins + bonus.shards + len(show.links)
        return standing + sum(act.worth for act in fresh) + extras if there or fresh else -1

    def _share(self, show: Show) -> float:
        """The chance that a marker left on this card is paid, less the work that it displaces."""
        rivals = any(marker.seat != self.me.seat for marker in show.markers)
        if not self.at.weeks_left or show in self.at.theater[len(self.at.players) :]:
            return _WITH_A_RIVAL / 2 if rivals else 0.05
        return _WITH_A_RIVAL if rivals else _ELSEWHERE

    def _risk(self, show: Show) -> float:
        """That a rival performs this card on an earlier day."""
        days, safe = list(DAYS), 1.0
        for seat in {marker.seat for marker in show.markers} - {self.me.seat}:
            if day := self.at.day_of(seat):
                safe *= 1 - _UPSTAGED * (days.index(day) < days.index(self.day))
            elif self.at.phase is Phase.ASSIGN or THEATER in self.at.unplaced(seat).values():
                safe *= 1 - _UPSTAGED * days.index(self.day) / len(days)
        return 0 if self.at.phase is Phase.PERFORM else 1 - safe

    def _shows(self, performing: bool, crew: list[str]) -> None:
        """If a rival takes the first card, its markers are paid and the second is performed."""
        future, rate = self.future, day_rate(InForce(self.at), self.day)
        billed = [show for show in self.at.theater if self.billed[show.id]]
        billed.sort(key=lambda show: (show is not self.card, -self._appeal(show)))
        first, *second = billed[:2] if performing and billed else [None]
        self.show, risk = first, self._risk(first) if first else 0
        placed = (p.character for p in self.at.placed if p.seat == self.me.seat and p.spot.day)
        backstage = {*crew, *placed}.intersection(SPECIALIST_BONUS)
        for show in billed:
            performed = 1 - risk if show is first else risk if show in second else 0
            paid = 1 if show is first else performed
            for act in self.billed[show.id]:
                future.fame += (1 - paid) * self._share(show) * act.worth
                if paid:
                    future.collect(act, paid, rate)
            for bonus in (show.card.bonus, *map(SPECIALIST_BONUS.__getitem__, sorted(backstage))):
                future.gain(bonus, performed)
            future.fame += performed * len(show.links)
