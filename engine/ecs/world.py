"""A typed wrapper over esper, which keeps its worlds in module globals."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from operator import itemgetter
from typing import Annotated, Any, TypeAlias, TypeVar, cast

import esper

from engine.ecs.changes import came_or_went, forget_everything

Entity: TypeAlias = Annotated[int, "entity"]
"""The id of something in the world. It is unique across the run."""
Remembered: TypeAlias = int
"""A field that holds an entity which may have left the world since."""
C = TypeVar("C")

RUN: Entity = 0
"""The entity that holds the state of the run as a whole."""

_world_numbers = count()


class World:
    """The entities and their components, with ids that survive a reload and queries in a fixed order."""

    def __init__(self) -> None:
        self._name = f"midnight-{next(_world_numbers)}"
        self._esper_ids: dict[Entity, int] = {}
        self._own_ids: dict[int, Entity] = {}
        # Rules look components up thousands of times a turn, which is several times quicker from here.
        self._held: dict[Entity, dict[type, Any]] = {}
        self._just_gone: dict[Entity, dict[type, Any]] = {}
        self._listed: dict[type, list[tuple[Entity, Any]]] = {}
        self._processors: Sequence[esper.Processor] = ()
        self._only_looking = False
        self.last_id: Entity = RUN
        self.put(RUN)

    def _activate(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def close(self) -> None:
        forget_everything()
        esper.switch_world("default")
        esper.delete_world(self._name)

    def new_id(self) -> int:
        """An id that nothing else in the run has had."""
        self.last_id += 1
        return self.last_id

    def spawn(self, *components: object) -> Entity:
        """A new entity with these components."""
        entity = self.new_id()
        self._create(entity)
        self.put(entity, *components)
        return entity

    def _create(self, entity: Entity) -> None:
        self._activate()
        esper_id = esper.create_entity()
        self._esper_ids[entity], self._own_ids[esper_id] = esper_id, entity
        self._held[entity] = {}

    def put(self, entity: Entity, *components: object) -> None:
        """Give components to an entity, replacing any of the same types."""
        self._activate()
        if entity not in self._held:
            self.bring_back([entity])
        for component in components:
            kind: type = type(component)
            came_or_went(kind)
            self._listed.pop(kind, None)
            self._held[entity][kind] = component
            esper.add_component(self._esper_ids[entity], component)

    def bring_back(self, entities: Iterable[Entity]) -> None:
        """Make those that do not exist, with no components."""
        for entity in entities:
            if entity not in self._held:
                self._create(entity)
        forget_everything()

    def destroy(self, *entities: Entity) -> None:
        """Take entities out of the world. For a combatant, use `remove_from_play`."""
        self._activate()
        forget_everything()
        for entity in entities:
            esper_id = self._esper_ids.pop(entity)
            del self._own_ids[esper_id]
            self._just_gone[entity] = self._held.pop(entity)
            for kind in self._just_gone[entity]:
                self._listed.pop(kind, None)
            esper.delete_entity(esper_id, immediate=True)

    def exists(self, entity: Entity) -> bool:
        """Whether the entity is in the world, dead or alive."""
        return entity in self._esper_ids

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        """A component that the entity may lack."""
        try:
            return self._held[entity].get(kind)
        except KeyError:
            return None

    def get(self, entity: Entity, kind: type[C]) -> C:
        """A component that the entity must have. One that left in this tick can still be read so."""
        try:
            return self._held[entity][kind]  # type: ignore[no-any-return]
        except KeyError:
            # A trigger may send someone off while the rule that fired it still has them in hand.
            if entity not in self._held and kind in self._just_gone.get(entity, ()):
                return cast(C, self._just_gone[entity][kind])
            raise LookupError(f"Entity {entity} has no {kind.__name__}.") from None

    def has(self, entity: Entity, kind: type) -> bool:
        """Whether the entity has a component of this kind."""
        return entity in self._held and kind in self._held[entity]

    def lacks(self, entity: Entity, kind: type) -> bool:
        """It exists, and has no such component."""
        return entity in self._held and kind not in self._held[entity]

    def without(self, entities: Sequence[Entity], kind: type) -> list[Entity]:
        """Those of the entities that exist, and have no such component."""
        held = self._held
        return [entity for entity in entities if entity in held and kind not in held[entity]]

    def ensure(self, entity: Entity, kind: type[C]) -> C:
        """The entity's component of this kind, made with its defaults if there is none."""
        component = self.find(entity, kind)
        if component is None:
            component = kind()
            if not self._only_looking:
                self.put(entity, component)
        return component

    @contextmanager
    def only_looking(self) -> Iterator[None]:
        """Meanwhile `ensure` and `state` keep no defaults, which a replay that never looks would lack."""
        before, self._only_looking = self._only_looking, True
        try:
            yield
        finally:
            self._only_looking = before

    def remove(self, entity: Entity, kind: type) -> None:
        """Take a component away, if the entity has it."""
        if self.has(entity, kind):
            self._activate()
            del self._held[entity][kind]
            self._listed.pop(kind, None)
            came_or_went(kind)
            esper.remove_component(self._esper_ids[entity], kind)

    def state(self, kind: type[C]) -> C:
        """The run's one component of this kind."""
        try:
            return self._held[RUN][kind]  # type: ignore[no-any-return]
        except KeyError:
            return self.ensure(RUN, kind)

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """Every entity that has this component, oldest first."""
        if kind not in self._listed:
            self._activate()
            found = [(self._own_ids[esper_id], each) for esper_id, each in esper.get_component(kind)]
            self._listed[kind] = sorted(found, key=itemgetter(0))
        return self._listed[kind].copy()

    def entities(self) -> list[Entity]:
        return sorted(self._esper_ids)

    def components(self, entity: Entity) -> tuple[Any, ...]:
        return tuple(self._held[entity].values())

    def set_processors(self, processors: Sequence[esper.Processor]) -> None:
        """The first has the highest priority."""
        self._activate()
        for old in self._processors:
            esper.remove_processor(type(old))
        self._processors = processors
        for rank, processor in enumerate(processors):
            esper.add_processor(processor, -rank)

    def process(self, *arguments: object) -> None:
        self._activate()
        self._just_gone.clear()
        esper.process(*arguments)
