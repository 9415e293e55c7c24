from django.conf import settings
from django.db import models
from django.db.models import CheckConstraint, Index, Q
from django.utils import timezone

from refunds.models.sealing import unseal


class Mail(models.Model):
    """An e-mail that is to be sent. Afterwards only its key remains, so that it is sent once."""

    key = models.CharField(max_length=400, unique=True)
    to = models.CharField(max_length=254)
    subject = models.CharField(max_length=250)
    body = models.TextField()
    html = models.TextField(blank=True)
    headers = models.JSONField(default=dict, blank=True)
    unless_seen = models.ForeignKey("Event", models.CASCADE, null=True, related_name="+")
    next_attempt_at = models.DateTimeField(null=True, help_text="Empty once it is sent or given up.")
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        indexes = [
            Index(fields=["next_attempt_at"], condition=Q(next_attempt_at__isnull=False), name="unsent")
        ]

    def __str__(self) -> str:
        return self.key


class Inbox(models.Model):
    """The mailbox to which customers write. There is one row, or none."""

    address = models.EmailField()
    host = models.CharField(max_length=250)
    port = models.PositiveIntegerField(default=993)
    username = models.CharField(max_length=250)
    uses_oauth = models.BooleanField(default=False)
    sealed_secret = models.TextField(blank=True)
    token_url = models.CharField(max_length=500, blank=True)
    client_id = models.CharField(max_length=250, blank=True)
    sealed_client_secret = models.TextField(blank=True)

    connected_at = models.DateTimeField(default=timezone.now, help_text="Older mail is left alone.")
    uid_validity = models.PositiveBigIntegerField(default=0)
    last_uid = models.PositiveBigIntegerField(default=0)
    renumbered_to = models.PositiveBigIntegerField(
        default=0, help_text="Up to this UID, mail may be older than the connection."
    )
    tries = models.PositiveSmallIntegerField(default=0, help_text="At the mail that follows the last one.")
    read_at = models.DateTimeField(default=timezone.now, help_text="When it last had nothing more to read.")
    next_poll_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [CheckConstraint(condition=Q(id=1), name="one_inbox")]

    def __str__(self) -> str:
        return self.address

    @property
    def secret(self) -> str:
        return unseal(self.sealed_secret) or str(settings.SECRETS.get("MAILBOX", ""))


class Thread(models.Model):
    """What a conversation by e-mail needs in order to answer in the customer's thread."""

    conversation = models.OneToOneField(
        "Conversation", models.CASCADE, primary_key=True, related_name="thread"
    )
    subject = models.CharField(max_length=250, blank=True)
    references = models.JSONField(default=list, help_text="The ids of the customer's mails, the latest last.")
    sent_seq = models.PositiveIntegerField(default=0, help_text="Events up to here have been dealt with.")
    is_due = models.BooleanField(default=False, help_text="There may be events to send.")

    class Meta:
        default_permissions = ()
        indexes = [Index(fields=["conversation"], condition=Q(is_due=True), name="due_threads")]

    def __str__(self) -> str:
        return f"Thread of {self.conversation}"


class Letter(models.Model):
    """A mail that has been handled, or one of our replies. It holds only digests, so it outlasts erasure."""

    digest = models.CharField(max_length=64, primary_key=True)
    message_id = models.CharField(max_length=64, db_index=True)
    sender = models.CharField(max_length=64, blank=True, db_index=True)
    conversation = models.ForeignKey("Conversation", models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Letter {self.digest[:8]}"
