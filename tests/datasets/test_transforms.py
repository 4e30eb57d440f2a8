import copy
from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

from mmsar.datasets.transforms import (
    CCrop,
    CFlip,
    CGaussian,
    CMixUp,
    CMosaic,
    CResize,
    RandomGain,
    RandomPhase,
    RandomSensor,
    RandomSqueeze,
)
from mmsar.datasets.transforms.sample import Sample
from mmsar.errors import InputError
from mmsar.geometry import from_upright, to_upright
from mmsar.simulation.sensor import Axis, Sensor


def results_of(image, boxes=()):
    polygons = from_upright(np.reshape(boxes, (-1, 4)).astype(float))
    image.flags.writeable = False  # as the cache hands them out
    base = Sample(image, polygons, np.zeros(len(polygons), np.int64), np.ones(len(polygons))).write(
        dict(scale_factor=(1.0, 1.0))
    )
    return dict(base, draw=lambda: copy.copy(base))


def apply(transform, results):
    return Sample.read(transform(copy.copy(results)))


@pytest.fixture
def clutter(rng):
    """Band-limited, with a Doppler centroid of 0.2."""
    white = rng.standard_normal((192, 192, 2)).view(complex)[..., 0]
    return Sensor(Axis(192, 0.8), Axis(192, 0.7, 0.2)).focus(np.fft.fft2(white)).astype(np.complex64)


def power(z):
    return np.mean(np.abs(z) ** 2)


def neighbour_correlations(z):
    return np.array([np.mean(z[1:] * z[:-1].conj()), np.mean(z[:, 1:] * z[:, :-1].conj())]) / power(z)


@pytest.mark.parametrize('transform', [CFlip(), CCrop(128), CMosaic(size=160), RandomPhase(), CMixUp(alpha=1e6)])
def test_power_and_spectrum_are_kept(clutter, transform):
    for _ in range(8):
        image = apply(transform, results_of(clutter)).image
        assert power(image) == pytest.approx(power(clutter), rel=0.06)
        np.testing.assert_allclose(neighbour_correlations(image), neighbour_correlations(clutter), atol=0.05)


@pytest.mark.parametrize('factor', [0.7, 1.5])
def test_resizing_complex_data_keeps_its_power(clutter, factor):
    results = CResize(factor)(results_of(clutter))
    assert power(Sample.read(results).image) == pytest.approx(power(clutter), rel=0.03)
    assert results['scale_factor'] == pytest.approx((factor, factor), rel=0.01)


@pytest.mark.parametrize('value', [np.float32(1000.25), np.complex64(-1000.25 + 3j)])
@pytest.mark.parametrize(
    'transform',
    [
        CFlip(),
        CCrop(48, min_visible=0),
        CCrop((200, 96)),
        CCrop(64, scale_range=(0.6, 1.5), area_range=(0.85, 1), ship_prob=1),
        CResize(1.3),
        RandomSqueeze(),
    ],
)
def test_boxes_follow_the_pixels(value, transform):
    image = np.zeros((70, 110), value.dtype)
    image[20:32, 40:70] = value
    for _ in range(25):
        results = transform(results_of(image, [40, 20, 70, 32]))
        assert results['img'].dtype == np.float32
        assert results['img'].shape == (*results['img_shape'], 2 if np.iscomplexobj(value) else 1)
        sample = Sample.read(results)
        rows, columns = np.nonzero(np.abs(sample.image) > 500)
        expected = [[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]] if len(rows) else np.empty((0, 4))
        np.testing.assert_allclose(to_upright(sample.polygons), expected, atol=0.8)


def test_mosaic_labels_every_ship_pixel_and_nothing_else():
    image = np.zeros((70, 110), np.float32)
    image[20:32, 40:70] = 1
    for _ in range(25):
        sample = apply(CMosaic(size=(128, 96), ship_prob=1, min_visible=0), results_of(image, [40, 20, 70, 32]))
        painted = np.zeros((96, 128))
        for x1, y1, x2, y2 in to_upright(sample.polygons).round().astype(int):
            painted[y1:y2, x1:x2] = 1
        assert len(sample.polygons) == 4
        np.testing.assert_array_equal(sample.image, painted)


def test_transposing_moves_boxes_and_is_refused_for_complex_data(clutter):
    image = np.zeros((20, 30), np.float32)
    image[2:5, 10:20] = 1
    samples = [apply(CFlip(transpose=True), results_of(image, [10, 2, 20, 5])) for _ in range(60)]
    assert len({(sample.image.shape, sample.image.tobytes()) for sample in samples}) > 2
    for sample in samples:
        x1, y1, x2, y2 = to_upright(sample.polygons)[0].astype(int)
        assert sample.image[y1:y2, x1:x2].sum() == 30
    with pytest.raises(InputError, match='range and the azimuth'):
        CFlip(transpose=True)(results_of(clutter))


def test_gaussian_blurs_amplitude_and_keeps_phase(clutter):
    image = apply(CGaussian((1, 1)), results_of(clutter)).image
    np.testing.assert_allclose(np.abs(image), gaussian_filter(np.abs(clutter), 1, mode='mirror'), rtol=1e-3)
    assert np.abs(np.angle(image * clutter.conj())).max() < 1e-5


@pytest.mark.parametrize('weight_labels', [False, True])
def test_mixup_is_a_complex_blend_with_the_ships_of_both(weight_labels):
    first, second = (
        results_of(np.full((8, 8), -1000.25, np.complex64), [0, 0, 4, 4]),
        results_of(np.full((8, 8), 7j, np.complex64), [1, 1, 5, 5]),
    )
    sample = apply(CMixUp(weight_labels=weight_labels), dict(first, draw=lambda: second))
    weight = sample.image[0, 0].real / -1000.25
    assert sample.image[0, 0].imag == pytest.approx(7 * (1 - weight), rel=1e-5)
    assert sample.weights.tolist() == pytest.approx([weight, 1 - weight] if weight_labels else [1, 1], rel=1e-5)


def test_phase_and_gain_are_one_factor_for_the_whole_image(clutter):
    turn = apply(RandomPhase(), results_of(clutter)).image / clutter
    np.testing.assert_allclose(turn, turn[0, 0], atol=1e-5)
    assert abs(turn[0, 0] - 1) > 0.1
    np.testing.assert_allclose(apply(RandomGain((2, 2)), results_of(clutter)).image, 2 * clutter)


def test_another_sensor_keeps_the_ships_and_the_range(rng):
    image = rng.random((40, 50), np.float32)
    sample = Sample(image, np.ones((1, 4, 2)), np.zeros(1, int), np.ones(1))
    shown = RandomSensor(gain_range=(3, 3), speckle_prob=1).augment(sample, None)
    assert (shown.image.dtype, shown.image.max(), shown.polygons is sample.polygons) == (np.float32, 1, True)
    flat = replace(sample, image=np.full((200, 200), 0.3, np.float32))
    speckled = RandomSensor((1, 1), (2, 2), (1, 1), speckle_prob=1).augment(flat, None).image
    assert speckled.mean() == pytest.approx(0.09, rel=0.01)
    assert speckled.std() > 0.015
    assert 0.3 < RandomSensor((1, 1), (1, 1), (1, 1), 0, noise_floor=0.4).augment(flat, None).image.min() <= 0.5
