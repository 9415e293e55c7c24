"""The real settings, kept away from the developer's own data, keys and models."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if (
        name.startswith(("MAKEGOOD_", "OPENAI_", "STRIPE_", "EMAIL_URL", "REDIS_URL"))
        and name != "MAKEGOOD_EMBEDDING_MODEL"
    ):
        del os.environ[name]
os.environ["MAKEGOOD_HOME"] = tempfile.mkdtemp(prefix="makegood-tests-")
# Servers that the tests start share this, and so migrate a blank database once.
os.environ["MAKEGOOD_CACHE"] = f"{os.environ['MAKEGOOD_HOME']}/cache"
atexit.register(shutil.rmtree, os.environ["MAKEGOOD_HOME"], ignore_errors=True)

from support_ui.settings import *  # noqa: E402, F403
from support_ui.settings import DATABASES, HOME  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads, servers and workers share it.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
