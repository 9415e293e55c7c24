"""Small files that would cost without bound are read, or refused with their cause."""

import zlib
from io import BytesIO
from itertools import chain, repeat
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS

from refunds.agent.capabilities.knowledge import Knowledge
from refunds.agent.capabilities.workflow import Workflow
from refunds.evaluation.scenarios import read_scenario
from refunds.importers.documents import read_document
from refunds.importers.files import open_source
from refunds.importers.sheets import read_rows
from refunds.rules.errors import Invalid, Refused

SPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
PAIR = "<c><v>1</v></c><c><v>2</v></c>"


def workbook(rows=(), strings=(), styles=None, prologue="", packing=ZIP_DEFLATED):
    """Each part is given in pieces of XML, so that none is held whole."""
    Workbook().save(empty := BytesIO())
    parts = {name: [ZipFile(empty).read(name).decode()] for name in ZipFile(empty).namelist()}
    parts["xl/worksheets/sheet1.xml"] = chain(
        [f"{prologue}<worksheet {SPACE}><sheetData>"], rows, ["</sheetData></worksheet>"]
    )
    parts["xl/sharedStrings.xml"] = chain([f"<sst {SPACE}>"], strings, ["</sst>"])
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    parts["[Content_Types].xml"] = [parts["[Content_Types].xml"][0].replace("</Types>", listed)]
    if styles:
        parts["xl/styles.xml"] = [f"<styleSheet {SPACE}><cellXfs>{styles}</cellXfs></styleSheet>"]
    with ZipFile(file := BytesIO(), "w", packing) as archive:
        for name, pieces in parts.items():
            with archive.open(name, "w") as part:
                part.writelines(piece.encode() for piece in pieces)
    return file.getvalue()


def formatted_to_the_last_column(count):
    return workbook(f'<row r="{row}">{PAIR}<c r="XFD{row}" s="0"/></row>' for row in range(1, count + 1))


def test_formatted_empty_cells_are_left_out():
    rows = list(read_rows(formatted_to_the_last_column(10_000)))
    assert rows == [(number, ["1", "2"]) for number in range(1, 10_001)]


def test_rows_and_cells_keep_their_places_after_a_gap():
    data = workbook([f'<row r="2">{PAIR}</row><row r="1048576"><c r="C1048576"><v>3</v></c></row>'])
    assert list(read_rows(data)) == [(2, ["1", "2"]), (1_048_576, ["", "", "3"])]


def test_a_csv_may_have_empty_cells_up_to_excels_last_column():
    [(_, cells)] = read_rows("a,b" + "," * 16_382)
    assert list(filter(None, cells)) == ["a", "b"]


PACKED_HEADING = "order_number,order_date,order_total," + ",".join(f"line_item_{n}" for n in range(1, 1900))
TABLES = {
    "a far row": (lambda: workbook([f'<row r="2000000000">{PAIR}</row>']), "over 1,048,576 rows"),
    "a far value": (lambda: workbook(['<row><c r="XFD1"><v>1</v></c></row>']), "beyond column 2,000"),
    "many long strings": (
        lambda: workbook(strings=repeat(f"<si><t>{'a' * 30_000}</t></si>", 1000)),
        "unpacked",
    ),
    "long strings in a padded file": (
        lambda: workbook(
            rows=[f"<!-- {Random(1).randbytes(900_000).hex()} -->"],
            strings=repeat(f"<si><t>😀{'a' * 30_000}</t></si>", 1500),
        ),
        "unpacked",
    ),
    "one long string": (lambda: workbook(strings=[f"<si><t>{'a' * 5_000_000}</t></si>"]), "unpacked"),
    "many empty strings": (lambda: workbook(strings=["<si/>" * 1_000_000]), "unpacked"),
    "one string in many cells": (
        lambda: workbook(
            ["<row>" + '<c t="s"><v>0</v></c>' * 1000 + "</row>"], [f"<si><t>{'a' * 30_000}</t></si>"]
        ),
        "unpacked",
    ),
    "many cells in a row": (lambda: workbook([f"<row>{'<c/>' * 190_000}</row>"]), "unpacked"),
    "many empty rows": (lambda: workbook(["<row/>" * 1_000_000]), "unpacked"),
    "many styles": (lambda: workbook(styles="<xf/>" * 190_000), "unpacked"),
    "entities": (lambda: workbook(prologue='<!DOCTYPE a [<!ENTITY a "a">]>'), "not an Excel workbook"),
    "another packing": (lambda: workbook(packing=ZIP_BZIP2), "not an Excel workbook"),
    "a wide CSV": (lambda: b"order," * 10_000, "beyond column 2,000"),
    "a long CSV row": (lambda: b'"a\n",' * 1_000_000, "over 2,000,000 characters"),
    "many blank lines": (lambda: b"a,b" + b"\n" * 5_000_000, "over 1,048,576 rows"),
    "short rows under a wide heading": (
        lambda: PACKED_HEADING.encode() + b"\n1" * 200_000,
        "nearly all empty",
    ),
    "many JSON lines": (lambda: b"{}\n" * 1_000_001, "over 1,000,000 rows"),
}


@pytest.mark.parametrize("case", TABLES)
def test_a_costly_table_is_refused(case):
    make, cause = TABLES[case]
    with pytest.raises(Refused, match=cause):
        open_source(BytesIO(make()))


def test_a_long_json_line_is_refused_alone():
    long, short = open_source(BytesIO(b'{"lines": [' + b"[]," * 1_000_000 + b'[]]}\n{"number": 2}')).entries
    with pytest.raises(Invalid, match="over 2,000,000 characters"):
        long.read()
    assert short.number == "2"


