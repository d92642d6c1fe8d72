"""The words that the Netherworld's content may use."""

ATTACK, DEFENCE, CASTING = "attack_roll", "defence_roll", "casting_roll"
DEFENCE_BOTCHED, SLAIN = "defence_botched", "slain"

WORDS = {
    "stat": {ATTACK: "to attack rolls", DEFENCE: "to defence rolls", CASTING: "to casting rolls"},
    "moment": {DEFENCE_BOTCHED: "when a hero's defence die shows 1", SLAIN: "when slain"},
}
