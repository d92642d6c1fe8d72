"""What a pack hears of a run, and when."""

from engine import api
from engine.api import Campaign, Encounter, FightResult, Outcome, Party, Ruleset, System, hookimpl


class OneRat(Ruleset):
    def spawn_foes(self, run, foe):
        return [run.world.spawn()]


class Dying(System):
    def due(self, run):
        return True

    def work(self, run):
        run.end(Outcome.DEATH, "Old age")


class Cellar(Campaign):
    id, rules, systems = "toy:cellar", OneRat(), (Dying,)


class Listener:
    def __init__(self):
        self.heard = []

    @hookimpl
    def encounter_rolled(self, foe, foes):
        self.heard.append(("met", foe, foes))

    @hookimpl
    def fight_begun(self, fight):
        self.heard.append(("begun", fight.foes, fight.first))

    @hookimpl
    def damage_dealt(self, source, target, amount):
        self.heard.append(("hurt", source, target, amount))

    @hookimpl
    def died(self, who, killer):
        self.heard.append(("died", who, killer))

    @hookimpl
    def fight_ended(self, fight):
        self.heard.append(("ended", fight.result))

    @hookimpl
    def tension_fired(self, track):
        self.heard.append(track)


def test_a_fight_is_announced_from_its_encounter_to_its_end(make_scene, plug_in):
    heard, scene = plug_in(Listener()).heard, make_scene(Cellar())
    hero = scene.spawn()
    scene.world.state(Party).members.append(hero)
    (rat,) = api.resolve_encounter(scene.run, Encounter(foe="toy:rat"))
    api.report_damage(scene.run, rat, 3, "Ouch.", hero)
    api.kill(scene.run, rat, "a boot", hero)
    scene.process(*api.FIVE_SYSTEMS)
    assert heard == [
        ("met", "toy:rat", [rat]),
        ("begun", [rat], None),
        ("hurt", hero, rat, 3),
        ("died", rat, hero),
        ("ended", FightResult.WON),
    ]


def test_a_track_is_announced_only_when_its_last_die_wears_out(scene, plug_in):
    heard = plug_in(Listener()).heard
    api.start_track(scene.run, "doom", "Doom", 6)
    scene.dice.script(d6=[1], d4=[3, 2])
    for expected in ([], [], ["doom"]):
        api.check_track(scene.run, "doom")
        assert heard == expected


def test_a_pack_may_put_off_the_end_of_a_run_and_hears_of_the_return(make_scene, plug_in):
    heard = []

    class Reprieve:
        @hookimpl
        def run_ending(self, run, ending):
            heard.append((ending.cause, len(run.campaigns)))
            if len(run.campaigns) > 1:
                run.come_back()
            if "back" not in heard:
                run.visit(Cellar())

        @hookimpl
        def came_back(self):
            heard.append("back")

    plug_in(Reprieve())
    scene = make_scene(Cellar())
    scene.play()
    assert heard == [("Old age", 1), ("Old age", 2), "back", ("Old age", 1)]
    assert scene.run.ending.outcome is Outcome.DEATH


def test_a_pack_is_asked_to_spawn_an_entry_before_the_engine_is(scene, plug_in):
    class Umbrella:
        @hookimpl
        def wizard_spawn(self, entry):
            return True if entry.name == "Wet" else None

    plug_in(Umbrella())
    scene.define('[condition.wet]\nname = "Wet"\n[condition.cold]\nname = "Cold"')
    who = scene.spawn()
    for entry in scene.catalog.all(api.Condition):
        assert scene.run.hooks.wizard_spawn(run=scene.run, who=who, entry=entry)
    assert [each.condition for each in api.afflictions(scene.run, who)] == ["test:cold"]
