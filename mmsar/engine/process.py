"""Settings of the whole process that make the CPU faster, for the length of a run."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

import torch

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def _keep_freed_memory(keep: bool) -> None:
    """glibc hands each large tensor back to the kernel, which must then zero its pages again at the next step."""
    if platform.libc_ver()[0] == 'glibc':
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0 if keep else 2**16)
        libc.mallopt(_M_TRIM_THRESHOLD, -1 if keep else 2**26)
        libc.malloc_trim(0)


@contextmanager
def tuned_process() -> Iterator[None]:
    torch.set_flush_denormal(True)  # the sigmoids of background logits underflow, which is slow
    _keep_freed_memory(True)
    try:
        yield
    finally:
        _keep_freed_memory(False)
        torch.set_flush_denormal(False)
