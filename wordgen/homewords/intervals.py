"""Estimates with 95% intervals."""

from collections.abc import Sequence
from math import ceil, floor, fsum, hypot, sqrt
from statistics import fmean, stdev

from msgspec import Struct

Z = 1.959964


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


def _estimate(value: float, low: float, high: float) -> Estimate:
    return Estimate(round(value, 5), round(low, 5), round(high, 5))


def percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def turns(estimate: Estimate) -> str:
    return f"{estimate.value:,.0f} turns ({estimate.low:,.0f} to {estimate.high:,.0f})"


def is_lower(one: Estimate, other: Estimate) -> bool:
    """Whether `one` is below an independent `other` beyond chance, by Newcombe's rule."""
    return other.value - one.value > hypot(one.high - one.value, other.value - other.low)


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval, by a series for t that is within 1% from six values up."""
    size, value = len(values), fmean(values)
    free = max(1, size - 1)
    t = Z + (Z**3 + Z) / (4 * free) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * free**2)
    half = t * stdev(values) / sqrt(size) if size > 1 else abs(value)
    return _estimate(value, value - half, value + half)


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1. With no trials it spans everything."""
    if not total:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + Z * Z / 2) / (total + Z * Z)
    half = Z * sqrt(count * (total - count) / total + Z * Z / 4) / (total + Z * Z)
    return _estimate(count / total, max(0.0, centre - half), min(1.0, centre + half))


def quantile(ordered: Sequence[int], fraction: float, ceiling: int) -> Estimate:
    """Between order statistics. Too few values leave it anywhere from 0 to `ceiling`."""
    size = len(ordered)
    spread = Z * sqrt(size * fraction * (1 - fraction))
    low, high = floor(size * fraction - spread), ceil(size * fraction + spread) + 1
    return Estimate(
        ordered[ceil(size * fraction) - 1],
        ordered[low - 1] if low >= 1 else 0,
        ordered[high - 1] if high <= size else ceiling,
    )


def rate(counts: Sequence[int], totals: Sequence[int]) -> Estimate:
    """A share of turns, given game by game.

    Turns of one game are alike: a number that has lost its tiles passes again and again. So the
    spread is taken between games, and is never narrower than for independent turns.
    """
    games, total = len(totals), sum(totals)
    independent = share(sum(counts), total)
    if games < 2 or not total:
        return Estimate(independent.value, 0.0, 1.0)
    value = sum(counts) / total
    squares = fsum((c - value * t) ** 2 for c, t in zip(counts, totals, strict=True))
    half = Z * sqrt(squares * games / (games - 1)) / total
    return _estimate(
        value,
        max(0.0, min(independent.low, value - half)),
        min(1.0, max(independent.high, value + half)),
    )
