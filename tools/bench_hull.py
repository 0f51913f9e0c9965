"""Solves for the waves around a barge in single complex, beside SciPy's LAPACK and cuSOLVER.

It shows which engines a real hull's updates take, and the error in each part of x. The matrix is
Capytaine's, which `pip install capytaine` provides. cuSOLVER is called through PyTorch.
"""

import argparse
import ctypes
from typing import Any

import capytaine
import numpy as np
import scipy.linalg as sl
import torch
from numpy.typing import NDArray

LENGTH, BEAM, DRAUGHT = 20.0, 10.0, 4.0


def cgesv(library: ctypes.CDLL, a: NDArray[Any], b: NDArray[Any]) -> NDArray[Any]:
    a, x, pivots = a.copy("F"), b.copy("F"), np.empty(len(a), np.int32)
    n, nrhs = map(ctypes.c_int64, x.shape)
    info = library.gpu_solve_cgesv(n, nrhs, a.ctypes, n, pivots.ctypes, x.ctypes, n)
    if info != 0:
        raise SystemExit(f"cgesv gave INFO = {info}.")
    return x


def by_cusolver(a: NDArray[Any], b: NDArray[Any]) -> NDArray[Any]:
    torch.backends.cuda.preferred_linalg_library("cusolver")
    factors, pivots = torch.linalg.lu_factor(torch.from_numpy(a).cuda())
    return np.asarray(torch.linalg.lu_solve(factors, pivots, torch.from_numpy(b).cuda()).cpu())


def errors(x: NDArray[Any], exact: NDArray[Any]) -> str:
    """The largest error in each part of a solution, over the largest entry of that part."""
    parts = [(x.real, exact.real), (x.imag, exact.imag)]
    re, im = ((abs(found - right).max(0) / abs(right).max(0)).max() for found, right in parts)
    return f"real parts {re:.1e}, imaginary parts {im:.1e}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of libgpu_solve.so")
    parser.add_argument("--panel", type=float, default=0.2, help="a panel's side, in metres")
    options = parser.parse_args()
    library = ctypes.CDLL(options.library)
    library.gpu_solve_last_report.restype = ctypes.c_char_p
    size = (LENGTH, BEAM, DRAUGHT)
    mesh = capytaine.mesh_parallelepiped(
        size=size,
        center=(0, 0, -DRAUGHT / 2),
        resolution=tuple(round(side / options.panel) + 1 for side in size),
        missing_sides={"top"},
    )
    b = mesh.faces_normals.astype(np.complex64)
    for wavenumber in (1.0, 0.05):
        _, a = capytaine.Delhommeau().evaluate(
            mesh, mesh, free_surface=0.0, water_depth=np.inf, wavenumber=wavenumber
        )
        a = a.astype(np.complex64)
        exact, plain = (sl.lu_solve(sl.lu_factor(a.astype(kind)), b) for kind in "DF")
        ours = cgesv(library, a, b)
        print(f"Wavenumber {wavenumber}: {library.gpu_solve_last_report().decode()}")
        for name, x in [("LAPACK", plain), ("cuSOLVER", by_cusolver(a, b)), ("gpu_solve", ours)]:
            print(f"  {name}'s error: {errors(x, exact)}")


if __name__ == "__main__":
    main()
