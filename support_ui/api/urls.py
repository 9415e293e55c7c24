from django.urls import path, re_path

from support_ui.api import lists, views

urlpatterns = [
    path("orders/<str:number>", views.order),
    path("conversations", views.conversations),
    path("conversations/<uuid:conversation_id>/messages", views.messages),
    path("refunds", lists.Refunds.as_view()),
    path("refunds/<int:refund_id>/received", views.goods_received),
    path("payouts", lists.Payouts.as_view()),
    path("payouts/<int:payout_id>/paid", views.payout_paid),
    path("tickets", lists.Tickets.as_view()),
    re_path("", views.no_such_route),
]
