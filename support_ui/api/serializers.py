from rest_framework import serializers

from refunds.models import Conversation, Payout, Refund, RefundLine, Ticket
from refunds.rules.money import Money


class PayoutSerializer(serializers.ModelSerializer[Payout]):
    order = serializers.CharField(source="payment.order.number")
    payment = serializers.CharField(source="payment.reference")
    gateway = serializers.CharField(source="payment.gateway")
    amount = serializers.CharField(source="money.plain")
    currency = serializers.CharField(source="money.currency")

    class Meta:
        model = Payout
        fields = ["id", "refund", "order", "payment", "gateway", "amount", "currency", "status"]
        fields += ["gateway_reference", "failure", "paid_at"]


class RefundLineSerializer(serializers.ModelSerializer[RefundLine]):
    amount = serializers.SerializerMethodField()

    class Meta:
        model = RefundLine
        fields = ["part", "name", "units", "amount", "problem", "rule", "evidence"]

    def get_amount(self, line: RefundLine) -> str:
        return Money(line.amount, line.refund.currency).plain


class RefundSerializer(serializers.ModelSerializer[Refund]):
    order = serializers.CharField(source="order.number")
    customer = serializers.CharField(source="order.customer.reference")
    amount = serializers.CharField(source="money.plain")
    test = serializers.BooleanField(source="order.is_test")
    lines = RefundLineSerializer(many=True)
    payouts = PayoutSerializer(many=True)

    class Meta:
        model = Refund
        fields = ["id", "order", "customer", "amount", "currency", "status", "test", "signals", "note"]
        fields += ["lines", "payouts", "created_at"]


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
        fields += ["started_at", "updated_at"]
