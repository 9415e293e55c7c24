import pytest

from refunds.services.chat.masking import mask_cards


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("card 4242424242424242.", "card ••••••••••••4242."),
        ("4111 1111 1111 1111 12/27 cvv: 123", "•••• •••• •••• 1111 12/27 cvv: •••"),
        ("order 48213 5555-5555-5555-4444", "order 48213 ••••-••••-••••-4444"),
        ("3782 822463 10005", "•••• •••••• •0005"),
        ("37828 22463 10005", "••••• ••••• •0005"),
        ("4242‑4242  -  4242—4242", "••••‑••••  -  ••••—4242"),
        ("a typo: 4242 4242 4242 4241", "a typo: •••• •••• •••• 4241"),
        ("４２４２４２４２４２４２４２４２", "••••••••••••４２４２"),
    ],
)
def test_a_card_keeps_only_its_last_four_digits(text, masked):
    assert mask_cards(text) == masked


@pytest.mark.parametrize(
    "text", ["orders 48213, 48214, 48218", "+44 20 7946 0958", "2026-12-25 19:45, $1,234.50"]
)
def test_other_numbers_are_left(text):
    assert mask_cards(text) == text
