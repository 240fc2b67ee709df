"""An article as one web page, which has its pictures inside it."""

from html import escape
from itertools import pairwise

from markdown_it.token import Token

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import shown
from clixdraw.parsing.decoding import GUESSED, WINDOWS, encoding_of
from clixdraw.picture.artwork import Artwork
from clixdraw.publishing import signature
from clixdraw.publishing.articles.article import Article
from clixdraw.publishing.articles.prose import Prose
from clixdraw.publishing.cache import hash_of
from clixdraw.publishing.exhibits.elements import PageOfExhibits
from clixdraw.publishing.exhibits.making import data_address
from clixdraw.publishing.html_page import html_page
from clixdraw.wording import printable


def convert(article: Article, data: bytes) -> bytes:
    """Writes nothing. Every fence is tried, so that all faults are known at once."""
    prose = Prose(article, _text(article, data))
    body = _body(article, prose, hash_of(data))
    given, heading = _front_matter(article, prose.tokens), _first_heading(prose.tokens)
    if given.get("title") and not heading:
        body = f"<h1>{escape(given['title'])}</h1>\n{body}"
    title = given.get("title") or heading or printable(article.output.stem)
    html = html_page(title, body, given.get("lang") or "en")
    return signature.signed(html, article.source, article.output).encode()


def _body(article: Article, prose: Prose, mark: str) -> str:
    """The prose is cleaned without its exhibits. `mark` holds their places, and is in no text."""

    def publish(artwork: Artwork, name: str) -> str:
        return data_address(artwork, article.format)

    fences = []
    for number, token in enumerate(article.boards_among(prose.tokens)):
        fences.append((token, article.exhibit(token, prose.lines, publish=publish)))
        token.type, token.content = "html_block", f'<div id="{mark}-{number}"></div>'

    rest, page, parts = prose.html(), PageOfExhibits(), []
    for token, exhibit in fences:
        before, place, after = rest.partition(token.content)
        if not place:
            article.warn("an HTML tag or comment above is left open, and hides this board", token)
        elif exhibit:
            parts += [before, page.html(exhibit), "\n"]
            rest = after
    return "".join([*parts, rest, page.answers()])


def _text(article: Article, data: bytes) -> str:
    name, encoding = shown(article.source), encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise ClixdrawError(Fault("this is not a text file. Save it as UTF-8 text", name)) from None
    if encoding == WINDOWS:
        article.warnings.append(Fault(f"this {GUESSED}", name))
    return text.removeprefix("\ufeff")


def _front_matter(article: Article, tokens: list[Token]) -> dict[str, str]:
    """The settings that a blog's article starts with, between two lines of dashes."""
    if not tokens or tokens[0].type != "front_matter":
        return {}
    import yaml

    try:
        given = yaml.load(tokens[0].content, yaml.BaseLoader)  # every value stays a string
    except yaml.YAMLError:
        given = ""
    if not isinstance(given, dict | None):
        message = (
            "what stands between the dashes at the top is not YAML settings. "
            'Write each as in title: "Big bases", or take the first dashes out'
        )
        article.errors.append(ClixdrawError(Fault(message, shown(article.source), "", 1, 1)))
        return {}
    return {key: _whole(value) for key, value in (given or {}).items() if isinstance(value, str)}


def _whole(text: str) -> str:
    """An emoji may be spelt as two escapes, which YAML leaves as two half characters."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _first_heading(tokens: list[Token]) -> str:
    for opening, words in pairwise(tokens):
        if (opening.type, opening.tag) == ("heading_open", "h1"):
            parts = words.children or ()
            return "".join(part.content for part in parts if part.type in ("text", "code_inline"))
    return ""
