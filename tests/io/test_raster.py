import numpy as np
import pytest
import rasterio
import tifffile
from PIL import Image

from mmsar.errors import InputError
from mmsar.io import read_sar, write_iq
from mmsar.io.scaling import scale

pytestmark = pytest.mark.filterwarnings('ignore::rasterio.errors.NotGeoreferencedWarning')


def gdal(path, planes, dtype=None, **options):
    count, height, width = planes.shape
    with rasterio.open(path, 'w', 'GTiff', width, height, count, dtype=dtype or planes.dtype, **options) as file:
        file.write(planes)


def iq(z, dtype=np.int16):
    return np.stack([z.real, z.imag]).astype(dtype)


def two_pages(path, z):
    for plane in iq(z):
        tifffile.imwrite(path, plane, append=True)


COMPLEX_FORMS = dict(
    ours=write_iq,
    cint16=lambda path, z: gdal(path, z[None], 'complex_int16'),
    cfloat32_with_predictor=lambda path, z: gdal(path, z[None], compress='lzw', predictor=2),
    planar=lambda path, z: gdal(path, iq(z), interleave='band', compress='zstd'),
    float_big_endian_tiled=lambda path, z: gdal(path, iq(z, np.float32), endianness='big', tiled=True, bigtiff='yes'),
    two_pages=two_pages,
    tifffile_default=lambda path, z: tifffile.imwrite(path, np.moveaxis(iq(z), 0, -1)),
)


@pytest.fixture
def z(rng):
    return (rng.integers(-32768, 32768, (20, 30)) + 1j * rng.integers(-32768, 32768, (20, 30))).astype(np.complex64)


@pytest.mark.parametrize('form', COMPLEX_FORMS)
def test_complex_forms_give_the_same_array(tmp_path, z, form):
    COMPLEX_FORMS[form](tmp_path / 'a.TIF', z)
    np.testing.assert_array_equal(read_sar(tmp_path / 'a.TIF'), z, strict=True)


@pytest.mark.parametrize(
    ('name', 'dtype', 'mode'),
    [
        ('a.tif', 'u2', None),
        ('a.png', 'u2', None),
        ('a.png', 'u1', 'RGB'),
        ('a.png', 'u1', 'RGBA'),
        ('a.png', 'u1', 'P'),
    ],
)
def test_amplitude_is_untouched(tmp_path, rng, name, dtype, mode):
    values = rng.integers(0, np.iinfo(dtype).max, (20, 30), dtype)
    picture = Image.fromarray(values)
    (picture.convert(mode) if mode else picture).save(tmp_path / name)
    np.testing.assert_array_equal(read_sar(tmp_path / name), values.astype(np.float32), strict=True)


@pytest.mark.parametrize('in_db', [False, True])
def test_two_polarisations_are_not_taken_for_iq(tmp_path, rng, in_db):
    planes = rng.rayleigh(0.1, (2, 20, 30)).astype(np.float32)
    planes = 20 * np.log10(planes) if in_db else planes
    gdal(tmp_path / 'dual.tif', planes)
    with pytest.raises(InputError, match=r'dual\.tif has 2 bands'):
        read_sar(tmp_path / 'dual.tif')
    np.testing.assert_array_equal(read_sar(tmp_path / 'dual.tif', bands=2), planes[1])


@pytest.mark.parametrize('kept', [0, 5, 100, 1500])
def test_truncated_file_is_named(tmp_path, z, kept):
    path = tmp_path / 'cut.tif'
    write_iq(path, z)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(InputError, match=r'cut\.tif'):
        read_sar(path)


def test_writing_never_wraps_around(tmp_path):
    with pytest.raises(InputError, match='16 bits'):
        write_iq(tmp_path / 'a.tif', np.array([[40000j]]))


def test_clutter_scaling_keeps_phase_and_ignores_gain_borders_and_nan(z):
    scaled = scale(z, 'clutter')
    assert scaled.dtype == np.complex64
    assert np.abs(np.angle(scaled * z.conj())).max() < 1e-5
    np.testing.assert_allclose(np.abs(scaled), scale(np.abs(z), 'clutter'), rtol=1e-5)
    for border in (0, np.nan):
        padded = scale(np.pad(z / 1000, 40, constant_values=border), 'clutter')
        np.testing.assert_allclose(padded, np.pad(scaled, 40), atol=1e-6)
    assert not scale(np.zeros_like(z), 'clutter').any()


def test_sixteen_bits_are_not_scaled_as_eight(z):
    with pytest.raises(InputError, match='not an 8-bit picture'):
        scale(np.abs(z), 'display')
