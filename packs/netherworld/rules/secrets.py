"""Three clues buy a secret."""

from collections.abc import Iterator
from functools import partial

from engine.api import (
    GO_BACK,
    Context,
    Entity,
    Offer,
    Option,
    Run,
    Side,
    Tone,
    apply_effects,
    choose,
    standing,
)
from packs.netherworld.components.aims import Career
from packs.netherworld.entries.aims import Secret
from packs.netherworld.rules.land_hooks import hex_offers
from packs.netherworld.rules.party import heroes, is_a, leader
from packs.netherworld.rules.stores import change_store, stores

CLUES_PER_SECRET, HOARD = 3, 500


@hex_offers
def secret_offers(run: Run) -> Iterator[Offer]:
    if stores(run).clues >= CLUES_PER_SECRET and (offers := list(_peacetime_secrets(run))):
        yield _menu(run, leader(run), offers)
    if run.world.state(Career).hoards and stores(run).clues:
        yield (
            Option("hoard", f"Follow a clue to the hoard of {HOARD} gold", tone=Tone.LOOT),
            partial(_dig, run),
        )


def fight_secret_offers(run: Run, hero: Entity) -> Iterator[Offer]:
    """They cost no action."""
    if stores(run).clues < CLUES_PER_SECRET:
        return
    offers = [
        _offer(run, secret, hero, foe, f"{secret.name}: {run.name(foe)}")
        for secret in _on_sale(run, in_a_fight=True)
        for foe in standing(run, Side.FOES)
        if may_learn(run, secret, hero, foe)
    ]
    if offers:
        yield _menu(run, hero, offers)


def _on_sale(run: Run, *, in_a_fight: bool) -> list[Secret]:
    return [each for each in run.catalog.all(Secret) if each.in_a_fight == in_a_fight]


def may_learn(run: Run, secret: Secret, hero: Entity, target: Entity) -> bool:
    context = Context(run, hero, target, secret.name)
    suited = not secret.classes or is_a(run, hero, *secret.classes)
    return suited and all(test.holds(context) for test in secret.requires)


def _peacetime_secrets(run: Run) -> Iterator[Offer]:
    for secret in _on_sale(run, in_a_fight=False):
        for hero in heroes(run) if secret.personal else [leader(run)]:
            if may_learn(run, secret, hero, hero):
                label = f"{secret.name}: {run.name(hero)}" if secret.personal else secret.name
                yield _offer(run, secret, hero, hero, label)


def _offer(run: Run, secret: Secret, hero: Entity, target: Entity, label: str) -> Offer:
    option = Option(f"{secret.id}:{target}", label, detail=lambda: " ".join(secret.rules_text(run.catalog)))
    return option, partial(learn, run, secret, hero, target)


def _menu(run: Run, hero: Entity, offers: list[Offer]) -> Offer:
    def ask() -> None:
        prompt = f"A secret costs {CLUES_PER_SECRET} clues, and earns an XP roll."
        choose(run, hero, "secret", prompt, [*offers, (GO_BACK, lambda: None)])()

    return Option("secrets", "Spend clues on a secret", tone=Tone.MAGIC, navigation=True), ask


def learn(run: Run, secret: Secret, hero: Entity, target: Entity) -> None:
    run.say(secret.text, Tone.MAGIC)
    change_store(run, "clues", -CLUES_PER_SECRET)
    change_store(run, "xp_rolls", 1)
    apply_effects(secret.effects, Context(run, hero, target, secret.name))


def _dig(run: Run) -> None:
    run.world.state(Career).hoards -= 1
    change_store(run, "clues", -1)
    change_store(run, "gold", HOARD)
