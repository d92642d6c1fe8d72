"""The plain attack that a survivor may make on their turn, aimed or not."""

from functools import partial

from engine.api import (
    GO_BACK,
    Entity,
    Modifiers,
    Odds,
    Offer,
    Option,
    Run,
    Sheet,
    afflictions,
    choose,
    modifiers_of,
    spend_action,
)
from packs.core.components.places import Standing
from packs.core.entries.anatomies import BodyPart
from packs.core.rules.armour import armour_at
from packs.core.rules.attack_odds import attack_odds, landings
from packs.core.rules.attack_terms import Attack, standard_attack
from packs.core.rules.attacks import DISABLED_LIMB, resolve_attack
from packs.core.rules.escapes import after_spare_free_action
from packs.core.rules.onslaught import ABOUT, begin_onslaught
from packs.core.rules.people import anatomy_of, weak_point

AT_THE_WEAK_POINT = "A hit on the weak point is always critical."
DISABLING = "Disable: no damage, but -10 to its attacks"


class Strikes:
    """The ways to strike one foe just now. Few are taken, so nothing is worked out until it is asked for."""

    def __init__(self, run: Run, who: Entity, foe: Entity) -> None:
        self.run, self.who, self.foe = run, who, foe
        self._odds: dict[object, Odds] = {}

    def offers(self) -> list[Offer]:
        foe, name, odds = self.foe, self.run.name(self.foe), self.odds
        at = self.run.world.get(foe, Standing).at
        attack = Option(f"attack:{foe}", f"Attack {name}", "a", "Attack", odds=odds, target=foe, at=at)
        label = f"Fight on against {name}"
        fight_on = Option(f"fight_on:{foe}", label, "o", "Fight on", detail=ABOUT, odds=odds, target=foe)
        offers: list[Offer] = [(attack, self.strike), (fight_on, self._fight_on)]
        if weak := weak_point(self.run, foe):
            aimed = Option(
                f"aim:{foe}:{weak.id}",
                f"Aim for the {weak.name} of {name}",
                "t",
                f"Aim: {weak.name}",
                detail=AT_THE_WEAK_POINT,
                odds=partial(odds, weak),
                target=foe,
            )
            label = f"Aim elsewhere on {name}…"
            menu = Option(f"aim:{foe}", label, "g", "Aim elsewhere…", target=foe, navigation=True)
            offers += (aimed, partial(self.strike, weak)), (menu, self._aim_elsewhere)
        return offers

    def strike(self, aim: BodyPart | None = None, disabling: bool = False) -> None:
        after_spare_free_action(self.run, self.who, partial(self._make, self._attack(aim, disabling)))

    def odds(self, aim: BodyPart | None = None, disabling: bool = False) -> Odds:
        """Parts that take a blow alike have the same odds."""
        run = self.run
        likeness: object = disabling
        if aim and not disabling:
            (likeness,) = landings(run, self.foe, Modifiers(run, self.foe, self.who), aim)
        if likeness not in self._odds:
            self._odds[likeness] = attack_odds(run, self._attack(aim, disabling))
        return self._odds[likeness]

    def _attack(self, aim: BodyPart | None, disabling: bool) -> Attack:
        attack = standard_attack(self.run, self.who, self.foe)
        attack.aim, attack.disabling = aim, disabling
        return attack

    def _make(self, attack: Attack) -> None:
        spend_action(self.run)
        resolve_attack(self.run, attack)

    def _fight_on(self) -> None:
        begin_onslaught(self.run, self.who, self.foe)
        self.strike()

    def _aim_elsewhere(self) -> None:
        run, foe = self.run, self.foe
        parts = anatomy.parts if (anatomy := anatomy_of(run, foe)) else ()
        disabled = [each.detail for each in afflictions(run, foe) if each.condition == DISABLED_LIMB]
        offers = [self._wounding(part) for part in parts]
        offers += [self._disabling(part) for part in parts if part.limb and part.id not in disabled]
        offers.append((GO_BACK, lambda: None))
        choose(run, self.who, "aim", f"Aim at {run.name(foe)}", offers, default=GO_BACK.id, sheet=Sheet())()

    def _wounding(self, part: BodyPart) -> Offer:
        option = Option(
            f"aim:{self.foe}:{part.id}",
            f"Strike the {part.name}",
            note=partial(self._armour_note, part),
            odds=partial(self.odds, part),
            target=self.foe,
            group="Wound",
        )
        return option, partial(self.strike, part)

    def _armour_note(self, part: BodyPart) -> str:
        return f"armour {armour}" if (armour := armour_at(modifiers_of(self.run, self.foe), part)) else ""

    def _disabling(self, part: BodyPart) -> Offer:
        option = Option(
            f"disable:{self.foe}:{part.id}",
            f"Disable the {part.name}",
            odds=partial(self.odds, part, disabling=True),
            target=self.foe,
            group=DISABLING,
        )
        return option, partial(self.strike, part, disabling=True)
