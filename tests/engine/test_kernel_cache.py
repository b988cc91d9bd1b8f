import inspect
from pathlib import Path

import pytest

from solver.engine.kernels import compiler, grid
from solver.engine.kinds.phrase import kernel, kernel_shortlist


def test_a_kinds_kernel_is_cached_under_its_own_files_and_the_shared_ones():
    own, shared = (set(compiler._sources_of(module.search.py_func)) for module in (kernel, grid))
    assert own - shared >= {Path(inspect.getfile(module)) for module in (kernel, kernel_shortlist)}
    assert Path(inspect.getfile(grid)) in own & shared


def test_a_kernel_that_no_checksum_would_cover_is_refused():
    with pytest.raises(ImportError, match="must be in kernels/"):
        compiler.kernel(lambda: 0)
