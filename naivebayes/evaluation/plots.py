"""A report's plots, as SVG that takes its colours from the page."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from math import log10

from ..documents import Label
from ..markup import Html, html
from ..results.sheet import Say
from .metrics import Bin, Point, area_under

LEFT, TOP, WIDTH, HEIGHT = 62, 12, 330, 240  # the plotting area, in pixels
BLUE = "#3b82d6"
DECADES = 4  # filters differ at low false-positive rates, so that axis is logarithmic
PERCENTS = ["0%", "25%", "50%", "75%", "100%"]
RATES = ["≤0.01%", "0.1%", "1%", "10%", "100%"]


def roc_plot(curves: Mapping[Label, Sequence[Point]], say: Say) -> Html:
    marks = []
    for label, curve in curves.items():
        places = (_place(1 + log10(max(x, 10**-DECADES)) / DECADES, y) for x, y in _dense(curve))
        points = " ".join(f"{x},{y}" for (x, y), _ in groupby(places))
        look = f"fill: none; stroke: {BLUE}; stroke-width: 2; opacity: {len(curves) ** -0.3:.2f}"
        tip = html(t"<title>{label}: {area_under(curve):.5f}</title>")
        marks.append(html(t'<polyline points="{points}" style="{look}">{tip}</polyline>'))
    shown = next(iter(curves)) if len(curves) == 1 else say("each class")
    axes = say("false-positive rate"), say("true-positive rate")
    return _figure(say("ROC curve: {}", shown), *axes, RATES, marks)


def calibration_plot(bins: Sequence[Bin], say: Say) -> Html:
    (x0, y0), (x1, y1) = _place(0, 0), _place(1, 1)
    ideal = f"M{x0} {y0}L{x1} {y1}"
    marks = [html(t'<path d="{ideal}" stroke="currentColor" stroke-dasharray="4" opacity="0.6"/>')]
    for size, confidence, accuracy in bins:
        (x, y), radius = _place(confidence, accuracy), 2.5 + 1.5 * log10(size)
        tip = html(t"<title>{say('documents')}: {size:,}</title>")
        marks.append(
            html(t'<circle cx="{x}" cy="{y}" r="{radius:.1f}" fill="{BLUE}">{tip}</circle>')
        )
    title = say("Calibration: honest on the diagonal")
    return _figure(title, say("probability of the verdict"), say("accuracy"), PERCENTS, marks)


def _dense(curve: Sequence[Point]) -> list[Point]:
    """With more points along each slope, which a logarithmic axis bends."""
    points = [curve[0]]
    for (x0, y0), (x1, y1) in pairwise(curve):
        steps = 20 if x0 != x1 and y0 != y1 else 1
        shares = ((step / steps) ** 3 for step in range(1, steps + 1))
        points += [(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) for share in shares]
    return points


def _place(x: float, y: float) -> tuple[int, int]:
    return round(LEFT + x * WIDTH), round(TOP + (1 - y) * HEIGHT)


def _figure(title: str, across: str, up: str, ticks: Sequence[str], marks: list[Html]) -> Html:
    frame = []
    for step, (below, beside) in enumerate(zip(ticks, PERCENTS, strict=True)):
        x, y = _place(step / 4, step / 4)
        frame += [
            html(t'<path d="M{x} {TOP}v{HEIGHT}M{LEFT} {y}h{WIDTH}" stroke="#8885"/>'),
            html(t'<text x="{x}" y="{TOP + HEIGHT + 20}">{below}</text>'),
            html(t'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{beside}</text>'),
        ]
    x, y = _place(0.5, 0.5)
    return html(t"""<figure><figcaption>{title}</figcaption>
<svg role="img" aria-label="{title}" viewBox="0 0 {LEFT + WIDTH + 22} {TOP + HEIGHT + 48}"
 width="{LEFT + WIDTH + 22}" fill="currentColor" font-size="12" text-anchor="middle">
{frame}{marks}
<text x="{x}" y="{TOP + HEIGHT + 40}">{across}</text>
<text transform="translate(14 {y}) rotate(-90)">{up}</text>
</svg></figure>
""")
