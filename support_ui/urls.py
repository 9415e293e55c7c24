from django.conf import settings
from django.contrib import admin
from django.urls import include, path, reverse_lazy
from django.views.generic import RedirectView

from support_ui.api.webhooks import shop_webhook, stripe_webhook
from support_ui.demo.mail import mail
from support_ui.demo.views import shop
from support_ui.first_admin import first_admin
from support_ui.health import healthz

admin.autodiscover()

handler403 = "support_ui.admin.unsent.permission_denied"
handler500 = "support_ui.api.errors.server_error"

urlpatterns = [
    path("", shop if settings.DEMO else RedirectView.as_view(url=reverse_lazy("admin:index")), name="home"),
    path("", include("support_ui.chat.urls")),
    path("healthz", healthz),
    path("setup/<str:token>", first_admin, name="first_admin"),
    path("webhooks/stripe", stripe_webhook),
    path("webhooks/<slug:vendor>", shop_webhook),
    path("api/v1/", include("support_ui.api.urls")),
    path("admin/desk/", include("support_ui.admin.urls")),
    path("admin/", admin.site.urls),
]
if settings.DEMO:
    urlpatterns.append(path("mail", mail, name="demo_mail"))
