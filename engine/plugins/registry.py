"""What the loaded packs have registered."""

import inspect
from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules, resolve_name
from types import ModuleType
from typing import Any, TypeAlias

import pluggy
from attrs import define, field, frozen

from engine.content.catalog import Catalog
from engine.content.schema import ENGINE, Entry, Variant, pack_of
from engine.dice.sources import DiceSource
from engine.ecs.snapshot import ComponentTypes
from engine.errors import ClassError, ContentError, UnknownNameError, UserError
from engine.plugins.code import exception_faults
from engine.plugins.discovery import LeftOut, Origin, Pack, engine_version
from engine.rules.campaign import Campaign, CampaignListing
from engine.rules.questions import Player

BotMaker: TypeAlias = Callable[[DiceSource], Player]


class _Hooks:
    """pluggy's hooks, for the rules. Most have no implementation, and for speed those are not called."""

    def __init__(self, relay: pluggy.HookRelay) -> None:
        self._relay = relay

    def __getattr__(self, name: str) -> Callable[..., Any]:
        hook: pluggy.HookCaller = getattr(self._relay, name)
        gives_one = hook.spec and hook.spec.opts["firstresult"]

        def call(**arguments: object) -> Any:
            return hook(**arguments) if gives_one or hook.get_hookimpls() else []

        setattr(self, name, call)
        return call


@define(eq=False)
class Registry:
    manager: pluggy.PluginManager
    packs: list[Pack]
    """In the order of loading."""
    left_out: list[LeftOut] = field(factory=list)
    catalog: Catalog = field(factory=Catalog)
    components: ComponentTypes = field(factory=ComponentTypes)
    listed: dict[str, Campaign | CampaignListing] = field(factory=dict)
    """Enough of each campaign to offer it."""
    bots: dict[str, dict[str, BotMaker]] = field(factory=dict)
    """By name, then by the pack whose campaigns it plays."""

    @property
    def hooks(self) -> Any:
        return _Hooks(self.manager.hook)

    @property
    def campaigns(self) -> dict[str, Campaign]:
        """The first time, this imports those that were only listed. Play then has nothing left to import."""
        return {name: self.made(name) for name in self.listed}

    @property
    def games(self) -> set[str]:
        """The ids of the packs that have campaigns."""
        return set(map(pack_of, self.listed))

    def made(self, campaign_id: str) -> Campaign:
        campaign = self.listed[campaign_id]
        if isinstance(campaign, CampaignListing):
            made_by = campaign.made_by
            try:
                campaign = resolve_name(made_by)()
            except Exception as error:
                pack = next(each for each in self.packs if each.id == pack_of(campaign_id))
                raise ContentError(*exception_faults(error, pack)) from error
            if not isinstance(campaign, Campaign) or getattr(campaign, "id", None) != campaign_id:
                raise ContentError(f"{made_by} must be a Campaign with the `listing` of {campaign_id!r}.")
            self.listed[campaign_id] = campaign
        return campaign

    @property
    def versions(self) -> dict[str, str]:
        """Of the engine and each pack."""
        return {ENGINE: engine_version(), **{pack.id: pack.manifest.version for pack in self.packs}}

    def campaign(self, campaign_id: str | None) -> Campaign:
        """The named campaign, or else the first that a `--pack` has or adds to, or else the first of all."""
        if not self.listed:
            raise UserError("No pack with a campaign is loaded.")
        named = [pack for pack in self.packs if pack.origin is Origin.NAMED]
        own = tuple(f"{pack.id}:" for pack in named)
        required = tuple(f"{need.pack}:" for pack in named for need in pack.manifest.requires)
        campaign_id = campaign_id or min(
            self.listed, key=lambda each: (not each.startswith(own), not each.startswith(required))
        )
        if campaign_id not in self.listed:
            raise UnknownNameError("campaign", campaign_id, self.listed)
        return self.campaigns[campaign_id]


def modules_in(package: ModuleType) -> list[ModuleType]:
    """A package's modules, by name, for a pack that keeps one subject to a file."""
    return [import_module(f"{package.__name__}.{found.name}") for found in iter_modules(package.__path__)]


def _keys_written_in(kind: type) -> list[str]:
    return [name for name in inspect.get_annotations(kind) if not name.isupper()]


@frozen
class Registrar:
    """One pack's way into the registry. What it adds is named after the pack."""

    _pack: str
    _registry: Registry

    def hooks(self, specs: object) -> None:
        """Add a module's or a class's `@hookspec` functions. Rules then call them on `run.hooks`."""
        self._registry.manager.add_hookspecs(specs)  # type: ignore[arg-type]

    def components(self, *kinds: type) -> None:
        """Add attrs classes that hold state. They are then saved and loaded with the run."""
        for kind in kinds:
            self._registry.components.register(f"{self._pack}:{kind.__name__}", kind)

    def upgrade(self, mend: Callable[[dict[str, Any]], None]) -> None:
        """Keep old saves working after a component has changed.

        `mend` is given each entity's saved components as JSON data, by `pack:Class`, to change in place.
        It sees new saves too, and must leave those as they are.
        """
        self._registry.components.upgrades.append(mend)

    def vocabulary(self, *things: ModuleType | type) -> None:
        """Add kinds of entry, verbs, modifiers, predicates and measures, or modules of them and WORDS."""
        for thing in things:
            if isinstance(thing, ModuleType):
                for group, labels in getattr(thing, "WORDS", {}).items():
                    self.words(group, labels)
                for member in vars(thing).values():
                    if isinstance(member, type) and member.__module__ == thing.__name__:
                        self._add_class(member)
            elif not (isinstance(thing, type) and self._add_class(thing)):
                raise ContentError(
                    f"{getattr(thing, '__name__', thing)} is not an Entry with a KIND, "
                    "nor an Effect or the like with a TAG."
                )

    def _add_class(self, member: type) -> bool:
        catalog = self._registry.catalog
        if issubclass(member, Entry) and "KIND" in vars(member):
            catalog.add_kind(member)
        elif issubclass(member, Variant) and "TAG" in vars(member):
            name = f"{self._pack}:{member.TAG}"
            if catalog.variants[member.FAMILY].setdefault(name, member) is not member:
                raise ContentError(f"The {member.FAMILY} {name!r} is defined twice.")
        else:
            return False
        if "__attrs_attrs__" not in vars(member) and (keys := _keys_written_in(member)):
            advice = "Put `@content` above it"
            raise ClassError(
                member, f"{member.__name__} has the key {keys[0]!r}, but is not an attrs class. {advice}."
            )
        return True

    def words(self, group: str, labels: Mapping[str, str]) -> None:
        """Add stats, clocks, moments or other words, each with its label for rules text."""
        self._registry.catalog.words[group].update(labels)

    def campaign(self, campaign: Campaign | CampaignListing) -> None:
        """Add a game that can be started. Its id begins with the pack's."""
        if isinstance(campaign, type) or isinstance(getattr(campaign, "rules", None), type):
            raise ContentError("A campaign and its `rules` are instances, not classes. Add the brackets.")
        for needed in ("id", "name"):
            if not hasattr(campaign, needed):
                raise ContentError(f"The campaign {type(campaign).__name__} has no `{needed}`.")
        if not campaign.id.startswith(f"{self._pack}:"):
            raise ContentError(f"The id of the campaign {campaign.id!r} must begin with '{self._pack}:'.")
        self._registry.listed[campaign.id] = campaign

    def bot(self, name: str, make: BotMaker) -> None:
        """Add a bot. Other packs may use the same name: each one's bot then plays that pack's campaigns."""
        self._registry.bots.setdefault(name, {})[self._pack] = make
