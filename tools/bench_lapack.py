"""Times unchanged SciPy on host arrays: plain, and under `gpu-solve run`.

    bench_lapack.py lu           lu_factor at n = 16,384, in single and double complex
    bench_lapack.py everyday     eigh, svd, cholesky, qr, lstsq and matmul, at large sizes
    bench_lapack.py sizes        each routine from small sizes up. With --backend gpu it shows where
                                 a GPU starts to gain, and with auto whether any size loses

Each side is a process of its own, which runs this file as a worker and knows nothing of gpu_solve.
"""

import argparse
import ctypes
import ctypes.util
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
import scipy
import scipy.linalg as sl
from numpy.typing import NDArray

Answer = TypeVar("Answer")

TYPES = {"s": np.float32, "d": np.float64, "c": np.complex64, "z": np.complex128}
SIZES = [16, 64, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192]
ROUTINES = """getrf gesv getrs getri potrf geqrf qr gels lstsq svd svdvals eigh eigvalsh pencil
matmul trsm"""
# Each with its order, as a share of -n. lstsq has eight times as many rows.
EVERYDAY = {"eigh": 4, "pencil": 4, "svd": 4, "potrf": 1, "qr": 1, "lstsq": 4, "matmul": 1}


def matrix(letter: str, rows: int, columns: int) -> NDArray[Any]:
    """A column-major matrix of the same random entries every time."""
    a = np.empty((rows, columns), TYPES[letter], order="F")
    parts = np.array_split(a.T.view(a.real.dtype), 16)

    def fill(seed: int) -> None:
        np.random.default_rng(seed).random(dtype=parts[seed].dtype, out=parts[seed])
        parts[seed] -= 0.5

    with ThreadPoolExecutor(len(parts)) as pool:
        list(pool.map(fill, range(len(parts))))
    return a


def time_lu_factor(letter: str, n: int, defaults: bool) -> tuple[float, float]:
    """Seconds, and the error of a solve with the factors."""
    a = matrix(letter, n, n)
    b = a @ np.ones(n, a.dtype)
    options = {} if defaults else {"overwrite_a": True, "check_finite": False}
    start = time.perf_counter()
    factors = sl.lu_factor(a, **options)
    seconds = time.perf_counter() - start
    x = sl.lu_solve(factors, b, check_finite=False)
    return seconds, float(np.linalg.norm(x - 1) / np.sqrt(n))


def nvblas_product(letter: str, a: NDArray[Any], b: NDArray[Any], c: NDArray[Any]) -> None:
    """C = A B by NVBLAS, which has only Fortran's names. NVBLAS_CONFIG_FILE must be set."""
    gemm = getattr(ctypes.CDLL(ctypes.util.find_library("nvblas")), letter + "gemm_")
    n = ctypes.byref(ctypes.c_int(len(a)))
    one, zero = np.ones(1, a.dtype).ctypes, np.zeros(1, a.dtype).ctypes
    gemm(b"N", b"N", n, n, n, one, a.ctypes, n, b.ctypes, n, zero, c.ctypes, n)


