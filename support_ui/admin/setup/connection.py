"""The page on which an owner connects a Shopify or WooCommerce shop."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import escape

from refunds.models import Connection, Notice, Order, Policy, SkippedOrder
from refunds.rules.errors import Refused
from refunds.services.orders import connecting
from refunds.shops.connected import snippet_for
from refunds.shops.shopify import SCOPES
from support_ui.admin.base import admin_page, basis_text, is_stale_post, setting_basis, staff
from support_ui.admin.editing import secret_help

_LABELS = {
    Connection.Vendor.SHOPIFY: ("Store's address", "Client ID", "Client secret"),
    Connection.Vendor.WOOCOMMERCE: ("Shop's address", "Consumer key", "Consumer secret"),
}


class ConnectionForm(forms.Form):
    address = forms.CharField(max_length=240)
    key_id = forms.CharField(max_length=250, required=False, widget=forms.TextInput({"autocomplete": "off"}))
    secret = forms.CharField(
        max_length=500, required=False, widget=forms.PasswordInput({"autocomplete": "new-password"})
    )

    def __init__(self, vendor: Connection.Vendor, earlier: Connection | None, data: Any) -> None:
        super().__init__(
            data, initial={"address": earlier.address, "key_id": earlier.key_id} if earlier else None
        )
        self.vendor = vendor
        for field, label in zip(self.fields.values(), _LABELS[vendor], strict=True):
            field.label = label
        variable = f"MAKEGOOD_SECRET_{vendor.upper()}"
        self["secret"].help_text = secret_help(
            self["secret"], bool(earlier and earlier.sealed_secret), variable
        )

    def clean_address(self) -> str:
        typed = self.cleaned_data["address"]
        try:
            parts = urlsplit(typed if "://" in typed else f"https://{typed}")
            host = parts.hostname or ""
        except ValueError:
            raise forms.ValidationError("That is no address.") from None
        is_own_network = host in settings.PRIVATE_HOSTS
        if (
            not host
            or parts.username
            or (parts.scheme != "https" and not (parts.scheme == "http" and is_own_network))
        ):
            raise forms.ValidationError("Give an https address, with no key in it.")
        if self.vendor == Connection.Vendor.WOOCOMMERCE:
            # WordPress may be in a folder, and people copy the address from its admin.
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.partition('/wp-')[0].rstrip('/')}"
        if host == "admin.shopify.com" and parts.path.startswith("/store/"):
            return f"https://{parts.path.split('/')[2]}.myshopify.com"
        if not host.endswith(".myshopify.com") and not is_own_network:
            raise forms.ValidationError(
                "Give the address that ends in .myshopify.com. It is under Settings, Domains."
            )
        return f"{parts.scheme}://{parts.netloc.lower()}"


@permission_required("refunds.change_shop", raise_exception=True)
def connect(request: HttpRequest) -> HttpResponse:
    connection = Connection.objects.first()
    chosen = connection.vendor if connection else request.GET.get("vendor")
    basis = setting_basis("shop", connection, "shop.connected", "shop.disconnected")
    if is_stale_post(request, basis):
        # What was typed is for a shop that may be another's now, and its secret is never shown again.
        return redirect(request.path)
    context: dict[str, Any] = {
        "title": "Connect a shop",
        "vendors": Connection.Vendor.choices,
        "basis": basis_text(basis),
    }
    if chosen not in Connection.Vendor.values:
        return admin_page(request, "setup/connection.html", context)
    if "disconnect" in request.POST:
        connecting.disconnect(by=staff(request))
        messages.success(
            request, "The shop is disconnected. Its orders stay, and its snippet no longer signs anyone in."
        )
        return redirect(request.path)
    vendor = Connection.Vendor(chosen)
    form = ConnectionForm(vendor, connection, request.POST or None)
    if form.is_valid() and _test(request, vendor, form):
        return redirect(request.path)
    if connection:
        context |= _progress(connection)
        context["live_mark"] += context["basis"]
        if request.GET.get("unless") == context["live_mark"]:
            return HttpResponse(status=204)
    return admin_page(
        request, "setup/connection.html", context | {"vendor": vendor, "form": form, "scopes": SCOPES}
    )


def _test(request: HttpRequest, vendor: Connection.Vendor, form: ConnectionForm) -> bool:
    try:
        advice = connecting.connect(vendor=vendor, **form.cleaned_data, by=staff(request))
    except Refused as refusal:
        form.add_error(None, str(refusal))
        return False
    messages.success(request, f"{vendor.label} answers, and the key may read and refund orders.")
    for text in advice:
        messages.warning(request, escape(text))
    return True


def _progress(connection: Connection) -> dict[str, Any]:
    count, skipped = Order.objects.exclude(shop_id="").count(), SkippedOrder.objects.order_by("number")
    is_failing = Notice.objects.filter(key="connection").exists()
    return {
        "connection": connection,
        "is_failing": is_failing,
        "sends_mail": settings.SENDS_MAIL,
        "count": count,
        "days": connecting.DAYS_OF_ORDERS,
        "skipped": skipped[:20],
        "skipped_count": skipped.count(),
        "snippet": snippet_for(connection),
        "policy": Policy.objects.get(is_default=True),
        "live_mark": f"{count} {skipped.count()} {connection.caught_up_at} {is_failing}",
    }
