import json
from contextlib import closing

import pytest
from attrs import define

from engine.ecs.components import Appearance, Party
from engine.ecs.regions import Whereabouts
from engine.ecs.snapshot import ComponentTypes
from engine.ecs.world import World
from engine.errors import ContentError


@define
class Cat:
    lives: int


@define
class Dog:
    lives: int


@define
class Basket:
    pets: list[Cat | Dog]


@define
class Shape:
    pass


@define
class Circle(Shape):
    radius: int


def test_two_worlds_share_nothing():
    with closing(World()) as first, closing(World()) as second:
        cat = first.spawn(Cat(9))
        second.spawn(Dog(1))
        assert (first.each(Cat), first.each(Dog), second.each(Cat)) == ([(cat, Cat(9))], [], [])


def test_queries_come_oldest_first_and_ids_are_never_reused(scene):
    cats = [scene.spawn(Cat(lives)) for lives in range(50)]
    scene.world.destroy(cats.pop())
    cats.append(scene.spawn(Cat(0)))
    assert [entity for entity, _ in scene.world.each(Cat)] == [*range(1, 50), 51]


def test_a_union_comes_back_as_it_went_in():
    types = ComponentTypes()
    types.register("test:Basket", Basket)
    with closing(World()) as world, closing(World()) as restored:
        basket = world.spawn(Basket([Dog(1), Cat(9)]))
        types.load(restored, types.dump(world, world.entities()))
        assert restored.get(basket, Basket) == Basket([Dog(1), Cat(9)])


def test_a_dict_by_position_comes_back_as_it_went_in():
    @define
    class Yard:
        cats: dict[tuple[int, int], Cat]

    types, yard = ComponentTypes(), Yard({(2, -1): Cat(9), (0, 0): Cat(1)})
    types.register("test:Yard", Yard)
    with closing(World()) as world, closing(World()) as restored:
        entity = world.spawn(yard)
        types.load(restored, json.loads(json.dumps(types.dump(world, [entity]))))
        assert list(restored.get(entity, Yard).cats.items()) == list(yard.cats.items())


@pytest.mark.parametrize(
    ("hint", "reason"), [(set[int], "set"), (list[Shape], "subclass"), (object, "cannot be saved")]
)
def test_what_a_save_would_spoil_is_refused(hint, reason):
    kind = define(type("Bad", (), {"__annotations__": {"field": hint}}))
    with pytest.raises(ContentError, match=rf"test:Bad\.field .*{reason}"):
        ComponentTypes().register("test:Bad", kind)


def test_a_region_rests_while_the_party_is_away(scene):
    hero, statue = scene.spawn(Appearance("hero")), scene.spawn(Appearance("statue"))
    scene.world.state(Party).members.append(hero)
    for region, present in (("cellar", [hero]), ("", [hero, statue])):
        scene.world.state(Whereabouts).wanted = region
        scene.run.tick()
        assert [entity for entity, _ in scene.world.each(Appearance)] == present


def test_whoever_leaves_in_the_middle_of_a_rule_can_be_read_until_the_next_tick(make_scene):
    scene = make_scene()
    cat = scene.spawn(Cat(9), Appearance("cat"))
    scene.world.destroy(cat)
    assert (scene.world.get(cat, Cat), scene.run.name(cat)) == (Cat(9), "the cat")
    assert not (scene.world.exists(cat) or scene.world.find(cat, Cat) or scene.world.each(Cat))
    scene.run.tick()
    with pytest.raises(LookupError, match="has no Cat"):
        scene.world.get(cat, Cat)
