"""Sheets as HTML: a fragment for a notebook, or a page that needs no other file."""

from collections.abc import Sequence

from ..markup import Html, html
from .sheet import Bar, Cell, Sheet, plain

# Colours come from the surrounding page, so that light and dark themes both work.
STYLE = Html("""
.naivebayes table { border-collapse: collapse; margin: 0.3em 0; table-layout: auto }
.naivebayes section { margin-bottom: 1.4em; overflow-x: auto }
.naivebayes p { margin: 0.3em 0 }
.naivebayes th, .naivebayes td { padding: 0.25em 0.7em; border-bottom: 1px solid #8884;
  text-align: left; vertical-align: top; overflow-wrap: break-word; max-width: 32em }
.naivebayes th { border-bottom: 2px solid #8888 }
.naivebayes .number { text-align: right; font-variant-numeric: tabular-nums }
.naivebayes .note { opacity: 0.8; font-size: 0.9em }
.naivebayes .track { display: inline-block; width: 10em; margin-left: 0.7em; text-align: left }
.naivebayes .bar { display: inline-block; height: 0.8em; background: #3b82d6 }
.naivebayes .bar.against { background: #e07b39 }
""")
PAGE_STYLE = Html("""
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 64em; margin: 2em auto; padding: 0 1em }
figure { display: inline-block; margin: 0 2em 1.4em 0; vertical-align: top }
figcaption { font-weight: bold }
svg { max-width: 100% }
""")


def fragment(sheets: Sequence[Sheet]) -> Html:
    sections = list(map(_section, sheets))
    # The other two classes stop a notebook from typesetting "$5 or $6" as mathematics.
    classes = "naivebayes tex2jax_ignore mathjax_ignore"
    return html(t'<div class="{classes}"><style>{STYLE}</style>{sections}</div>')


def page(sheets: Sequence[Sheet], language: str, figures: Sequence[Html] = ()) -> Html:
    """`figures` go after the first sheet."""
    body = [fragment(sheets[:1]), *figures, fragment(sheets[1:])] if figures else fragment(sheets)
    return html(t"""<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{sheets[0].title}</title>
<style>{PAGE_STYLE}</style>
{body}
</html>
""")


def _section(sheet: Sheet) -> Html:
    kinds = ["number" if numeric else "text" for numeric in sheet.numeric()]
    head = [html(t'<th class="{k}">{c}</th>') for c, k in zip(sheet.columns, kinds, strict=True)]
    rows = [html(t"<tr>{list(map(_cell, row, kinds))}</tr>\n") for row in sheet.rows]
    title = sheet.title and html(t"<p><b>{sheet.title}</b></p>")
    note = sheet.note and html(t'<p class="note">{sheet.note}</p>')
    table = html(t"<table><thead><tr>{head}</tr></thead>\n<tbody>{rows}</tbody></table>")
    return html(t"<section>{title}{table}{note}</section>\n")


def _cell(cell: Cell, kind: str) -> Html:
    return html(
        t'<td class="{kind}">{plain(cell)}{_bar(cell) if isinstance(cell, Bar) else ""}</td>'
    )


def _bar(bar: Bar) -> Html:
    kind = "bar" if bar.value > 0 else "bar against"
    filled = html(t'<span class="{kind}" style="width: {bar.share:.1%}"></span>')
    return html(t'<span class="track">{filled}</span>')
