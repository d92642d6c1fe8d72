"""What the loaded packs have registered."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Annotated, Any, TypeAlias

from attrs import define, field, frozen

from engine.content.catalog import Catalog
from engine.content.loading import Loader
from engine.content.schema import Entry, Matches, Name, Variant
from engine.dice.sources import DiceSource
from engine.ecs.snapshot import ComponentTypes
from engine.errors import UnknownNameError, UserError
from engine.rules.campaign import Campaign
from engine.rules.questions import Player

BotMaker: TypeAlias = Callable[[DiceSource], Player]
PackId = Annotated[str, Matches(r"[a-z][a-z0-9_]{0,63}", "an id of a-z, 0-9 and _")]


@frozen(kw_only=True)
class Manifest:
    """A pack's pack.toml."""

    id: PackId
    name: Name
    version: str
    requires: tuple[PackId, ...] = ()
    beside: dict[PackId, PackId] = field(factory=dict)
    """For another pack's id, the subpackage of this one that is loaded only if that pack is."""


@define
class Registry:
    hooks: Any
    manifests: list[Manifest] = field(factory=list)
    catalog: Catalog = field(factory=Catalog)
    components: ComponentTypes = field(factory=ComponentTypes)
    campaigns: dict[str, Campaign] = field(factory=dict)
    bots: dict[str, dict[str, BotMaker]] = field(factory=dict)
    """By name, then by the pack whose campaigns it plays."""

    def campaign(self, campaign_id: str | None) -> Campaign:
        """The named campaign, or the first that was registered."""
        if not self.campaigns:
            raise UserError("No pack with a campaign is installed.")
        campaign_id = campaign_id or next(iter(self.campaigns))
        if campaign_id not in self.campaigns:
            raise UnknownNameError("campaign", campaign_id, self.campaigns)
        return self.campaigns[campaign_id]


def modules_in(package: ModuleType) -> list[ModuleType]:
    """A package's modules, by name, for a pack that keeps one subject to a file."""
    return [import_module(f"{package.__name__}.{found.name}") for found in iter_modules(package.__path__)]


@frozen
class Registrar:
    """One pack's way into the registry. What it adds is named after the pack."""

    _manifest: Manifest
    _registry: Registry
    _loader: Loader

    def components(self, *kinds: type) -> None:
        for kind in kinds:
            self._registry.components.register(f"{self._manifest.id}:{kind.__name__}", kind)

    def vocabulary(self, *modules: ModuleType) -> None:
        """Add each kind of entry, verb, modifier, predicate and measure in the modules, and their WORDS."""
        catalog = self._registry.catalog
        for module in modules:
            for group, labels in getattr(module, "WORDS", {}).items():
                self.words(group, labels)
            for member in vars(module).values():
                if not isinstance(member, type) or member.__module__ != module.__name__:
                    continue
                if issubclass(member, Entry) and "KIND" in vars(member):
                    catalog.add_kind(member)
                elif issubclass(member, Variant) and "TAG" in vars(member):
                    catalog.variants[member.FAMILY][f"{self._manifest.id}:{member.TAG}"] = member

    def words(self, group: str, labels: Mapping[str, str]) -> None:
        """Add stats, clocks, moments or other words, each with its label for rules text."""
        self._registry.catalog.words[group].update(labels)

    def content(self, folder: Path) -> None:
        self._loader.add_folder(folder, (self._manifest.id, *self._manifest.requires))

    def campaign(self, campaign: Campaign) -> None:
        self._registry.campaigns[campaign.id] = campaign

    def bot(self, name: str, make: BotMaker) -> None:
        """Other packs may use the same name. Each one's bot then plays that pack's campaigns."""
        self._registry.bots.setdefault(name, {})[self._manifest.id] = make
