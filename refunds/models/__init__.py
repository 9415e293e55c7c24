from refunds.models.agents import Agent, AgentConfig, AgentVersion
from refunds.models.api_keys import ApiKey
from refunds.models.audit_log import AuditEntry
from refunds.models.capabilities import Capability, Revision
from refunds.models.claims import ClaimRecord, Offer, Ruling
from refunds.models.connection import Connection, SkippedOrder
from refunds.models.conversations import Conversation, Event, contents
from refunds.models.guests import EndedVisit, GuestCode
from refunds.models.language_models import LanguageModel, ModelConfig
from refunds.models.mail import Inbox, Letter, Mail, Thread
from refunds.models.notices import Notice
from refunds.models.orders import Customer, Order, OrderLine, Payment
from refunds.models.payouts import ManualPayout, Payout, SandboxRefund
from refunds.models.photos import Photo
from refunds.models.policies import Policy, PolicyLimits, PolicyMerchant
from refunds.models.refunds import Approval, Refund, RefundLine
from refunds.models.scenarios import DraftCheck, ShopScenario
from refunds.models.shop import Shop
from refunds.models.spending import ModelCall
from refunds.models.staff import Attendance, FormPost, Sample
from refunds.models.tickets import Ticket, TicketNote
from refunds.models.webhooks import Webhook
from refunds.models.withdrawals import Withdrawal
