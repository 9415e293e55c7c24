"""Shopify's own schema of its Admin API, from the vendor's npm package."""

import gzip
import json
import shutil
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import pytest
from graphql import build_client_schema

from refunds.shops.shopify_api import VERSION

PACKAGE = "@shopify/dev-mcp@1.16.0"
KEPT = Path(__file__).parents[2] / ".makegood" / f"shopify-admin-{VERSION}.json.gz"


@cache
def schema():
    if not KEPT.exists():
        if not shutil.which("npm"):
            pytest.skip("Shopify's schema comes from npm, which is not installed.")
        KEPT.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=KEPT.parent) as folder:
            subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True, capture_output=True)
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
                draft = Path(folder, "schema")
                draft.write_bytes(archive.extractfile(f"package/dist/data/admin_{VERSION}.json.gz").read())
            draft.replace(KEPT)
    return build_client_schema(json.loads(gzip.decompress(KEPT.read_bytes()))["data"], assume_valid=True)
