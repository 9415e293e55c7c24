import os
import threading
from itertools import chain

import pytest
from django.contrib.auth.models import Group, User
from django.db import connection, connections, transaction
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from refunds.agent import threads
from refunds.agent.llm.models import forget_providers
from refunds.search.embeddings import EmbeddingsUnavailable, load_embedder
from refunds.services.money.audit import audit
from refunds.services.setup.installation import install_defaults
from tests.actors import Chat, Worker
from tests.fakes.llm import FakeLLM
from tests.fakes.shopify import FakeShopify
from tests.fakes.stripe import FakeStripe
from tests.fakes.woocommerce import FakeWooCommerce
from tests.mailbox import Mailbox
from tests.orders import ADDRESS, use_policy

hypothesis_settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip fails in CI. {report.longrepr[2]}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "transactional_db" in item.fixturenames:
            item.add_marker("shared_database")
        elif item.nodeid.startswith(("tests/agentcore", "tests/refunds", "tests/upgrade")):
            item.add_marker("unit")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    yield
    # PostgreSQL cannot drop the test database while the pool's threads are connected to it.
    together = threading.Barrier(threads.THREADS)

    def disconnect(_):
        together.wait(30)
        connections.close_all()

    list(
        chain(threads._first.map(disconnect, [0]), threads._others.map(disconnect, range(1, threads.THREADS)))
    )


@pytest.fixture
def transactional_db(django_db_setup, django_db_blocker):
    """Real commits. pytest-django's own flush would also rebuild every permission after each test."""
    with django_db_blocker.unblock():
        yield
        empty_tables()


def empty_tables():
    kept = {"auth_permission", "django_content_type", "refunds_auditentry"}
    with transaction.atomic(), connection.cursor() as cursor:
        for table in set(connection.introspection.django_table_names(include_views=False)) - kept:
            cursor.execute(f"DELETE FROM {table}")
        # The audit log's triggers refuse a DELETE.
        if connection.vendor == "postgresql":
            cursor.execute("TRUNCATE refunds_auditentry")
            return
        cursor.execute("SELECT sql FROM sqlite_master WHERE name = 'audit_log_no_delete'")
        (trigger,) = cursor.fetchone()
        for statement in ("DROP TRIGGER audit_log_no_delete", "DELETE FROM refunds_auditentry", trigger):
            cursor.execute(statement)


@pytest.fixture
def shop(transactional_db):
    """A new installation, whose ledger must pass the audit when the test ends."""
    install_defaults()
    yield
    assert [finding for finding in audit() if not finding.has_ticket] == []


@pytest.fixture
def retail(shop):
    use_policy("retail", return_address=ADDRESS, return_instructions="Keep your proof of postage.")


@pytest.fixture
def chat(shop):
    return Chat()


@pytest.fixture
def worker(shop):
    return Worker()


def _staff(name, group=None):
    user = User.objects.create_user(name, f"{name}@example.com", "password", is_staff=True)
    user.groups.set(Group.objects.filter(name=group))
    return user


@pytest.fixture
def approver(shop):
    return _staff("approver", "Approvers")


@pytest.fixture
def ops(shop):
    return _staff("ops", "Ops")


@pytest.fixture
def editor(shop):
    return _staff("editor", "Agent editors")


@pytest.fixture
def admin_client(shop, client):
    """pytest-django's own would flush the database, which the audit log refuses."""
    client.force_login(User.objects.create_superuser("root"))
    return client


@pytest.fixture
def outsider(shop):
    return _staff("outsider")


@pytest.fixture(scope="session")
def embeddings():
    try:
        return load_embedder(download=True)
    except EmbeddingsUnavailable as error:
        pytest.skip(f"The embedding model is not available: {error}")


@pytest.fixture
def llm(settings):
    with FakeLLM() as fake:
        settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, settings.MODEL = fake.url, fake.key, "fake-model"
        yield fake
    forget_providers()


@pytest.fixture
def mailbox(settings):
    with Mailbox() as box:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.SENDS_MAIL, settings.EMAIL_HOST, settings.EMAIL_PORT = True, "127.0.0.1", box.port
        yield box


@pytest.fixture
def stripe(settings):
    with FakeStripe() as fake:
        for name, value in fake.variables.items():
            setattr(settings, name, value)
        yield fake


@pytest.fixture(params=[FakeShopify, FakeWooCommerce], ids=["shopify", "woocommerce"])
def store(request, settings):
    settings.PRIVATE_HOSTS = ["127.0.0.1"]
    with request.param() as fake:
        yield fake
