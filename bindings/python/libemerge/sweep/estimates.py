"""Means with their 95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    runs: int


def student_quantile(freedom: int) -> float:
    """At 97.5%. From 4 degrees of freedom on, Fisher's expansion is within 0.001."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def of_mean(values: Sequence[float]) -> Estimate:
    """Student's interval. One value gives none, so its ends are NaN."""
    count = len(values)
    mean = statistics.fmean(values)
    if count == 1:
        return Estimate(mean, math.nan, math.nan, count)
    margin = student_quantile(count - 1) * statistics.stdev(values) / math.sqrt(count)
    return Estimate(mean, mean - margin, mean + margin, count)


def of_share(values: Sequence[float]) -> Estimate:
    """Wilson's interval for zeros and ones, which keeps a width when all runs agree."""
    count = len(values)
    share = statistics.fmean(values)
    centre = (count * share + Z**2 / 2) / (count + Z**2)
    margin = Z * math.sqrt(count * share * (1 - share) + Z**2 / 4) / (count + Z**2)
    return Estimate(share, max(centre - margin, 0), min(centre + margin, 1), count)
