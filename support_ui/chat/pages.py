"""The chat window, alone or in the widget's frame, and the script that embeds it."""

from functools import cache
from importlib.resources import files

from django.http import HttpRequest, HttpResponse, HttpResponseForbidden, HttpResponseNotFound
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from refunds.models import Shop
from refunds.rules.errors import NotFound
from refunds.services.chat import images
from refunds.services.chat.conversations import find_agent
from refunds.services.people.guests import admits_guests
from refunds.wording.languages import languages, nearest_language
from refunds.wording.phrases import say, template, translatable

_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self' {}"
)


@require_safe
@cache_control(public=True, max_age=3600)
def loader(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_loader(), content_type="text/javascript; charset=utf-8")


@require_safe
@never_cache
@xframe_options_exempt
def window(request: HttpRequest) -> HttpResponse:
    shop = Shop.objects.get()
    host, name = request.GET.get("origin", ""), request.GET.get("agent", "")
    if host not in ("", f"{request.scheme}://{request.get_host()}", *shop.origins.split()):
        text = "This site may not embed the chat. List its origin in the admin, under Shop."
        return HttpResponseForbidden(text, content_type="text/plain")
    try:
        agent = find_agent(name)
    except NotFound as error:
        return HttpResponseNotFound(str(error), content_type="text/plain")
    # A page's tag for which there are no words is passed over, so that the chat still opens.
    asked_for = nearest_language(request.GET.get("language", ""))
    language = asked_for or (agent.live.config.language if agent.live else "en")
    with translation.override(language):
        words = _words(language)
        config = {
            "host": host,
            "agent": name,
            "guests": admits_guests(shop),
            "colours": {"accent": shop.colour, "on-accent": text_colour_on(shop.colour)},
            "photoBytes": images.MAX_BYTES,
            "language": asked_for,
            "words": words,
            "translations": {code: _words(code) for code in (*languages(), language)},
        }
        response = render(request, "chat/window.html", {"shop": shop, "words": words, "config": config})
    response["Content-Security-Policy"] = _POLICY.format(" ".join(shop.origins.split())).strip()
    return response


def _words(language: str) -> dict[str, str]:
    with translation.override(language):
        words = {key.split(".")[1]: template(key) for key in translatable() if key.startswith("widget.")}
        return words | {"too_large": say("photo.too_large")}


@cache
def _loader() -> bytes:
    return (files("support_ui") / "static/makegood/widget/loader.js").read_bytes()


def text_colour_on(colour: str) -> str:
    """Black or white, whichever has more contrast by WCAG's measure."""
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "#fff"
