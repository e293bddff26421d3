"""Further variants of a test are left to `--all`."""

import pytest
from hypothesis import settings


def variants(usual, *further):
    return [usual, *(pytest.param(each, marks=pytest.mark.long) for each in further)]


def examples(most):
    """Hypothesis's profile holds the percentage of them that this run takes."""
    return settings(max_examples=most * settings.default.max_examples // 100)
