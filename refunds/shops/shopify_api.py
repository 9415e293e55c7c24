"""Talking to Shopify's Admin API: its token, its throttle, and errors that come with status 200."""

import time
from functools import cache
from importlib.resources import files
from typing import Any

from refunds.gateways import KeyFault, NotSent, Rejected, Unreachable
from refunds.models import Connection
from refunds.shops.http import Caller

VERSION = "2026-10"

_tokens: dict[tuple[str, str, str], str] = {}
"""By address and credentials. One lasts a day, and is replaced when Shopify refuses it."""


class ShopifyApi:
    def __init__(self, connection: Connection, seconds: float) -> None:
        self.address, self.client_id, self.secret = connection.address, connection.key_id, connection.secret
        self.caller = Caller("Shopify", seconds)

    def ask(self, operation: str, **variables: object) -> Any:
        """Run an operation of shopify.graphql, and return its data."""
        while True:
            answer = self._post({"query": _document(), "operationName": operation, "variables": variables})
            if not (errors := answer.get("errors")):
                return answer["data"]
            codes = {error.get("extensions", {}).get("code") for error in errors}
            if "ACCESS_DENIED" in codes:
                raise KeyFault(f"The Shopify app lacks a scope. {errors[0]['message']}")
            if "THROTTLED" not in codes:
                raise Unreachable(f"Shopify: {errors[0]['message']}")
            self._wait_for_points(answer["extensions"]["cost"])

    def change(self, operation: str, **variables: object) -> Any:
        """Run a mutation, and return its payload. Raises Rejected if that holds a refusal."""
        (payload,) = self.ask(operation, **variables).values()
        if refusals := payload.get("userErrors") or payload.get("orderCancelUserErrors"):
            raise Rejected(f"Shopify: {' '.join(refusal['message'] for refusal in refusals)}")
        return payload

    def _post(self, body: dict[str, Any]) -> Any:
        url = f"{self.address}/admin/api/{VERSION}/graphql.json"
        for is_retry in (False, True):
            headers = {"X-Shopify-Access-Token": self._token(afresh=is_retry)}
            response = self.caller.request("POST", url, headers=headers, json=body)
            if response.status_code != 401:
                break
        if response.status_code in (401, 403):
            raise KeyFault("Shopify refuses the app's token. Check that the app is installed in this store.")
        if response.status_code != 200:
            raise Unreachable(f"Shopify answers with status {response.status_code}. Check the address.")
        return self.caller.json_of(response)

    def _token(self, *, afresh: bool) -> str:
        if not self.secret:
            raise KeyFault(
                "Shopify's secret is missing, or was stored under another secret key. Give it again."
            )
        if not self.client_id:
            return self.secret  # An app that was made in the store's admin has a permanent token.
        key = (self.address, self.client_id, self.secret)
        if afresh or key not in _tokens:
            form = {
                "grant_type": "client_credentials",
                "client_id": self.client_id,
                "client_secret": self.secret,
            }
            url = f"{self.address}/admin/oauth/access_token"
            response = self.caller.request("POST", url, headers={}, data=form)
            if response.status_code in (400, 401, 403):
                raise KeyFault(
                    "Shopify refuses this client ID and secret, or the app is not installed in this store."
                )
            if response.status_code != 200:
                raise NotSent(f"Shopify answers with status {response.status_code}. Check the address.")
            _tokens[key] = self.caller.json_of(response)["access_token"]
        return _tokens[key]

    def _wait_for_points(self, cost: dict[str, Any]) -> None:
        bucket = cost["throttleStatus"]
        seconds = max(
            0.1, (cost["requestedQueryCost"] - bucket["currentlyAvailable"]) / bucket["restoreRate"]
        )
        if seconds >= self.caller.seconds_left:
            raise NotSent("Shopify asks us to slow down.")
        time.sleep(seconds)


@cache
def _document() -> str:
    return (files(__package__) / "shopify.graphql").read_text(encoding="utf-8")
