"""Scenes: the book's notes, and whatever else must be able to follow a fight."""

from collections.abc import Iterator
from typing import Annotated

from engine.api import (
    Catalog,
    Effect,
    Entry,
    RefersTo,
    content,
    describe_effects,
)
from packs.netherworld.wording import as_sentence

SceneId = Annotated[str, RefersTo("scene")]


@content
class Scene(Entry):
    """Effects that are played one at a time, each waiting for any fight that the last one began."""

    KIND = "scene"

    effects: tuple[Effect, ...]

    @property
    def must_be_named(self) -> bool:
        return True

    def faults(self, catalog: Catalog) -> Iterator[str]:
        if not (self.effects or self.text):
            yield "it needs `effects` or a `text`"

    def rules_text(self, catalog: Catalog) -> list[str]:
        return [as_sentence(self.effects, catalog)]


_being_described: list[str] = []


def describe_scene(catalog: Catalog, scene: str) -> str:
    """What it does or, if it leads back to itself, only its name."""
    entry = catalog.get(Scene, scene)
    if scene in _being_described:
        return f"{entry.name} again"
    _being_described.append(scene)
    try:
        return describe_effects(entry.effects, catalog)
    finally:
        _being_described.pop()
