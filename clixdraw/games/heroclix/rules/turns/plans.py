"""How one figure could attack this turn: one costed action, after any Sidestep and Telekinesis."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cached_property
from itertools import chain

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import (
    AttackForm,
    Power,
)
from clixdraw.games.heroclix.rules.attacks.attacker import Attacker
from clixdraw.games.heroclix.rules.attacks.forms import as_attacker, attack_reach
from clixdraw.games.heroclix.rules.attacks.pulse_wave import Pulser
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at
from clixdraw.games.heroclix.rules.lines.line_of_fire import attack_targeting
from clixdraw.games.heroclix.rules.turns.approaches import (
    Approach,
    Approaches,
    MoveOptions,
    Scene,
    Stage,
    Stand,
    Trial,
    doubts_of,
    effort,
    needs_roll,
    powers_of,
)
from clixdraw.geometry.bits import indexes
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record

_SEARCHED = (AttackForm.CLOSE, AttackForm.RANGE, AttackForm.PULSE_WAVE)
"""The forms of attack that have a quick test."""


def attack_forms(figure: Figure, power: Power) -> list[AttackForm]:
    """Those that a threat counts, of the attacks that this figure can make with the power."""
    forms = (form for form in power.attacks if form in _SEARCHED)
    return [form for form in forms if form.is_plain or figure.has(form)]


def attack_powers(figure: Figure) -> list[Power]:
    return [power for power in powers_of(figure) if attack_forms(figure, power)]


class Danger(IntEnum):
    """From the greatest to the least."""

    CLOSE = auto()
    RANGED = auto()
    NEEDS_ROLL = auto()
    SAFE = auto()


class Plan(Record):
    """One way for a figure to attack. If the power moves, that move is the last stage."""

    figure: Figure
    approach: Approach
    power: Power
    form: AttackForm
    needs_roll: bool

    @property
    def danger(self) -> Danger:
        if self.needs_roll:
            return Danger.NEEDS_ROLL
        return Danger.CLOSE if self.form is AttackForm.CLOSE else Danger.RANGED


class _Arms:
    """A figure's attacks in one scene, from wherever it might stand."""

    def __init__(self, position: Position, figure: Figure) -> None:
        self.attacker = Attacker(position, figure)
        self.pulser = Pulser(position, figure)


class _Post(Record, eq=False):
    """A place that one kind of attack can be made from."""

    arms: _Arms
    place: Rect
    power: Power
    form: AttackForm
    limit: int
    origins: Sequence[tuple[Stand, MoveOptions | None]]
    """Where the action may begin, with the moves that it offers there. The best come first."""
    best: Approach

    @cached_property
    def base(self) -> tuple[Cell, ...]:
        return tuple(self.place)

    def hits(self, aim: Aim) -> bool:
        base = self.base
        if self.form is AttackForm.CLOSE:
            return self.arms.attacker.can_strike(base, aim)
        if self.form is AttackForm.RANGE:
            return self.arms.attacker.can_shoot(base, aim, self.limit)
        return self.arms.pulser.hits(base, aim)

    def approach(self, trial: Trial, *, may_roll: bool) -> Approach | None:
        """The best way here that the trial leaves open."""
        for stand, walking in self.origins:
            if walking and (self.place == stand.place or not walking.leads_to(self.place)):
                continue
            before = trial.approach_to(stand, may_roll=may_roll)
            move = (Stage(walking, self.place),) if walking else ()
            if before is not None and trial.allows(move, may_roll=may_roll):
                return before + move
        return None


