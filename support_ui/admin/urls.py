from django.contrib import admin
from django.urls import path

from support_ui.admin import search
from support_ui.admin.desk import views
from support_ui.admin.reports import exports
from support_ui.admin.setup import connection, imports, inbox, shop

app_name = "desk"
urlpatterns = [
    path(route, admin.site.admin_view(view), name=view.__name__)
    for route, view in (
        ("search", search.search),
        ("pulse", views.pulse),
        ("next", views.start_deciding),
        ("switch", views.switch),
        ("import", imports.upload),
        ("connect", connection.connect),
        ("mailbox", inbox.mailbox),
        ("going-live", shop.going_live),
        ("photos/<uuid:photo_id>", views.photo),
        ("refunds-by-merchant", exports.by_merchant),
        ("refund-lines", exports.by_line),
    )
]
