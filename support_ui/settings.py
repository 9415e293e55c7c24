"""All settings, driven by the environment. docs/configuration.md lists the variables."""

import re
import sys
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

import environ
from django.core.exceptions import ImproperlyConfigured

from refunds.lanes import AT_ONCE
from support_ui.home import open_home, secret_key

env = environ.Env()


def _text(name: str) -> str:
    return str(env.ENVIRON.get(name, "")).strip()


def _number(name: str, default: int) -> int:
    if not (text := _text(name) or str(default)).isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text!r}.")
    return int(text)


DEMO = bool(_text("MAKEGOOD_DEMO"))
HOME = open_home(_text("MAKEGOOD_HOME"), is_demo=DEMO)
CACHE_DIR = Path(_text("MAKEGOOD_CACHE") or HOME / "cache")
SECRET_KEY = secret_key(HOME)
DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_text("MAKEGOOD_HOSTS").replace(",", " ").split()]
PUBLIC_URL = _text("MAKEGOOD_URL").rstrip("/")
if PUBLIC_URL:
    if not (_origin := re.fullmatch(r"https?://([\w.-]+|\[[\w:]+\])(:\d+)?", PUBLIC_URL)):
        raise ImproperlyConfigured("MAKEGOOD_URL must be like https://help.example.com, with no path.")
    ALLOWED_HOSTS.append(_origin[1])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if _is_behind_tls := PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
PROXIES = _number("MAKEGOOD_PROXIES", int(_is_behind_tls))
API_RATE = _number("MAKEGOOD_API_RATE", 6000)
MESSAGE_RATE = _number("MAKEGOOD_MESSAGE_RATE", 60)
SOCKETS_PER_ADDRESS = _number("MAKEGOOD_SOCKETS_PER_ADDRESS", 100)
# Behind a proxy that names no client, everyone is on loopback.
LIMITS_LOOPBACK = bool(_text("MAKEGOOD_SOCKETS_PER_ADDRESS"))
# A server tells its worker where it listens, for the links in e-mails.
ADDRESS = PUBLIC_URL or _text("MAKEGOOD_LISTENS_AT") or "http://127.0.0.1:8000"

LANGUAGE_CODE = "en-gb"
FORMAT_MODULE_PATH = "support_ui.formats"
LOCALE_PATHS = [Path(_text("MAKEGOOD_LOCALE") or HOME / "locale")]
TIME_ZONE = _text("MAKEGOOD_TIME_ZONE") or "UTC"
if TIME_ZONE != "UTC" and TIME_ZONE not in available_timezones():
    raise ImproperlyConfigured(
        f"MAKEGOOD_TIME_ZONE: {TIME_ZONE!r} is no time zone. Try one like Europe/Paris."
    )

OPENAI_API_KEY = _text("OPENAI_API_KEY")
OPENAI_BASE_URL = _text("OPENAI_BASE_URL")
MODEL = _text("MAKEGOOD_MODEL")
SECRETS = {
    name.removeprefix("MAKEGOOD_SECRET_"): _text(name)
    for name in env.ENVIRON
    if name.startswith("MAKEGOOD_SECRET_") and _text(name)
}
if DEMO:
    SECRETS.setdefault("WIDGET", sha256(f"widget {SECRET_KEY}".encode()).hexdigest())
if "SHOP" in SECRETS and not re.fullmatch(r"(whsec_)?[A-Za-z0-9+/]{32,}={0,2}", SECRETS["SHOP"]):
    raise ImproperlyConfigured("MAKEGOOD_SECRET_SHOP must be whsec_ and at least 24 random bytes in base64.")
PRIVATE_HOSTS = _text("MAKEGOOD_PRIVATE_HOSTS").lower().replace(",", " ").split()
# Set in the processes that play scenarios and debug chats.
IS_REHEARSAL = bool(_text("MAKEGOOD_REHEARSAL"))
EMBEDDING_MODEL_DIR = _text("MAKEGOOD_EMBEDDING_MODEL")

SENDS_MAIL = DEMO or bool(_text("EMAIL_URL"))
if _url := _text("EMAIL_URL") or (DEMO and "consolemail://"):
    if not _url.startswith(("smtp://", "smtp+tls://", "smtp+ssl://", "consolemail://")):
        raise ImproperlyConfigured("EMAIL_URL must start with smtp://, smtp+tls:// or smtp+ssl://.")
    vars().update(_mail := env.email_url_config(_url))
    EMAIL_PORT = _mail["EMAIL_PORT"] or {"smtp+tls": 587, "smtp+ssl": 465}.get(_url.partition(":")[0], 25)
    if DEMO and not _text("EMAIL_URL"):
        EMAIL_BACKEND = "support_ui.demo.mail.PrintedAndKept"
_mail_host = ALLOWED_HOSTS[-1] if PUBLIC_URL else "localhost"
DEFAULT_FROM_EMAIL = _text("MAKEGOOD_MAIL_FROM") or f"makegood@{_mail_host}"
# Giving up on a server that is slow to accept a letter sends it twice. This must fit in a task's 60 seconds.
EMAIL_TIMEOUT = 45

STRIPE_API_KEY = _text("STRIPE_API_KEY")
STRIPE_WEBHOOK_SECRET = _text("STRIPE_WEBHOOK_SECRET")
STRIPE_API_BASE = _text("STRIPE_API_BASE") or "https://api.stripe.com"

