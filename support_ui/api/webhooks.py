from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from refunds.gateways.stripe import payments_in_webhook
from refunds.rules.errors import Invalid
from refunds.rules.terms import GatewayName
from refunds.services.money.payouts import queue_reconciliation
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
