"""The actions that are made of attacks, saves, damage and conditions, as the book prints them."""

from tests.packs.core.creatures.steps import (
    check_every_outcome,
    everyone,
    feeds,
    gets,
    gripped,
    harm,
    hit,
    magic,
    one,
    save,
    up_to,
    withers,
)
from tests.packs.core.proofs import proves_each

ACROBATICS, ATHLETICS, DODGE, ENDURANCE, RESOLVE = "Acrobatics", "Athletics", "Dodge", "Endurance", "Resolve"
MAGIC_RESISTANCE = "Magic Resistance"
DOWNED, ENTANGLED, BURNING, BLEEDING = map(gets, ("downed", "entangled", "burning", "bleeding"))
PARALYZED, BLINDED = gets("paralyzed", 1), gets("blinded", 1)

FIRST_DOMAIN = {
    "pestilent_rats/Bite": one(hit("D6", "piercing")),
    "pestilent_rats/Claw": one(hit("D4+1", "slashing")),
    "skeletal_horrors/Cursed Strike": one(hit("D8", "slashing")),
    "skeletal_horrors/Ethereal Grasp": one(
        magic(save(ENDURANCE, harm("D6", "necrotic"), feeds(0.5), half=True))
    ),
    "skeletal_horrors/Haunting Wail": everyone(magic(save(RESOLVE, gets("stunned", 1)))),
    "skeletal_horrors/Vengeful Assault": one(
        hit("D10", "piercing", magic(save(ENDURANCE, harm("D6", "necrotic"), feeds(0.5), half=True)))
    ),
    "flesh_eater/Rancid Claw": one(hit("D6", "slashing", save(ENDURANCE, gets("festering_wound")))),
    "flesh_eater/Strike": one(hit("D10", "blunt")),
}

