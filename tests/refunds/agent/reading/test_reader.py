import pytest

from refunds.agent.reading import classifier
from refunds.agent.reading.corpus import digest, load_examples
from refunds.agent.reading.labels import Act, Topic
from refunds.agent.reading.reader import read
from refunds.agent.reading.reading import Basket, Line

pytestmark = pytest.mark.usefixtures("embeddings")

TOOL_NAMES = [
    "Butter Chicken",
    "Chicken Biryani",
    "Pork Dumplings",
    "Horchata",
    "Macaroni and Cheese",
    "Tea Cake",
    "Iced Tea",
]
ORDER = Basket("A-100", "Corner Kitchen", tuple(Line(name, name) for name in TOOL_NAMES))


def test_the_weights_are_those_of_the_examples():
    assert classifier.trained_on() == digest(load_examples()), "Run train_reader."


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("hello", "line 2: Write the labels"),
        ("lost | it is gone", "no label 'lost'"),
        ("none | [tea:hot]", "'hot'"),
    ],
)
def test_a_faulty_example_is_named(tmp_path, line, fault):
    (tmp_path / "new.txt").write_text(f"# A comment\n{line}\n", encoding="utf-8")
    with pytest.raises(ValueError, match=fault):
        load_examples(tmp_path)


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("biriyani", ("Chicken Biryani",)),
        ("chicken", ("Butter Chicken", "Chicken Biryani")),
        ("potstickers", ("Pork Dumplings",)),
        ("mac n cheese", ("Macaroni and Cheese",)),
        ("tea", ("Iced Tea",)),
        ("drink", ("Horchata", "Iced Tea")),
        ("umbrella", ()),
    ],
)
def test_goods_are_linked_by_spelling_by_other_names_and_by_kind(words, lines):
    picks = read(f"they forgot my {words}", [ORDER]).picks
    assert {(pick.lines, pick.topic) for pick in picks} == {(lines, Topic.MISSING_ITEM)}


@pytest.mark.parametrize(
    ("text", "named", "unknown"),
    [
        ("order a-100 was late", ("A-100",), ""),
        ("corner kitchen was late", ("A-100",), ""),
        ("order 77777 was late", (), "77777"),
        ("my order 120 minutes late", (), ""),
    ],
)
def test_an_order_is_named_by_number_or_merchant(text, named, unknown):
    reading = read(text, [ORDER])
    assert (reading.named_orders, reading.unknown_order) == (named, unknown)


@pytest.mark.parametrize("text", ["", "\u200b", "'", "\ud83d", "ﷺ" * 4000, "a." * 2000, "9" * 4000, "٣ ² ½"])
def test_odd_text_is_read_as_no_yes(text):
    assert read(text, [ORDER]).acts.isdisjoint([Act.YES, Act.OK])


def test_without_the_downloaded_model_the_ngrams_read_plain_messages(settings, tmp_path):
    settings.EMBEDDING_MODEL_DIR = str(tmp_path)
    (pick,) = read("the horchata was missing", [ORDER]).picks
    assert (pick.lines, pick.topic) == (("Horchata",), Topic.MISSING_ITEM)
    assert read("yes please").acts == {Act.YES}
    assert read("no thanks").acts == {Act.NO}
    assert Topic.SAFETY in read("there was a cockroach in my rice").topics
