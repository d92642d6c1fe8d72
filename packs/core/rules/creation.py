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
from packs.core.components.combatants import Survivor
from packs.core.components.drafts import Draft
from packs.core.entries.objectives import Objective
from packs.core.entries.powers import Mastery, Trait, abilities_of
from packs.core.entries.training import training_for
from packs.core.rules.forgiveness import FORGIVING_DEATH, is_death_forgiving, set_forgiving_death
from packs.core.rules.objectives import (
    OBJECTIVES_AT_ONCE,
    objective_option,
    open_objectives,
    suggested_objective,
)
from packs.core.rules.pasts import crime_row, give_past, roll_crime
from packs.core.rules.survivors import (
    ALLOTMENTS,
    ATTRIBUTES,
    FIRST_WEAPONS,
    STARTING_MASTERIES,
    WEAPON_ALLOTMENTS,
    fill_in_quickly,
    from_draft,
    names_taken,
    roll_attributes,
    skills_of,
    skills_open,
    suggested_allotments,
    unused_name,
)
from packs.core.rules.weapon_choice import MASTERED, common_weapons, weapon_option
from packs.core.terms import BASE_SKILLS, POOL_USES, SKILL_USES, Pool, Skill


class CreationSystem(System):
    def due(self, run: Run) -> bool:
        return bool(run.world.each(Draft))

    def work(self, run: Run) -> None:
        entity, draft = run.world.each(Draft)[0]
        if not draft.attributes:
            _begin(run, draft)
        elif draft.quick:
            fill_in_quickly(run, draft)
            _finish(run, entity, draft)
        elif not draft.by_hand:
            _ask_how(run, entity, draft)
        elif not draft.named:
            _ask_name(run, entity, draft)
        elif len(draft.masteries) < STARTING_MASTERIES:
            _ask_mastery(run, entity, draft)
        elif _chooses_weapon(run, draft) and not draft.chosen_weapon:
            _ask_weapon(run, entity, draft)
        elif len(draft.allotted) < len(ALLOTMENTS):
            _ask_skill(run, entity, draft)
        elif len(draft.objectives) < OBJECTIVES_AT_ONCE:
            _ask_objective(run, entity, draft)
        else:
            _ask_if_ready(run, entity, draft)


def _begin(run: Run, draft: Draft) -> None:
    """These are rolled once, so going back rerolls nothing."""
    if not draft.name or draft.name.casefold() in names_taken(run, draft):
        draft.name, draft.named = unused_name(run, draft), False
    draft.attributes = roll_attributes(run)
    draft.crime = roll_crime(run)
    draft.forgiving_death = is_death_forgiving(run)


def _finish(run: Run, entity: Entity, draft: Draft) -> None:
    run.world.destroy(entity)
    who = from_draft(run, draft)
    give_past(run, who, draft.crime)
    objectives = (run.catalog.get(Objective, each) for each in draft.objectives)
    run.say(f"Objectives: {', and '.join(each.deed.describe(each.goal) for each in objectives)}.", Tone.DIM)
    set_forgiving_death(run, draft.forgiving_death)


def _for_player(run: Run, prompt: str) -> str:
    """Several players make their survivors one after another."""
    made = len(run.world.each(Survivor))
    players = made + len(run.world.each(Draft))
    return f"Player {made + 1} of {players}: {prompt}" if players > 1 else prompt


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
    prompt, sheet = _for_player(run, prompt), partial(_sheet, run, draft)
    choose(run, entity, kind, prompt, [*offers, *back], default=default, top_level=True, sheet=sheet)()


def _step_back(draft: Draft) -> None:
    if draft.objectives:
        draft.objectives.pop()
    elif draft.allotted:
        del draft.allotted[-(draft.suggested or 1) :]
        draft.suggested = 0
    elif draft.chosen_weapon:
        draft.chosen_weapon = ""
    elif draft.masteries:
        draft.masteries.pop()
    else:
        draft.by_hand = draft.named = False


def _setter(draft: Draft, name: str, value: object) -> Callable[[], None]:
    return partial(setattr, draft, name, value)


def _ask_how(run: Run, entity: Entity, draft: Draft) -> None:
    quick = Option(
        "quick", "Quick start", "q", detail="Two random Masteries, with skills and objectives to suit them."
    )
    by_hand = Option(
        "by_hand",
        "Make your own",
        "m",
        detail="Choose a name, Masteries, skills, Personal Objectives, and whether death is final.",
    )
    offers = [(quick, _setter(draft, "quick", True)), (by_hand, _setter(draft, "by_hand", True))]
    _ask(run, entity, draft, "creation", "Create your survivor", offers)


def _ask_name(run: Run, entity: Entity, draft: Draft) -> None:
    refusal = "That name is taken. " * draft.name_refused
    prompt = _for_player(run, f"{refusal}What was your name?")
    name = run.ask(
        Question(kind="name", prompt=prompt, actor=entity, default=draft.name, input="text", top_level=True)
    )
    draft.name_refused = name.casefold() in names_taken(run, draft)
    if not draft.name_refused:
        draft.name, draft.named = name, True


