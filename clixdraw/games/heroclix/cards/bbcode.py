"""Dials as HCRealms writes them, wherever they stand in a forum post."""

import html
import re
from collections.abc import Iterator

from clixdraw import limits
from clixdraw.games.heroclix.cards.figures import as_figures, has_values, is_number
from clixdraw.games.heroclix.cards.records import SLOTS, Printed, Slot, Text
from clixdraw.games.heroclix.cards.symbols import COLORS, tidy, tidy_title
from clixdraw.games.importing import CardError, Cards
from clixdraw.wording import count, fold, fold_word, quoted

_ANY_CASE = re.IGNORECASE
# A post may also speak of "the [dial] tag". A quoted line may start with ">".
_DIAL = re.compile(
    r"\[dial\](?=[\s>]*\[(?:header|icon|click|slot|/dial)\b)|(?P<stray>\[click\][\s>]*\[slot)",
    _ANY_CASE,
)
_SLOT = r"\[slot(?:=(?P<color>[^\[\]]{0,40}))?\](?P<value>[^\[\]]{0,40})\[/slot\]"
_ICON = r"\[icon\](?P<icon>[^\[\]]{0,40})\[/icon\]"
_DIAL_TAG = re.compile(rf"{_SLOT}|{_ICON}|\[(?P<tag>/?header|/?click|/dial)\]", _ANY_CASE)
_GAP = re.compile(r"[\s>]*")
_ODD_VALUE = re.compile(r"(?![0-9]{3}).{1,3}")
_OTHER_COLORS = {"grey": "gray", "lightblue": "blue"}
_NO_POWER = ("", "none", "clear", "white", "ko")
_CLICK_ADVICE = "Write each click as [click], four of [slot=red]9[/slot], and [/click]"

_MARKUP = re.compile(
    r"\[/?(?:i|u|quote|code|color|size|font|url|spoiler|center|left|indent)(?:=[^\[\]]*)?\]"
    r"|\[improved_null\]",
    _ANY_CASE,
)
_BOLD = re.compile(r"\[/?b\]", _ANY_CASE)
_FIELD = re.compile(r"(teams?|range|points|keywords) ?:(.*)", _ANY_CASE)
_OTHER_FIELD = re.compile(r"[A-Za-z]+(?: [A-Za-z]+)?: (?![A-Za-z]+[0-9])")
_ID = r"#?(?P<id>(?=[\w.-]*[0-9])[\w.-]+)"
_ID_BEFORE_BOLD = re.compile(rf"(?:^| ){_ID}(?: [A-Z]{{1,2}})? ?$")
_ID_FIRST = re.compile(rf"{_ID}(?: (?:R|E|V|U|LE))? (?P<name>.+)")
_KIND = r"\((special|trait|improved|speed|attack|defense|damage)\)"
_HEADING = re.compile(rf"(?:\[b\] ?)?{_KIND}(.*)", _ANY_CASE)
_LINE_END = re.compile(rf"(?=\[b\] ?{_KIND})(?<!\n)|\[/quote\]", _ANY_CASE)
_IMPROVED = re.compile(r"improved (movement|targeting) ?[:;]?", _ANY_CASE)
_HEADER_WIDTH = 1_000


def read_dials(text: str) -> Cards | None:
    dials, between = _take_apart(text)
    if not dials:
        return None
    # What lies between two dials is the texts of the first, and then the header of the second.
    headers = [_take_header(lines) for lines in between[:-1]]
    printed = list(map(_printed, dials, headers, between[1:]))
    figures = [card for card in printed if card.clicks]
    skipped = [
        f"skipped {quoted(card.name)} on line {card.place[0]}: its dial has no click with a number"
        for card in printed
        if not card.clicks
    ]
    title = figures[0].name if len(figures) == 1 else "HCRealms dials"
    return as_figures(title, figures, skipped)


