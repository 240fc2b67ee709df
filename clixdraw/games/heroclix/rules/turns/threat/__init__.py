"""Where a figure or a team could attack in its next turn.

A threat is asked of every free square, with an opponent imagined there. That opponent can only get
in the way. So everywhere that the attacker can go is found once, without it, as sets of bits. For
each square it is then enough to find one way that the opponent does not touch. If every way is
touched, the opponent is really put there, and the search is made again.
"""
