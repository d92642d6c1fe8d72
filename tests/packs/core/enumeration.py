"""Every way that the dice can fall in a rule, to hold the odds shown against the rule itself."""

from math import prod

from engine.dice.sources import DiceSource


class _Odometer(DiceSource):
    """Gives the faces that it has been set to, and then 1s."""

    def __init__(self, faces):
        self.faces, self.sides = faces, []

    def die(self, sides):
        self.sides.append(sides)
        self.position += 1
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]


def mean_of(game, trial):
    """The exact mean of what `trial()` gives, or its chance of being true. It must set its own scene."""
    scripted, faces, mean = game.run.dice, [], 0
    while True:
        game.run.dice = dice = _Odometer(faces)
        mean += trial() / prod(dice.sides)
        while faces and faces[-1] == dice.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            game.run.dice = scripted
            return mean
        faces[-1] += 1
