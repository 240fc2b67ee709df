"""Whatever a user types comes out as text, in every kind of markup."""

import json
import re
import shutil
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import clixdraw
from clixdraw.publishing import escaping
from clixdraw.publishing.exhibits import Exhibit, ExhibitPanel, Image
from clixdraw.publishing.exhibits.as_markdown import as_markdown
from clixdraw.publishing.exhibits.elements import as_html, exhibit_element
from clixdraw.publishing.posts import PanelWords, Post
from clixdraw.record import replace
from tests.publishing.boards import board, write
from tests.support import run

PIECES = [
    *"\\`*_[]<>|&~$#@!()\"'-+=.:,% \n1aé\U0001f600",
    *("```", "[/code]", "[img]", "<script>", "&amp;", "::error::", "##[", "@everyone", "%0A"),
    *("1. ", "---", "](x)", "<!--", "\u00a0"),
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip)
COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def seeded(examples=100):
    checks = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
    return settings(
        max_examples=examples, derandomize=True, deadline=None, suppress_health_check=checks
    )


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.alts, self.texts = [], [], []
        self.feed(page)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.alts += [value for name, value in attributes if name == "alt"]

    def handle_data(self, data):
        self.texts.append(data.replace("\u200b", ""))


@cache
def plain_post():
    return Post.of(clixdraw.load(board()))


def post_with(text, panels=1):
    """A post with this text in every place that a user can fill."""
    page = replace(plain_post().page, title=text, caption=text, alt=text)
    words = PanelWords(f"{text} Why?", "Legal.", text, notes=(text,))
    source = json.dumps({"title": text}, ensure_ascii=False)
    return Post(page, (words,) * panels, source, escaping.url(Path("a (1) [b].png")))


@seeded()
@given(texts)
def test_in_a_markdown_post(text):
    post = post_with(text).marked_up("markdown")
    page = Parsed(COMMONMARK.render(post))
    assert page.tags == [
        *("p", "strong", "p", "img", "p", "strong", "p", "p", "em", "p", "pre", "code")
    ]
    *_, note, caption, source = filter(str.strip, page.texts)
    assert note == caption == page.alts[0].replace("\u200b", "") == " ".join(text.split())
    assert json.loads(source) == {"title": text}
    assert not re.search(r"@\w", post.partition("`json\n")[0])


@seeded()
@given(texts)
def test_in_a_reddit_post(text):
    post = post_with(f"{text} 2^3 u/me /R/all").marked_up("reddit")
    page = Parsed(COMMONMARK.render(post))
    assert page.tags == [
        *("p", "strong", "p", "a", "p", "strong", "p", "p", "em", "p", "pre", "code")
    ]
    *_, note, caption, source = filter(str.strip, page.texts)
    assert note == caption == " ".join(f"{text} 2^3 u/me /R/all".split())
    assert json.loads(source)["title"].startswith(text)
    words = post.partition("\n\n    {")[0]
    assert not re.search(r"(?i)(?<!\\)\^|\b[ur]/|```", words)


@pytest.mark.parametrize("escape", [escaping.markdown, escaping.reddit])
@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/t/a_b_c?x=1&y=2#post_3",
        "http://example.org/wiki/Base_(size)",
        "https://example.org/r/clix/~me/@you",
        "www.example.org/a_b",
    ],
)
def test_an_address_stays_whole_and_is_a_link(escape, address):
    escaped = escape(f"*See* {address}, or ({address}).")
    shown = address if "://" in address else f"https://{address}"
    assert escaped == rf"\*See\* <{shown}>, or (<{shown}>)."
    assert Parsed(COMMONMARK.render(escaped)).tags == ["p", "a", "a"]


@seeded()
@given(texts)
def test_text_that_runs_on_from_an_address(text):
    typed = f"https://example.org/{text}"
    page = Parsed(COMMONMARK.render(escaping.markdown(typed)))
    assert page.tags == ["p", "a"]
    assert unquote("".join(page.texts).rstrip("\n")) == unquote(" ".join(typed.split()))