TABLE_A = {
    "abyssal_tormentor/Chain Whip": one(hit("D6", "piercing", save(ATHLETICS, DOWNED))),
    "abyssal_tormentor/Tormenting Bind": one(save(DODGE, gripped("tormenting_chains"))),
    "abyssal_tormentor/Abyssal Withering": one(
        magic(save(ENDURANCE, harm("D10", "necrotic"), withers("health")))
    ),
    "amalgam/Macabre Strike": one(hit("D8", "blunt")),
    "amalgam/Necrotic Eruption": everyone(save(ENDURANCE, harm("D6", "necrotic"))),
    "amalgam/Dismembering Blow": one(hit("D10", "slashing", save(ATHLETICS, DOWNED, gripped()))),
    "armor_construct/Crushing Fist": one(hit("D10", "blunt")),
    "armor_construct/Runic Strike": one(hit("D12", "slashing", save(MAGIC_RESISTANCE, PARALYZED))),
    "astral_beast/Celestial Surge": one(magic(harm("D8", "arcane"))),
    "astral_beast/Astral Storm": everyone(magic(harm("D10", "arcane"), half=True)),
    "blade_wings/Scythe Strike": one(hit("D6", "slashing", BLEEDING)),
    "blood_tracker/Bite": one(hit("D6", "piercing", save(ENDURANCE, harm("D4", "necrotic")))),
    "blood_tracker/Vampiric Drain": one(hit("D8", "piercing", feeds(0.5, temporary=True))),
    "bone_golem/Crushing Strike": one(hit("D10", "blunt", save(ATHLETICS, DOWNED))),
    "bone_golem/Necrotic Grasp": one(magic(harm("D8", "necrotic"), feeds(0.5))),
    "bone_golem/Shredding Blow": one(hit("D12", "slashing")),
    "bone_spiders/Venomous Bite": one(hit("D6", "piercing", save(ENDURANCE, PARALYZED))),
    "bone_spiders/Agile Assault": one(hit("D4", "slashing", save(DODGE, DOWNED))),
    "bone_spiders/Web Bind": one(save(DODGE, ENTANGLED)),
    "cave_leech/Constricting Grip": one(hit("D6", "blunt", gripped("crushing_coils"))),
    "cave_leech/Razor Bite": one(hit("D8", "piercing")),
    "cave_leech/Engulfing Devour": one(hit("D10", "piercing", feeds(0.5))),
    "carrion_ants/Chitinous Bite": one(hit("D6", "piercing")),
    "carrion_ants/Acid Spray": everyone(save(DODGE, harm("D6", "acid"), gets("acid_eaten_armour", "D4"))),
    "carrion_ants/Putrid Eruption": everyone(save(ENDURANCE, harm("D8", "necrotic"), half=True)),
    "death_sage/Necrotic Bolt": one(magic(harm("D8", "necrotic"), save(ENDURANCE, withers("toughness")))),
    "death_sage/Crippling Curse": one(magic(save(ENDURANCE, gets("crippling_curse", "D4")))),
    "death_sage/Life Drain": one(magic(save(ENDURANCE, harm("D10", "necrotic"), feeds(0.5)))),
    "withered_crypt_guards/Rusted Blow": one(hit("D8", "slashing", gets("rusting_armour", 1))),
    "withered_crypt_guards/Relentless Assault": one(hit("D6", "slashing"), hit("D6", "slashing")),
    "withered_crypt_guards/Wrath of the Tomb Keeper": one(
        hit("D10", "slashing", save(RESOLVE, gets("frightened", 1)))
    ),
    "dwerax/Clawed Grip": one(hit("D8", "slashing", gripped("hooked_fingers"))),
    "dwerax/Abyssal Bite": one(hit("D10", "piercing")),
    "dwerax/Seismic Strike": everyone(save(ACROBATICS, DOWNED, harm("D6", "blunt"))),
    "hooked_vine/Ensnaring Grip": one(hit("D6", "blunt", gripped())),
    "hooked_vine/Thorned Assault": one(hit("D8", "piercing", save(ENDURANCE, PARALYZED))),
    "flayed_knight/Spectral Strike": one(hit("D8", "slashing")),
    "flayed_knight/Haunting Grasp": one(magic(harm("D6", "necrotic"), feeds(0.5))),
    "flayed_knight/Vengeful Strike": up_to(2, hit("D6", "slashing")),
    "molten_flesh_ooze/Corrosive Touch": one(hit("D6", "acid")),
    "molten_flesh_ooze/Putrid Eruption": everyone(save(ENDURANCE, harm("D8", "acid"), gets("choking_fumes"))),
    "molten_flesh_ooze/Devour Essence": one(
        magic(save(ENDURANCE, harm("D8", "necrotic"), withers("toughness"), feeds(1)))
    ),
    "giant_spider/Venomous Bite": one(hit("D8", "piercing", save(ENDURANCE, gets("poisoned")))),
    "giant_spider/Web Trap": one(save(DODGE, ENTANGLED)),
    "giant_spider/Terrifying Gaze": one(magic(save(RESOLVE, gets("frightened", 2)))),
    "hive_larvae/Swarm Bite": one(hit("D4", "piercing", save(ENDURANCE, gets("larval_acid")))),
    "hive_larvae/Luminescent Distraction": everyone(magic(save(ENDURANCE, BLINDED))),
    "hive_larvae/Consume Essence": one(
        magic(save(ENDURANCE, harm("D6", "necrotic"), withers("toughness"), feeds(0.5, temporary=True)))
    ),
    "hive_warrior/Shredding Blow": one(hit("D8", "slashing")),
    "hive_warrior/Venomous Spines": one(hit("D6", "piercing", save(ENDURANCE, gets("poisoned")))),
    "hive_warrior/Unyielding Charge": one(hit("D10", "blunt", DOWNED)),
    "hollow_marauder/Devour Soul": one(save(ATHLETICS, harm("2D6", "piercing"), gets("swallowed", stacks=3))),
    "hollow_marauder/Tormented Wail": everyone(
        magic(save(RESOLVE, gets("frightened", 2), harm("2D6", "psychic")))
    ),
}

