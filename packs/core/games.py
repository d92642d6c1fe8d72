"""The campaigns as the new-game screen offers them. Their rules are imported when a run starts."""

from engine.api import CampaignListing

FIRST_DOMAIN = CampaignListing(
    "core:first_domain",
    "Ker Nethalas",
    "Executed, but not dead, you wake in the necropolis with nothing. A D100 crawl: start here.",
    made_by="packs.core.campaigns:FirstDomain",
    max_players=3,
)
NECROPOLIS = CampaignListing(
    "core:necropolis",
    "Ker Nethalas, without the First Domain",
    "For those who have died before: a weapon, a torch, and every horror from the first room on.",
    made_by="packs.core.campaigns:Necropolis",
    max_players=3,
)
