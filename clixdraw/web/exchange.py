"""The editor's one function, from JSON to JSON. It knows nothing of HTTP, and keeps nothing.

A request names its `job`. A reply is the job's answer, or `{"error": words}`.
"""

import base64
import binascii
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from clixdraw import games
from clixdraw.errors import ClixdrawError
from clixdraw.publishing.posts import Addresses
from clixdraw.web import exports, opening, starting
from clixdraw.web.edits import AnyEdit, edited
from clixdraw.web.faults import fault_words
from clixdraw.web.reader import Reader
from clixdraw.web.showing import show
from clixdraw.web.written import Json


def exchange(request: Any, folder: Path | None = None) -> Json:
    """`folder` holds the files that the board names. With none, it may name no file."""
    try:
        job = _JOBS.validate_python(request)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        return {"error": f"this is not a request that the editor makes ({where}: {first['msg']})"}
    if isinstance(job, _BoardJob) and job.alone:
        folder = None
    try:
        return job.run(Reader(folder))
    except ClixdrawError as error:
        messages = [fault.message for fault in error.faults[:3]]
        # A fault in what was pasted or opened is about that text, and keeps its own words.
        said = messages if isinstance(job, Open) else map(fault_words, messages)
        return {"error": ". ".join(words.rstrip(".") for words in said)}


def _one_of(words: tuple[str, ...]) -> AfterValidator:
    def check(word: str) -> str:
        if word not in words:
            raise ValueError(f"expected one of {', '.join(words)}")
        return word

    return AfterValidator(check)


GameName = Annotated[str, _one_of(games.GAMES)]


def _with_edits(
    text: str, edits: list[AnyEdit], reader: Reader
) -> tuple[str, list[str], list[str]]:
    """The new text, why any edits were refused, and what the others took with them."""
    refusals, losses = [], []
    for edit in edits:
        try:
            made = edited(text, edit, reader)
            text = made.text
            losses += made.losses
        except ClixdrawError as error:
            refusals.append(fault_words(error.faults[0].message))
    return text, refusals, losses


class _Job(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class _BoardJob(_Job):
    text: str
    alone: bool = False
    """Whether the board came from elsewhere, so that the files in the folder are not its own."""


class Show(_BoardJob):
    """Make some edits, then show one panel."""

    job: Literal["show"]
    edits: list[AnyEdit] = Field(default_factory=list)
    panel: int = Field(0, ge=0)
    action: int = Field(0, ge=0)
    order: int = Field(0, ge=0)
    dark: bool = False

    def run(self, reader: Reader) -> Json:
        text, refusals, losses = _with_edits(self.text, self.edits, reader)
        shown = show(text, self.panel, (self.action, self.order), reader, dark=self.dark)
        is_editable = shown["view"] is not None and (
            not shown["faults"] or reader.draft(text).is_whole
        )
        told = {"refusals": refusals, "losses": losses}
        return {"text": text, **told, "isEditable": is_editable, **shown}


class Review(_BoardJob):
    job: Literal["review"]
    panel: int = Field(0, ge=0)

    def run(self, reader: Reader) -> Json:
        return exports.review(self.text, self.panel, reader)


class Compare(_BoardJob):
    """One edition at a time, so that the user's next change need not wait for them all."""

    job: Literal["compare"]
    panel: int = Field(0, ge=0)
    rules: str

    def run(self, reader: Reader) -> Json:
        return exports.answer_under(self.rules, self.text, self.panel, reader)


class Export(_BoardJob):
    job: Literal["export"]
    edits: list[AnyEdit] = Field(default_factory=list)
    what: Annotated[str, _one_of(exports.EXPORTS)]
    server: str | None = None
    editor: str | None = None

    def run(self, reader: Reader) -> Json:
        text, *_ = _with_edits(self.text, self.edits, reader)
        return exports.export(text, self.what, Addresses.of(self.server, self.editor), reader)


class Catalogue(_Job):
    job: Literal["catalogue"]
    game: GameName

    def run(self, reader: Reader) -> Json:
        from clixdraw.web.catalogue import catalogue  # slow to import, and a site has its replies

        return catalogue(self.game)


class Swatches(_Job):
    job: Literal["swatches"]
    game: GameName
    dark: bool = False

    def run(self, reader: Reader) -> Json:
        from clixdraw.web.catalogue import swatches

        return {"swatches": swatches(self.game, self.dark)}


class Gallery(_Job):
    job: Literal["gallery"]
    dark: bool = False

    def run(self, reader: Reader) -> Json:
        return starting.gallery(self.dark)


class Start(_Job):
    """The text of an example, or of a new board."""

    job: Literal["start"]
    game: GameName = games.DEFAULT_GAME
    empty: bool = False
    example: str | None = None

    def run(self, reader: Reader) -> Json:
        game = games.game(self.game)
        if self.example is not None:
            return {"text": starting.example(self.example), "warnings": []}
        text = starting.empty(game) if self.empty else starting.starter(game)
        return {"text": text, "warnings": []}


class Open(_Job):
    """The text of the board in a link's `code`, or in a file's `data` (base64).

    If the file holds figures for a board of `game`, the reply has their `cards` instead.
    """

    job: Literal["open"]
    code: str | None = None
    data: str = ""
    game: GameName | None = None

    def run(self, reader: Reader) -> Json:
        if self.game and (cards := opening.open_cards(self.contents(), games.game(self.game))):
            return cards
        if self.code is None:
            opened = opening.open_data(self.contents(), "the file")
        else:
            opened = opening.open_code(self.code)
        if opened.is_carried and reader.folder:
            # Any fault refuses it, since one fault might hide the name of a file.
            Reader().load(opened.text)
        return {"text": opened.text, "warnings": list(opened.warnings)}

    def contents(self) -> bytes:
        try:
            return base64.b64decode(self.data, validate=True)
        except (binascii.Error, ValueError):
            raise ClixdrawError("the file was damaged on its way. Open it again") from None


class Migrate(_Job):
    """The texts of a draft that an earlier release kept, in today's format."""

    job: Literal["migrate"]
    texts: list[str]

    def run(self, reader: Reader) -> Json:
        return {"texts": [opening.migrated_text(text) for text in self.texts]}


AnyJob = Show | Review | Compare | Export | Catalogue | Swatches | Gallery | Start | Open | Migrate
_JOBS: TypeAdapter[AnyJob] = TypeAdapter(Annotated[AnyJob, Field(discriminator="job")])
