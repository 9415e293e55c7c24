"""Requests to the shop's own server, signed as Standard Webhooks are."""

import asyncio
import hmac
import json
import time
from base64 import b64decode, b64encode
from typing import Any

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder

from refunds.gateways.outside import SECONDS, RequestFailed, cause_of, outside_client


def post_to_shop(url: str, *, id: str, message: dict[str, Any], seconds: float = SECONDS) -> bytes:
    """Post a signed message, and return the answer's body. Raises RequestFailed unless its status is 2xx."""
    if not (secret := settings.SECRETS.get("SHOP")):
        raise RequestFailed("MAKEGOOD_SECRET_SHOP is not set.")
    body, now = json.dumps(message, cls=DjangoJSONEncoder), int(time.time())
    key = b64decode(secret.removeprefix("whsec_") + "==")
    signature = b64encode(hmac.digest(key, f"{id}.{now}.{body}".encode(), "sha256")).decode()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": str(now),
        "webhook-signature": f"v1,{signature}",
    }

    async def post() -> bytes:
        async with asyncio.timeout(seconds), outside_client(headers) as client:
            return (await client.post(url, content=body)).raise_for_status().content

    try:
        return asyncio.run(post())
    except Exception as error:
        raise RequestFailed(cause_of(error)) from None
