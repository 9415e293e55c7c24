"""The title and text of an uploaded article."""

import re
from io import BytesIO
from pathlib import PurePath

from refunds.importers.sheets import decode
from refunds.rules.errors import Invalid

MAX_BYTES = 10_000_000
_MOST_PAGES = 200
_MARKDOWN_PREFIXES = {"h1": "# ", "h2": "## ", "h3": "### ", "h4": "#### ", "li": "- "}
_BLOCKS = ("p", "div", "tr", "br", "section", "article", "dt", "dd", "pre", "blockquote")


def read_document(name: str, data: bytes) -> tuple[str, str]:
    path = PurePath(name)
    if len(data) > MAX_BYTES:
        raise Invalid({"file": "It is over 10 MB."})
    match path.suffix.lower():
        case ".pdf":
            text = _pdf(data)
        case ".html" | ".htm":
            text = _html(data)
        case ".md" | ".markdown" | ".txt":
            # Drops any YAML front matter.
            text = re.sub(r"\A---\n.*?\n---\n", "", "\n".join(decode(data)[0].splitlines()), flags=re.S)
        case _:
            raise Invalid({"file": "It is not Markdown, text, HTML or PDF."})
    title = " ".join(re.split(r"[-_\s]+", path.stem)).capitalize()
    text = re.sub(r"\n\s*\n", "\n\n", text).strip()
    if heading := re.match(r"# +(.+)", text):
        title, text = heading[1], text[heading.end() :]
    if not text.strip() or "\0" in text:
        raise Invalid({"file": "It holds no text. A scan must be run through OCR first."})
    return title.strip()[:150], text.strip()


def _pdf(data: bytes) -> str:
    from pypdf import PdfReader

    try:
        pages = PdfReader(BytesIO(data)).pages
        if len(pages) <= _MOST_PAGES:
            # A PDF breaks its lines by width. Only a break after a sentence may end a paragraph.
            return "\n\n".join(re.sub(r"(?<![.!?:\n]) *\n(?!\n)", " ", page.extract_text()) for page in pages)
    except Exception:
        # pypdf has no one error for a broken or locked file.
        raise Invalid({"file": "It is not a PDF that can be read. It may be damaged or locked."}) from None
    raise Invalid({"file": f"It has over {_MOST_PAGES} pages."})


def _html(data: bytes) -> str:
    from bs4 import BeautifulSoup

    page = BeautifulSoup(data, "html.parser")
    title = " ".join(page.title.get_text().split()) if page.title else ""
    boilerplate = page(["script", "style", "nav", "footer", "head", "title", "template"])
    for unread in boilerplate + page.select("body > header"):
        unread.extract()
    for piece in list(page.strings):
        piece.replace_with(re.sub(r"\s+", " ", piece))
    for tag in page([*_MARKDOWN_PREFIXES, *_BLOCKS]):
        tag.insert_before("\n\n" + _MARKDOWN_PREFIXES.get(tag.name, ""))
        tag.insert_after("\n\n")
    for cell in page(["td", "th"]):
        cell.insert_after(" ")
    return (f"# {title}\n\n" if title else "") + page.get_text()
