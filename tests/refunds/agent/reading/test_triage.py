import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.usefixtures("embeddings")

LINES = """{"text": "WHERE is my order??"}
{"id": 2, "text": "no naan in the bag n u charged me twice"}
{"text": ""}
"""


@pytest.fixture
def triage(tmp_path):
    def run(data):
        (file := tmp_path / "messages.jsonl").write_bytes(data)
        call_command("triage", file, stdout=(output := StringIO()))
        return [json.loads(line)["topics"] for line in output.getvalue().splitlines()]

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_line_gets_its_topics(triage, encoding):
    data = (LINES + "\n").replace("\n", "\r\n").encode(encoding)
    assert triage(data) == [["delay"], ["missing_item", "charged_twice"], []]


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b'{"text": "Hi"}\nlate', "Line 2 is not JSON"),
        (b'{"text": 5}', "Line 1 needs"),
        (b'{"text": "caf\xe9"}', "not UTF-8"),
        (b'{"text": "%s"}' % (b"a" * 100_000), "over"),
    ],
    ids=["json", "text", "encoding", "length"],
)
def test_a_bad_line_is_named(triage, data, error):
    with pytest.raises(CommandError, match=error):
        triage(data)