TABLE_B = {
    "living_moss/Necrotic Touch": one(hit("D6", "necrotic")),
    "living_moss/Ensnaring Vines": one(magic(save(DODGE, ENTANGLED))),
    "living_moss/End of Life": one(magic(save(ENDURANCE, harm("D6", "necrotic", "health")))),
    "necropede/Bone Strike": one(hit("D6", "blunt")),
    "necropede/Soul Drain": one(magic(save(ENDURANCE, harm("D6", "necrotic"), feeds(1, temporary=True)))),
    "necropede/Spinal Whip": everyone(save(DODGE, harm("D8", "piercing"), DOWNED, half=True)),
    "infernal_fiend/Infernal Claw": one(
        hit("D6", "slashing", save(MAGIC_RESISTANCE, gets("infernal_mark", "D4")))
    ),
    "infernal_fiend/Occult Flames": one(magic(harm("D8", "fire"), save(ENDURANCE, BURNING))),
    "infernal_fiend/Corrupting Bind": one(magic(save(ATHLETICS, ENTANGLED))),
    "plague_bearer/Corrosive Claws": one(hit("D6", "slashing")),
    "plague_bearer/Virulent Cloud": everyone(
        magic(save(ENDURANCE, harm("D8", "poison"), gets("plague_stricken", "D4")))
    ),
    "plague_bearer/Morbid Spit": one(magic(harm("D8", "necrotic", "health"))),
    "pyre_born/Ember Strike": one(magic(harm("D6", "fire"), save(DODGE, BURNING))),
    "pyre_born/Infernal Blast": everyone(save(DODGE, harm("D8", "fire"), BURNING)),
    "pyre_born/Firestorm": everyone(magic(save(DODGE, harm("D10", "fire"), BURNING))),
    "ratfolk_raiders/Claw Strike": one(hit("D6", "slashing")),
    "ratfolk_raiders/Dirty Trick": one(save(DODGE, BLINDED)),
    "razor_jaw/Ferocious Bite": one(hit("D8", "piercing")),
    "razor_jaw/Claw Strike": one(hit("D6", "slashing", save(DODGE, BLEEDING))),
    "razor_jaw/Savage Pounce": one(save(ATHLETICS, DOWNED, hit("D6", "piercing"))),
    "reanimated_homunculus/Strike": one(hit("D4", "blunt")),
    "reanimated_homunculus/Necrotic Aura": everyone(gets("deathly_aura", 2)),
    "rot_walkers/Hooked Claw": one(hit("D4", "necrotic", save(DODGE, gripped()))),
    "rot_walkers/Festering Aura": everyone(gets("deathly_aura", 2)),
    "rot_walkers/Deadly Embrace": one(save(ATHLETICS, gripped("deadly_embrace"))),
    "stone_guardian/Stone Spike": one(magic(harm("D8", "earth"), save(DODGE, ENTANGLED))),
    "stone_guardian/Trembling Strike": everyone(save(ACROBATICS, harm("D6", "blunt"), DOWNED)),
    "stone_guardian/Landslide": everyone(magic(save(ATHLETICS, DOWNED, harm("D8", "blunt")))),
    "swarmer/Venomous Bite": one(hit("D4", "poison")),
    "swarmer/Acid Spray": everyone(magic(save(DODGE, harm("D6", "acid")))),
    "swarmer/Swarm Assault": one(hit("D8", "piercing", save(ENDURANCE, gets("blinded", until="turn_start")))),
    "tomb_crawler/Spined Strike": one(
        hit("D6", "piercing", save(ENDURANCE, gets("numbing_spines", until="attack")))
    ),
    "tomb_crawler/Paralyzing Bite": one(hit("D6", "piercing", save(ENDURANCE, PARALYZED))),
    "tomb_crawler/Laceration": one(hit("D8", "slashing", BLEEDING)),
    "shadow_fiend/Shadow Claw": one(hit("D6", "slashing")),
    "shadow_fiend/Dark Pulse": everyone(
        magic(harm("D8", "necrotic"), save(ENDURANCE, gets("darkened_sight", 1)))
    ),
    "unbound_familiar/Arcane Blast": one(magic(harm("D6", "arcane"))),
    "unbound_familiar/Ethereal Grasp": one(magic(save(ENDURANCE, BLINDED))),
    "vaelorian_mage/Death Bolt": one(magic(harm("D8", "necrotic"))),
    "vaelorian_mage/Summon Apparition": everyone(magic(save(RESOLVE, gets("frightened", "D4")))),
    "vaelorian_mage/Occult Weakening": one(magic(gets("occult_weakness", until="check"))),
    "vinekeeper/Thorny Whip": one(hit("D6", "piercing")),
    "vinekeeper/Ensnaring Roots": everyone(magic(save(DODGE, ENTANGLED))),
    "vinekeeper/Brutal Strike": one(hit("D8", "blunt", save(ATHLETICS, DOWNED))),
    "voidweaver/Void Beam": one(magic(harm("D10", "arcane"))),
    "voidweaver/Cosmic Distortion": everyone(magic(gets("cosmic_distortion", 2))),
    "voidweaver/Void Nova": everyone(magic(harm("D8", "arcane"), save(ATHLETICS, DOWNED))),
    "vorleg/Venomous Bite": one(hit("D6", "piercing")),
    "vorleg/Ensnaring Tentacles": one(hit("D6", "blunt", save(ATHLETICS, gripped()))),
    "vorleg/Paralyzing Grip": one(gripped()),
    "spectral_skull/Soul Drain": one(magic(harm("D6", "necrotic"), feeds(0.5, temporary=True))),
    "spectral_skull/Wail of Torment": everyone(magic(save(RESOLVE, gets("frightened", 2)))),
    "wrath_elemental/Chaotic Eruption": everyone(magic(BLINDED, DOWNED)),
}

