from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from refunds.agent.case_file import orders_of
from refunds.models import Conversation
from refunds.services.conversations import start_conversation
from support_ui.chat.tokens import token_for
from support_ui.demo.shop import customers


@never_cache
def shop(request: HttpRequest) -> HttpResponse:
    """Stands in for a shop's own site: it knows who is signed in, and opens a chat for them."""
    entries = {entry["customer"]["id"]: entry for entry in customers()}
    reference = request.GET.get("customer", next(iter(entries)))
    if reference not in entries:
        raise Http404
    own = Conversation.objects.filter(customer__reference=reference)
    conversation = own.filter(pk=request.session[reference]).first() if reference in request.session else None
    if conversation is None or request.method == "POST":
        conversation = start_conversation(customer_reference=reference)
        request.session[reference] = str(conversation.pk)
    if request.method == "POST":
        return redirect(request.get_full_path())
    context = {
        "entries": entries.values(),
        "current": entries[reference],
        "orders": orders_of(conversation),
        "token": token_for(conversation.pk),
    }
    return render(request, "demo/shop.html", context)
