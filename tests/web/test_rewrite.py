import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clixdraw.parsing import syntax
from clixdraw.web.rewrite import rewritten

TEXT = """\
// My question.
{
  title: 'Odd quotes', # stays
  "map": {"size":"8x4"},
  "figures": [
    // The good one.
    {"name": "A", "at": "A1"}, // first
    {"name": "B", "at": "B1"}  // second
  ],
}
"""


def changed(change, text=TEXT):
    value = syntax.parse(text).value
    change(value)
    return rewritten(text, value)


def test_nothing_changed_is_nothing_written():
    assert changed(lambda board: None) == TEXT


def test_one_value_changes_and_no_other_character():
    assert changed(lambda b: b["figures"][1].update(at="C3")) == TEXT.replace('"B1"', '"C3"')


def test_a_new_key_follows_the_layout_round_it():
    text = changed(lambda board: (board["map"].update(water="A2"), board.update(rules="2023")))
    assert '"map": {"size":"8x4", "water": "A2"},\n' in text
    assert text.endswith('  ],\n  "rules": "2023",\n}\n')


def test_a_new_item_goes_after_the_last_comment():
    text = changed(lambda board: board["figures"].append({"name": "C"}))
    assert '"B1"},  // second\n    {"name": "C"}\n  ],' in text


def test_comments_move_with_their_entries():
    text = changed(lambda board: board["figures"].reverse())
    assert text.splitlines()[5:8] == [
        '    {"name": "B", "at": "B1"},  // second',
        "    // The good one.",
        '    {"name": "A", "at": "A1"} // first',
    ]


def test_an_entry_that_goes_leaves_its_comments():
    text = changed(lambda board: board["figures"].pop(0))
    assert text == TEXT.replace('{"name": "A", "at": "A1"}, // first', "// first")


def test_the_words_of_a_comment_key_outlive_its_object():
    text = rewritten('{"a": [\n  {"comment": "why", "b": 1},\n  2\n]}', {"a": [2]})
    assert text == '{"a": [\n  // why\n  2\n]}'


def test_an_authors_long_line_is_not_broken():
    text = changed(lambda board: board["map"].update(water="A1 " * 20, hindering="B1 " * 20))
    assert text.count("\n") == TEXT.count("\n")


def test_true_is_not_taken_for_one():
    assert rewritten('{"a": 1}', {"a": True}) == '{"a": true}'


@pytest.mark.parametrize("around", ["```json\n{}\n```", "[code]{}[/code]"])
def test_a_fence_round_the_board_stays(around):
    assert rewritten(around.format('{"a": 1}'), {"a": 2}) == around.format('{"a": 2}')


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 3) | st.sampled_from(["x", "a, // b", "/*", "é"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abcd"), inner),
    max_leaves=12,
)
_GAPS = st.sampled_from(["", " ", "\n  ", " // c, ]\n", " /* , \n } */ ", "\n\n# c\n", "/*c*/"])


def _with_gaps(value, gap):
    if not isinstance(value, dict | list):
        return json.dumps(value)
    if isinstance(value, dict):
        entries = [f'"{key}"{gap()}:{gap()}{_with_gaps(v, gap)}' for key, v in value.items()]
    else:
        entries = [_with_gaps(item, gap) for item in value]
    inner = ",".join(gap() + entry + gap() for entry in entries)
    return f"{{{inner}}}" if isinstance(value, dict) else f"[{inner}]"


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(_VALUES, max_size=4), st.lists(_VALUES, max_size=4), st.data())
def test_the_text_reads_as_the_new_value_whatever_its_comments(old, new, data):
    text = _with_gaps({"a": old, "b": {"c": old, "d": 1}}, lambda: data.draw(_GAPS))
    wanted = {"b": {"d": 2, "e": new}, "a": [*reversed(old), *new]}
    before, now = syntax.parse(text), syntax.parse(rewritten(text, wanted))
    assert json.dumps(now.value) == json.dumps(wanted)
    assert _comments(now) == _comments(before)


def _comments(parsed):
    """One of several lines may be indented anew."""
    return sorted(comment.split() for comment in parsed.comments.values())
