from datetime import timedelta

import jwt
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from refunds.models import Order
from support_ui.demo.shop import customers


@never_cache
def shop(request: HttpRequest) -> HttpResponse:
    """Stands in for a shop's own site: it knows who is signed in, and vouches for them to the widget."""
    entries = {entry["customer"]["id"]: entry for entry in customers()}
    reference = request.GET.get("customer", next(iter(entries)))
    if reference and reference not in entries:
        raise Http404
    claims = {"sub": reference, "exp": timezone.now() + timedelta(minutes=10)}
    context = {
        "entries": entries.values(),
        "current": entries.get(reference),
        "orders": Order.objects.filter(customer__reference=reference).prefetch_related("lines", "payments"),
        "jwt": jwt.encode(claims, settings.SECRETS["WIDGET"]) if reference else "",
    }
    return render(request, "demo/shop.html", context)