def pdf(pages, content="", form=""):
    """Each page shows a label, and then this content, in which `/Form Do` draws the form."""

    def stream(entries, text):
        packed = zlib.compress(text.encode()).decode("latin-1")
        return f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>\nstream\n{packed}\nendstream"

    font = "/Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
    label = "BT /F1 12 Tf 50 700 Td (A plan.) Tj ET\n"
    resources = f"/Resources << {font} /XObject << /Form 4 0 R >> >>"
    kids = " ".join(f"{number} 0 R" for number in range(5, pages + 5))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {pages} >>",
        stream("", label + content),
        stream(f"/Subtype /Form /Resources << {font} >>", label + form),
        *[f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 3 0 R {resources} >>"] * pages,
    ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\nstartxref\n0\n%%EOF".encode("latin-1")


LINE = "10 10 m 20 20 l S\n"
ARTICLES = {
    "paragraphs.html": (lambda: b"<p>A plan.</p>" * 40_000, 40_000),
    "nested.html": (lambda: b"<div>" * 50_000 + b"A plan." + b"</div>" * 50_000, 1),
    "pages.pdf": (lambda: pdf(200, LINE * 20), 200),
}
COSTLY_ARTICLES = {
    "tags.html": (lambda: b"<br>" * 1_000_000, "over 150,000 tags"),
    "rejected.html": (lambda: b"<![x]>", "not HTML|no text"),
    "lines.md": (lambda: b"ab\n" * 3_000_000, "over 2,000,000 characters"),
    "long.pdf": (lambda: pdf(201), "over 200 pages"),
    "drawing.pdf": (lambda: pdf(200, LINE * 50_000), "over 10 MB of drawing"),
    "forms.pdf": (lambda: pdf(200, "/Form Do\n" * 100, LINE * 10_000), "too much time or memory"),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_a_long_article_is_read(name):
    make, paragraphs = ARTICLES[name]
    assert read_document(name, make())[1].split("\n\n") == ["A plan."] * paragraphs


@pytest.mark.parametrize("name", COSTLY_ARTICLES)
def test_a_costly_article_is_refused(name):
    make, cause = COSTLY_ARTICLES[name]
    with pytest.raises(Invalid, match=cause):
        read_document(name, make())


def test_html_keeps_its_structure_and_loses_its_boilerplate():
    page = b"""<head><title>Fees</title></head><body><header>Shop</header><nav>Home</nav><!-- A note -->
        <h2>By <b>zone</b></h2><ul><li>Near</li></ul><table><tr><td>Far</td><td>$4</td></tr></table></body>"""
    assert read_document("a.html", page) == ("Fees", "## By zone\n\n- Near\n\nFar $4")


def aliases(shape, levels=9, each=9):
    nested = [f"&a{n + 1} " + shape % ", ".join([f"*a{n}"] * each) for n in range(levels)]
    return f"[&a0 {{a: b}}, {', '.join(nested)}]"


YAML = {
    "nested aliases": (aliases("[%s]"), "aliases written out"),
    "nested merges": (aliases("{<<: [%s]}"), "aliases written out"),
    "a text many times": (f"[&a {'a' * 10_000}{', *a' * 1000}]", "aliases written out"),
    "an alias within itself": ("&a [*a]", "no anchor that ends before it"),
    "deep": ("[" * 900 + "]" * 900, "nested over 50 deep"),
    "deep through aliases": (aliases("[[[[%s]]]]", levels=20, each=1), "nested over 50 deep"),
    "a long number": ("1" + ":1" * 500_000, "A value has over 50,000 characters"),
    "a wrong type": ("!!bool maybe", "not YAML"),
    "half a character": ("\ud800", "not YAML"),
}


def steps_of(text):
    return Workflow(name="flow", description="A flow.", inputs="", steps=text).chain


@pytest.mark.parametrize("case", YAML)
def test_costly_yaml_is_refused(case):
    text, cause = YAML[case]
    with pytest.raises(Invalid, match=cause):
        read_scenario("Costly", f"orders: {text}")
    with pytest.raises(Invalid, match=cause):
        steps_of(f"- tool: get_order\n  with:\n    order: {text}")


def test_ordinary_anchors_and_merges_are_read():
    scenario = read_scenario("Twice", "steps: [&hello {say: Hello}, *hello]\nexpect: {}")
    assert [step.say for step in scenario.steps] == ["Hello", "Hello"]
    first, second = steps_of(
        "- &first {tool: get_order, with: {order: 1}}\n- {<<: *first, tool: check_policy}"
    )
    assert (second.tool, second.arguments) == ("check_policy", first.arguments)


def test_an_article_of_too_many_short_paragraphs_is_refused_before_they_are_embedded():
    article = SimpleUploadedFile("help.html", b"<p>A line.</p>" * 40_000)
    with pytest.raises(Invalid, match="up to 3,000 paragraphs, and this has 40,000"):
        Knowledge.from_form({"name": "help", "description": "Help", "files": [article]}, None)


def test_an_article_of_dense_punctuation_is_refused_before_it_is_embedded(embeddings):
    article = SimpleUploadedFile("help.txt", (b"a,b;" * 40 + b"\n\n") * 2900)
    with pytest.raises(Invalid, match="up to 150,000 tokens"):
        Knowledge.from_form({"name": "help", "description": "Help", "files": [article]}, None)


def test_a_picture_earns_a_workbook_no_room_for_empty_cells():
    file = BytesIO(workbook(repeat(f"<row>{PAIR}{'<c/>' * 1000}</row>", 1500)))
    with ZipFile(file, "a") as archive:
        archive.writestr("xl/media/logo.png", Random(0).randbytes(1_800_000))
    with pytest.raises(Invalid, match="too large once unpacked"):
        list(read_rows(file.getvalue()))
