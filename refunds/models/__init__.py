from refunds.models.agents import Agent, AgentConfig, AgentVersion, LanguageModel, ModelConfig
from refunds.models.api_keys import ApiKey
from refunds.models.audit_log import AuditEntry
from refunds.models.claims import ClaimRecord, Offer
from refunds.models.conversations import Conversation, Event
from refunds.models.notices import Notice
from refunds.models.orders import Customer, Order, OrderLine, Payment
from refunds.models.payouts import ManualPayout, Payout, SandboxRefund
from refunds.models.policies import Policy, PolicyLimits, PolicyMerchant
from refunds.models.refunds import Approval, Refund, RefundLine
from refunds.models.spending import ModelCall
from refunds.models.tickets import Ticket

__all__ = [
    "Agent",
    "AgentConfig",
    "AgentVersion",
    "ApiKey",
    "Approval",
    "AuditEntry",
    "ClaimRecord",
    "Conversation",
    "Customer",
    "Event",
    "LanguageModel",
    "ManualPayout",
    "ModelCall",
    "ModelConfig",
    "Notice",
    "Offer",
    "Order",
    "OrderLine",
    "Payment",
    "Payout",
    "Policy",
    "PolicyLimits",
    "PolicyMerchant",
    "Refund",
    "RefundLine",
    "SandboxRefund",
    "Ticket",
]
