"""The quick tests that searches use, held against the full rules with the figures really moved."""

import pytest

import clixdraw
from clixdraw.games.heroclix.rules.attacks.attack import close_attack, range_attack
from clixdraw.games.heroclix.rules.attacks.attacker import Attacker
from clixdraw.games.heroclix.rules.attacks.pulse_wave import PulseWaveUser, pulse_wave
from clixdraw.games.heroclix.rules.lines.aims import aim_at
from clixdraw.games.heroclix.rules.lines.line_of_fire import attack_targeting
from clixdraw.games.heroclix.rules.lines.trace import Targeting
from clixdraw.geometry.cells import Rect
from tests.games.heroclix.plain_attacks import Fight


@pytest.mark.parametrize("seed", range(100, 140))
def test_trying_two_figures_elsewhere_is_the_same_as_moving_them(seed):
    world = Fight(seed)
    position = clixdraw.load({**world.board(), "panels": [{}]}).panels[0].position
    me, other = position.placed[0], position.placed[-1].but(team="red")
    position = position.with_figures(other)
    attacker, pulser = Attacker(position, me), PulseWaveUser(position, me)
    _, radius, _ = world.pulse_wave()
    taken = set(position.without(me.name, other.name).occupants) | position.map.blocking
    free = set(position.map.surface.cells) - taken
    for _ in range(30):
        base, spot = (Rect(*world.rng.choice(sorted(free)), *f.sides) for f in (me, other))
        if not free.issuperset([*base, *spot]) or set(base) & set(spot):
            continue
        mover, target = me.but(at=base), other.but(at=spot)
        moved, aim = position.with_figures(mover, target), aim_at(target)
        assert attacker.can_strike(tuple(base), aim) != bool(
            close_attack(moved, mover, aim).breaches
        )
        shot = range_attack(moved, mover, aim, me.range)
        assert attacker.can_shoot(tuple(base), aim, me.range) != bool(shot.breaches)
        if Targeting.DESTROY_BLOCKING not in attack_targeting(me):
            wave = pulse_wave(moved, mover)
            hits = pulser.hits(tuple(base), aim, radius)
            assert hits == (wave.is_legal and target in wave.hit)
