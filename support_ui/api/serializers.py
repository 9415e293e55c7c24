from rest_framework import serializers

from refunds.models import Conversation, Payout, Refund, RefundLine, Ticket
from refunds.rules.money import Money


class PayoutSerializer(serializers.ModelSerializer[Payout]):
    order = serializers.CharField(source="payment.order.number")
    payment = serializers.CharField(source="payment.reference")
    gateway = serializers.CharField()
    amount = serializers.CharField(source="money.plain")
    currency = serializers.CharField(source="money.currency")

    class Meta:
        model = Payout
        fields = ["id", "refund", "order", "payment", "gateway", "amount", "currency", "status"]
        fields += ["remedy", "gateway_reference", "failure", "paid_at"]


class RefundLineSerializer(serializers.ModelSerializer[RefundLine]):
    amount = serializers.SerializerMethodField()
    owed = serializers.SerializerMethodField()

    class Meta:
        model = RefundLine
        fields = ["part", "name", "units", "amount", "owed", "problem", "rule", "evidence", "borne_by"]

    def get_amount(self, line: RefundLine) -> str:
        return Money(line.amount, line.refund.currency).plain

    def get_owed(self, line: RefundLine) -> str:
        return Money(line.owed, line.refund.currency).plain


class RefundSerializer(serializers.ModelSerializer[Refund]):
    order = serializers.CharField(source="order.number")
    customer = serializers.CharField(source="order.customer.reference")
    amount = serializers.CharField(source="money.plain")
    test = serializers.BooleanField(source="order.is_test")
    return_reference = serializers.CharField()
    lines = RefundLineSerializer(many=True)
    payouts = PayoutSerializer(many=True)

    class Meta:
        model = Refund
        fields = ["id", "order", "customer", "amount", "currency", "status", "test", "signals", "note"]
        fields += ["remedy", "return_reference", "return_by", "lines", "payouts", "created_at"]


class TicketSerializer(serializers.ModelSerializer[Ticket]):
    customer = serializers.CharField(source="customer.reference")
    order = serializers.CharField(source="order.number", allow_null=True)

    class Meta:
        model = Ticket
        fields = ["id", "status", "priority", "reason", "summary", "customer", "conversation", "order"]
        fields += ["refund", "created_at"]


class ConversationSerializer(serializers.ModelSerializer[Conversation]):
    customer = serializers.CharField(source="customer.reference")
    agent = serializers.CharField(source="version.agent.slug")
    version = serializers.IntegerField(source="version.number")
    language = serializers.CharField(source="current_language")

    class Meta:
        model = Conversation
        fields = ["id", "customer", "agent", "version", "language", "with_staff", "rating", "last_seq"]
        fields += ["channel", "started_at", "updated_at"]