def time_routine(letter: str, routine: str, n: int, runs: int, limit: float = 0) -> float:
    """The best seconds of so many calls, or more if they are short. One that lasts `limit` seconds
    ends the process, unless that is 0."""
    m = 8 * n if routine in ("gels", "lstsq") else n
    has_square_b = routine in ("pencil", "matmul", "nvblas", "trsm")
    pivots, lapack = np.arange(n, dtype=np.int32), sl.get_lapack_funcs
    c = np.ones((n, n * (routine in ("matmul", "nvblas"))), TYPES[letter], order="F")
    own = {"overwrite_a": True, "check_finite": False}
    work = {"overwrite_a": True, "lwork": 128 * n + 4160}
    calls: dict[str, Callable[[NDArray[Any], NDArray[Any]], object]] = {
        "getrf": lambda a, b: lapack("getrf", [a])(a, overwrite_a=True),
        "gesv": lambda a, b: lapack("gesv", [a])(a, b, overwrite_a=True, overwrite_b=True),
        "getrs": lambda a, b: lapack("getrs", [a])(a, pivots, b, overwrite_b=True),
        "getri": lambda a, b: lapack("getri", [a])(a, pivots, 128 * n, overwrite_lu=True),
        "potrf": lambda a, b: lapack("potrf", [a])(a, lower=True, clean=False, overwrite_a=True),
        "geqrf": lambda a, b: lapack("geqrf", [a])(a, **work),
        "qr": lambda a, b: lapack("orgqr", [a])(*lapack("geqrf", [a])(a, **work)[:2], **work),
        "gels": lambda a, b: lapack("gels", [a])(a, b, overwrite_b=True, **work),
        "lstsq": lambda a, b: sl.lstsq(a, b, overwrite_b=True, **own),
        "svd": lambda a, b: sl.svd(a, **own),
        "svdvals": lambda a, b: sl.svd(a, compute_uv=False, **own),
        "eigh": lambda a, b: sl.eigh(a, driver="evd", **own),
        "eigvalsh": lambda a, b: sl.eigh(a, eigvals_only=True, driver="evd", **own),
        "pencil": lambda a, b: sl.eigh(a, b, overwrite_b=True, **own),
        "matmul": lambda a, b: np.matmul(a, b, out=c),
        "nvblas": lambda a, b: nvblas_product(letter, a, b, c),
        "trsm": lambda a, b: sl.get_blas_funcs("trsm", [a])(1, a, b, overwrite_b=True),
    }
    given = [matrix(letter, m, n), matrix(letter, m, n if has_square_b else 1)]
    # A heavy diagonal makes a matrix positive definite, or fit to serve as factors.
    if routine in ("getrs", "getri", "potrf", "trsm", "pencil"):
        np.fill_diagonal(given[routine == "pencil"], n)
    times: list[float] = []
    while len(times) < runs or (runs > 1 and len(times) < 40 and sum(times) < 0.004):
        keeps = runs == 1 or routine in ("matmul", "nvblas")
        arrays = given if keeps else [array.copy("F") for array in given]
        signal.setitimer(signal.ITIMER_REAL, limit)
        start = time.perf_counter()
        calls[routine](*arrays)
        times.append(time.perf_counter() - start)
        signal.setitimer(signal.ITIMER_REAL, 0)
    return min(times)


def serve() -> None:
    """Answers each line of stdin, which names a timing function and its arguments."""
    for name, *arguments in map(json.loads, sys.stdin):
        print(json.dumps(globals()[name](*arguments)), flush=True)


