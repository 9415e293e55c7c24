import pytest

from refunds.models import Offer, Order, PolicyLimits, Refund
from refunds.rules.errors import AlreadyDecided, NotFound
from refunds.services.money.offers import decline_offer, withdraw_waiting
from tests.actors import Chat
from tests.orders import LARGE, ago, claim, line, payment, plain, put


def naan(price="3.00", **fields):
    return plain(line("Naan", price, 2, **fields), line("Dal", "8.00"), paid="14.00")


@pytest.fixture
def offer(chat):
    put(**naan())
    return chat.claim(claim("missing_item", 1)).offers[0]


def test_an_offer_pays_only_once_accepted_and_only_once(chat, offer):
    assert not Refund.objects.exists()
    chat.accept(offer)
    with pytest.raises(AlreadyDecided, match=r"\$3.00"):
        chat.accept(offer)
    assert Refund.objects.get().amount == 300


def test_claiming_again_shows_the_same_offer(chat, offer):
    assert chat.claim(claim("missing_item", 1)).offers == [offer]


def test_a_new_offer_on_the_same_line_replaces_the_old(chat, offer):
    chat.claim(claim("missing_item", (1, 2)))
    with pytest.raises(AlreadyDecided, match="newer offer"):
        chat.accept(offer)


def test_a_declined_offer_cannot_be_accepted(chat, offer):
    decline_offer(conversation=chat.conversation, offer_id=offer.pk)
    with pytest.raises(AlreadyDecided):
        chat.accept(offer)


def test_an_offer_belongs_to_its_conversation_and_the_orders_owner(chat, offer):
    with pytest.raises(NotFound):
        Chat("c-2").accept(offer)
    put(customer="c-2", **naan())
    with pytest.raises(NotFound):
        chat.accept(offer)


def test_an_offer_holds_no_balance(chat, offer):
    Chat().claim_and_accept(claim("missing_item", 1))
    assert "nothing more to refund" in chat.accept(offer)
    assert Refund.objects.count() == 1


def test_changed_terms_make_a_new_offer(chat, offer):
    put(**naan("2.00"))
    assert "$2.00" in chat.accept(offer)
    assert list(Offer.objects.order_by("id").values_list("amount", "status")) == [
        (300, "replaced"),
        (200, "open"),
    ]
    assert not Refund.objects.exists()


def test_an_offer_over_a_day_old_is_priced_again(chat, offer):
    assert (offer.expires_at - offer.created_at).total_seconds() == pytest.approx(24 * 3600, abs=5)
    Offer.objects.update(expires_at=ago(1))
    assert "run out" in chat.accept(offer)
    assert Offer.objects.filter(status="open").get() != offer
    assert not Refund.objects.exists()


def test_an_offer_on_a_line_that_is_gone_pays_nothing(chat, offer):
    put(**plain(line("Dal", "8.00", id="2"), paid="14.00"))
    assert "has changed" in chat.accept(offer)
    assert not Refund.objects.exists()


def test_proof_that_came_in_since_does_not_change_the_terms(chat, offer):
    put(**naan(missing=1))
    chat.accept(offer)
    assert offer.refunds.get().amount == 300


def test_acceptance_meets_the_limit_as_it_then_stands(chat, offer):
    PolicyLimits.objects.update(review_above=100)
    assert "waiting for staff" in chat.accept(offer)


def test_an_offer_to_cancel_lapses_when_work_starts(chat):
    put(status="placed")
    (offer,) = chat.claim(claim("cancel")).offers
    put(status="preparing")
    assert "only cancel" in chat.accept(offer)
    assert Order.objects.get().status == "preparing"


def test_an_order_that_is_only_authorized_is_cancelled_with_no_refund(chat):
    put(status="placed", payments=[payment("21.81", status="authorized")])
    assert "Nothing was charged" in chat.accept(*chat.claim(claim("cancel")).offers)
    assert (Order.objects.get().status, Refund.objects.count()) == ("cancelled", 0)


def test_a_customer_withdraws_their_own_waiting_refund_and_frees_its_balance(chat):
    put(**LARGE)
    (refund,) = chat.claim(claim("missing_item", (1, 2))).refunds
    with pytest.raises(NotFound):
        withdraw_waiting(conversation=Chat("c-2").conversation, refund_id=refund.pk)
    withdraw_waiting(conversation=chat.conversation, refund_id=refund.pk)
    (smaller,) = chat.claim(claim("missing_item", 1)).refunds
    assert smaller.status == "processing"
    with pytest.raises(AlreadyDecided):
        withdraw_waiting(conversation=chat.conversation, refund_id=smaller.pk)
