"""A deal's rules in words, the same for `roll`, slips, reference sheets and the site."""

from printkit.play._methods import method_of
from printkit.play.armies import Army
from printkit.play.deal import Rules, allot


def deal_title(rules: Rules) -> str:
    """Such as "1 card per 500 points, Last Stand"."""
    return ", ".join(filter(None, (method_of(rules.method).title(rules.per), rules.scenario)))


def method_in_words(rules: Rules) -> str:
    first, second = allot([Army("", rules.per)] * 2, rules)
    words = method_of(rules.method).sentence(rules.per)
    words += " A sole lowest points total gets 1 more." * rules.underdog
    if extras := [f"{who} {cards:+}" for cards, who in first.extras + second.extras]:
        words += f" {rules.scenario}: {', '.join(extras)}."
    return words
