"""Counts the memory in use. Resident memory also moves with mapped files, and with freed blocks that malloc keeps."""

import ctypes
import gc
import platform

import pytest

FIELDS = ["arena", "ordblks", "smblks", "hblks", "hblkhd", "usmblks", "fsmblks", "uordblks", "fordblks", "keepcost"]


class _MallocInfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in FIELDS]


def allocated_bytes():
    """What malloc has handed out, to NumPy and OpenVINO too: from its arenas, and as mappings of their own."""
    if platform.libc_ver()[0] != "glibc":
        pytest.skip("needs glibc's mallinfo2")
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = _MallocInfo
    gc.collect()
    info = mallinfo2()
    return info.uordblks + info.hblkhd
