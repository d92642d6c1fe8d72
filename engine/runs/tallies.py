"""Counts, and how far they can be trusted."""

from collections import Counter
from math import sqrt

Z_95 = 1.959964


def rate_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    middle = (hits + Z_95**2 / 2) / (trials + Z_95**2)
    half = Z_95 * sqrt(hits * (trials - hits) / trials + Z_95**2 / 4) / (trials + Z_95**2)
    return max(0.0, middle - half) if hits else 0.0, min(1.0, middle + half) if hits < trials else 1.0


def mean(counts: dict[int, int]) -> float:
    return sum(value * times for value, times in counts.items()) / sum(counts.values())


def mean_margin(counts: dict[int, int]) -> float:
    """Half the width of the mean's 95% interval, by the normal approximation."""
    trials, middle = sum(counts.values()), mean(counts)
    squares = sum(times * (value - middle) ** 2 for value, times in counts.items())
    return Z_95 * sqrt(squares / max(1, trials - 1) / trials)


def binned(counts: dict[int, int], most_bins: int) -> list[tuple[int, int, int]]:
    """The lowest value, the highest and the count of each bin. Empty ones are kept."""
    low, high = min(counts), max(counts)
    width = -(-(high - low + 1) // most_bins)
    bins: Counter[int] = Counter()
    for value, times in counts.items():
        bins[(value - low) // width] += times
    return [(start, start + width - 1, bins[n]) for n, start in enumerate(range(low, high + 1, width))]
