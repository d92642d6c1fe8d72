"""Turns of phrase that the rules text shares."""

from collections.abc import Iterable, Mapping

from engine.api import Catalog, Effect, capitalised, describe_effects


def with_article(noun: str) -> str:
    return f"{'an' if noun.lower().startswith(tuple('aeiou')) else 'a'} {noun}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def as_sentence(effects: Iterable[Effect], catalog: Catalog) -> str:
    return f"{capitalised(describe_effects(effects, catalog))}."


def describe_outcomes(outcomes: Mapping[str, tuple[Effect, ...]], catalog: Catalog) -> str:
    """In brackets, to follow a roll. Those with no effects are left out."""
    told = "; ".join(f"{lead}: {describe_effects(each, catalog)}" for lead, each in outcomes.items() if each)
    return told and f" ({told})"
