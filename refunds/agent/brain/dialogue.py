"""The built-in brain's workflow: read the message, find the order, then claim, answer or ask."""

from refunds.agent.brain import orders, questions
from refunds.agent.brain.claims import pick, plan_claims
from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.items import mentions, number_in
from refunds.agent.brain.memo import Complaint, Meaning, Memo, Pick, pressed, recall
from refunds.agent.brain.plan import Plan
from refunds.agent.brain.text import normalise
from refunds.agent.brain.topics import ITEM_TOPICS, NEED_NO_ORDER, Topic, phrased, topics_in
from refunds.agent.case_file import CaseFile
from refunds.models import Order, Refund
from refunds.rules.terms import OrderStatus
from refunds.wording import say
from refunds.wording.status import order_status, refund_status

_MISSES_BEFORE_A_PERSON = 2
_FEW_WORDS = 10


def plan_turn(case: CaseFile) -> Plan:
    return _Dialogue(case).run()


class _Dialogue:
    def __init__(self, case: CaseFile) -> None:
        self.case, self.text = case, normalise(case.text)
        self.before, self.button = recall(case), pressed(case)
        self.memo = Memo(order=self.before.order, last=self.before.last)
        self.plan = Plan(self.memo)
        self.named = orders.by_number(case.text, case.orders)

    def run(self) -> Plan:
        if self.button is None and self.answer_general_question():
            return self.plan
        topics = self.read_topics()
        self.plan.reasoning = f"Topics: {', '.join(topics) or 'none'}."
        problems = [topic for topic in topics if topic not in NEED_NO_ORDER]
        if self.take_complaint(problems):
            self.settle_complaint()
        elif Topic.REFUND_STATUS in topics:
            self.report_refunds()
        elif not topics:
            self.answer_without_topic()

        if Topic.SAFETY in topics:
            self.hand_off("safety")
        elif Topic.HUMAN in topics:
            self.hand_off("billing" if self.before.asked == "billing" else "customer_asked")
        return self.plan

    @property
    def order(self) -> Order | None:
        return next((order for order in self.case.orders if order.number == self.memo.order), None)

    def cue(self, name: str) -> bool:
        return has_cue(name, self.text)

    # Reading

    def read_topics(self) -> list[Topic]:
        asked = self.before.asked
        if self.button:
            unsettled = Topic.HUMAN if self.button.verdict == "unsettled" else None
            return [topic] if (topic := self.button.topic or unsettled) else []
        if (asked == "person" and self.cue("yes")) or (asked == "billing" and self.cue("still_wrong")):
            return [Topic.HUMAN]
        if any(self.cue(name) for name in ("yes", "no", "greeting", "only_thanks")):
            return []
        if self.cue("any_news"):
            active = (OrderStatus.PLACED, OrderStatus.PREPARING, OrderStatus.ON_THE_WAY)
            awaits_order = self.order.status in active if self.order else not self.case.refunds
            return [Topic.DELAY if awaits_order and not self.case.ticket else Topic.REFUND_STATUS]
        topics = topics_in(self.case.text)
        if self.cue("other_order") or asked in ("order", "items", "quantity"):
            # A few words in answer to a question resemble many things, so only plain phrases count.
            return [topic for topic in topics if topic in phrased(self.text, "sure")]
        return topics

    def take_complaint(self, problems: list[Topic]) -> bool:
        """Set out what is to be settled, from this message and those before it. False if nothing is."""
        before, denied = self.before, phrased(self.text, "denials")
        carried = [topic for topic in before.open.topics if topic not in denied]
        if problems:
            # "Late", "raita missing" and "charged twice" may come as three messages, across a question.
            keeps = before.asked == "order" or set(problems) & set(carried) or before.asked == "problem"
            text = f"{before.open.text}. {self.text}" if keeps and before.open.text else self.text
            waiting = carried if before.asked == "order" or not self.named else []
            self.memo.open = Complaint(text=text, topics=list(dict.fromkeys([*waiting, *problems])))
            return True
        if self.cue("other_order") and (earlier := before.open if carried else before.last).topics:
            self.memo.open = Complaint(text=earlier.text, topics=earlier.topics)
            return True
        if carried:
            self.memo.open = before.open.model_copy(update={"topics": carried}, deep=True)
            return self.take_answer()
        return self.take_correction()

    def take_answer(self) -> bool:
        """Fill in the open complaint from the answer to our question."""
        complaint, asked = self.memo.open, self.before.asked
        if self.button and self.button.verdict == "check":
            self.named = orders.by_number(complaint.text, self.case.orders)
            return True
        if asked == "order" or self.named:
            complaint.picks = None
            if self.button and self.button.order:
                self.named = [order for order in self.case.orders if order.number == self.button.order]
            elif self.cue("yes") and len(offered := self.offered_orders()) == 1:
                self.named = offered
            elif not self.named and (self.cue("latest_order") or self.cue("yesterday")):
                self.named = orders.likeliest(self.text, [], self.offered_orders())[:1]
            self.named = self.named or orders.by_contents(self.text, self.case.orders)
            return bool(self.named or orders.unknown_number(self.case.text))
        if self.order is None or complaint.picks is None:
            return False
        if asked == "quantity":
            return self.take_quantity(complaint, self.order)
        return self.take_items(complaint, self.order)

    def offered_orders(self) -> list[Order]:
        numbers = {meaning.order for meaning in self.before.buttons.values()}
        return [order for order in self.case.orders if order.number in numbers]

    def take_quantity(self, complaint: Complaint, order: Order) -> bool:
        unsure = [one for one in complaint.picks or () if one.topic in complaint.topics and not one.quantity]
        bought = {line.reference: line.quantity for line in order.lines.all()}
        for one in unsure[:1]:
            one.quantity = bought.get(one.lines[0]) if self.cue("all_of_them") else number_in(self.text)
            return one.quantity is not None
        return False

    def take_items(self, complaint: Complaint, order: Order) -> bool:
        topic, lines = complaint.topics[0], {line.reference: line for line in order.lines.all()}
        picks = complaint.picks or []
        unsure = next((one for one in picks if one.topic == topic and len(one.lines) > 1), None)
        among = [line for reference, line in lines.items() if not unsure or reference in unsure.lines]
        meaning = self.button or Meaning()
        if meaning.everything or self.cue("all_of_them") or self.cue("whole_order"):
            new = [Pick(topic=topic, lines=[line.reference], quantity=line.quantity) for line in among]
        elif meaning.lines:
            new = [Pick(topic=topic, lines=meaning.lines, quantity=unsure.quantity if unsure else None)]
        else:
            # "The blue one" names an item only together with the name that was in doubt.
            named = mentions(self.text, among) or (
                mentions(f"{self.text} {normalise(among[0].name)}", among) if unsure and among else []
            )
            new = [pick(topic, mention) for mention in named if not unsure or len(mention.lines) < len(among)]
        complaint.picks = [*(one for one in picks if one is not unsure or not new), *new]
        return bool(new)

    def take_correction(self) -> bool:
        """ "No, the naan", "just one of them" or "and the rice too", about the last claim."""
        last = self.before.last
        topics = [topic for topic in last.topics if topic in ITEM_TOPICS]
        if self.named and last.topics and self.named[0] != self.order and self.cue("correction"):
            self.memo.open = Complaint(text=last.text, topics=last.topics)
            return True
        if not topics or self.order is None or len(self.text.split()) > _FEW_WORDS or self.cue("was_fine"):
            return False
        wanted = (
            self.text.partition(" not ")[0]
            if not self.text.startswith("not ")
            else self.text.partition(",")[2]
        )
        picks = [pick(topics[-1], mention) for mention in mentions(wanted, list(self.order.lines.all()))]
        earlier = [one for one in last.picks or () if one.topic == topics[-1]]
        if not picks and len(earlier) == 1 and self.cue("count_only"):
            bought = {line.reference: line.quantity for line in self.order.lines.all()}
            count = bought.get(earlier[0].lines[0]) if self.cue("all_of_them") else number_in(self.text)
            picks = [earlier[0].model_copy(update={"quantity": count})]
        self.memo.open = Complaint(text=self.text, topics=topics[-1:], picks=picks) if picks else Complaint()
        return bool(picks)

    # Acting

    def settle_complaint(self) -> None:
        if not self.case.orders:
            self.memo.open = Complaint()
            questions.offer_person(self.plan, self.not_found() or say("chat.no_orders"))
            return
        candidates = self.find_order()
        if len(candidates) == 1 and not self.not_found():
            if candidates[0].number != self.memo.order:
                self.memo.order, self.memo.open.picks = candidates[0].number, None
            self.plan.reasoning += f" Order: {self.memo.order}."
            plan_claims(self.plan, candidates[0], self.case.policies[self.memo.order])
        else:
            self.plan.statements += filter(None, [self.not_found()])
            questions.ask_order(self.plan, candidates)

    def find_order(self) -> list[Order]:
        complaint, everything = self.memo.open, self.case.orders
        if self.named:
            return self.named
        if self.not_found():
            return everything
        if self.cue("other_order"):
            others = [order for order in everything if order != self.order] or everything
            return orders.by_contents(self.text, others) or others
        if self.order and complaint.picks is not None:
            return [self.order]
        matching = orders.by_contents(complaint.text, everything) or everything
        if self.order in matching and not (self.cue("latest_order") or self.cue("yesterday")):
            return [self.order]
        return orders.likeliest(complaint.text, complaint.topics, matching)

    def not_found(self) -> str:
        number = "" if self.named or self.button else orders.unknown_number(self.case.text)
        return say("order.not_found", order=number) if number else ""

    def report_refunds(self) -> None:
        refunds = [refund for refund in self.case.refunds if not self.named or refund.order in self.named]
        latest = sorted(refunds, key=lambda refund: refund.pk)[-3:]
        if missing := self.not_found():
            questions.offer_person(self.plan, missing)
        elif self.case.offers:
            offer = self.case.offers[-1]
            self.plan.statements += [
                refund_status(latest),
                say("chat.offer_waits", amount=offer.money, order=offer.order),
            ]
        elif latest:
            self.plan.statements.append(refund_status(latest))
            if latest[-1].status == Refund.Status.PAID:
                self.plan.statements.append(say("refund.bank_delay"))
        elif self.case.ticket:
            self.plan.statements.append(say("chat.ticket_waits", ticket=self.case.ticket.pk))
        elif outside := [
            (order, amount)
            for order in self.named or self.case.orders
            if (amount := sum(pay.outside for pay in order.payments.all()))
        ]:
            order, amount = outside[0]
            self.plan.statements += [
                say("refund.outside", order=order, amount=order.money(amount)),
                say("refund.bank_delay"),
            ]
        else:
            self.ask_problem("chat.no_refunds")

    def hand_off(self, reason: str) -> None:
        earlier = [
            event.data["text"] for event in self.case.earlier if event.data.get("author") == "customer"
        ]
        said = "\n".join(f"- {text[:400]}" for text in [*earlier[-3:], self.case.text])
        about = f" about order {self.memo.order}" if self.memo.order else ""
        self.plan.calls.append(
            ("hand_off", {"reason": reason, "summary": f"The customer wrote{about}:\n{said}"})
        )
        if self.memo.asked in ("items", "quantity", "order") and reason != "safety":
            self.plan.question = say("chat.meanwhile", question=self.plan.question)
            self.memo.buttons.pop(say("button.person"), None)
        else:
            self.plan.question, self.memo.asked, self.memo.buttons, self.memo.open = "", "", {}, Complaint()

    # Talking

    def answer_general_question(self) -> bool:
        if self.cue("is_it_automated"):
            questions.offer_person(self.plan, say("chat.automated"))
        elif self.cue("policy_question") and not self.cue("own_experience"):
            self.plan.calls.append(("search_help", {"query": self.text}))
        else:
            return False
        return True

    def answer_without_topic(self) -> None:
        before = self.before
        if self.cue("only_thanks") or (self.button and self.button.verdict == "settled"):
            self.plan.statements.append(say("chat.welcome"))
        elif self.case.offers and self.cue("yes"):
            offer = self.case.offers[-1]
            self.plan.statements.append(say("chat.offer_waits", amount=offer.money, order=offer.order))
        elif self.cue("no") and before.asked == "order":
            questions.offer_person(self.plan, say("chat.no_other_order"))
        elif (
            self.cue("no") or self.cue("never_mind") or (self.cue("yes") and before.asked in ("", "billing"))
        ):
            self.memo.open = Complaint()
            self.plan.statements.append(say("chat.all_right"))
        elif self.cue("greeting"):
            self.ask_problem("chat.hello")
        elif self.named:
            self.memo.order, self.memo.open = self.named[0].number, Complaint(text=self.text)
            if self.cue("upset") or len(self.text.split()) > _FEW_WORDS:
                self.ask_problem("chat.upset_about_it")
            else:
                self.plan.statements.append(order_status(self.named[0]))
                self.ask_problem("chat.what_about_it")
        elif missing := self.not_found():
            self.plan.statements.append(missing)
            self.ask_problem("chat.what_went_wrong")
        elif self.cue("wants_money") and before.asked != "problem":
            self.ask_problem("chat.wants_money")
        else:
            self.admit_miss()

    def admit_miss(self) -> None:
        self.plan.understood, self.memo.misses = False, self.before.misses + 1
        if self.case.ticket:
            self.hand_off("other")
        elif self.memo.misses >= _MISSES_BEFORE_A_PERSON:
            self.memo.open = Complaint()
            questions.offer_person(self.plan, say("chat.still_lost"))
        elif self.memo.open.topics:
            self.plan.statements.append(say("chat.missed_answer"))
            self.settle_complaint()
        elif self.cue("thanks") and not self.cue("upset"):
            self.memo.misses = 0
            self.plan.statements.append(say("chat.welcome"))
        else:
            self.memo.open = Complaint(text=self.text)
            self.ask_problem("chat.upset" if self.cue("upset") else "chat.lost")

    def ask_problem(self, phrase: str) -> None:
        order = self.order or next(iter(self.case.orders), None)
        questions.ask_problem(
            self.plan, say(phrase, order=order), self.case.policies[order.number] if order else None
        )