def _take_apart(text: str) -> tuple[list["_Dial"], list[list[str]]]:
    """The dials, and the lines before, between and after them."""
    dials, between = [], []
    end, line = 0, 1
    while start := _DIAL.search(text, end):
        line += text.count("\n", end, start.start())
        dials.append(_Dial(text, start, line))
        between.append(_lines(text[end : start.start()]))
        end = dials[-1].end
        line += text.count("\n", start.start(), end)
    return dials, [*between, _lines(text[end:])] if dials else []


class _Dial:
    """What lies between [dial] and [/dial]."""

    def __init__(self, text: str, start: re.Match[str], line: int) -> None:
        self.text = text
        self.start, self.end = start.span()
        self.line = line
        if start["stray"]:
            message = "this click is in no dial. Put [dial] just before the [header] or first click"
            raise self._error(message, self.start)
        self.icons: list[str] = []
        self.clicks: list[list[Slot]] = []
        while (tag := self._next_tag())[0].lower() != "[/dial]":
            if tag["icon"] is not None:
                self.icons += tag["icon"].split()
            elif tag[0].lower() == "[click]":
                self.clicks.append(self._click(tag))
            elif "header" not in (tag["tag"] or "").lower():
                raise self._error(f"this is in no click. {_CLICK_ADVICE}", tag.start())
        if not self.clicks:
            raise self._error(f"this dial has no clicks. {_CLICK_ADVICE}", self.start)

    def _next_tag(self) -> re.Match[str]:
        gap = _GAP.match(self.text, self.end)
        start = gap.end() if gap else self.end
        if tag := _DIAL_TAG.match(self.text, start):
            self.end = tag.end()
            return tag
        rest = self.text[start : start + limits.POST_LENGTH].lower().partition("[dial]")[0]
        if "[/dial]" not in rest:
            message = "this dial breaks off, with no [/dial]. Copy all of it again"
            raise self._error(message, self.start)
        found = quoted(rest[:20])
        raise self._error(f"a dial cannot hold {found} here. {_CLICK_ADVICE}", start)

    def _click(self, start: re.Match[str]) -> list[Slot]:
        slots = []
        while (tag := self._next_tag())["value"] is not None:
            slots.append(tag)
        if tag[0].lower() != "[/click]":
            raise self._error(f"this click has no [/click]. {_CLICK_ADVICE}", start.start())
        if len(slots) != len(SLOTS):
            message = f"this click has {count(len(slots), 'slot')}"
            raise self._error(
                f"{message}. Give it four: speed, attack, defense and damage", start.start()
            )
        return [self._slot(slot, index) for index, slot in enumerate(slots)]

    def _slot(self, tag: re.Match[str], index: int) -> Slot:
        value = tag["value"].strip()
        if not is_number(value) and not _ODD_VALUE.fullmatch(value):
            message = f"{quoted(value)} is no {SLOTS[index]} value. Give a number from 0 to 99"
            raise self._error(message, tag.start("value"))
        color = fold_word(tag["color"] or "").strip("\"'")
        if powers := COLORS.get(_OTHER_COLORS.get(color, color)):
            return Slot(value, powers[index])
        if color == "special":
            return Slot(value, special="")
        return Slot(value, "" if color in _NO_POWER else f"{color.title()} {SLOTS[index]} power")

    def place(self, offset: int) -> tuple[int, int]:
        line = self.line + self.text.count("\n", self.start, offset)
        return line, offset - self.text.rfind("\n", 0, offset)

    def _error(self, message: str, offset: int) -> CardError:
        return CardError(message, *self.place(offset))


def _lines(text: str) -> list[str]:
    """With no markup but bold, which shows where a name or a title ends."""
    plain = html.unescape(_MARKUP.sub("", _LINE_END.sub("\n\n", text)))
    return [" ".join(line.split()).lstrip("> ") for line in plain.split("\n")]


