"""The sea's level in a window."""

import numpy as np
import pytest

from mmsar.io.sampling import median_of
from mmsar.signal import level
from mmsar.signal.scaling import RULES, scale


@pytest.mark.parametrize('shape', [(1,), (2,), (1001,), (30, 40)])
def test_median_is_numpys(shape):
    values = np.random.default_rng(0).rayleigh(size=shape)
    assert median_of(values) == pytest.approx(np.median(values))


def test_the_shortcut_for_open_sea_changes_no_level(monkeypatch):
    rng = np.random.default_rng(0)
    windows = []
    for side in range(0, 150, 6):
        for gain in (0, 0.01, 0.2, 3, 30):
            window = rng.rayleigh(60, (128, 160)).astype(np.float32)
            window[:side, :side] *= gain
            windows.append(window)
    levels = [level.sea_level(window, below_land=True) for window in windows]
    assert levels != [level.clutter_level(window) for window in windows]
    monkeypatch.setattr(level, '_is_open_sea', lambda median, cells: False)
    assert levels == [level.sea_level(window, below_land=True) for window in windows]


@pytest.mark.parametrize('rule', RULES)
def test_integers_are_scaled_as_their_floats_are(rule):
    counts = np.random.default_rng(0).rayleigh(60, (128, 160)).astype(np.uint16)
    counts[:9], counts[50, 50] = 0, 60000
    np.testing.assert_allclose(scale(counts, rule), scale(counts.astype(np.float32), rule), rtol=1e-6, strict=True)
