"""The tables of foes that several rules roll on."""

MINIONS = "netherworld:minions"
DEMONS = "netherworld:demonic_minions"
VERMIN = "netherworld:vermin"
WEIRD_MONSTERS = "netherworld:weird_monsters"
BOSSES = "netherworld:bosses"
WANDERERS = "netherworld:wanderers"