OVERSEERS = {
    "infernal_tormentor/Infernal Rain": everyone(magic(save(DODGE, harm("2D10", "infernal"), half=True))),
    "infernal_tormentor/Burning Grasp": one(hit("D8", "infernal", save(ATHLETICS, gripped("burning_grasp")))),
    "infernal_tormentor/Blazing Eruption": everyone(magic(save(DODGE, harm("3D6", "fire"), half=True))),
    "infernal_tormentor/Infernal Wrath": one(hit("2D10", "infernal", DOWNED)),
    "zephyr_shade/Lightning Barrage": everyone(magic(save(DODGE, harm("2D8", "air"), half=True))),
    "zephyr_shade/Disruptive Curse": one(magic(gets("disruptive_curse", until="attack"))),
    "zephyr_shade/Tempestuous Assault": one(hit("D10+2", "air")),
    "zephyr_shade/Wave of Forceful Wind": everyone(magic(save(DODGE, harm("3D6", "air"), half=True))),
    "carnage_devourer/Furious Charge": everyone(save(DODGE, harm("2D10", "blunt"), DOWNED)),
    "carnage_devourer/Blood-Soaked Cleaver Strike": everyone(hit("D8", "slashing", save(ENDURANCE, BURNING))),
    "carnage_devourer/Seismic Strike": everyone(save(ACROBATICS, DOWNED, harm("D8", "blunt"))),
    "carnage_devourer/Roar of Annihilation": everyone(magic(save(RESOLVE, gets("frightened", "D4")))),
    "carnage_devourer/Devouring Blaze": everyone(magic(save(DODGE, harm("D10", "fire"), BURNING))),
    "siren_of_the_venomous_cloud/Toxic Cloud": everyone(save(ENDURANCE, harm("2D6", "poison"))),
    "siren_of_the_venomous_cloud/Serpentine Strike": one(
        hit("D10", "piercing", save(ENDURANCE, gets("poisoned", stacks=2)))
    ),
    "siren_of_the_venomous_cloud/Venomous Projectiles": up_to(3, magic(harm("2D6", "poison"))),
    "siren_of_the_venomous_cloud/Ensnaring Thorns": everyone(magic(save(ATHLETICS, ENTANGLED))),
    "siren_of_the_venomous_cloud/Dreadful Siren Song": everyone(magic(save(RESOLVE, gets("frightened", 2)))),
    "frostdelver/Blizzard Gust": everyone(magic(harm("2D6", "cold"))),
    "frostdelver/Glacial Strike": one(hit("D10+2", "blunt")),
    "frostdelver/Burrow Assault": everyone(save(ACROBATICS, harm("2D8", "blunt"), DOWNED)),
    "frostdelver/Ice Hail": up_to(3, magic(harm("2D6", "cold"), save(ATHLETICS, DOWNED))),
    "frostdelver/Frozen Rampage": everyone(save(DODGE, harm("2D6", "blunt"), DOWNED)),
    "frostdelver/Glacial Fury": everyone(gets("glacial_aura", 2)),
    "gorehoof/Cleaving Cutlass": everyone(hit("D10", "slashing")),
    "gorehoof/Savage Charge": one(hit("3D6", "blunt")),
    "gorehoof/Dominant Presence": everyone(magic(save(RESOLVE, gets("frightened", "D4")))),
    "veilshifter/Ethereal Distortion": everyone(magic(gets("blinded", 2), gets("entangled", 2))),
    "veilshifter/Reality Flux": one(magic(harm("2D6", "arcane"))),
    "veilshifter/Dreamlike Shift": everyone(magic(save(ATHLETICS, DOWNED))),
    "veilshifter/Mystic Gaze": one(magic(harm("4D4", "arcane"))),
    "illusory_double/Phantom Blow": one(hit("2D4", "psychic")),
    "infernal_archon/Infernal Eruption": everyone(magic(save(DODGE, harm("2D8", "fire"), half=True))),
    "infernal_archon/Infernal Barrage": one(magic(save(DODGE, harm("D10+2", "fire")))),
    "infernal_archon/Shadow Rift": everyone(magic(save(DODGE, harm("3D4", "fire")))),
    "infernal_archon/Vortex of Annihilation": everyone(magic(harm("2D8", "fire"))),
    "minor_demon/Demonic Laceration": one(hit("D6+1", "slashing")),
    "pyroclastic_possessor/Infernal Possession": one(magic(save(RESOLVE, gets("possessed", 2)))),
    "pyroclastic_possessor/Flame Eruption": everyone(magic(save(DODGE, harm("D10", "fire"), half=True))),
    "pyroclastic_possessor/Molten Projectiles": up_to(3, magic(save(DODGE, harm("2D6", "fire")))),
    "pyroclastic_possessor/Embrace of Hell": one(save(ATHLETICS, harm("2D8", "fire"), gripped())),
    "lord_of_dread/Aura of Despair": everyone(magic(gets("aura_of_despair", "D4"))),
    "lord_of_dread/Ethereal Scythe": one(hit("D10", "slashing", save(ENDURANCE, withers("toughness")))),
    "lord_of_dread/Weakening Gaze": one(magic(save(ENDURANCE, gets("rot")))),
    "lord_of_dread/Abyssal Projectiles": up_to(3, magic(harm("D10+2", "necrotic"))),
    "shadow_reaper/Scythe": one(hit("D6", "cold")),
}

HOUSE = {
    "last_sovereign/Iron Sceptre": one(hit("D10+2", "blunt", save(ATHLETICS, DOWNED))),
    "last_sovereign/Sword of State": one(hit("2D8", "slashing", BLEEDING)),
    "last_sovereign/Tithe": one(magic(save(ENDURANCE, harm("D10", "necrotic"), feeds(0.5)))),
    "last_sovereign/Long Winter": everyone(magic(save(DODGE, harm("2D8", "cold"), half=True))),
    "last_sovereign/Royal Displeasure": everyone(
        magic(save(RESOLVE, harm("D6", "psychic"), gets("frightened", 2)))
    ),
}


@proves_each("creature", FIRST_DOMAIN | TABLE_A | TABLE_B | OVERSEERS | HOUSE)
def test_an_action_does_as_printed_however_its_rolls_fall(game, key, case):
    check_every_outcome(game, key, case)
