"""Prints numbers that NumPy and SciPy get from each routine that we export."""

import numpy as np
import scipy.linalg as sl

for kind in (np.float64, np.complex128):
    rng = np.random.default_rng(1)
    a = rng.random((150, 150)).astype(kind) - 0.5
    if kind is np.complex128:
        a += 1j * rng.random(a.shape)
    b = np.ones(150, kind)
    positive = a @ a.conj().T + np.eye(150)
    results = [
        np.linalg.solve(a, b),
        np.linalg.slogdet(a)[1],
        sl.lu_solve(sl.lu_factor(a), b, trans=2),
        sl.get_lapack_funcs("getri", (a,))(*sl.lu_factor(a))[0],
        sl.svd(a, lapack_driver="gesvd")[1],
        sl.eigh(a + a.conj().T, driver="ev")[0],
        np.linalg.svd(a)[1],
        np.linalg.eigh(a + a.conj().T)[1],
        sl.eigh(a + a.conj().T, subset_by_value=(-1, 2))[1],
        sl.eigh(a + a.conj().T, subset_by_index=(3, 9), driver="evx")[1],
        sl.eigh(a + a.conj().T, positive, type=3)[1],
        sl.eigh(a + a.conj().T, positive, subset_by_index=(0, 9))[1],
        np.linalg.cholesky(positive),
        sl.cho_solve((sl.cholesky(positive), False), b),
    ]
    print(*(np.abs(result).sum() for result in results))