def describe_mastery(run: Run, mastery: Mastery) -> str:
    tree = abilities_of(run.catalog, mastery.id)
    lines = [mastery.text, "", f"Passive: {' '.join(mastery.rules_text(run.catalog))}"]
    lines += [f"\n{first.name}: {' '.join(first.rules_text(run.catalog))}" for first in tree[:1]]
    later = [f"\nLater: {', '.join(each.name for each in tree[1:])}."] if tree[1:] else []
    return "\n".join(lines + later)


def _mastery_option(run: Run, mastery: Mastery) -> Option:
    training = training_for(run.catalog, mastery.id)
    note = training.style if training else ""
    return Option(mastery.id, mastery.name, note=note, detail=partial(describe_mastery, run, mastery))


def _ask_mastery(run: Run, entity: Entity, draft: Draft) -> None:
    offers = [
        (_mastery_option(run, each), partial(draft.masteries.append, each.id))
        for each in sorted(run.catalog.all(Mastery), key=lambda mastery: mastery.name)
        if each.id not in draft.masteries
    ]
    prompt = f"Choose your {'second' if draft.masteries else 'first'} Mastery"
    _ask(run, entity, draft, "mastery", prompt, offers)


def _ask_weapon(run: Run, entity: Entity, draft: Draft) -> None:
    weapons = common_weapons(run.catalog)
    offers = []
    for item in sorted(weapons, key=lambda item: (item.id not in FIRST_WEAPONS.values(), item.name)):
        group = (
            "Found in the second room" if item.id in FIRST_WEAPONS.values() else "Found by luck, or bought"
        )
        option = weapon_option(run, item, item.skill.label if item.skill else "", group)
        offers.append((option, _setter(draft, "chosen_weapon", item.id)))
    _ask(run, entity, draft, "chosen_weapon", MASTERED, offers)


def _ask_skill(run: Run, entity: Entity, draft: Draft) -> None:
    step, suggested = len(draft.allotted), suggested_allotments(run, draft)
    amount = ALLOTMENTS[step]
    offers: list[Offer] = [
        (
            Option(s, s.label, note=f"{BASE_SKILLS[s]} → {BASE_SKILLS[s] + amount}", detail=SKILL_USES[s]),
            partial(draft.allotted.append, s),
        )
        for s in skills_open(draft.allotted)
    ]
    if len(suggested) > 1:
        detail = "\n".join(
            f"+{n} {skill.label}" for skill, n in zip(suggested, ALLOTMENTS[step:], strict=True)
        )
        option = Option("suggested", "Fill in the rest for me", "s", detail=detail, tone=Tone.GOOD)
        offers.append((option, partial(_accept_suggestions, draft, suggested)))
    what = "a weapon skill" if step < WEAPON_ALLOTMENTS else "a skill"
    prompt = f"Add {amount} to {what} ({step + 1} of {len(ALLOTMENTS)})"
    _ask(run, entity, draft, "allotment", prompt, offers, suggested[0])


def _accept_suggestions(draft: Draft, skills: list[Skill]) -> None:
    draft.allotted += skills
    draft.suggested = len(skills)


def _ask_objective(run: Run, entity: Entity, draft: Draft) -> None:
    objectives = open_objectives(run.catalog, draft.objectives)
    offers = [
        (objective_option(run.catalog, each), partial(draft.objectives.append, each.id))
        for each in objectives
    ]
    prompt = f"Choose your {'second' if draft.objectives else 'first'} Personal Objective"
    _ask(
        run, entity, draft, "objective", prompt, offers, suggested_objective(objectives, draft.allotted[0]).id
    )


def _ask_if_ready(run: Run, entity: Entity, draft: Draft) -> None:
    wake = Option("begin", "Wake", "w", detail="Nothing here can be changed afterwards.", tone=Tone.GOOD)
    rule = run.catalog.get(Trait, FORGIVING_DEATH)

    def detail() -> str:
        return "\n\n".join(
            ["An optional rule, for the whole party.", *rule.rules_text(run.catalog), rule.text]
        )

    switch = Option(
        "forgiving_death", rule.name, "f", note="on" if draft.forgiving_death else "off", detail=detail
    )
    offers: list[Offer] = [
        (wake, partial(_finish, run, entity, draft)),
        (switch, _setter(draft, "forgiving_death", not draft.forgiving_death)),
    ]
    _ask(run, entity, draft, "confirm_survivor", "Ready?", offers)


def _about_pool(pool: Pool) -> str:
    return f"Rolled on {ATTRIBUTES[pool]}. {POOL_USES[pool]}"


def _sheet(run: Run, draft: Draft) -> Sheet:
    attributes = [Line(f"Crime: {crime_row(run.catalog, draft.crime).name}")]
    attributes += [
        Line(pool.label, str(value), why=partial(_about_pool, pool))
        for pool, value in draft.attributes.items()
    ]
    masteries = [Line(run.catalog.name("mastery", mastery)) for mastery in draft.masteries]
    masteries += (
        [Line("Weapon", run.catalog.name("item", draft.chosen_weapon))] if draft.chosen_weapon else []
    )
    scores = skills_of(draft)
    sections = (
        Section(draft.name, attributes),
        Section("Masteries", masteries),
        Section(
            "Skills",
            [
                Line(skill.label, str(scores[skill]), why=partial(str, SKILL_USES[skill]))
                for skill in draft.allotted
            ],
        ),
        Section("Objectives", [Line(run.catalog.name("objective", each)) for each in draft.objectives]),
    )
    return Sheet(sections=[section for section in sections if section.rows])
