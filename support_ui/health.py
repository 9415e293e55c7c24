from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from refunds.models import Policy


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Policy.objects.exists()
    except Error:
        return JsonResponse({"status": "The database does not answer."}, status=503)
    return JsonResponse({"status": "ok"})
