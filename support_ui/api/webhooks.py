from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from django_q.tasks import async_task

from refunds.gateways.stripe import payments_in_webhook
from refunds.lanes import Lane
from refunds.models import Connection
from refunds.rules.errors import Invalid, NotFound
from refunds.rules.terms import GatewayName
from refunds.services.money.payouts import queue_reconciliation
from refunds.shops.connected import connector_of
from support_ui.api.errors import error_body


@csrf_exempt
@require_POST
def stripe_webhook(request: HttpRequest) -> JsonResponse:
    try:
        references = payments_in_webhook(request.body, request.headers.get("Stripe-Signature", ""))
    except Invalid as error:
        return JsonResponse(error_body(error), status=400)
    queue_reconciliation(gateway=GatewayName.STRIPE, references=references)
    return JsonResponse({"received": True})


@csrf_exempt
@require_POST
def shop_webhook(request: HttpRequest, vendor: str) -> JsonResponse:
    """It only prompts us to fetch the order, so it may come twice, late or out of order."""
    if (connection := Connection.objects.filter(vendor=vendor).first()) is None:
        return JsonResponse(error_body(NotFound("No such shop is connected.")), status=404)
    try:
        shop_id = connector_of(connection).order_in_webhook(request.body, request.headers)
    except Invalid as error:
        return JsonResponse(error_body(error), status=401)
    if shop_id.isdecimal():
        async_task("refunds.tasks.refresh_shop_order", shop_id, cluster=Lane.ORDERS)
    return JsonResponse({"received": True})
