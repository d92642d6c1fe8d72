"""Turns of phrase that the rules text shares."""

from collections.abc import Iterable, Mapping

from engine.api import Amount, Catalog, Effect, capitalised, describe_effects, with_article


def so_much(amount: Amount, noun: str) -> str:
    """Such as 'D6 life', or 'life equal to the level'."""
    if amount.per and not amount.written_per:
        return f"{noun} equal to {amount.per.TEXT}"
    return f"{amount.text} {noun}"


def as_sentence(effects: Iterable[Effect], catalog: Catalog) -> str:
    return f"{capitalised(describe_effects(effects, catalog))}."


def describe_outcomes(outcomes: Mapping[str, tuple[Effect, ...]], catalog: Catalog) -> str:
    """In brackets, to follow a roll. Those with no effects are left out."""
    told = "; ".join(f"{lead}: {describe_effects(each, catalog)}" for lead, each in outcomes.items() if each)
    return told and f" ({told})"


def only_for(classes: Iterable[str], catalog: Catalog) -> list[str]:
    """A line of rules text or, with no classes, none."""
    names = " or ".join(catalog.name("class", each) for each in classes)
    return [f"Only for {with_article(names)}."] if names else []
