"""Taking enough of an image for its statistics."""

import numpy as np


def sample_of(values: np.ndarray, size: int = 2**17) -> np.ndarray:
    """Returns evenly spaced values of an array, about ``size`` of them or all."""
    step = values.size // size
    if step % 2 == 0:  # an even step would fall on a few columns of most images
        step += 1
    return values.ravel()[::step]


def median_of(values: np.ndarray) -> float:
    """Returns the median of one or more floats without NaN, in a fifth of ``np.median``'s time."""
    middle = values.size // 2
    parted = np.partition(values, middle, axis=None)  # NumPy has vector code for one place, and not for two
    upper = float(parted[middle])
    return upper if values.size % 2 else (float(parted[:middle].max()) + upper) / 2


def blocks_of(image: np.ndarray, side: int) -> np.ndarray:
    """Cuts H x W into rows x columns x side**2 values. What is left over at the far edges is dropped."""
    rows, columns = image.shape[0] // side, image.shape[1] // side
    blocks = image[: rows * side, : columns * side].reshape(rows, side, columns, side)
    return blocks.swapaxes(1, 2).reshape(rows, columns, side * side)
