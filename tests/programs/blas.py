"""Checks syrk, herk, trsm, matmul and lstsq of about the given order, entry by entry.

The references are sums of NumPy's own, which call no BLAS.
"""

import itertools
import sys
from typing import Any

import numpy as np
from scipy.linalg import blas, lstsq

n = int(sys.argv[1])
rng = np.random.default_rng(1)
lines = np.unique(np.r_[rng.integers(n, size=3), 0, n - 1])


def matrix(kind: Any, rows: int, columns: int) -> Any:
    a = rng.uniform(-1, 1, (columns, rows, 2)).view(complex)[..., 0].T
    return (a if np.dtype(kind).kind == "c" else a.real).astype(kind)


def check(found: Any, left: Any, right: Any, start: Any, kind: Any, case: object) -> None:
    """`found` is `start` plus `left` times `right`, where it is not masked."""
    left, right = left.astype(np.clongdouble), right.astype(np.clongdouble)
    exact = start + np.einsum("ik,kj->ij", left, right)
    sizes = abs(start) + np.einsum("ik,kj->ij", abs(left), abs(right))
    assert np.ma.all(abs(found - exact) <= 16 * np.finfo(kind).eps * sizes), case


kinds: list[Any] = [np.float32, np.float64, np.complex64, np.complex128]
for letter, kind in zip("sdcz", kinds, strict=True):
    names = ["syrk", "herk"] if letter in "cz" else ["syrk"]
    a, old = matrix(kind, n, n // 2), matrix(kind, n, n)
    for name, lower, turned in itertools.product(names, [0, 1], [False, True]):
        other = a.T.conj() if name == "herk" else a.T
        trans = turned * (2 if name == "herk" else 1)
        c = getattr(blas, letter + name)(0.5, other if turned else a, 2, old, trans, lower)[lines]
        start = 2 * old[lines]
        offsets = np.arange(n) - lines[:, None]
        outside = offsets > 0 if lower else offsets < 0
        assert (c[outside] == old[lines][outside]).all()
        if name == "herk":
            start[offsets == 0] = start[offsets == 0].real
            assert (c[offsets == 0].imag == 0).all()
        found = np.ma.array(c, mask=outside)
        check(found, a[lines] / 2, other, start, kind, (letter, name, lower, trans))

    t = old / kind(n).real
    np.fill_diagonal(t, 1 + np.diag(old) / 2)
    for case, (side, lower, trans) in enumerate(itertools.product([0, 1], [0, 1], [0, 1, 2])):
        unit, b = case % 5 == 0, a.T if side else a
        x = getattr(blas, letter + "trsm")(2, t, b, side, lower, trans, unit)
        used = np.tril(t) if lower else np.triu(t)
        np.fill_diagonal(used, 1 if unit else np.diag(t))
        used = [used, used.T, used.T.conj()][trans]
        used, x, b = (used.T, x.T, b.T) if side else (used, x, b)
        check(2 * b[lines], used[lines], x, 0, kind, (letter, side, lower, trans, unit))

    by_rows = np.ascontiguousarray
    for left, right in [(old, a), (by_rows(old), a), (a, a.T), (old.T, by_rows(a))]:
        check((left @ right)[lines], left[lines], right, 0, kind, (letter, "matmul"))

    x, _, rank, _ = lstsq(np.ones((2, 2), kind), np.full(2, 2, kind))
    assert rank == 1 and np.allclose(x, 1), (x, rank)
    for tall in [True, False]:
        # Each column twice: the least x gives both copies the same weight.
        half = matrix(kind, 150 if tall else 60, 40)
        x, _, rank, _ = lstsq(np.hstack([half, half]), 2 * half.sum(axis=1), 1e-4)
        assert rank == 40 and abs(x - 1).max() < 300 * np.finfo(kind).eps, (rank, abs(x - 1).max())

    # The ends of the exponent range, a weighted residual, and weak couplings.
    huge, least = np.finfo(kind).max / 2, np.finfo(kind).smallest_subnormal
    column, small = np.ones((9, 1), kind), np.array([[3, 1], [1, 2], [1, 1]], kind)
    with np.errstate(over="ignore"):
        assert np.allclose(lstsq(column * huge, column * huge / 4)[0], 0.25)
        assert np.allclose(lstsq(column, column * huge)[0] / huge, 1)
    assert np.allclose(lstsq(small * least, np.array([5, 5, 3], kind) * least)[0], [1, 2])
    _, residual, _, _ = lstsq(np.array([[1e6], [1], [1]], kind), np.array([3e6, 2, 4], kind))
    assert np.allclose(residual, 2)
    weak = np.eye(70, 44, dtype=kind) + 1e-18 * matrix(kind, 70, 44)
    exact = -weak[1:44, 0]
    assert np.allclose(lstsq(weak, np.eye(70, dtype=kind)[0])[0][1:] / exact, 1, atol=1e-3)
    twice = np.hstack([weak, weak[:, -1:]])
    x, _, rank, _ = lstsq(twice, np.eye(70, dtype=kind)[0], 1e-4)
    assert rank == 44 and np.allclose(x[1:43] / exact[:42], 1, atol=1e-3), x[1:43] / exact[:42]
    big = np.full((1, 1), huge, kind)
    assert np.allclose(getattr(blas, letter + "trsm")(huge, big, big, 1, 0, 1) / huge, 1)