@seeded()
@given(texts)
def test_in_a_bbcode_post(text):
    words, _, source = post_with(text).marked_up("bbcode").partition("[code]")
    tags = ["b", "/b", "img", "/img", "b", "/b", "i", "/i"]
    assert re.findall(r"\[([^\]]*)", words) == tags
    assert source.count("[") == 1
    assert json.loads(source.removesuffix("[/code]")) == {"title": text}


@seeded(60)
@given(texts, st.integers(1, 50))
def test_in_a_discord_post_which_always_fits(text, panels):
    post, left_out = post_with(text, panels).for_discord()
    assert len(post.encode("utf-16-le")) < 4000
    assert not re.search(r"@\w", post)
    assert post.count("```") == (0 if left_out else 2)


def exhibit_with(text):
    """A quiz with this text in every place that a user can fill."""
    image = Image("x.png", text, (1, 1))
    panel = ExhibitPanel(image, text, f"{text} Why?", "Legal", "good", text, (text,), "", (text,))
    answer = Exhibit((panel, replace(panel, question="", steps=())), text, text, text, text)
    return exhibit_element(replace(answer, answer=answer))


@seeded()
@given(texts, st.sampled_from([as_html, lambda element: COMMONMARK.render(as_markdown(element))]))
def test_in_an_exhibit(text, as_page):
    page, plain = (Parsed(as_page(exhibit_with(words))) for words in (text, "plain"))
    typed = "".join(text.split())
    assert page.tags == plain.tags
    assert {"".join(alt.replace("\u200b", "").split()) for alt in page.alts} == {typed}
    assert "".join("".join(page.texts).split()).count(typed) >= "".join(plain.texts).count("plain")


@seeded(10)
@given(texts)
def test_in_a_web_page_and_an_faq(text):
    def pages(words):
        name = f"x{words.replace('/', '')}x"
        data = board(title=name, caption=name, marks=[{"note": name, "at": "B2"}])
        data["panels"][0] |= {"title": name, "caption": name}
        shutil.rmtree("faq", ignore_errors=True)
        write(f"faq/{name}/{name}.clix.json", json.dumps(data))
        write("in.md", f"---\ntitle: {json.dumps(name)}\n---\n~~~clixdraw\n{json.dumps(data)}\n~~~")
        assert run("markdown", "in.md", "-o", "out.html", "--format", "svg").exit_code == 0
        assert run("build", "faq", "-o", "out", "--format", "svg", "--index").exit_code == 0
        return [Parsed(Path(file).read_text("utf-8")) for file in ("out.html", "out/index.html")]

    typed = " ".join(f"x{text.replace('/', '')}x".split())
    for page, plain in zip(pages(text), pages("plain"), strict=True):
        assert page.tags == plain.tags
        assert typed in [" ".join(each.split()) for each in page.texts]


@seeded(12)
@given(texts, st.booleans())
def test_in_an_articles_alt_text(text, dark):
    data = board(title=text)
    write("in.md", f"~~~clixdraw\n{json.dumps(data)}\n~~~\n")
    run("markdown", "in.md", "-o", "out.md", "--format", "svg", *["--dark"] * dark)
    page = Parsed(COMMONMARK.render(Path("out.md").read_text("utf-8")))
    assert page.tags == ["p", *["picture", "source"] * dark, "img"]
    assert page.alts[0].replace("\u200b", "") == clixdraw.render(data).alt


@seeded()
@given(texts, texts)
def test_in_an_annotation(file, message):
    line = escaping.annotation("error", f"{message}\r", file=file, line=3)
    found = re.fullmatch(r"::error file=([^:,\r\n]*),line=3::([^\r\n]*)", line)
    assert "##[" not in line
    assert [unquote(part) for part in found.groups()] == [
        part.replace("##[", "## [") for part in (file, f"{message}\r")
    ]


@seeded(20)
@given(texts)
def test_in_a_ci_log(text):
    text = f"::stop-commands::{text}\n::warning::##[error]"
    write("x.clix.json", json.dumps(board(title=text, caption=text)))
    write("bad.clix.json", json.dumps({text: 1}))
    for options in ([], ["--json"], ["--grid"]):
        log = run("check", "x.clix.json", "bad.clix.json", *options).output
        assert "stop-commands" in log
        assert not re.search(r"(?m)^\s*::|##\[", log)
