"""HTML → the text that a reader sees, then the targets of its links.

`html.parser` is many times slower, and lets an unclosed `<title>` swallow a mail. Each pattern
here ends at the end of the text if not before, so none can take quadratic time.
"""

import re
from html import unescape
from itertools import batched

MARKUP = re.compile(
    r"""(?asix) <(?:
        (?: !--(?:-?>|.*?(?:--!?>|\Z))
          | script\b.*?(?:</script[^>]*+>?|\Z)
          | style\b.*?(?:</style[^>]*+>?|\Z)
          | title\b[^<>]*+>[^<]*+</title\s*+>
          | [!?][^>]*+>? )
      | (/?) ([a-z][^\s/>]*+) ((?:[^>=]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|=)*+) >? )"""
)
HREF = re.compile(r"""(?i)\bhref\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++))""")
HIDDEN = re.compile(
    r"""(?i)display\s*+:\s*+none|visibility\s*+:\s*+hidden|\shidden(?=(?:=|\s++\w++=|\s*+/?\Z))"""
)
LONG_NUMBER = re.compile(r"&#(?=\d{9})0*(\d{1,8})\d*")  # `unescape` raises on thousands of digits
BREAKS = frozenset(
    "address article aside blockquote br button caption center dd div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section table td "
    "textarea th title tr ul".split()
)
EMPTY = frozenset("area base br col embed hr img input link meta source wbr".split())


def visible_text(markup: str) -> str:
    """
    >>> visible_text('<style>p {}</style><p>V<b>ia</b>gra &amp; <a href="http://x.cn">more</a>')
    'Viagra & more\\nhttp://x.cn'
    """
    first, *pieces = MARKUP.split(markup.replace("\n", " "))
    shown, links = [first], []
    hiding, hidden_from, depth = "", 0, 0
    for closing, name, attributes, text in batched(pieces, 4, strict=True):
        name = name and name.lower()
        if name == hiding:
            depth += -1 if closing else 1
            if not depth:  # one that never closes hides nothing, or it might hide the whole mail
                del shown[hidden_from:]
                hiding = ""
        elif attributes and not hiding and name not in EMPTY and HIDDEN.search(attributes):
            hiding, hidden_from, depth = name, len(shown), 1
        elif name in BREAKS:
            shown.append("\n")
        if name in ("a", "area") and (href := HREF.search(attributes)):
            links.append("".join(href.groups("")).strip())
        shown.append(text)
    targets = (link for link in links if not link.lower().startswith(("#", "data:", "javascript:")))
    lines = "\n".join(["".join(shown), *dict.fromkeys(targets)])
    lines = unescape(LONG_NUMBER.sub(r"&#\1", lines))
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines.split("\n"))))
