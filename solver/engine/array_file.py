"""A file of named arrays that every process maps and none changes.

Eight bytes give the size of a JSON header. It holds the writer's own fields and each array's type, length and
offset; the arrays follow, each on a 64-byte boundary. The last four bytes are a CRC-32 of all the others.
"""

import mmap
import os
import tempfile
import time
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from numpy.lib.format import descr_to_dtype, dtype_to_descr

from solver.engine.kernels.compiler import Array

DRAFT_PREFIX = ".draft-"

_ALIGNMENT = 64
_SIZE_BYTES = 8
_CHECK_BYTES = 4
# Every file is dated this. A later write changes the date, so only a file with another need be read in full.
_SEALED_AT = 946_684_800


def write_arrays(path: Path, fields: Mapping[str, Any], arrays: Mapping[str, Array]) -> None:
    layout, offset = {}, 0
    for name, array in arrays.items():
        layout[name] = (dtype_to_descr(array.dtype), len(array), offset)
        offset += _aligned(array.nbytes)
    header = orjson.dumps([fields, layout])
    path.parent.mkdir(parents=True, exist_ok=True)
    # Writing over a file that another process has mapped would crash that process.
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFT_PREFIX) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            check = 0
            for part in (len(header).to_bytes(_SIZE_BYTES, "little") + header, *arrays.values()):
                data = part if isinstance(part, bytes) else np.ascontiguousarray(part).view(np.uint8).data
                for piece in (data, bytes(_aligned(len(data)) - len(data))):
                    file.write(piece)
                    check = zlib.crc32(piece, check)
            file.write(check.to_bytes(_CHECK_BYTES, "little"))
            file.flush()
            os.fsync(file.fileno())
        os.utime(draft, (time.time(), _SEALED_AT))
        draft.replace(path)


def map_arrays(path: Path) -> tuple[dict[str, Any], dict[str, Array]]:
    """Raises ValueError if the file is damaged or is no such file."""
    with path.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        sealed = os.fstat(file.fileno()).st_mtime == _SEALED_AT
    check = int.from_bytes(mapped[-_CHECK_BYTES:], "little")
    if not sealed and zlib.crc32(memoryview(mapped)[:-_CHECK_BYTES]) != check:
        raise ValueError(f"{path} is damaged.")
    header_end = _SIZE_BYTES + int.from_bytes(mapped[:_SIZE_BYTES], "little")
    fields, layout = orjson.loads(mapped[_SIZE_BYTES:header_end])
    return fields, {
        name: np.frombuffer(mapped, descr_to_dtype(descr), length, _aligned(header_end) + offset)
        for name, (descr, length, offset) in layout.items()
    }


def _aligned(size: int) -> int:
    return size + -size % _ALIGNMENT
