"""An audit's report as one HTML file, to read or to print. It has no script."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import escape
from typing import Final, NamedTuple

from adjudicator.engine.text import Language

STYLE: Final = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2024; background: #fff;
  max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h1 + p { margin-top: 0; color: #50575e; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; break-after: avoid; }
li { margin: 0.3rem 0; unicode-bidi: isolate; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: start; padding: 0.25rem 0.5rem; border-bottom: 1px solid #d5d9dd; }
.verdict { font-size: 1.25rem; font-weight: 600; padding: 0.75rem 1rem;
  border-inline-start: 0.4rem solid; color: #6b4700; background: #fff5d9; }
.sound { color: #14592b; background: #e6f5ea; }
.altered { color: #96161b; background: #fdeaea; }
"""
PAGE: Final = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-{hash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
<p>{subtitle}</p>
<p class="verdict {verdict}">{summary}</p>
{sections}
</main>
</body>
</html>
"""


class Section(NamedTuple):
    """A list or a table. One that has neither is left out."""

    heading: str
    items: Sequence[str] = ()
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()


def report_page(
    title: str,
    subtitle: str,
    verdict: str,
    summary: str,
    sections: Iterable[Section],
    language: Language,
) -> str:
    texts = {"title": title, "subtitle": subtitle, "verdict": verdict, "summary": summary}
    return PAGE.format(
        language=language,
        style=STYLE,
        hash=b64encode(sha256(STYLE.encode()).digest()).decode(),
        sections="\n".join(_section(each) for each in sections if each.items or each.rows),
        **{name: escape(text) for name, text in texts.items()},
    )


def _section(section: Section) -> str:
    heading = _each("h2", [section.heading])
    if section.items:
        return f"{heading}<ul>{_each('li', section.items)}</ul>"
    rows = "".join(f"<tr>{_each('td', row)}</tr>\n" for row in section.rows)
    return f"{heading}<table><thead><tr>{_each('th', section.columns)}</tr></thead>{rows}</table>"


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
