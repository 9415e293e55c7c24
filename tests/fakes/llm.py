"""A scripted server for OpenAI's Chat Completions and Responses APIs."""

import json

from tests.fakes.http import FakeServer, Hangup

USAGE = {"prompt_tokens": 900, "completion_tokens": 40}


def completion(message, finish_reason="stop", usage=USAGE):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish_reason}
    return 200, {"id": "c", "object": "chat.completion", "choices": [choice], "usage": usage}


def says(text, **options):
    return completion({"content": text}, **options)


def calls(name, **arguments):
    call = {
        "id": "call_1",
        "type": "function",
        "function": {"name": name, "arguments": json.dumps(arguments)},
    }
    return completion({"content": None, "tool_calls": [call]}, "tool_calls")


def together(*steps):
    """One answer with all of these steps' calls."""
    made = [step[1]["choices"][0]["message"]["tool_calls"][0] for step in steps]
    numbered = [call | {"id": f"call_{number}"} for number, call in enumerate(made)]
    return completion({"content": None, "tool_calls": numbered}, "tool_calls")


def judges(is_true, why="So the records say."):
    return calls("judge_reply", is_true=is_true, why=why)


def refunds(*claims, order="48213", **options):
    claims = [claim.model_dump(mode="json") for claim in claims]
    return calls("issue_refund", order=order, claims=claims, **options)


def responds(*output, status="completed"):
    """An answer of the Responses API."""
    usage = {"input_tokens": 900, "input_tokens_details": {"cached_tokens": 100}, "output_tokens": 40}
    return 200, {"object": "response", "status": status, "output": list(output), "usage": usage}


def output_text(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


class FakeLLM(FakeServer):
    key = "sk-test-secret"

    def __init__(self):
        self.steps, self.requests, self.listed = [], [], []
        # Second looks and probes are answered and kept apart, so that they take no step of a script.
        self.verdict, self.second_looks = judges(True), []
        self.probed, self.probes = calls("ping"), []

    @property
    def url(self):
        return f"{self.address}/v1"

    @property
    def variables(self):
        return {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": self.key, "MAKEGOOD_MODEL": "fake-model"}

    def will(self, *steps):
        """Each step is an answer, or a function of the request that gives one. The last one repeats."""
        self.steps = list(steps)

    def hang(self, request):
        self.closing.wait()
        raise Hangup

    def respond(self, method, path, headers, body):
        if (sent := headers["Authorization"]) != f"Bearer {self.key}":
            return 401, {"error": {"message": f"Incorrect API key provided: {sent}"}}
        if method == "GET":
            return 200, {"object": "list", "data": self.listed}
        request = json.loads(body) | {"path": path}
        tools = [tool.get("function", tool)["name"] for tool in request.get("tools", ())]
        if tools == ["judge_reply"]:
            step, kept = self.verdict, self.second_looks
        elif tools == ["ping"]:
            step, kept = self.probed, self.probes
        else:
            step, kept = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0], self.requests
        kept.append(request)
        return step(request) if callable(step) else step
