from django.contrib import admin
from django.urls import path

from support_ui.admin import imports, views

app_name = "desk"
urlpatterns = [
    path(route, admin.site.admin_view(view), name=view.__name__)
    for route, view in (
        ("pulse", views.pulse),
        ("next", views.start_deciding),
        ("switch", views.switch),
        ("import", imports.upload),
        ("going-live", views.going_live),
        ("photos/<uuid:photo_id>", views.photo),
        ("refunds-by-merchant", views.by_merchant),
    )
]
