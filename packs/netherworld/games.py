"""The campaigns as the new-game screen offers them. Their rules are imported when a run starts."""

from engine.api import CampaignListing

EXPEDITION = CampaignListing(
    "netherworld:expedition",
    "Netherworld: an expedition",
    "Four veterans cross the land of the dead, a hex a day, on what food they can carry.",
    made_by="packs.netherworld.campaigns.expedition:Expedition",
)
DELVE = CampaignListing(
    "netherworld:delve",
    "Netherworld: a delve",
    "Four veterans go into one dungeon, to kill its Final Boss and get out. No hexes, and no hunger.",
    made_by="packs.netherworld.campaigns.delve:LoneDelve",
)
SECOND_CHANCE = CampaignListing(
    "netherworld:second_chance",
    "Netherworld: a second chance",
    "Four of the dead wake in the Trenches of Harrowing, with nothing, and seek a way out.",
    made_by="packs.netherworld.campaigns.second_chance:SecondChance",
)
SKIRMISH = CampaignListing(
    "netherworld:skirmish",
    "Netherworld: a skirmish",
    "Four veterans meet a group of minions and a boss, with exploding dice. A few minutes long.",
    made_by="packs.netherworld.campaigns.skirmish:Skirmish",
)
