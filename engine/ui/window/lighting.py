"""Light on the map: the party's flame, whatever else glows, and the cold of what is only remembered."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.ui.window.palette import from_hex

Field: TypeAlias = NDArray[np.float64]
"""A number, or a colour, for each tile."""
Spot: TypeAlias = tuple[int, int]
"""A row and a column of a field."""

EMBERS = np.array((1.0, 0.42, 0.2))
MEMORY = np.array((0.36, 0.44, 0.68))
GREY = np.array((0.3, 0.55, 0.15))
GLOW_REACH, GLOW_STRENGTH = 4, 1.25
BRIGHTEST = 1.6


@cache
def tint(colour: str) -> Field:
    return np.array(from_hex(colour), dtype=np.float64) / 255


def share(field: Field) -> Field:
    """Held between 0 and 1."""
    return np.minimum(np.maximum(field, 0), 1)


def distances(shape: tuple[int, ...], spot: Spot) -> Field:
    rows, columns = np.arange(shape[0])[:, np.newaxis], np.arange(shape[1])
    return np.asarray(np.hypot(rows - spot[0], columns - spot[1]))


def flame(shape: tuple[int, ...], spot: Spot, reach: int, colour: str, fuel: float) -> Field:
    """It reddens towards its edge, and all over as its fuel runs out."""
    near = (1 - share(distances(shape, spot) / (reach + 1)))[..., np.newaxis]
    heat = fuel * (0.55 + 0.45 * near)
    return np.asarray((EMBERS + (tint(colour) - EMBERS) * heat) * near * (1.1 + 0.35 * fuel))


@cache
def _pool(colour: str) -> Field:
    size = 2 * GLOW_REACH + 1
    near = (1 - distances((size, size), (GLOW_REACH, GLOW_REACH)) / (GLOW_REACH + 0.5)).clip(0, 1)
    return np.asarray(near[..., np.newaxis] ** 2 * tint(colour) * GLOW_STRENGTH)


def glows(shape: tuple[int, ...], sources: Iterable[tuple[Spot, str]]) -> Field:
    """Many together are not much brighter than a few, and keep their hue."""
    span = 2 * GLOW_REACH
    light = np.zeros((shape[0] + span, shape[1] + span, 3))
    for (y, x), colour in sources:
        light[y : y + span + 1, x : x + span + 1] += _pool(colour)
    light = light[GLOW_REACH:-GLOW_REACH, GLOW_REACH:-GLOW_REACH]
    return light / (1 + 0.3 * strength(light))


def strength(light: Field) -> Field:
    return np.maximum(np.maximum(light[..., :1], light[..., 1:2]), light[..., 2:])


def lit(colours: Field, light: Field) -> Field:
    """Where light fails, colour drains away and a cold blue is left."""
    power = strength(light)
    memory = (colours @ GREY)[..., np.newaxis] * MEMORY * share(1 - 1.4 * power)
    return np.asarray(colours * light * (BRIGHTEST / np.maximum(power, BRIGHTEST)) + memory)
