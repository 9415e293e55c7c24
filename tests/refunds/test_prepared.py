from django.db.models import CharField, Count, DateTimeField, F, IntegerField

from refunds.models import AuditEntry, Order, OrderLine
from refunds.models.prepared import Given, Prepared, PreparedUpdate, attach, insert
from tests.orders import ago, put


def test_each_run_takes_its_own_values_and_takes_them_as_data(shop):
    put("1")
    put("2' OR '1'='1 %s")
    numbered = Prepared(Order.objects.filter(number=Given("number", CharField)))
    for order in Order.objects.all():
        assert numbered(number=order.number) == [order]
    assert numbered.first(number="3") is None
    assert Prepared(Order.objects.filter(pk=Given("id", IntegerField)))(id=10**30) == []


def test_its_rows_are_those_that_the_orm_would_give(shop, django_assert_num_queries):
    def state(line):
        return [vars(one) | {"_state": one._state.adding} for one in (line, line.order, line.order.customer)]

    put()
    lines = OrderLine.objects.select_related("order__customer").defer("name")
    lines = lines.annotate(payments=Count("order__payments"), placed=F("order__placed_at")).order_by("pk")
    with django_assert_num_queries(1):
        prepared = [state(line) for line in Prepared(lines)()]
    assert len(prepared) == 2
    assert prepared == [state(line) for line in lines]


def test_an_update_changes_the_rows_that_it_is_given_and_counts_them(shop):
    other, order, then = put("1"), put("2"), ago(days=3)
    numbered = Order.objects.filter(number=Given("number", CharField))
    move = PreparedUpdate(numbered, placed_at=Given("at", DateTimeField), total=F("total") + 1)
    assert (move(number="2", at=then), move(number="3", at=then)) == (1, 0)
    assert list(Order.objects.order_by("number").values_list("placed_at", "total")) == [
        (other.placed_at, other.total),
        (then, order.total + 1),
    ]


def test_inserted_rows_get_their_own_ids_and_read_back_whole(shop):
    rows = insert(AuditEntry(actor=f"it's %s {n}", action="test", details={"n": [n, "é"]}) for n in range(30))
    assert list(AuditEntry.objects.filter(action="test").order_by("pk").values()) == [
        {name: value for name, value in vars(row).items() if name != "_state"} for row in rows
    ]
    assert len(rows) == 30


def test_attached_rows_need_no_query_and_a_filter_still_asks(shop, django_assert_num_queries):
    put()
    order, first = Order.objects.get(), OrderLine.objects.first()
    with django_assert_num_queries(0):
        attach(order, "lines", [first])
        assert (list(order.lines.all()), first.order) == ([first], order)
    assert order.lines.filter(quantity__gt=0).count() == OrderLine.objects.count() > 1