class Planner:
    """All that one figure can do this turn, to be asked about one target after another."""

    def __init__(self, position: Position, figure: Figure, helper: Figure | None) -> None:
        self.position, self.figure = position, figure
        self._approaches = Approaches(position, figure, helper)
        self._arms: dict[tuple[Scene, object], _Arms] = {}
        self._walkings: list[MoveOptions] = []
        posts: list[_Post] = []
        # Of two ways that are alike, the one with no move is preferred.
        for power in sorted(attack_powers(figure), key=lambda power: power.moves):
            posts += self._moving_posts(power) if power.moves else self._standing_posts(power)
        self._posts = sorted(posts, key=_preference)
        # A set of posts is an integer, with one bit for each in this order.
        self._rolled = sum(1 << n for n, post in enumerate(self._posts) if needs_roll(post.best))

    def plan_against(self, target: Figure, *, is_imagined: bool) -> Plan | None:
        """The best plan: one that needs no roll, and then a close attack before a ranged one."""
        aim, trial = aim_at(target), Trial(target if is_imagined else None)
        near = self._near(target.squares)
        spoilt = []
        for post in self._hitting(near & ~self._rolled, aim):
            if plan := self._plan(post, trial, may_roll=False):
                return plan
            spoilt.append(post)
        for post in chain(spoilt, self._hitting(near & self._rolled, aim)):
            if plan := self._plan(post, trial, may_roll=True):
                return plan
        return None

    @property
    def smashes(self) -> bool:
        """Whether any of its moves destroys terrain, so that the path it takes matters."""
        return any(scene.position.map is not self.position.map for scene, _ in self._arms)

    @property
    def doubts(self) -> list[Doubt]:
        """The unsure rules that its moves and lines have touched so far."""
        doubts = doubts_of([*self._approaches.options, *self._walkings])
        for arms in self._arms.values():
            doubts += arms.attacker.doubts
            if self.figure.has(Ability.PULSE_WAVE):
                doubts += arms.pulser.doubts
        return doubts

    def _plan(self, post: _Post, trial: Trial, *, may_roll: bool) -> Plan | None:
        approach = post.approach(trial, may_roll=may_roll)
        if approach is None:
            return None
        return Plan(self.figure, approach, post.power, post.form, may_roll)

    def _standing_posts(self, power: Power) -> Iterator[_Post]:
        for stand in self._approaches.stands:
            yield from self._posts_on(
                stand.scene, stand.place, power, [(stand, None)], stand.approaches[0]
            )

    def _moving_posts(self, power: Power) -> Iterator[_Post]:
        """A move of no squares adds nothing to the attacks that need no move."""
        by_scene: dict[Scene, list[tuple[Stand, MoveOptions]]] = defaultdict(list)
        for stand in self._approaches.stands:
            walking = stand.scene.walking(stand.place, power)
            self._walkings.append(walking)
            by_scene[stand.scene].append((stand, walking))
        for origins in by_scene.values():
            origins.sort(
                key=lambda origin: origin[1].needs_roll or needs_roll(origin[0].approaches[0])
            )
            seen: set[Rect] = set()
            for stand, walking in origins:
                ends = walking.ends.keys() - seen - {stand.place}
                seen |= ends
                for end in sorted(ends):
                    approach = (*stand.approaches[0], Stage(walking, end))
                    scene = stand.scene.after(walking, end)
                    yield from self._posts_on(scene, end, power, origins, approach)

    def _posts_on(
        self,
        scene: Scene,
        place: Rect,
        power: Power,
        origins: Sequence[tuple[Stand, MoveOptions | None]],
        best: Approach,
    ) -> Iterator[_Post]:
        figure = as_attacker(scene.figure, power)
        # Powers that see alike share the lines that have been traced.
        key = scene, attack_targeting(figure)
        if key not in self._arms:
            self._arms[key] = _Arms(scene.position, figure)
        arms = self._arms[key]
        for form in attack_forms(figure, power):
            limit = attack_reach(form, scene.position, figure)
            if limit is None:  # with no range given, only its modifiers carry a shot
                limit = figure.range_value()
            if limit and not (form is AttackForm.RANGE and arms.attacker.is_pinned(tuple(place))):
                yield _Post(arms, place, power, form, limit, origins, best)

    def _hitting(self, posts: int, aim: Aim) -> Iterator[_Post]:
        budget = limits.budget()
        for index in indexes(posts):
            budget.spend(10)
            if self._posts[index].hits(aim):
                yield self._posts[index]

    def _near(self, squares: Iterable[Cell]) -> int:
        """The posts that are close enough by the count alone."""
        columns, rows = self._spans
        near = 0
        for square in squares:
            near |= columns[square.column] & rows[square.row]
        return near

    @cached_property
    def _spans(self) -> tuple[dict[int, int], dict[int, int]]:
        """For each column and each row, the posts whose attacks carry to it, as bits."""
        columns: dict[int, int] = defaultdict(int)
        rows: dict[int, int] = defaultdict(int)
        for index, post in enumerate(self._posts):
            limits.budget().spend(post.limit)
            (left, top), (right, bottom) = post.place.first, post.place.last
            for column in range(left - post.limit, right + post.limit + 1):
                columns[column] |= 1 << index
            for row in range(top - post.limit, bottom + post.limit + 1):
                rows[row] |= 1 << index
        return columns, rows


def _preference(post: _Post) -> tuple[bool, int, int, int]:
    rolls, actions, steps = effort(post.best)
    return rolls, list(AttackForm).index(post.form), actions, steps
