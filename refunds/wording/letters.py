"""A conversation's events as an e-mail, in text and in HTML."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from refunds.models import Event, contents
from refunds.models.event_contents import (
    Card,
    Choices,
    CustomerMessage,
    Message,
    ReceiptCard,
    StaffMessage,
)
from refunds.rules.terms import Remedy
from refunds.wording.phrases import active_language, say


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    rows: Sequence[tuple[str, str]] = ()
    """A card's lines and their amounts, under the text."""
    link: str = ""


def blocks_of(events: Sequence[Event], *, shop: str, marker: str, link: str, has_offer: bool) -> list[Block]:
    said = [
        one.text for one in contents(events, Message) if one.text and not isinstance(one, CustomerMessage)
    ]
    # Of several cards for one refund, or one order's offer, the latest stands.
    cards = {getattr(card, "refund", card.order): card for card in contents(events, Card)}
    blocks = [
        Block(f"{marker} {say('mail.from_staff' if contents(events, StaffMessage) else 'mail.automated')}"),
        *map(Block, dict.fromkeys(said)),
        *map(_card, cards.values()),
    ]
    for choices in contents(events, Choices)[-1:]:
        numbered = [f"{place}. {option.label}" for place, option in enumerate(choices.options, 1)]
        blocks.append(Block("\n".join([say("mail.choose"), *numbered])))
    if link:
        blocks.append(Block(say("mail.accept_link" if has_offer else "mail.chat_link"), link=link))
    return [*blocks, Block(shop)]


def as_text(blocks: Sequence[Block]) -> str:
    parts = (
        [block.text, *(f"{label}: {amount}" for label, amount in block.rows), block.link] for block in blocks
    )
    return "\n\n".join("\n".join(filter(None, part)) for part in parts)


def as_html(blocks: Sequence[Block]) -> str:
    body = format_html_join("\n", "{}", ([_html(block)] for block in blocks))
    page = '<!doctype html><html lang="{}"><body style="font: 15px/1.5 sans-serif">{}</body></html>'
    return format_html(page, active_language(), body)


def _card(card: Card) -> Block:
    rows = [*((line.label, line.amount_text) for line in card.lines), (say("widget.total"), card.amount_text)]
    if not isinstance(card, ReceiptCard):
        return Block(say("widget.offer_title", order=card.order), rows)
    title = say(f"widget.{'refund' if card.remedy == Remedy.MONEY else card.remedy}_title", order=card.order)
    return Block("\n".join([f"{title} ({card.status_text})", *card.notes]), rows)


def _html(block: Block) -> str:
    if block.link:
        return format_html(
            '<p><a href="{}">{}</a></p>', block.link, block.text.rstrip(" :\N{NO-BREAK SPACE}")
        )
    text = format_html(
        "<p>{}</p>", format_html_join(mark_safe("<br>"), "{}", ([line] for line in block.text.split("\n")))
    )
    rows = format_html_join(
        "", '<tr><td>{}</td><td style="padding-left: 2em; text-align: right">{}</td></tr>', block.rows
    )
    return format_html("{}<table>{}</table>", text, rows) if block.rows else text
