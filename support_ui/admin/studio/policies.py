from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.forms import BaseForm
from django.forms.formsets import DELETION_FIELD_NAME
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from unfold.admin import TabularInline
from unfold.decorators import action

from refunds.agent.llm.models import model_for
from refunds.evaluation import back_test
from refunds.models import (
    Agent,
    AuditEntry,
    ClaimRecord,
    LanguageModel,
    Policy,
    PolicyLimits,
    PolicyMerchant,
    Ruling,
)
from refunds.services.audit_log import SYSTEM, log, subject_of
from refunds.services.setup import policies
from refunds.wording.policy import policy_in_words
from support_ui.admin.base import RecordAdmin, admin_page, basis_text, is_stale_post, staff
from support_ui.admin.editing import FollowingForm, FollowingRows
from support_ui.admin.studio.policy_forms import LimitsForm, NewPolicyForm, PolicyForm


class _NotYetConfirmed(Exception):
    """Rolls a save back, and carries the policies as it would have left them."""

    def __init__(self, proposed: policies.AllPolicies) -> None:
        self.proposed = proposed


def _untouched_copy_of(template: str) -> Policy | None:
    """A policy that staff made from this template and left so. Back would make its twin."""
    for policy in Policy.objects.all():
        last = AuditEntry.objects.filter(subject=subject_of(policy)).last()
        if last and last.actor != SYSTEM and last.details.get("template") == template:
            return policy
    return None


def _as_typed(row: BaseForm) -> str:
    fields = [field for field in row.visible_fields() if field.name != DELETION_FIELD_NAME]
    return ", ".join(f"{field.name} {field.data}" for field in fields)


class LimitsInline(TabularInline):
    model = PolicyLimits
    form = LimitsForm
    formset = FollowingRows
    extra = 0


class MerchantInline(TabularInline):
    model = PolicyMerchant
    form = FollowingForm
    formset = FollowingRows
    extra = 0


