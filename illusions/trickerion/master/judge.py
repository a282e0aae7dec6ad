"""What a position is worth to the master bot, given the tricks that it means to learn."""

from collections.abc import Sequence

from ..board import Board, Phase
from ..cards import Trick
from ..downtown import in_reserve
from ..in_force import InForce
from ..placement import own_points
from ..player import Player
from ..terms import APPRENTICE, DAYS, DOWNTOWN, MAGICIAN, SPECIALISTS, STREETS, THEATER
from .forecast import COIN, Forecast
from .this_week import Job, ThisWeek, Wish, fulfil

_GOALS = 3
_ENVY = 0.2  # the share of what rivals gain that counts against a move


class Judge:
    def __init__(self, at: Board, seat: int) -> None:
        self.seat, self.known = seat, at.players[seat].tricks
        self.goals: list[Trick] = []
        me = at.players[seat]
        favourites = [trick for trick in at.tricks_to_learn if trick.category == me.favourite]
        while len(self.goals) < _GOALS and favourites:
            best = max(favourites, key=lambda trick: self._roughly(at, [*self.goals, trick]))
            if self._roughly(at, [*self.goals, best]) <= self._roughly(at, self.goals):
                break
            self.goals.append(best)
            favourites.remove(best)
        needs_wishes = at.phase is Phase.ASSIGN or DOWNTOWN in dict(me.assigned).values()
        self.wishes = self._wishes(at, me) if needs_wishes else []

    def _roughly(self, at: Board, goals: Sequence[Trick], wish: Wish | None = None) -> float:
        future = Forecast(at, at.players[self.seat], goals)
        if wish and wish[0] != "hire":
            fulfil(future, wish)
        future.later_week(advertising=False)
        if wish and wish[0] == "hire":
            fulfil(future, wish)
        return future.to_the_end()

    def _wishes(self, at: Board, me: Player) -> list[Wish]:
        within_reach = (t for t in at.tricks_to_learn if t.threshold <= me.fame + me.coins)
        wishes = [("learn", trick.id) for trick in within_reach]
        wishes += [("hire", role) for role in (*SPECIALISTS, APPRENTICE) if in_reserve(me, role)]
        wishes += [("take coins", face) for face in "6543"]
        worth = {wish: self._roughly(at, self.goals, wish) for wish in wishes}
        least = self._roughly(at, self.goals)
        return sorted((w for w in wishes if worth[w] > least), key=lambda wish: -worth[wish])

    def forecast(self, at: Board, has_performed: bool = False) -> tuple[Forecast, ThisWeek | None]:
        """Up to the end of this week."""
        me = at.players[self.seat]
        future = Forecast(at, me, self.goals)
        if at.in_setup or at.phase is Phase.ADVERTISE:
            future.later_week(advertising=at.in_setup)
            return future, None
        learned = {held.id for held in me.tricks} - {held.id for held in self.known}
        wishes = [wish for wish in self.wishes if not (learned and wish[0] == "learn")]
        week = ThisWeek(future, wishes, day := at.day_of(self.seat) or "friday")
        stage = at.spot_of(self.seat, MAGICIAN)
        on_stage = stage.is_stage if stage else dict(me.assigned).get(MAGICIAN) == THEATER
        week.work(self._jobs(at, me, day), on_stage and not has_performed)
        future.end_week(me.wage_bill)
        return future, week

    def worth(self, at: Board, has_performed: bool = False) -> float:
        rivals = [each for each in at.players if each.seat != self.seat]
        theirs = sum(each.fame + COIN * each.coins + each.shards for each in rivals)
        return self.forecast(at, has_performed)[0].to_the_end() - _ENVY * theirs

    def _jobs(self, at: Board, me: Player, day: str) -> list[Job]:
        jobs = [Job(at.go.character, at.go.location, at.go.points, True)] if at.go else []
        force, slots = InForce(at), {where: self._slots(at, where) for where in STREETS}
        for who, where in at.unplaced(me.seat).items():
            points = own_points(force, me, who) + bool(me.special(who))
            if where in STREETS and slots[where]:
                jobs.append(Job(who, where, points + slots[where].pop(0)))
            elif where == THEATER and who != MAGICIAN:
                jobs.append(Job(who, where, points + DAYS[day].points))
            elif where not in (*STREETS, THEATER):
                jobs.append(Job(who, where, points))
        return jobs

    def _slots(self, at: Board, location: str) -> list[int]:
        """Those that are likely to be left, the best first."""
        free = [
            spot.modifier
            for spot in at.spots.values()
            if spot.location == location
            for _ in range(spot.slots - len(at.on_spot(spot, self.seat)))
        ]
        rivals = (each.seat for each in at.players if each.seat != self.seat)
        if at.phase is Phase.ASSIGN:
            contested = at.initiative[0] != self.seat or location != DOWNTOWN
            return [1, 0] if contested else [2, 0]
        contested = any({location, ""} & set(at.unplaced(seat).values()) for seat in rivals)
        return free[contested:]
