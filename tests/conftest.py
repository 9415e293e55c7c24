import os
import threading

import pytest
from django.contrib.auth.models import Group, User
from django.db import connection, connections
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from refunds.agent import database
from refunds.agent.llm import forget_providers
from refunds.search.embeddings import EmbeddingsUnavailable, load_embedder
from refunds.services.audit import audit
from refunds.services.installation import install_defaults
from tests.actors import Chat, Worker
from tests.fakes.llm import FakeLLM
from tests.fakes.stripe import FakeStripe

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


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    yield
    # PostgreSQL cannot drop the test database while the pool's threads are connected to it.
    together = threading.Barrier(database.THREADS)

    def disconnect(_):
        together.wait(30)
        connections.close_all()

    list(database._pool.map(disconnect, range(database.THREADS)))


@pytest.fixture
def shop(transactional_db):
    """A new installation. Its commits are real, and its ledger must pass the audit when the test ends."""
    install_defaults()
    yield
    try:
        assert [finding for finding in audit() if not finding.has_ticket] == []
    finally:
        empty_audit_log()


def empty_audit_log():
    """Django empties SQLite's tables with DELETE, which the log's triggers refuse."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("SELECT sql FROM sqlite_master WHERE name = 'audit_log_no_delete'")
            (trigger,) = cursor.fetchone()
            for statement in ("DROP TRIGGER audit_log_no_delete", "DELETE FROM refunds_auditentry", trigger):
                cursor.execute(statement)


@pytest.fixture
def chat(shop):
    return Chat()


@pytest.fixture
def worker(shop):
    return Worker()


def _staff(name, group=None):
    user = User.objects.create_user(name, password="password", is_staff=True)
    user.groups.set(Group.objects.filter(name=group))
    return user


@pytest.fixture
def approver(shop):
    return _staff("approver", "Approvers")


@pytest.fixture
def ops(shop):
    return _staff("ops", "Ops")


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
def stripe(settings):
    with FakeStripe() as fake:
        for name, value in fake.variables.items():
            setattr(settings, name, value)
        yield fake
