"""A phone worked by a thumb that always misses a little, and that counts its taps and scrolls."""

import itertools
import math

from tests.web.browsing import Editor

MISS = 4
"""Pixels."""

_IS_IN_VIEW = """(element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const x = (left + right) / 2, y = (top + bottom) / 2;
    return [[left + 4, y], [right - 4, y], [x, top + 4], [x, bottom - 4]].every((spot) =>
        element.contains(document.elementFromPoint(...spot)));
}"""


def is_in_view(element):
    """Whether it can be seen whole, with nothing over it."""
    return element.evaluate(_IS_IN_VIEW)


class Thumb(Editor):
    def __init__(self, editor):
        super().__init__(editor.page, touch=True)
        self.taps = self.scrolls = 0
        self.angles = itertools.cycle(math.tau * eighth / 8 for eighth in (1, 4, 7, 2, 5, 0, 3, 6))

    def aim(self, *places):
        pixels, angle = super().aim(*places), next(self.angles)
        self.taps += 1
        return [(x + MISS * math.cos(angle), y + MISS * math.sin(angle)) for x, y in pixels]

    def slide(self, stage, pixel):
        self.scrolls += 1
        super().slide(stage, pixel)

    def reach(self, control):
        self.scrolls += not is_in_view(control)
        self.taps += 1
        return control

    def press(self, *names):
        for name in names:
            self.reach(self.button(name)).tap()
        return self

    def choose(self, menu, value):
        self.reach(self.page.get_by_role("combobox", name=menu, exact=True))
        self.taps += 1
        return super().choose(menu, value)

    def type(self, label, words):
        """The box is left with the focus, as it is when the next tap follows at once."""
        self.reach(self.page.get_by_label(label, exact=True).first).tap()
        self.page.keyboard.type(str(words))
        return self
