"""Staff and their groups."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import NestedObjects
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.db import DEFAULT_DB_ALIAS
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django_q import admin as _registers_its_pages  # noqa: F401
from django_q.models import Failure, OrmQ, Schedule, Success
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from support_ui.admin.audited import AuditedAdmin
from support_ui.admin.base import RecordAdmin, staff
from support_ui.admin.editing import NoOverwriteForm

# django-q2's pages would let staff run any function by its dotted path.
admin.site.unregister([User, Group, Failure, OrmQ, Schedule, Success])


_LAST_ADMIN = "This is the only admin who can sign in. Make someone else an admin first."
_HAS_A_HISTORY = "Records name this person, so they are kept. To end their access, untick Active."
_PASSWORD_WAS_SET = "Nothing was saved, since a password was set meanwhile. To replace it, type yours again."
_ADMIN_FLAGS = ("is_active", "is_staff", "is_superuser")


def _is_last_admin(user: User) -> bool:
    admins = User.objects.filter(**dict.fromkeys(_ADMIN_FLAGS, True))
    return [one.pk for one in admins if one.has_usable_password() or one.pk == user.pk] == [user.pk]


class StaffForm(NoOverwriteForm, UserChangeForm):
    def clean(self) -> dict[str, Any]:
        values = super().clean()
        if not all(values.get(flag) for flag in _ADMIN_FLAGS) and _is_last_admin(self.instance):
            raise forms.ValidationError(_LAST_ADMIN)
        return values


class PasswordForm(AdminPasswordChangeForm):
    """Refuses, once, to replace a password that was set after the page was shown."""

    def clean(self) -> dict[str, Any]:
        if self.data.get("seen", self.seen) != self.seen:
            self.add_error("password1", _PASSWORD_WAS_SET)
        values: dict[str, Any] = super().clean()
        return values

    @property
    def seen(self) -> str:
        return salted_hmac("password page", self.user.password).hexdigest()


class _TickLists(admin.ModelAdmin):
    """Django's two panes for permissions keep no edit through a reload, and cut names off on a phone."""

    filter_horizontal = ()

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        rows = db_field.related_model.objects.select_related()
        return db_field.formfield(queryset=rows, widget=UnfoldAdminCheckboxSelectMultipleWidget)


@admin.register(User)
class UserAdmin(_TickLists, auth_admin.UserAdmin, AuditedAdmin, RecordAdmin):
    form = StaffForm
    actions = None
    change_form_before_template = "studio/seen.html"
    add_form = UserCreationForm
    change_password_form = PasswordForm
    change_user_password_template = "setup/password.html"
    add_fieldsets = [(None, {"fields": ["username", "email", "password1", "password2", "groups"]})]
    list_display = ["username", "email", "is_active", "is_superuser"]

    def response_change(self, request: HttpRequest, user: User) -> Any:
        response = super().response_change(request, user)
        # Whoever has just given up their own right to these pages must not be sent to one.
        may_stay = User.objects.get(pk=staff(request).pk).has_perm("auth.change_user")
        return response if may_stay else redirect("admin:index")

    def why_it_must_stay(self, user: User) -> str:
        if _is_last_admin(user):
            return _LAST_ADMIN
        related = NestedObjects(using=DEFAULT_DB_ALIAS)
        related.collect([user])
        return _HAS_A_HISTORY if related.protected else ""

    def save_model(self, request: HttpRequest, user: User, form: Any, change: bool) -> None:
        # Customers have no accounts here, so whoever is added is staff.
        user.is_staff = user.is_staff or not change
        super().save_model(request, user, form, change)


@admin.register(Group)
class GroupAdmin(_TickLists, auth_admin.GroupAdmin, AuditedAdmin, RecordAdmin):  # type: ignore[misc]
    form = NoOverwriteForm
    change_form_before_template = "studio/seen.html"

    def get_deleted_objects(self, groups: Any, request: HttpRequest) -> Any:
        """Django would list each link to a permission or a member, by its id."""
        _, _, lacking, protected = super().get_deleted_objects(groups, request)
        named = [f"{group}, whose members ({group.user_set.count()}) lose what it allows" for group in groups]
        return named, {"groups": len(named)}, lacking, protected