_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "makegood.sqlite3"}
if _url := _text("DATABASE_URL"):
    if not _url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
    _database = env.db_url_config(_url)
if _database["ENGINE"].endswith("sqlite3"):
    _database["ENGINE"] = "support_ui.sqlite3"
    # SQLite has no row locks. IMMEDIATE gives each transaction the one write lock from its start.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON;",
    }
else:
    # Only the queries of refunds.models.prepared use this.
    _database["OPTIONS"] = {"prepare_threshold": 0, **_database.get("OPTIONS", {})}
# Requests and tasks run on a bounded number of threads, and each keeps its connection.
DATABASES = {"default": _database | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}

REDIS_URL = _text("REDIS_URL")
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://", "unix://")):
    raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
_cache: dict[str, Any] = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 10_000},
}
if REDIS_URL:
    _timeouts = {"socket_timeout": 1, "socket_connect_timeout": 1}
    _cache = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": _timeouts,
    }
    # The other layer, RedisChannelLayer, times out when idle and forgets its groups when Redis restarts.
    _layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer"}
    CHANNEL_LAYERS = {"default": {**_layer, "CONFIG": {"hosts": [{"address": REDIS_URL, **_timeouts}]}}}
CACHES = {"default": _cache}

INSTALLED_APPS = [
    "support_ui",
    "unfold",
    # urls.py loads the pages, so that the worker and the commands are spared all that they import.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django_q",
    "refunds",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "support_ui.middleware.refuse_nul",
    "support_ui.middleware.content_security_policy",
    "support_ui.admin.once.once_only",
    "support_ui.admin.unsent.after_logging_out",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "support_ui.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DATA_UPLOAD_MAX_NUMBER_FILES = 250
STATIC_URL = "static/"
WHITENOISE_USE_FINDERS = True
CSRF_FAILURE_VIEW = "support_ui.admin.unsent.csrf_failure"
LOGIN_REDIRECT_URL = "admin:index"
# The page that Django shows instead answers only a form, so Back to it would be an error.
LOGOUT_REDIRECT_URL = "admin:login"
# Cookies are shared between ports, so the demo would otherwise sign staff out of a real shop beside it.
SESSION_COOKIE_NAME = "makegood_demo" if DEMO else "makegood"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "desk/locked_out.html"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_ADMIN = False

Q_CLUSTER = {
    "name": "makegood",
    "orm": "default",
    "broker_class": "support_ui.management.broker.LaneBroker",
    "workers": sum(AT_ONCE.values()),
    "queue_limit": 2,
    "timeout": 60,
    "retry": 180,  # When a task that failed, or whose worker died, is handed out again.
    "max_attempts": 5,
    "save_limit": -1,
    "catch_up": False,
    "log_level": "WARNING",
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["support_ui.api.keys.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["support_ui.api.keys.HasScope"],
    "DEFAULT_THROTTLE_CLASSES": ["support_ui.api.keys.KeyRate"],
    "DEFAULT_SCHEMA_CLASS": "support_ui.api.schema.Schema",
    "DEFAULT_PARSER_CLASSES": ["support_ui.api.errors.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "EXCEPTION_HANDLER": "support_ui.api.errors.handle",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Makegood",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": [],
}

UNFOLD = {
    "SITE_TITLE": "Makegood",
    "SITE_HEADER": "Makegood",
    "SITE_SYMBOL": "handshake",
    "SITE_FAVICONS": [{"rel": "icon", "href": "data:,"}],
    "SITE_URL": "/" if DEMO else None,
    "SHOW_HISTORY": False,
    "ENVIRONMENT": ["Demo: test money", "warning"] if DEMO else None,
    "STYLES": [f"/{STATIC_URL}makegood/desk.css"],
    # Unfold loads these as plain scripts, so they call each other's functions without imports.
    "SCRIPTS": [
        f"/{STATIC_URL}makegood/{name}.js"
        for name in ("back", "desk/words", "desk/forms", "desk/live", "desk/edits")
    ],
    "SIDEBAR": {"navigation": "support_ui.admin.navigation.navigation"},
    "DASHBOARD_CALLBACK": "support_ui.admin.reports.dashboard.dashboard",
    "COLORS": {
        "primary": {
            str(weight): f"oklch({lightness}% {chroma} 186)"
            for weight, lightness, chroma in zip(
                (50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950),
                (98, 95, 91, 85, 77, 66, 51, 45, 39, 34, 26),
                (0.014, 0.05, 0.09, 0.12, 0.13, 0.11, 0.09, 0.08, 0.07, 0.06, 0.045),
                strict=True,
            )
        }
    },
}

_logs_as_json = not (DEMO or sys.stderr.isatty())
_logs_audit = sys.argv[1:2] in (["serve"], ["worker"]) and not DEMO
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"lines": {"()": "support_ui.logs.Formatter", "as_json": _logs_as_json}},
    "filters": {"without_hang_ups": {"()": "support_ui.logs.WithoutHangUps"}},
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "lines"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "asyncio": {"filters": ["without_hang_ups"]},
        "refunds.audit": {"level": "INFO" if _logs_audit else "WARNING"},
        # These quote the requests and answers that they could not handle.
        **{name: {"level": "CRITICAL"} for name in ("mcp", "pypdf", "axes")},
        # It would print a traceback each second while Redis is down.
        "channels_redis": {"level": "CRITICAL"},
    },
}
