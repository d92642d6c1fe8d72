"""Saving captives eases Madness."""

from engine.api import Run, Tone, d
from packs.netherworld.components.party import Hero
from packs.netherworld.rules.chronicle import note, times_done
from packs.netherworld.rules.madness import change_madness
from packs.netherworld.rules.party import heroes


def exploding_d6(run: Run, purpose: str) -> int:
    face = run.roll(d(6), purpose, about="for the captives freed (a 6 rolls again)")
    return face + exploding_d6(run, purpose) if face == 6 else face


def check_redemption(run: Run, captives: int, way: str) -> None:
    """Each way of earning it, such as 'homecoming' or 'raid', helps a hero once an adventure."""
    deeds = {who: f"redeemed {who} by {way}" for who in heroes(run) if run.world.get(who, Hero).madness}
    troubled = [who for who, deed in deeds.items() if not times_done(run, deed)]
    if not (captives and troubled):
        return
    if exploding_d6(run, "Redemption") >= captives:
        run.say("Too few were saved for it to be much comfort.", Tone.DIM)
        return
    run.say("It was worth doing, and the party knows it.", Tone.GOOD)
    for who in troubled:
        note(run, deeds[who])
        change_madness(run, who, -1)
