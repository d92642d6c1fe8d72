"""The ruleset that the five systems consult, the walk over the moor, and what is shown."""

from attrs import define, evolve

from engine import api

from .words import TWO_DICE, Body, Ground, Haunt, Move

ROAD, TOMB = api.hex_at(0, 3), api.hex_at(8, 3)


@define
class Moor:
    robber: api.Entity
    ground: dict[api.Position, str]
    at: api.Position = ROAD

    def goal(self, run: api.Run) -> api.Position:
        return ROAD if api.has_condition(run, self.robber, "barrow:crowned") else TOMB


class Rules(api.Ruleset):
    def spawn_foes(self, run: api.Run, foe: str) -> list[api.Entity]:
        haunt = run.catalog.get(Haunt, foe)
        run.say(haunt.text, api.Tone.WARNING)
        return [run.world.spawn(api.Appearance(haunt.name), Body(haunt.life, haunt.life, foe))]

    def carried(self, run: api.Run, who: api.Entity) -> list[api.Carried]:
        haunt = run.world.get(who, Body).haunt
        return [api.Carried(run.catalog.get(Haunt, haunt))] if haunt else []

    def first_side(self, run: api.Run, fight: api.Fight) -> api.Side:
        return api.Side.PARTY if run.roll(TWO_DICE, "First blow: 6+ on") >= 6 else api.Side.FOES

    def act(self, run: api.Run, who: api.Entity) -> None:
        enemies = api.enemies(run, who)
        if api.side_of(run, who) is api.Side.FOES:
            api.fire(run, "attack", who, enemies[0])
        else:
            offers = [move.offer(run, who, foe) for foe in enemies for move in run.catalog.all(Move)]
            api.choose(run, who, "turn", "Your move", offers, top_level=True)()
        api.spend_action(run)

    def died(self, run: api.Run, who: api.Entity, cause: str, killer: api.Entity | None) -> None:
        if api.side_of(run, who) is api.Side.PARTY:
            run.end(api.Outcome.DEATH, cause, "The moor has one more mound.")

    def track_fired(self, run: api.Run, track: str) -> None:
        api.queue_encounter(run, api.Encounter(foe="barrow:black_dog", reinforces=True))


class Roaming(api.System):
    def due(self, run: api.Run) -> bool:
        return True

    def work(self, run: api.Run) -> None:
        moor, steps = run.world.get(api.RUN, Moor), []
        for key, way in enumerate(api.HEX_DIRECTIONS, 1):
            if (at := api.hex_step(moor.at, way)) in moor.ground:
                step, enter = run.catalog.get(Ground, moor.ground[at]).offer(run, moor.robber)
                step = evolve(step, id=way, label=f"{way.capitalize()}: {step.label}", key=str(key), at=at)
                steps.append((step, (at, enter)))
        on, _ = min(steps, key=lambda each: api.hex_distance(each[1][0], moor.goal(run)))
        moor.at, enter = api.choose(run, moor.robber, "step", "Where?", steps, default=on.id, top_level=True)
        if moor.at == moor.goal(run) == ROAD:
            run.end(api.Outcome.VICTORY, "The crown", "You reach the road, and do not look back.")
        if run.catalog.get(Ground, moor.ground[moor.at]).once:
            moor.ground[moor.at] = "barrow:spent"
        api.queue_track_check(run, "lantern")
        enter()


def life(run: api.Run, who: api.Entity) -> api.Meter:
    body = run.world.get(who, Body)
    return api.Meter("Life", body.life, body.most, api.Tone.BAD)


class Barrow(api.Campaign):
    id, name = "barrow:moor", "The Barrow"
    text = "Take the crown from the King's barrow, in the east, and bring it back to the road."
    rules, systems = Rules(), (*api.FIVE_SYSTEMS, Roaming)
    foe_kind = "haunt"

    def start(self, run: api.Run, setup: api.Setup) -> None:
        robber = run.world.spawn(api.Appearance(setup.name or "Wat", proper=True), Body(12, 12))
        hexes = [api.hex_at(column, row) for column in range(9) for row in range(7)]
        ground = {at: api.roll_row(run, "barrow:moor").result for at in hexes}
        ground |= {ROAD: "barrow:road", TOMB: "barrow:tomb"}
        run.world.put(api.RUN, api.Party([robber]), Moor(robber, ground))
        api.start_track(run, "lantern", "Lantern", 8)

    def enter_arena(self, run: api.Run, hero: object | None, level: int | None) -> None:
        self.start(run, api.Setup())

    def view(self, run: api.Run) -> api.View:
        moor = run.world.get(api.RUN, Moor)
        land = {at: run.catalog.get(Ground, each) for at, each in moor.ground.items()}
        hexes = [api.Hex(at, each.glyph, each.colour, each.name, visited=True) for at, each in land.items()]
        rows = [life(run, moor.robber), *api.track_rows(run), *api.condition_rows(run, moor.robber)]
        return api.View(
            title=land[moor.at].name,
            description=f"{self.text} {land[moor.at].text}".strip(),
            status=api.Sheet(run.name(moor.robber), [api.Section("", rows)]),
            land=api.HexMap(hexes, moor.at),
            caption=[api.Line("Steps to go", str(api.hex_distance(moor.at, moor.goal(run))))],
            cards=[api.card_of(run, foe, life(run, foe)) for foe in api.standing(run, api.Side.FOES)],
        )
