"""What findings are made of."""

from clixdraw.games.evidence import Breach, Obstacle, Route

__all__ = ["Breach", "Obstacle", "Route"]
