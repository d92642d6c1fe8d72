import pytest
from attrs import define, evolve, field

from engine.ecs.changes import is_watched, only, until_change_in, watched


@define(field_transformer=watched)
class Purse:
    coins: int = 0
    gems: list[int] = field(factory=list)
    debts: dict[str, int] = field(factory=dict)


@until_change_in(Purse)
def account(run, who):
    return repr(run.world.find(who, Purse))


@until_change_in(only(Purse, "gems"))
def gems(run, who):
    purse = run.world.find(who, Purse)
    return purse and list(purse.gems)


@until_change_in(gems, only(Purse, "coins", "debts"))
def statement(run, who):
    return repr(run.world.find(who, Purse))


@pytest.mark.parametrize("account", [account, statement])
@pytest.mark.parametrize(
    "change",
    [
        *("purse.coins += 1", "purse.gems = []", "purse.gems += [4]", "purse.gems *= 2", "purse.gems[0] = 9"),
        *("purse.gems.append(4)", "purse.gems.extend([4])", "purse.gems.insert(0, 4)", "purse.gems.pop()"),
        *("purse.gems.remove(1)", "purse.gems.clear()", "purse.gems.sort()", "purse.gems.reverse()"),
        *("del purse.gems[:1]", "purse.debts['b'] = 1", "del purse.debts['a']", "purse.debts |= {'b': 1}"),
        *("purse.debts.update(b=1)", "purse.debts.setdefault('b', 1)", "purse.debts.pop('a')"),
        *("purse.debts.popitem()", "purse.debts.clear()"),
        "purse.gems = [3, 1, 2]; account(run, who); purse.gems.pop()",
        *("world.put(who, Purse())", "world.remove(who, Purse)", "world.destroy(who)"),
    ],
)
def test_a_kept_result_follows_every_kind_of_change(make_scene, change, account):
    scene, purse = make_scene(), Purse(1, [3, 1, 2], {"a": 1})
    who = scene.spawn(purse)
    before = account(scene.run, who)
    exec(change, globals(), {"world": scene.world, "run": scene.run, **locals()})
    assert account(scene.run, who) == repr(scene.world.find(who, Purse)) != before


def test_a_result_is_kept_for_each_run_and_argument_while_nothing_changes(make_scene):
    first, second = make_scene(), make_scene()
    rich, poor, other = first.spawn(Purse(9)), first.spawn(Purse(1)), second.spawn(Purse(5))
    kept = account(first.run, rich)
    assert len({kept, account(first.run, poor), account(second.run, other)}) == 3
    assert account(first.run, rich) is kept


def test_making_or_copying_a_component_changes_nothing(make_scene):
    scene = make_scene()
    who = scene.spawn(Purse(1))
    kept = account(scene.run, who)
    evolve(Purse(1, [2]), coins=3)
    assert account(scene.run, who) is kept


def test_a_change_in_a_field_that_was_not_named_spares_the_result(make_scene):
    scene, purse = make_scene(), Purse(1, [2])
    who = scene.spawn(purse)
    kept = gems(scene.run, who)
    purse.coins += 1
    scene.spawn()
    assert gems(scene.run, who) is kept


def test_naming_a_component_that_is_not_watched_is_refused():
    @define
    class Plain:
        coins: int

    with pytest.raises(TypeError, match="Define Plain with `field_transformer=watched`"):
        until_change_in(only(Plain, "coins"))(lambda run: None)


def test_a_plain_component_is_not_watched():
    @define
    class Plain:
        coins: int

    assert is_watched(Purse)
    assert not is_watched(Plain)
