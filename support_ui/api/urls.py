from django.urls import path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from support_ui.api import lists, views

urlpatterns = [
    path("orders", views.ManyOrders.as_view()),
    re_path(r"^orders/(?P<number>.*[^/])\Z", views.OneOrder.as_view()),
    path("conversations", lists.Conversations.as_view()),
    path("conversations/<uuid:id>", views.OneConversation.as_view()),
    path("conversations/<uuid:id>/events", views.Events.as_view()),
    path("conversations/<uuid:id>/messages", views.Messages.as_view()),
    path("refunds", lists.Refunds.as_view()),
    path("refunds/<int:id>/received", views.GoodsReceived.as_view()),
    path("refunds/<int:id>/partly-received", views.SomeGoodsReceived.as_view()),
    path("payouts", lists.Payouts.as_view()),
    path("payouts/<int:id>/paid", views.PayoutPaid.as_view()),
    path("tickets", lists.Tickets.as_view()),
    path("tickets/<int:id>/reply", views.TicketReply.as_view()),
    path("tickets/<int:id>/close", views.TicketClose.as_view()),
    path("schema", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs", SpectacularSwaggerSplitView.as_view()),
    re_path("", views.NoSuchRoute.as_view()),
]
