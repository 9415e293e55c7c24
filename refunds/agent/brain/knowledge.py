"""Answering from the agent's help articles, and showing its forms."""

from refunds.agent.brain import questions
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.topics import Topic, phrased
from refunds.agent.help import search_articles
from refunds.search.passages import scores
from refunds.wording import say

_FAIRLY, _CLEARLY = 0.47, 0.55
"""What an article must score to answer a plain question, and to be put before a topic."""


def answer_from_help(exchange: Exchange, topics: list[Topic]) -> bool:
    """Whether an article or a form answers the message, which then needs nothing else."""
    toolbox, text = exchange.toolbox, exchange.case.text
    is_own_case = (
        exchange.button or exchange.named or exchange.cue("own_experience") or exchange.before.open.topics
    )
    if is_own_case or {Topic.SAFETY, Topic.HUMAN} & phrased(exchange.text, "sure"):
        return False
    is_question = exchange.cue("general_question")
    if phrased(exchange.text, "sure") and (not is_question or exchange.cue("own_order")):
        return False
    best = next(iter(search_articles(toolbox.libraries, text)), None)
    offered = {
        name: toolbox.forms[name] for name in toolbox.forms.keys() & {tool.name for tool in toolbox.extras}
    }
    score, form = max(
        zip(scores(text, list(offered.values())) if offered else (), offered, strict=True), default=(0, "")
    )
    if score >= max(_CLEARLY, best.score if best else 0):
        exchange.plan.calls.append((form, {}))
    elif best and (best.score >= (_FAIRLY if is_question and not topics else _CLEARLY)):
        exchange.plan.reasoning += f" Article: {best.article}, at {best.score:.2f}."
        exchange.tell(say("chat.article", text=best.text, title=best.article))
    elif toolbox.libraries and is_question and not _is_about_an_order(exchange, topics):
        questions.offer_person(exchange.plan, say("chat.dont_know"))
    else:
        return False
    return True


def add_article(exchange: Exchange) -> None:
    """After the facts of a bill, any article that bears on it."""
    for passage in search_articles(exchange.toolbox.libraries, exchange.memo.last.text)[:1]:
        exchange.tell(say("chat.article", text=passage.text, title=passage.article))


def _is_about_an_order(exchange: Exchange, topics: list[Topic]) -> bool:
    return exchange.cue("wants_money") or bool(
        phrased(exchange.text, "sure") or (topics and exchange.cue("first_person"))
    )