class Worker:
    """It is stopped between questions, since the idle threads of a BLAS spin for a while."""

    def __init__(self, prefix: list[str]) -> None:
        self.prefix, self.log = prefix, tempfile.TemporaryFile("w+")
        self.process = self.start()

    def start(self) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [*self.prefix, sys.executable, __file__, "worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
            start_new_session=True,
        )

    def ask(self, function: Callable[..., Answer], *arguments: object) -> Answer:
        assert self.process.stdout
        os.killpg(self.process.pid, signal.SIGCONT)
        print(json.dumps([function.__name__, *arguments]), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        if not line and self.process.wait() == -signal.SIGALRM:
            self.process = self.start()
            raise TimeoutError
        if not line:
            self.log.seek(0)
            sys.exit(f"A worker stopped:\n{self.log.read()}")
        os.killpg(self.process.pid, signal.SIGSTOP)
        answer: Answer = json.loads(line)
        return answer

    def close(self) -> str:
        """Returns its stderr."""
        os.killpg(self.process.pid, signal.SIGCONT)
        self.process.communicate()
        self.log.seek(0)
        return self.log.read()


def lu(plain: Worker, ours: Worker, options: argparse.Namespace) -> None:
    n = options.n
    print(f"lu_factor, n = {n}. The first call of all also starts CUDA.")
    print("type   plain s   first s   again s   speed-up   plain error   our error")
    for letter in options.types or "cz":
        sides = (plain, ours, ours)
        results = [side.ask(time_lu_factor, letter, n, options.defaults) for side in sides]
        (cpu, cpu_error), (first, _), (again, error) = results
        print(
            f"{letter:4} {cpu:9.3f} {first:9.3f} {again:9.3f} {cpu / again:9.1f}x"
            f" {cpu_error:13.1e} {error:11.1e}",
            flush=True,
        )


def everyday(plain: Worker, ours: Worker, options: argparse.Namespace) -> None:
    print("type routine       n   plain s    ours s   speed-up")
    for letter in options.types or "dz":
        for routine in options.routines or EVERYDAY:
            case = (letter, routine, options.n // EVERYDAY[routine])
            gpu, more = ours.ask(time_routine, *case, 2), ""
            try:
                cpu = plain.ask(time_routine, *case, 1, options.enough * gpu)
            except TimeoutError:
                cpu, more = options.enough * gpu, " or more"
            line = f"{letter:4} {routine:8} {case[2]:6} {cpu:9.3f} {gpu:9.3f} {cpu / gpu:9.1f}x"
            line += more
            if routine == "matmul" and "NVBLAS_CONFIG_FILE" in os.environ:
                peer = plain.ask(time_routine, letter, "nvblas", options.n, 2)
                line += f"   NVBLAS {peer:.3f} s, {peer / gpu:.2f}x"
            print(line, flush=True)


def sizes(plain: Worker, ours: Worker, options: argparse.Namespace) -> None:
    print("The least speed-up; then n: plain/ours, in ms.")
    # Under auto, this opens the GPU.
    ours.ask(time_routine, "z", "getrf", min(options.n, 8192), 1)
    for letter in options.types or "dz":
        for routine in options.routines or ROUTINES.split():
            cpu: dict[int, float] = {}
            gpu: dict[int, float] = {}
            for n in SIZES:
                # One slow call on a shared machine must not end it.
                recent = list(cpu.values())[-2:]
                if n <= options.n and min(recent, default=0) < options.longest:
                    # The two take turns, since a shared machine's speed drifts.
                    case = (time_routine, letter, routine, n, 2)
                    rounds = [(plain.ask(*case), ours.ask(*case)) for _ in range(3)]
                    cpu[n], gpu[n] = (min(side) for side in zip(*rounds))
            shown = "  ".join(f"{n}: {1e3 * cpu[n]:.3g}/{1e3 * gpu[n]:.3g}" for n in cpu)
            least = min(cpu[n] / gpu[n] for n in cpu)
            print(f"{letter} {routine:8} {least:.2f}x  {shown}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=["lu", "everyday", "sizes", "worker"])
    parser.add_argument("--command", default="gpu-solve", help="the gpu-solve command")
    parser.add_argument("--backend", default="gpu", help="gpu, auto, or such as sim:1x1GiB")
    parser.add_argument("--types", help="some of sdcz; by default cz for lu, and otherwise dz")
    parser.add_argument("--routines", nargs="+", help="only these, by their names in the output")
    parser.add_argument("-n", type=int, default=16384, help="the order, or the largest to try")
    parser.add_argument("--longest", type=float, default=0.02, help="plain seconds that end sizes")
    parser.add_argument(
        "--enough", type=float, default=0, help="in everyday, stop a plain call at this speed-up"
    )
    parser.add_argument(
        "--defaults", action="store_true", help="let lu_factor scan and copy the matrix first"
    )
    options = parser.parse_args()
    if options.task == "worker":
        serve()
        return
    print(f"SciPy {scipy.__version__} on {len(os.sched_getaffinity(0))} cores")
    settings = ["--set", f"backend={options.backend}", "--set", "log=summary"]
    plain, ours = Worker([]), Worker([options.command, "run", *settings, "--"])
    try:
        {"lu": lu, "everyday": everyday, "sizes": sizes}[options.task](plain, ours, options)
    finally:
        plain.close()
        summary = ours.close()
    print(summary, end="")
    is_mixed = "on the program's" in summary or f" on {options.backend[:3]}: " not in summary
    if is_mixed and options.backend != "auto":
        sys.exit("Not every call ran on a GPU, so these times are not a GPU's.")


if __name__ == "__main__":
    main()