def _take_header(lines: list[str]) -> dict[str, str]:
    """Takes the lines above a dial off the end of `lines`, as far up as the figure's name."""
    header: dict[str, str] = {}
    while lines and not _HEADING.match(lines[-1]):
        line = lines.pop()[:_HEADER_WIDTH]
        plain = _BOLD.sub("", line).strip()
        if field := _FIELD.match(plain):
            header[field[1].lower().replace("teams", "team")] = field[2].strip()
        elif plain and not _OTHER_FIELD.match(line):
            return header | _name(line, has_fields=bool(header))
    return header


def _name(line: str, *, has_fields: bool) -> dict[str, str]:
    before, *bold = _BOLD.split(line)
    if bold and (labelled := _ID_BEFORE_BOLD.search(before)):
        return {"id": labelled["id"], "name": bold[0]}
    if bold:
        return {"name": bold[0]}
    if labelled := _ID_FIRST.fullmatch(line):
        return labelled.groupdict()
    return {"name": line} if has_fields else {}


def _printed(dial: _Dial, header: dict[str, str], lines: list[str]) -> Printed:
    texts, improved = [], []
    for kind, title, body in _texts(lines):
        if kind == "improved" and (abilities := _improved(title, body)):
            improved += abilities
        else:
            texts.append(Text(kind if kind in SLOTS else None, title, body))
    left_out = [click for click in dial.clicks if not has_values(click)]
    woven = sum(any(fold(slot.value) != "ko" for slot in click) for click in left_out)
    warnings = [f"has {count(woven, 'click')} with no number, left out here"] if woven else []
    name = tidy(header.get("name", ""), limits.NAME_LENGTH)
    if not name:
        warnings.append(f"is the dial on line {dial.line}, which has no name above it")
    bolts = header.get("range", "").lower().count(":bolt:")
    return Printed(
        name=name,
        ids=(header["id"],) if "id" in header else (),
        place=dial.place(dial.start),
        clicks=list(filter(has_values, dial.clicks)),
        texts=texts,
        symbols=dial.icons,
        improved=improved,
        teams=[team.strip() for team in re.split("[|,]", header.get("team", ""))],
        keywords=re.split("[,;|]", header.get("keywords", "")),
        range=header.get("range", ""),
        targets=str(bolts or ""),
        points=header.get("points", ""),
        warnings=warnings,
    )


def _texts(lines: list[str]) -> Iterator[tuple[str, str, str]]:
    """The kind, title and body of each."""
    headings = [(n, found) for n, line in enumerate(lines) if (found := _HEADING.match(line))]
    stops = [number for number, _ in headings[1:]]
    for index, (number, heading) in enumerate(headings):
        kind = heading[1].lower()
        stop = stops[index] if index < len(stops) else _last_text_end(lines, number, kind)
        title, body = _title_and_body(heading[2])
        body = _BOLD.sub("", " ".join([body, *lines[number + 1 : stop]])).lstrip(": ")
        yield kind, tidy_title(title), body


def _last_text_end(lines: list[str], first: int, kind: str) -> int:
    """Where the post goes back to its own words: once the text's last sentence is over."""
    for number in range(first + 1, len(lines)):
        is_over = kind == "improved" or lines[number - 1].endswith((".", "!", "?", ">"))
        if not lines[number] or (is_over and not lines[number].startswith(("<", "//"))):
            return number
    return len(lines)


def _title_and_body(line: str) -> tuple[str, str]:
    """A title may hold a colon, and may lack its [/b]."""
    for title_end in (_BOLD, " : ", ":"):
        title, *body = re.split(title_end, line, maxsplit=1)
        if body:
            return title, body[0]
    return line, ""


def _improved(title: str, body: str) -> list[tuple[str, str]]:
    """The title only matters if it says which kind they are."""
    if not _IMPROVED.match(body) and (kind := _IMPROVED.search(title)):
        body = f"{kind[0]} {body}"
    before, *rest = _IMPROVED.split(body)
    if before:
        return []
    return [
        (kind.title(), words.strip(" ."))
        for kind, listing in zip(rest[::2], rest[1::2], strict=True)
        for words in re.split("[,;]", listing)
        if words.strip(" .")
    ]