@admin.register(Policy)
class PolicyAdmin(RecordAdmin):
    form = PolicyForm
    inlines = [LimitsInline, MerchantInline]
    list_display = ["name", "applies_to", "currencies"]
    readonly_fields = ["in_words", "applies_to", "photos"]
    actions = None
    change_form_before_template = "studio/seen.html"
    actions_submit_line = ["save_as_default"]
    fieldsets = [
        (
            None,
            {"fields": ["name", "applies_to", "in_words", "problems", "part_percent", "never_refundable"]},
        ),
        ("Remedies", {"fields": ["offers_credit", "offers_replacement"]}),
        ("Delays", {"fields": ["late_minutes", "very_late_minutes", "very_late_percent", "overdue_minutes"]}),
        ("Windows", {"fields": ["claim_hours", "fault_days", "payment_claim_days", "transit_days"]}),
        (
            "Returns",
            {
                "fields": [
                    "return_days",
                    "return_address",
                    "return_instructions",
                    "send_back_days",
                    "never_returned",
                    "has_right_of_withdrawal",
                ]
            },
        ),
        (
            "Review",
            {"fields": ["repeat_orders", "repeat_days", "fresh_minutes", "always_reviewed", "photos"]},
        ),
        ("Who bears it", {"fields": ["borne_by"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Policy]:
        rows: QuerySet[Policy] = super().get_queryset(request)
        return rows.prefetch_related("limits", "merchants")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """Whoever may only read gets the policy in words, and not its stored values."""
        if self.has_change_permission(request, obj):
            return self.fieldsets
        return [
            (
                None,
                {
                    "fields": [
                        "name",
                        "applies_to",
                        "in_words",
                        "return_address",
                        "return_instructions",
                        "always_reviewed",
                        "photos",
                    ]
                },
            )
        ]

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        return self.inlines if self.has_change_permission(request, obj) else []

    def why_it_must_stay(self, policy: Policy) -> str:
        return f"“{policy}” is the default. Make another the default first." if policy.is_default else ""

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        """A new policy starts from a template."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        basis: dict[str, object] = {"the newest policy": Policy.objects.order_by("pk").last()}
        if (form := NewPolicyForm(request)).is_valid() and not is_stale_post(request, basis):
            if policy := _untouched_copy_of(form.cleaned_data["template"]):
                messages.info(request, "This was made from that template already, and is unchanged.")
            else:
                policy = policies.create_from_template(**form.cleaned_data, by=staff(request))
                messages.success(request, "Created. List its merchants, or make it the default.")
            return redirect("admin:refunds_policy_change", policy.pk)
        context = {"opts": self.opts, "title": "New policy", "templates": policies.TEMPLATES}
        return admin_page(request, "studio/new_policy.html", context | {"basis": basis_text(basis)})

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        """A change is first shown as a back-test, on a page that sends the same form again."""
        try:
            return super().change_view(request, object_id, *args, **kwargs)
        except _NotYetConfirmed as unconfirmed:
            result = back_test.back_test(policies.AllPolicies(), unconfirmed.proposed)
        context = {
            "opts": self.opts,
            "original": self.get_object(request, object_id),
            "title": "Back-test",
            "result": result,
            "days": Ruling.KEPT_FOR.days,
            "sent": [(name, value) for name, values in request.POST.lists() for value in values],
        }
        return admin_page(request, "studio/back_test.html", context)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if "confirmed" not in form.data and ClaimRecord.objects.exists():
            raise _NotYetConfirmed(policies.AllPolicies())
        changes = {name: form.cleaned_data[name] for name in form.changed_data if name != "seen"}
        for formset in formsets:
            if formset.has_changed():
                kept = [row for row in formset if row.instance.pk and row not in formset.deleted_forms]
                changes[formset.prefix] = "; ".join(map(_as_typed, kept)) or "none"
        log(action="policy.changed", subject=form.instance, by=staff(request), **changes)

    def construct_change_message(self, request: HttpRequest, form: Any, *args: Any) -> Any:
        message = super().construct_change_message(request, form, *args)
        if Policy.objects.get(pk=form.instance.pk).is_default != form.instance.is_default:
            message.append({"changed": {"fields": ["the default policy to this one"]}})
        return message

    def delete_model(self, request: HttpRequest, policy: Policy) -> None:
        log(action="policy.deleted", subject=policy, by=staff(request), name=policy.name)
        super().delete_model(request, policy)

    @action(description="Save and make default", permissions=["change"])
    def save_as_default(self, request: HttpRequest, policy: Policy) -> None:
        policies.make_default(policy_id=policy.pk, by=staff(request))

    def applies_to(self, policy: Policy) -> str:
        merchants = [merchant.name for merchant in policy.merchants.all()]
        default = ["Default: every merchant that no policy lists"] if policy.is_default else []
        return ", ".join([*merchants, *default]) or "No merchant yet"

    def photos(self, policy: Policy) -> str:
        unseeing = [
            agent.name
            for agent in Agent.objects.filter(is_archived=False).select_related("live")
            if agent.live and not model_for(LanguageModel.Job.PHOTOS, agent.live.config)
        ]
        if not unseeing:
            return "A model looks at each claim's photo. If it has a doubt, staff decide."
        return (
            f"Any picture counts as proof, whatever it shows, in chats with {', '.join(unseeing)}. "
            "To have photos looked at, give the agent a language model with that job."
        )

    def currencies(self, policy: Policy) -> str:
        return ", ".join(row.currency for row in policy.limits.all())

    @admin.display(description="In plain words")
    def in_words(self, policy: Policy) -> str:
        # The form's own instance holds whatever was typed, valid or not.
        saved = Policy.objects.get(pk=policy.pk)
        codes = [row.currency for row in saved.limits.all()] or ["any currency"]
        texts = {currency: policy_in_words(saved.values(currency), currency).values() for currency in codes}
        return render_to_string("studio/policy_words.html", {"texts": texts})
