import pytest
from django.contrib.auth.models import User

from tests.orders import LARGE, claim, put
from tests.support_ui.pages import signed_in


@pytest.fixture
def boss(shop):
    return signed_in(User.objects.create_superuser("boss"))


@pytest.fixture
def waiting(chat):
    put(**LARGE)
    return chat.claim(claim("missing_item", (1, 2))).refunds[0]
