from typing import Annotated

import pytest
from pydantic import BaseModel, Field

from agentcore import Tool, ToolCall, ToolError


class Book(BaseModel):
    title: str


async def shelve(books: list[Book], shelf: Annotated[str, Field(description="Which one.")] = "top") -> str:
    """Put books
    on a shelf."""
    if shelf == "full":
        raise ToolError("Try another shelf.")
    if shelf == "broken":
        raise RuntimeError("password=hunter2")
    return 5 if shelf == "odd" else shelf * len(books)


async def result_of(arguments, limit=8000):
    return await Tool.of(shelve).call(ToolCall("1", "shelve", arguments), max_characters=limit)


def test_the_schema_comes_from_the_types_with_no_references():
    tool = Tool.of(shelve)
    book = {"type": "object", "properties": {"title": {"type": "string"}}, "required": ["title"]}
    assert tool.description == "Put books on a shelf."
    assert tool.signature.schema["required"] == ["books"]
    assert tool.signature.schema["properties"] == {
        "books": {"type": "array", "items": book},
        "shelf": {"type": "string", "description": "Which one.", "default": "top"},
    }


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("", "books: Field required"),
        ("{}{}", "Invalid JSON"),
        ("[]", "object"),
        ('{"books": [{"name": "x"}]}', "books.0.title"),
        ('{"books": [], "amount": 5}', "amount: Extra inputs"),
        ('{"books": [], "shelf": "full"}', "Try another shelf."),
    ],
)
async def test_an_error_says_how_to_mend_the_call(arguments, hint):
    result = await result_of(arguments)
    assert result.is_error
    assert hint in result.text


@pytest.mark.parametrize("shelf", ["broken", "odd"])
async def test_a_tools_own_fault_is_an_error_that_leaks_nothing(shelf):
    result = await result_of(f'{{"books": [], "shelf": "{shelf}"}}')
    assert (result.is_error, result.text) == (True, "shelve failed through no fault of the call.")


async def test_a_long_result_is_cut_with_a_notice():
    result = await result_of('{"books": [{"title": "a"}], "shelf": "0123456789"}', limit=5)
    assert result.text.startswith('"0123\n[Cut: 7 more characters.')
    assert result.value == "0123456789"
