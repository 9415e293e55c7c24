"""One page for every kind of capability, made from the kind's own fields."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from refunds.agent import capabilities
from refunds.agent.capabilities.base import Kind
from refunds.agent.tools import MODEL_ONLY_TOOL_NAMES, TOOL_NAMES
from refunds.models import Capability
from refunds.models.capabilities import TOOL_NAME
from refunds.rules.errors import Invalid
from support_ui.admin.audited import AuditedAdmin
from support_ui.admin.base import RecordAdmin, admin_page
from support_ui.admin.editing import last_change, overwrite_warning
from support_ui.field_marks import follow_the_record


class CapabilityForm(forms.Form):
    name = forms.CharField(
        max_length=30,
        validators=[TOOL_NAME],
        help_text="The model calls it by this, and customers read it when they confirm.",
    )
    description = forms.CharField(max_length=300, help_text="What it is for. The model chooses it by this.")

    def __init__(self, kind: type[Kind], earlier: Kind | None, request: HttpRequest) -> None:
        super().__init__(request.POST or None, request.FILES or None, initial=dict(earlier or {}))
        self.kind, self.earlier = kind, earlier
        self.fields.update(kind.form_fields(earlier))
        self.fields["name"].disabled = earlier is not None
        if self.is_bound and earlier:
            follow_the_record(self)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        is_built_in = name in TOOL_NAMES + MODEL_ONLY_TOOL_NAMES
        if not self.earlier and (is_built_in or Capability.objects.filter(name=name).exists()):
            raise forms.ValidationError("A tool has this name already.")
        return name

    @property
    def changes(self) -> list[str]:
        files = {name for name, field in self.fields.items() if isinstance(field, forms.FileField)}
        changed = [name for name in self.changed_data if name not in files or name in self.files]
        return [str(self[name].label) for name in changed]

    def ask_for_files_again(self) -> None:
        """For a form that is refused. No page can fill in a file, so the next Save would lack it."""
        for name in (self.files.keys() & self.fields.keys()) - self.errors.keys():
            self.add_error(name, "Your upload was not kept. Choose it again before you save.")

    def build(self) -> Kind | None:
        """The capability that the form describes, or None, in which case the form's errors say why."""
        try:
            return self.kind.from_form(self.cleaned_data, self.earlier) if self.is_valid() else None
        except Invalid as error:
            for field, fault in error.fields.items():
                self.add_error(field if field in self.fields else None, fault)
            return None


@admin.register(Capability)
class CapabilityAdmin(AuditedAdmin, RecordAdmin):
    list_display = ["name", "kind_label", "description", "attached_to"]
    actions = None
    when_empty = "Add help articles, a table, a form or a tool here, and then tick it on an agent."
    list_before_template = "desk/when_empty.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Capability]:
        rows: QuerySet[Capability] = super().get_queryset(request)
        return rows.prefetch_related("agents")

    def why_it_must_stay(self, capability: Capability) -> str:
        agents = ", ".join(agent.name for agent in capability.agents.all())
        return f"“{capability}” is ticked on {agents}. Untick it there first." if agents else ""

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if kind := capabilities.kinds().get(request.GET.get("kind", "")):
            return self.edit(request, kind, None)
        return self.page(request, "kinds", title="New capability", kinds=capabilities.kinds().values())

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if (capability := self.get_object(request, object_id)) is None:
            return self.answer_deleted(request)
        return self.edit(request, capabilities.kinds()[capability.kind], capability)

    def edit(self, request: HttpRequest, kind: type[Kind], capability: Capability | None) -> HttpResponse:
        """Show or save the form. No transaction is open while it reads files and asks servers."""
        earlier = capabilities.load(capability.revision_id) if capability else None
        form = CapabilityForm(kind, earlier, request)
        seen = form.data.get("seen")
        if built := form.build():
            with transaction.atomic():
                locked = Capability.objects.select_for_update(no_key=True).filter(name=built.name).first()
                warning = overwrite_warning(locked, seen or "") if locked else ""
                if not warning:
                    saved = capabilities.save(built)
                    changes = [{"changed": {"fields": form.changes}}] if form.changes else []
                    if capability:
                        self.log_change(request, saved, changes)
                    else:
                        self.log_addition(request, saved, [{"added": {}}])
                    text = "Saved. An agent that has it ticked gets it when it is next published."
                    messages.success(request, text)
                    return redirect("admin:refunds_capability_change", saved.pk)
            form.add_error(None, warning)
            seen = None
        form.ask_for_files_again()
        if seen is None and capability and (change := last_change(capability)):
            seen = str(change.pk)
        can_delete = capability and self.has_delete_permission(request, capability)
        about = {"title": kind.label, "original": capability, "kind": kind, "can_delete": can_delete}
        return self.page(request, "capability", form=form, seen=seen or "", **about)

    def page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        return admin_page(request, f"studio/{name}.html", context | {"opts": self.opts})

    @admin.display(description="Kind", ordering="kind")
    def kind_label(self, capability: Capability) -> str:
        return capabilities.kinds()[capability.kind].label

    def attached_to(self, capability: Capability) -> str:
        return ", ".join(agent.name for agent in capability.agents.all())
