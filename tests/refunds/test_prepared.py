from django.db.models import CharField, IntegerField

from refunds.models import Order, OrderLine
from refunds.models.prepared import Given, Prepared, attach
from tests.orders import put


def test_each_run_takes_its_own_values_and_takes_them_as_data(shop):
    put("1")
    put("2' OR '1'='1 %s")
    numbered = Prepared(Order.objects.filter(number=Given("number", CharField)))
    for order in Order.objects.all():
        assert numbered(number=order.number) == [order]
    assert numbered.first(number="3") is None
    assert Prepared(Order.objects.filter(pk=Given("id", IntegerField)))(id=10**30) == []


def test_attached_rows_need_no_query_and_a_filter_still_asks(shop, django_assert_num_queries):
    put()
    order, first = Order.objects.get(), OrderLine.objects.first()
    with django_assert_num_queries(0):
        attach(order, "lines", [first])
        assert (list(order.lines.all()), first.order) == ([first], order)
    assert order.lines.filter(quantity__gt=0).count() == OrderLine.objects.count() > 1
