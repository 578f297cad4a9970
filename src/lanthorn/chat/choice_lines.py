"""Lines that answer the offer on somebody's last roll."""

from lanthorn.chat.speaker import Speaker
from lanthorn.language import _, listed
from lanthorn.notation.text import label
from lanthorn.play.checks import SecondChance
from lanthorn.play.checks.rolling import STAND
from lanthorn.play.prompts import Answer
from lanthorn.refusal import Refusal


def spend_luck(speaker: Speaker, text: str) -> None:
    """The least that helps, unless the line names a level or a price."""
    wanted, offer = _take_offer(speaker, text, "/luck")
    open_now = {option.id for option in offer.question(speaker.tx).options}
    prices = {each.outcome.level: each.cost for each in offer.purchases(speaker.tx) if each.outcome.level in open_now}
    if not prices:
        raise Refusal(_("Luck cannot be spent on that roll, or there is too little of it."), "against-the-rules")
    level = next((level for level, cost in prices.items() if wanted.casefold() in ("", level, str(cost))), None)
    if level is None:
        lines = listed((f"/luck {cost}" for cost in prices.values()), "or")  # plain: a command
        raise Refusal(_("Type /luck by itself to spend the least that helps, or {lines}.", lines=lines), "bad-line")
    speaker.send(Answer(offer.id, level))


def push(speaker: Speaker, text: str) -> None:
    """At a Hack table, this rolls again for stress."""
    how, offer = _take_offer(speaker, text, "/push")
    retry = next((option for option in offer.retries(speaker.tx) if option.is_for(speaker.seat)), None)
    if retry is None:
        raise Refusal(_("That roll cannot be tried again."), "against-the-rules")
    speaker.send(Answer(offer.id, retry.id, label(how)))


def stand(speaker: Speaker, text: str) -> None:
    rest, offer = _take_offer(speaker, text, "/stand")
    if rest:
        raise Refusal(_("Type /stand by itself. It lets your last roll stand."), "bad-line")
    speaker.send(Answer(offer.id, STAND.id))


def _take_offer(speaker: Speaker, text: str, example: str) -> tuple[str, SecondChance]:
    tx = speaker.tx
    rest, named = speaker.take_characters(text)
    if len(named) > 1:
        raise Refusal(_("{command} is for one character at a time.", command=example), "bad-line")
    character = tx.played_by(speaker.seat, speaker.subjects(named, example)[0].id)
    offers = [each for each in tx.all(SecondChance) if each.character == character.id and not each.is_moot(tx)]
    if not offers:
        raise Refusal(_("{name} has no roll that is waiting for a choice.", name=character.name), "not-found")
    return rest.strip(), offers[-1]
