"""Runs a zgetrf of 16,384 unknowns on the GPU twice, each in a range that Nsight Compute can count:
first by cuSOLVER, and then by gpu_solve under profile=rtx4090.

    ncu --replay-mode app-range --clock-control none \\
        --metrics sm__inst_executed_pipe_fp64.sum,sm__inst_executed_pipe_tensor_op_dmma.sum \\
        python3 count_fp64.py path/to/libgpu_solve.so
"""

import argparse
import ctypes

import numpy as np
from bench_lapack import matrix

N = 16384
DEVICE_MEMORY = 2


def call(library: ctypes.CDLL, name: str, *arguments: object) -> None:
    status = getattr(library, name)(*arguments)
    if status != 0:
        raise SystemExit(f"{name} gave {status}.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("library", help="the path of libgpu_solve.so")
    ours, driver = ctypes.CDLL(parser.parse_args().library), ctypes.CDLL("libcuda.so.1")
    ours.gpu_solve_last_report.restype = ctypes.c_char_p
    a, pivots = matrix("z", N, N), np.empty(N, np.int32)
    n, size = ctypes.c_int64(N), ctypes.c_size_t(a.nbytes)
    context, on_card = ctypes.c_void_p(), ctypes.c_void_p()
    call(driver, "cuInit", 0)
    call(driver, "cuDevicePrimaryCtxRetain", ctypes.byref(context), 0)
    call(driver, "cuCtxSetCurrent", context)
    call(ours, "gpu_solve_alloc", size, DEVICE_MEMORY, ctypes.byref(on_card))
    for method, profile in [(b"fast", b"auto"), (b"auto", b"rtx4090")]:
        call(ours, "gpu_solve_set_option", b"getrf", method)
        call(ours, "gpu_solve_set_option", b"profile", profile)
        call(driver, "cuMemcpyHtoD_v2", on_card, a.ctypes, size)
        call(driver, "cuProfilerStart")
        call(ours, "gpu_solve_zgetrf", n, n, on_card, n, pivots.ctypes)
        call(driver, "cuProfilerStop")
        print(ours.gpu_solve_last_report().decode())


if __name__ == "__main__":
    main()
