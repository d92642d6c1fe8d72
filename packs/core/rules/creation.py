"""Character creation, one question to a tick. Every step can be taken back."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.api import (
    GO_BACK,
    Entity,
    Line,
    Offer,
    Option,
    Question,
    Run,
    Section,
    Sheet,
    System,
    Tone,
    choose,
)
from packs.core.components.drafts import Draft
from packs.core.entries.items import Item
from packs.core.entries.powers import Mastery, abilities_of
from packs.core.rules.survivors import (
    ALLOTMENTS,
    FIRST_WEAPONS,
    SENSIBLE_ORDER,
    STARTING_MASTERIES,
    WEAPON_ALLOTMENTS,
    fill_in_quickly,
    from_draft,
    roll_attributes,
    skills_of,
    unused_name,
)
from packs.core.terms import BASE_SKILLS, SKILL_USES, WEAPON_SKILLS, Skill


class CreationSystem(System):
    def due(self, run: Run) -> bool:
        return bool(run.world.each(Draft))

    def work(self, run: Run) -> None:
        entity, draft = run.world.each(Draft)[0]
        if not draft.attributes:
            draft.name = draft.name or unused_name(run)
            draft.attributes = roll_attributes(run)
            run.say(f"{draft.name} was condemned, and thrown down into Ker Nethalas for dead.")
        elif draft.quick:
            fill_in_quickly(run, draft)
            _finish(run, entity, draft)
        elif not draft.by_hand:
            _ask_how(run, entity, draft)
        elif not draft.named:
            prompt = "What was your name?"
            asking = Question(
                kind="name", prompt=prompt, actor=entity, default=draft.name, input="text", top_level=True
            )
            draft.name, draft.named = run.ask(asking), True
        elif len(draft.masteries) < STARTING_MASTERIES:
            _ask_mastery(run, entity, draft)
        elif _chooses_weapon(run, draft) and not draft.chosen_weapon:
            _ask_weapon(run, entity, draft)
        elif len(draft.allotted) < len(ALLOTMENTS):
            _ask_skill(run, entity, draft)
        else:
            begin = Option("begin", "Wake", "w", tone=Tone.GOOD)
            _ask(
                run,
                entity,
                draft,
                "confirm_survivor",
                "Ready?",
                [(begin, partial(_finish, run, entity, draft))],
            )


def _finish(run: Run, entity: Entity, draft: Draft) -> None:
    run.world.destroy(entity)
    from_draft(run, draft)


def _chooses_weapon(run: Run, draft: Draft) -> bool:
    return any(run.catalog.get(Mastery, mastery).chooses_weapon for mastery in draft.masteries)


def _ask(
    run: Run,
    entity: Entity,
    draft: Draft,
    kind: str,
    prompt: str,
    offers: Iterable[Offer],
    default: str | None = None,
) -> None:
    back: list[Offer] = [(GO_BACK, partial(_step_back, draft))] if draft.by_hand else []
    choose(
        run, entity, kind, prompt, [*offers, *back], default=default, top_level=True, sheet=_sheet(run, draft)
    )()


def _step_back(draft: Draft) -> None:
    if draft.allotted:
        draft.allotted.pop()
    elif draft.chosen_weapon:
        draft.chosen_weapon = ""
    elif draft.masteries:
        draft.masteries.pop()
    else:
        draft.by_hand = draft.named = False


def _setter(draft: Draft, name: str, value: object) -> Callable[[], None]:
    return partial(setattr, draft, name, value)


def _ask_how(run: Run, entity: Entity, draft: Draft) -> None:
    quick = Option("quick", "Quick start", "q", detail="Two random Masteries and a sound spread of skills.")
    by_hand = Option("by_hand", "Make your own", "m", detail="Choose a name, two Masteries and every skill.")
    offers = [(quick, _setter(draft, "quick", True)), (by_hand, _setter(draft, "by_hand", True))]
    _ask(run, entity, draft, "creation", "Create your survivor", offers)


def describe_mastery(run: Run, mastery: Mastery) -> str:
    tree = abilities_of(run.catalog, mastery.id)
    lines = [mastery.text, "", f"Passive: {' '.join(mastery.rules_text(run.catalog))}"]
    lines += [f"\n{first.name}: {' '.join(first.rules_text(run.catalog))}" for first in tree[:1]]
    later = [f"\nLater: {', '.join(each.name for each in tree[1:])}."] if tree[1:] else []
    return "\n".join(lines + later)


def _ask_mastery(run: Run, entity: Entity, draft: Draft) -> None:
    offers = [
        (
            Option(each.id, each.name, detail=describe_mastery(run, each)),
            partial(draft.masteries.append, each.id),
        )
        for each in sorted(run.catalog.all(Mastery), key=lambda mastery: mastery.name)
        if each.id not in draft.masteries
    ]
    _ask(
        run,
        entity,
        draft,
        "mastery",
        f"Choose your {'second' if draft.masteries else 'first'} Mastery",
        offers,
    )


def _ask_weapon(run: Run, entity: Entity, draft: Draft) -> None:
    weapons = [item for item in run.catalog.all(Item) if item.category == "weapon" and item.for_sale]
    offers = []
    for item in sorted(weapons, key=lambda item: (item.id not in FIRST_WEAPONS.values(), item.name)):
        group = (
            "Found in the second room" if item.id in FIRST_WEAPONS.values() else "Found by luck, or bought"
        )
        note, detail = item.skill.label if item.skill else "", "\n".join(item.rules_text(run.catalog))
        option = Option(item.id, item.name, note=note, detail=detail, group=group)
        offers.append((option, _setter(draft, "chosen_weapon", item.id)))
    _ask(run, entity, draft, "chosen_weapon", "Which weapon have you mastered?", offers)


def _ask_skill(run: Run, entity: Entity, draft: Draft) -> None:
    step = len(draft.allotted)
    amount = ALLOTMENTS[step]
    open_to = [s for s in (WEAPON_SKILLS if step < WEAPON_ALLOTMENTS else Skill) if s not in draft.allotted]
    offers = [
        (
            Option(s, s.label, note=f"{BASE_SKILLS[s]} → {BASE_SKILLS[s] + amount}", detail=SKILL_USES[s]),
            partial(draft.allotted.append, s),
        )
        for s in open_to
    ]
    mastered = (
        run.catalog.get(Item, draft.chosen_weapon).skill if draft.chosen_weapon else Skill.BLUNT_WEAPONS
    )
    suggested = next(skill for skill in (mastered, *SENSIBLE_ORDER, *open_to) if skill in open_to)
    what = "a weapon skill" if step < WEAPON_ALLOTMENTS else "a skill"
    _ask(
        run,
        entity,
        draft,
        "allotment",
        f"Add {amount} to {what} ({step + 1} of {len(ALLOTMENTS)})",
        offers,
        suggested,
    )


def _sheet(run: Run, draft: Draft) -> Sheet:
    attributes = [Line(pool.label, str(value)) for pool, value in draft.attributes.items()]
    masteries = [Line(run.catalog.name("mastery", mastery)) for mastery in draft.masteries]
    masteries += (
        [Line("Weapon", run.catalog.name("item", draft.chosen_weapon))] if draft.chosen_weapon else []
    )
    scores = skills_of(draft)
    skills = [Line(skill.label, str(scores[skill])) for skill in draft.allotted]
    sections = (Section(draft.name, attributes), Section("Masteries", masteries), Section("Skills", skills))
    return Sheet(sections=[section for section in sections if section.rows])
