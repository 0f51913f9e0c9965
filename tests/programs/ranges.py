"""Checks how many eigenvalues the drivers that take a range of values find."""

import numpy as np
import scipy.linalg as sl

string = 2 * np.eye(200) - np.eye(200, k=1) - np.eye(200, k=-1)
for driver in ("evr", "evx"):
    # Each has eigenvalues at an end of its range.
    for a, ends in ((string, (1, 2)), (200 * np.eye(200) - 1, (0, 200)), (np.eye(2) + 1, (1, 3))):
        alone = sl.eigh(a, subset_by_value=ends, driver=driver, eigvals_only=True)
        values, vectors = sl.eigh(a, subset_by_value=ends, driver=driver)
        assert len(values) == len(alone)
        assert np.allclose(a @ vectors, vectors * values, atol=1e-10)
    a = np.diag([0.1, 0.3, 0.7, 0.9])
    assert len(sl.eigh(a, subset_by_value=(0.1, 0.7), driver=driver)[0]) == 2
    a = -8e307 * string[:4, :4]
    assert len(sl.eigh(a, subset_by_value=(-np.inf, 0), driver=driver)[0]) == 4
