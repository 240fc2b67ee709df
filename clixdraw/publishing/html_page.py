"""What an article and an FAQ have round their text: a head, and their styles."""

import re
from html import escape
from pathlib import Path

from clixdraw.publishing.exhibits.elements import STYLE_SHEET

_PAGE_STYLE_SHEET = Path(__file__).with_name("page.css")


def html_page(title: str, body: str, language: str = "en") -> str:
    return f"""<!doctype html>
<html lang="{escape(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
{style_element(STYLE_SHEET, _PAGE_STYLE_SHEET)}
</head>
<body>
<main>
{body}
</main>
</body>
</html>
"""


def style_element(*sheets: Path) -> str:
    """Without their comments, which are for those who change clixdraw."""
    rules = re.sub(r"(?s)/\*.*?\*/", "", "".join(sheet.read_text("utf-8") for sheet in sheets))
    return f"<style>{' '.join(rules.split())}</style>"
