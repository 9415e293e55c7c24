"""The title and text of an uploaded article."""

import re
from collections.abc import Callable
from io import BytesIO
from itertools import accumulate
from pathlib import PurePath

from refunds.capped import TooCostly, run_capped
from refunds.importers.sheets import decode
from refunds.rules.errors import Invalid

MAX_BYTES = 10_000_000
_MOST_PAGES, _MOST_PAGE_BYTES, _MOST_TAGS, _MOST_CHARACTERS = 200, 10_000_000, 150_000, 2_000_000
_UNREAD = ("script", "style", "nav", "footer", "head", "title", "template")
_MARKDOWN_PREFIXES = {"h1": "# ", "h2": "## ", "h3": "### ", "h4": "#### ", "li": "- "}
_BLOCKS = ("p", "div", "tr", "br", "section", "article", "dt", "dd", "pre", "blockquote")


def read_document(name: str, data: bytes) -> tuple[str, str]:
    path = PurePath(name)
    if len(data) > MAX_BYTES:
        raise Invalid({"file": "It is over 10 MB."})
    match path.suffix.lower():
        case ".pdf":
            text = _read_capped(_pdf, data)
        case ".html" | ".htm":
            if data.count(b"<") > _MOST_TAGS:
                raise Invalid({"file": f"It has over {_MOST_TAGS:,} tags. Split it."})
            text = _read_capped(_html, data)
        case ".md" | ".markdown" | ".txt":
            _check_length(text := decode(data)[0])
            # Drops any YAML front matter.
            text = re.sub(r"\A---\n.*?\n---\n", "", "\n".join(text.splitlines()), flags=re.S)
        case _:
            raise Invalid({"file": "It is not Markdown, text, HTML or PDF."})
    title = " ".join(re.split(r"[-_\s]+", path.stem)).capitalize()
    text = re.sub(r"\n\s*\n", "\n\n", text).strip()
    if heading := re.match(r"# +(.+)", text):
        title, text = heading[1], text[heading.end() :]
    if not text.strip() or "\0" in text:
        raise Invalid({"file": "It holds no text. A scan must be run through OCR first."})
    return title.strip()[:150], text.strip()


def _check_length(text: str) -> None:
    if len(text) > _MOST_CHARACTERS:
        raise Invalid({"file": f"It has over {_MOST_CHARACTERS:,} characters. Split it."})


def _read_capped(read: Callable[[bytes], str], data: bytes) -> str:
    try:
        _check_length(text := run_capped(read, data))
    except TooCostly:
        fault = "It takes too much time or memory to read. Split it, or save it as text."
        raise Invalid({"file": fault}) from None
    except ValueError as error:
        raise Invalid({"file": str(error)}) from None
    return text


def _pdf(data: bytes) -> str:
    from pypdf import PdfReader

    try:
        pages = PdfReader(BytesIO(data)).pages
        contents = (page.get_contents() for page in pages)
        sizes = accumulate(len(content.get_data()) for content in contents if content is not None)
        if len(pages) > _MOST_PAGES:
            fault = f"It has over {_MOST_PAGES} pages."
        elif any(size > _MOST_PAGE_BYTES for size in sizes):
            fault = "Its pages hold over 10 MB of drawing and text. Split it, or save it as text."
        else:
            # A PDF breaks its lines by width. Only a break after a sentence may end a paragraph.
            return "\n\n".join(re.sub(r"(?<![.!?:\n]) *\n(?!\n)", " ", page.extract_text()) for page in pages)
    except MemoryError:
        raise
    except Exception:
        # pypdf has no one error for a broken or locked file.
        fault = "It is not a PDF that can be read. It may be damaged or locked."
    raise ValueError(fault)


def _html(data: bytes) -> str:
    from bs4 import BeautifulSoup, ParserRejectedMarkup
    from bs4.element import CData, NavigableString, Tag

    try:
        page = BeautifulSoup(data, "html.parser")
    except ParserRejectedMarkup:
        raise ValueError("It is not HTML that can be read.") from None
    title = " ".join(page.title.get_text().split()) if page.title else ""
    pieces = [f"# {title}\n\n" if title else ""]
    # The tree is only walked, since each change to it costs a search among an element's siblings.
    waiting: list[object] = [page]
    while waiting:
        node = waiting.pop()
        if type(node) is str:
            pieces.append(node)
        elif type(node) in (NavigableString, CData):
            pieces.append(re.sub(r"\s+", " ", str(node)))
        elif isinstance(node, Tag) and node.name not in _UNREAD:
            if node.name == "header" and node.parent and node.parent.name == "body":
                continue
            if node.name in _MARKDOWN_PREFIXES or node.name in _BLOCKS:
                pieces.append("\n\n" + _MARKDOWN_PREFIXES.get(node.name, ""))
                waiting.append("\n\n")
            elif node.name in ("td", "th"):
                waiting.append(" ")
            waiting += reversed(node.contents)
    return "".join(pieces)
