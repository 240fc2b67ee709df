from tests.web import page_types


def test_the_pages_types_are_those_of_the_models():
    assert page_types.FILE.read_text("utf-8") == page_types.text(), "run `make types`"
