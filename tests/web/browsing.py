"""The page in Chromium, worked as a player would work it."""

import base64
import contextlib
import json
import os
import shutil
from urllib.parse import urljoin

from playwright.sync_api import expect, sync_playwright

from clixdraw.parsing import links, syntax
from tests.web.servers import PATIENCE

SETTING = "CLIXDRAW_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_PIXEL = """async (place) => {
    const { currentScene } = await import("./page/scene.js");
    const { surface } = currentScene();
    const centres = typeof place === "string"
        ? place.split("|").map((name) => surface.named.get(name).centre)
        : [[place[0], -place[1]]];
    const [x, y] = [0, 1].map((i) => centres.reduce((sum, c) => sum + c[i], 0) / centres.length);
    const matrix = document.getElementById("drawing").getScreenCTM();
    const at = new DOMPoint(x, y).matrixTransform(matrix);
    return [at.x, at.y];
}"""

_HAND_OVER = """([type, data, times]) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
    if (type === "drop") transfer.items.add(new File([bytes], "file"));
    else transfer.setData("text", new TextDecoder().decode(bytes).repeat(times));
    const options = { bubbles: true, dataTransfer: transfer, clipboardData: transfer };
    document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""

_MOST_SLIDES = 6


def _is_within(box, pixel, margin=10):
    x, y = pixel[0] - box["x"], pixel[1] - box["y"]
    return margin < x < box["width"] - margin and margin < y < box["height"] - margin


def find_chromium():
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, _NAMES)), None)


@contextlib.contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        with contextlib.closing(browser):
            yield browser


class Editor:
    """A place is a cell (`B2`), an edge (`B2|C2`) or a point of a table (`(3, 4)`)."""

    def __init__(self, page, *, touch=False):
        self.page, self.touch = page, touch
        self.errors = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_broken_policy)

    def _note_broken_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, address, board=None):
        code = f"#{links.encode(json.dumps(board))}" if board else ""
        self.page.goto(address + code)
        return self.settle()

    def with_drafts(self, address, drafts):
        """Opens the page in a browser in which an earlier release kept these."""
        self.page.goto(urljoin(address, "page/icon.svg"))
        self.page.evaluate("drafts => Object.assign(localStorage, drafts)", drafts)
        return self.open(address)

    def stored(self):
        self.page.evaluate("import('./page/boards/keeping.js').then((it) => it.written())")
        return self

    def hand_over(self, how, data, times=1):
        """By a `drop` or a `paste`."""
        self.page.evaluate(_HAND_OVER, [how, base64.b64encode(data).decode(), times])
        return self

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value

    def settle(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        return self

    def pixel(self, place):
        return self.page.evaluate(_PIXEL, place)

    def aim(self, *places):
        """Their pixels. On a phone, the board is first slid until they are in view."""
        for _ in range(_MOST_SLIDES):
            pixels = [self.pixel(place) for place in places]
            stage = self.touch and self.page.locator("#stage").bounding_box()
            if not stage or all(_is_within(stage, pixel) for pixel in pixels):
                return pixels
            self.slide(stage, [(min(axis) + max(axis)) / 2 for axis in zip(*pixels, strict=True)])
        raise AssertionError(f"{places} cannot be brought into view")

    def slide(self, stage, pixel):
        """Two fingers bring a pixel towards the middle of the stage."""
        x, y = stage["x"] + stage["width"] / 2, stage["y"] + stage["height"] / 2
        most = min(stage["width"], stage["height"]) / 2 - 30
        dx, dy = (max(-most, min(most, by / 2)) for by in (x - pixel[0], y - pixel[1]))
        steps = [share / 4 for share in range(-4, 5)]
        self.swipe(*([(x + gap + dx * by, y + dy * by) for by in steps] for gap in (-25, 25)))

    def tap(self, *places):
        for place in places:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(
                *self.aim(place)[0]
            )
        return self

    def drag(self, *places):
        pixels = self.aim(*places)
        if self.touch:
            return self.swipe(pixels)
        self.page.mouse.move(*pixels[0])
        self.page.mouse.down()
        for pixel in pixels[1:]:
            self.page.mouse.move(*pixel, steps=2)
        self.page.mouse.up()
        return self

    def swipe(self, *fingers):
        """Each finger is a list of pixels."""
        session = self.page.context.new_cdp_session(self.page)
        for index, pixels in enumerate(zip(*fingers, strict=True)):
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(pixels)]
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def press(self, *names):
        for name in names:
            (self.button(name).tap if self.touch else self.button(name).click)()
        return self

    def ask(self, label):
        card = self.page.locator(f".question:has(b:text-is('{label}'))")
        (card.tap if self.touch else card.click)()
        return self

    def unfold(self, title):
        closed = self.page.locator(f"details:not([open]) > summary:text-is('{title}')")
        if self.settle() and closed.count():
            closed.click()
        return self

    def choose(self, menu, value):
        self.page.get_by_role("combobox", name=menu, exact=True).select_option(value)
        return self

    def fill(self, label, value):
        field = self.page.get_by_label(label, exact=True).filter(visible=True).first
        field.fill(str(value))
        field.blur()
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    @property
    def text_box(self):
        return self.press("Text").page.get_by_label("The board's text")

    @property
    def text(self):
        self.settle()
        return self.page.evaluate("import('./page/history.js').then((h) => h.outstanding().text)")

    @property
    def board(self):
        return syntax.parse(self.text).value

    @property
    def question(self):
        return self.board["panels"][0]

    @property
    def verdict(self):
        return self.settle().page.locator(".badge").inner_text()

    @property
    def hint(self):
        return self.settle().page.locator("#hint").inner_text()

    @property
    def notice(self):
        return self.page.locator("#notice")
