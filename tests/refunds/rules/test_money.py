import pytest
from hypothesis import given
from hypothesis import strategies as st

from refunds.rules.money import Money, fraction_of, share, to_minor


@pytest.mark.parametrize(
    ("text", "currency", "minor", "plain", "shown"),
    [
        ("28.5", "USD", 2850, "28.50", "$28.50"),
        ("1200.00", "JPY", 1200, "1200", "¥1,200"),
        ("1.234", "KWD", 1234, "1.234", "KWD\xa01.234"),
        ("990.50", "HUF", 99050, "990.50", "HUF\xa0990.50"),
        ("0", "EUR", 0, "0.00", "€0.00"),
    ],
)
def test_amounts_keep_their_currencys_digits(text, currency, minor, plain, shown):
    money = Money.of(text, currency)
    assert (money.minor, money.plain, str(money)) == (minor, plain, shown)


@pytest.mark.parametrize(
    ("text", "currency", "cause"),
    [
        ("-1.00", "USD", "negative"),
        ("1.005", "USD", "2 decimal places"),
        ("1.5", "JPY", "no decimal places"),
        ("9" * 19, "USD", "too large"),
        *((text, "USD", "as a decimal") for text in ("", "1e3", "NaN", "1,50", "١٢", "$5")),
    ],
)
def test_a_bad_amount_is_refused_with_its_cause(text, currency, cause):
    with pytest.raises(ValueError, match=cause):
        to_minor(text, currency)


def test_the_odd_cent_goes_to_the_largest_remainder():
    assert share(100, [1, 1, 1]) == [34, 33, 33]
    assert share(10, [14, 29, 57]) == [1, 3, 6]


@given(
    st.integers(0, 10**9), st.lists(st.integers(0, 10**6), min_size=1, max_size=9), st.sampled_from([1, 10])
)
def test_shares_add_up_and_are_fair(amount, weights, step):
    shares = share(amount, weights, step)
    assert sum(shares) == amount
    if any(weights):
        fair = [amount * weight / sum(weights) for weight in weights]
        assert all(abs(got - due) < 2 * step - 1 + 1e-6 for got, due in zip(shares, fair, strict=True))


@given(st.integers(0, 10**6), st.integers(1, 30), st.sampled_from([1, 10]))
def test_fractions_rise_to_exactly_the_whole(amount, whole, step):
    worths = [fraction_of(amount, part, whole, step) for part in range(whole + 1)]
    assert worths == sorted(worths)
    assert (worths[0], worths[-1]) == (0, amount)
