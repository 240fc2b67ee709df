"""The author's own Markdown as HTML that has no script, and needs no other file."""

import re
from html import escape
from urllib.parse import unquote

import nh3
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.images import read_image
from clixdraw.files.reading import shown
from clixdraw.publishing.articles.article import Article
from clixdraw.publishing.fences import lines_of
from clixdraw.wording import quoted

_MARKDOWN = (
    MarkdownIt("commonmark", {"typographer": True})
    .enable(["table", "strikethrough", "smartquotes"])
    .use(anchors_plugin, max_level=6)
    .use(footnote_plugin, inline=False)
    .use(front_matter_plugin)
)
_TAGS = nh3.ALLOWED_TAGS | {"section", "tfoot"}
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    "*": {"id", "class", "title", "lang", "dir", "style"},
    "details": {"open"},
}
_SCROLL_BY_KEYBOARD = {"table": {"tabindex": "0"}, "pre": {"tabindex": "0"}}
_TAG_OR_COMMENT = re.compile(r"<!--.*?-->|</?([a-zA-Z][\w-]*)[^>]*>?", re.DOTALL)
_LARGEST_IMAGE = 1600, 4800
"""Twice the size at which the page could show it."""


class Prose:
    def __init__(self, article: Article, text: str) -> None:
        self._article = article
        self.lines, self.tokens = lines_of(text), _MARKDOWN.parse(text)

    def html(self) -> str:
        for block in self.tokens:
            for token in (block, *(block.children or ())):
                if token.type in ("html_block", "html_inline"):
                    token.content = _TAG_OR_COMMENT.sub(self._tag_or_text, token.content)
        return nh3.clean(
            _MARKDOWN.renderer.render(self.tokens, _MARKDOWN.options, {}),
            tags=_TAGS,
            attributes=_ATTRIBUTES,
            attribute_filter=self._attribute,
            url_schemes=nh3.ALLOWED_URL_SCHEMES | {"data"},
            filter_style_properties={"text-align"},
            set_tag_attribute_values=_SCROLL_BY_KEYBOARD,
            link_rel=None,
        )

    def _tag_or_text(self, tag: re.Match[str]) -> str:
        """Cleaning would drop a tag that it does not allow, and `<Hulk>` may be a word."""
        if tag[1] is None or tag[1].lower() in _TAGS:
            return tag[0]
        if not tag[0].startswith("</"):
            message = f"the page cannot have the tag <{tag[1]}>, so it shows that as text"
            self._article.warnings.append(self._fault(message, f"<{tag[1]}"))
        return escape(tag[0])

    def _attribute(self, tag: str, name: str, value: str) -> str | None:
        if (tag, name) == ("img", "src"):
            return self._image(value)
        is_data = re.sub(r"[\x00-\x20]", "", value).lower().startswith("data:")
        return None if name == "href" and is_data else value

    def _image(self, address: str) -> str | None:
        """It is read as a board's image is, so only its pixels are published."""
        from clixdraw.drawing.art import data_uri

        article, name = self._article, unquote(address)
        if re.match("(?i)(https?:)?//", address):
            message = f"{quoted(address)} stays on its own site. To put it in the page, save a copy"
            article.warnings.append(self._fault(message, name))
            return address
        files = article.files()
        try:
            art = read_image(name, article.source.parent, files)
        except ValueError as error:
            article.errors.append(ClixdrawError(self._fault(str(error), name)))
            return None
        article.inputs += files.opened
        return data_uri(art, *_LARGEST_IMAGE, fit="whole")

    def _fault(self, message: str, words: str) -> Fault:
        """At the first place where the article has these words."""
        name = shown(self._article.source)
        for number, line in enumerate(map(unquote, self.lines), 1):
            if words in line:
                return Fault(message, name, line=number, column=line.index(words) + 1)
        return Fault(message, name)
