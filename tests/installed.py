"""Run the demo from an installed copy, away from the checkout: python -m tests.installed PATH/TO/makegood"""

import os
import sys
import tempfile

from tests.processes import Server, wait_until

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        with Server("demo", program=[sys.argv[1]], MAKEGOOD_HOME=home) as demo:
            chat = demo.api("POST", "conversations", {"customer": "c-1001"})
            demo.api("POST", f"conversations/{chat['id']}/messages", {"text": "Order 48213 was late"})
            wait_until(lambda: demo.api("GET", "refunds?order=48213&status=paid")["results"], "the payout")
            pages = (
                "/",
                "/chat",
                "/widget.js",
                "/static/makegood/widget/main.js",
                "/admin/login/",
                "/api/v1/docs",
            )
            assert {demo.request("GET", page)[0] for page in pages} == {200}
    print("The installed demo refunds.")
