"""Separating a model's thinking from its answer, where a server sends both in one text."""

import re

_OPENS = re.compile(r"<(?:think|thinking|thought|reasoning)>|\[THINK\]|<\|channel>(?:thought)?", re.I)
_CLOSES = re.compile(r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]|<channel\|>", re.I)


def split_thought(content: str) -> tuple[str, str]:
    """Return the thinking and the answer. A thought that never closes leaves no answer."""
    # The opening mark may be missing, since some chat templates write it for the model.
    *thoughts, answer = _CLOSES.split(content)
    if _OPENS.search(answer):
        thoughts, answer = [*thoughts, answer], ""
    return _OPENS.sub("", "\n".join(thoughts)).strip(), answer.strip()
