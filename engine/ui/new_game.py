"""The choices before a new game, in the window and the terminal alike."""

from collections.abc import Iterator

from attrs import define, evolve

from engine.plugins.registry import Registry
from engine.rules.campaign import Campaign, CampaignListing, Setup
from engine.rules.questions import BACK, Option
from engine.rules.views import Tone
from engine.runs.game import Game
from engine.runs.home import new_save_path
from engine.runs.library import packs_left
from engine.runs.seeds import daily_seed, seed_from
from engine.ui.pack_choices import campaigns_left

QUICK, BY_HAND, PLAYERS, SEED, DAILY, PACKS = "quick", "by_hand", "players", "seed", "daily", "packs"
TABLE_DICE = "table_dice"
SEED_PROMPT = "Type a number or any words, or nothing for a random seed."


@define
class NewGame:
    """A front end asks for the seed and the packs itself, and hands every other choice to `choose`."""

    registry: Registry
    turned_off: tuple[str, ...] = ()
    _campaign: str = ""
    _players: int = 1
    _seed: int | None = None
    _table_dice: bool = False

    @property
    def campaign(self) -> Campaign | CampaignListing:
        """If no pack has a campaign, the registry raises an error that says so."""
        campaigns = campaigns_left(self.registry, self.turned_off) or [self.registry.campaign(None)]
        return next((each for each in campaigns if each.id == self._campaign), campaigns[0])

    @property
    def players(self) -> int:
        return min(self._players, self.campaign.max_players)

    def options(self) -> list[Option]:
        campaign = self.campaign
        about = f"{campaign.name}\n{campaign.text}\n\n"
        games = [
            Option(
                each.id,
                f"{'●' if each is campaign else '○'} {each.name}",
                brief=each.name,
                note="chosen" * (each is campaign),
                detail=each.text,
                group="Game",
                tone=Tone.TITLE if each is campaign else Tone.PLAIN,
            )
            for each in campaigns_left(self.registry, self.turned_off)
        ]
        return [
            Option(QUICK, "Begin: quick start", "q", detail=f"{about}Your characters are made for you."),
            Option(BY_HAND, "Begin: make your own", "m", detail=f"{about}You make your characters by hand."),
            *games,
            *(evolve(option, group="Set-up") for option in self._set_up()),
            Option(BACK, "Back"),
        ]

    def _set_up(self) -> Iterator[Option]:
        if self.campaign.max_players > 1:
            detail = "In co-op, players take turns at one keyboard."
            yield Option(PLAYERS, "Players", "p", note=str(self.players), detail=detail)
        yield Option(
            SEED,
            "Seed",
            "s",
            note="random" if self._seed is None else str(self._seed),
            detail="The same seed and the same choices give the same run. The scores mark a chosen seed.",
        )
        yield Option(
            DAILY,
            "Daily seed",
            "d",
            note="on" if self._seed == daily_seed() else "off",
            detail="Today's seed, which is the same for everyone. It changes at midnight UTC.",
        )
        yield Option(
            TABLE_DICE,
            "Table dice",
            "t",
            note="on" if self._table_dice else "off",
            detail="Roll real dice, and type them in. Enter alone lets the program roll. The scores mark it.",
        )
        found = len(self.registry.packs) + len(self.registry.left_out)
        yield Option(
            PACKS,
            "Packs and switches",
            "o",
            note=f"{len(packs_left(self.registry, self.turned_off))} of {found} on",
            detail="Choose what a new game is played with. A saved run keeps its own.",
        )

    def type_seed(self, typed: str) -> None:
        self._seed = seed_from(typed) if typed.strip() else None

    def choose(self, option_id: str) -> Game | None:
        """Gives the game, if this choice begins it."""
        if option_id in (QUICK, BY_HAND):
            setup = Setup(
                quick=option_id == QUICK,
                by_hand=option_id == BY_HAND,
                players=self.players,
                switched_off=self.turned_off,
                table_dice=self._table_dice,
            )
            campaign = self.registry.campaign(self.campaign.id)
            return Game.start(self.registry, new_save_path(), campaign, setup, self._seed)
        if option_id == PLAYERS:
            self._players = self.players % self.campaign.max_players + 1
        elif option_id == TABLE_DICE:
            self._table_dice = not self._table_dice
        elif option_id == DAILY:
            self._seed = None if self._seed == daily_seed() else daily_seed()
        else:
            self._campaign = option_id
        return None
