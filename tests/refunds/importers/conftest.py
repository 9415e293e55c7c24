from io import StringIO

import pytest
from django.core.management import call_command


@pytest.fixture
def load(shop, tmp_path):
    def load(data, *options):
        (file := tmp_path / "orders").write_bytes(data.encode() if isinstance(data, str) else data)
        call_command("import_orders", file, *options, stdout=(output := StringIO()))
        return output.getvalue()

    return load
