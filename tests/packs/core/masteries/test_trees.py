"""Every Ability's place in its tree, its action and its Aether, as printed."""

import pytest

from packs.core.entries.powers import Mastery, abilities_of

# S is one Standard Action and SS two, F a Free Action, R a Reaction, P passive.
# m marks a maintained cost.
TREES = {
    "abyssal_reaver": (
        "Infernal Flame S4, Infernal Weapon S5m, Demonic Pact P, Demonic Shroud S5, Soul Harvest S10"
    ),
    "arcanist": (
        "Arcane Missiles S4, Arcane Shield S4, Light Creation S5m, "
        "Summon Arcane Companion SS10, Arcane Bolt S6"
    ),
    "brawler": "Feint R, Uppercut S, Overwhelm S, Kidney Shot S, Perfect Parry Stance P",
    "bulwark": "Preparation R2, Shield Bash S, Sword and Shield S, Battle Form P, Bastion P",
    "duskblade": "Poisoned Blade S3, Weaken S5, Undermine S, Relentless Strike S, Invisibility S6",
    "emissary": (
        "Wound Healing S4, Unshakable Faith F4, Condition Removal S4, Divine Justice F3, Sacred Flames S10"
    ),
    "flamecaster": "Fire Bolt S4, Flame Burst S4, Cage of Fire S6, Summon Fire Elemental SS10, Fireball S10",
    "frostweaver": "Frost Bolt S4, Ice Shield R5, Ice Nova S6, Summon Frost Elemental SS10, Frost Weapon S5m",
    "gravecaller": (
        "Raise Skeleton SS5, Corpse Explosion S3, Blood Shield S2, Raise Specter SS10, Necrolord P"
    ),
    "hexmancer": "Sap Vitality S5, Weaken S5, Mind Curse S5, Life Force Drain S8, Putrefaction S15",
    "icon_caller": (
        "Icon of Restoration S10, Icon of Vines S2, Icon of the Firebomb S10, "
        "Icon of Cutting Wind S10, Icon of Armor S10"
    ),
    "mindbinder": "Mental Suppression F5, Mental Healing S10, Calm S10, Domination F10, Mind of Stone F5",
    "ritualist": (
        "Astral Punishment S5, Ethereal Blessing S10, Mental Purification S10, "
        "Enslavement S5, Arcane Torrent S5"
    ),
    "stormbrand": "Weapon Infusion S4m, Counter-Shock R6, Storm S8, Lightning Slash S6, Whirlwind S",
    "tracker": "Edible Mushrooms P, Set a Trap S, Camp Concealment P, Will to Survive P, Avoid Danger P",
    "umbra_phantom": "Night Vision S5m, Shadow Madness S, Vanish S4, Reaper S, Shadow Clone S10",
    "weapon_master": (
        "Evasive Strike S, Sure Strike S4, Overwhelming Technique F6, "
        "A Thousand Strikes S4, One With Your Weapon F"
    ),
    "wraith": (
        "Combat Awareness S5, Spatial Awareness P, Create an Opening S, Create a Weakness S, Rapid Strike S"
    ),
    "wrathspawn": "Crash S, Sweeping Blow S, Precision Strike S, Charge S2, Vicious Warrior P",
    "zealot": "Sacred Weapon S5m, Purifying Flames S5, Absolution P, Divine Will S6, Sanctuary S5m",
}


def summary(ability):
    action = {"standard": "S", "free": "F", "reaction": "R", None: "P"}[ability.action]
    return f"{ability.name} {action * ability.actions}{ability.aether or ''}{'m' * bool(ability.maintains)}"


def test_there_are_twenty_masteries(game):
    assert sorted(each.id for each in game.run.catalog.all(Mastery)) == [f"core:{each}" for each in TREES]


@pytest.mark.parametrize("mastery", TREES)
def test_each_tree_has_its_five_printed_abilities(game, mastery):
    tree = abilities_of(game.run.catalog, f"core:{mastery}")
    assert [ability.tier for ability in tree] == [1, 2, 3, 4, 5]
    assert ", ".join(map(summary, tree)) == TREES[mastery]


def test_rules_text_gives_a_summons_stat_line_and_types_the_dice_of_a_variable_spell(game):
    def told(ability):
        return game.run.catalog.entries["ability"][f"core:{ability}"].rules_text(game.run.catalog)[1]

    assert "(30 Health; Combat Skill 60; an attack for D10 Arcane;" in told("summon_arcane_companion")
    assert told("astral_punishment") == "D4 Arcane × the amount spent."
