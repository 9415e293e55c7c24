"""Receipts' arithmetic, and translation."""

import gettext
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from refunds.rules.terms import ITEM_PROBLEMS, Problem
from refunds.services.money.approvals import approve
from refunds.wording.phrases import translatable
from tests.actors import Chat, configure
from tests.orders import ALL_THREE, LARGE, claim, line, payment, put


@pytest.mark.parametrize(
    ("order", "claims", "sums"),
    [
        (
            {},
            ALL_THREE,
            ["$43.62 charged − $21.81 owed", "1 × $2.50 + $0.20 tax", "The delivery fee of $3.99"],
        ),
        ({"late": 70}, [claim("late")], ["The delivery fee of $3.99", "25% of $17.82"]),
        ({"delivery_fee": "0.50"}, [claim("late")], ["The minimum of $2.00"]),
        (
            {
                "lines": [line("Tea", "4.00", 4, missing=2)],
                "tax": "0",
                "discount": "4.00",
                "payments": [payment("15.99")],
            },
            [claim("missing_item", (1, 2))],
            ["2 × $4.00 − $2.00 discount"],
        ),
    ],
)
def test_a_receipt_shows_its_sums_and_rules(chat, order, claims, sums):
    put(**order)
    chat.claim(*claims)
    (receipt,) = chat.seen.of("receipt")
    assert [row["arithmetic"] for row in receipt["lines"]] == sums
    assert receipt["rules"]


def test_a_reduced_receipt_sets_its_amount_against_the_units_claimed(chat, approver):
    put(**LARGE)
    (refund,) = chat.claim(claim("missing_item", (1, 2))).refunds
    approve(refund_id=refund.pk, by=approver, amount=3000, note="One was there.")
    assert chat.seen.of("receipt")[-1]["lines"][0]["arithmetic"] == "Part of the $64.00 that this cost"


@pytest.fixture
def translate(settings, tmp_path):
    def translate(changes):
        settings.LOCALE_PATHS = [tmp_path]
        call_command("translate", "de", stdout=StringIO())
        file = tmp_path / "de/LC_MESSAGES/django.po"
        text = file.read_text()
        for english, german in changes.items():
            text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{german}"')
        file.write_text(text)
        call_command("translate", "de", stdout=StringIO())
        settings.LANGUAGES = list(settings.LANGUAGES)  # Makes Django read its catalogues again.

    yield translate
    gettext._translations.clear()


def test_the_widget_replies_and_news_speak_the_agents_language(shop, translate, client, approver):
    translate(
        {
            "Talk to a person": "Mit einem Menschen sprechen",
            "Checking order {order}": "Prüfe Bestellung {order}",
            "It is on its way to you.": "Sie ist unterwegs.",
        }
    )
    configure(language="de", other_languages=[])
    put(**LARGE)
    chat = Chat()
    turn = chat.say("Two sushi platters were missing")
    assert turn.of("progress")[-1]["text"] == "Prüfe Bestellung 48213"
    approve(refund_id=turn.of("receipt")[0]["refund"], by=approver)
    assert chat.seen.text.endswith("Sie ist unterwegs.")
    assert '<html lang="de"' in (page := client.get("/chat").text)
    assert "Mit einem Menschen sprechen" in page


def test_a_translation_that_loses_a_value_is_refused(translate):
    with pytest.raises(CommandError, match=r"progress\.order must keep"):
        translate({"Checking order {order}": "Prüfe {bestellung}"})


def test_each_problem_has_its_words():
    needed = [f"problem.{problem}" for problem in Problem]
    needed += [f"{name}{problem}" for problem in ITEM_PROBLEMS for name in ("subject.", "evidence.reported_")]
    missing = [name for name in needed if name not in translatable()]
    assert not missing, f"phrases.yaml lacks {', '.join(missing)}."
