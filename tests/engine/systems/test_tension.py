from engine.systems.tension import TensionSystem, Tracks, queue_track_check, start_track


def check(scene, sides, faces, repeats=True):
    fired = []
    scene.run.rules = type("Rules", (), {"track_fired": lambda _, run, track: fired.append(track)})()
    start_track(scene.run, "doom", "Doom", sides, repeats=repeats)
    for die, face in faces:
        scene.dice.script(**{die: [face]})
        queue_track_check(scene.run, "doom")
    scene.process(TensionSystem)
    track = scene.only(Tracks).by_id.get("doom")
    return track and track.sides, fired


def test_a_3_changes_nothing(scene):
    assert check(scene, 8, [("d8", 3)]) == (8, [])


def test_a_low_roll_steps_the_die_down(scene):
    assert check(scene, 8, [("d8", 2)]) == (6, [])


def test_the_smallest_die_fires_and_resets(scene):
    assert check(scene, 8, [("d8", 1), ("d6", 2), ("d4", 2)]) == (8, ["doom"])


def test_a_track_that_does_not_repeat_is_gone_once_it_fires(scene):
    assert check(scene, 4, [("d4", 1)], repeats=False) == (None, ["doom"])
