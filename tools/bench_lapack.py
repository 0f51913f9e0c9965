"""Times unchanged SciPy on host arrays: plain, and under `gpu-solve run`.

    bench_lapack.py lu           lu_factor at n = 16,384, in single and double complex
    bench_lapack.py crossover    the size from which a GPU is quicker, for each routine

Each side is a process of its own, which runs this file as a worker and knows nothing of gpu_solve.
"""

import argparse
import json
import os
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
SIZES = [64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192]

# A routine, its variant, and its real operations as src/linalg counts them. The variant is a
# number of right-hand sides, or whether vectors are wanted.
CASES: list[tuple[str, int, Callable[[int], float]]] = [
    ("getrf", 0, lambda n: 2 / 3 * n**3),
    ("gesv", 1, lambda n: 2 / 3 * n**3 + 2 * n**2),
    ("getri", 0, lambda n: 4 / 3 * n**3),
    ("getrs", 1, lambda n: 2 * n**2),
    ("getrs", 16, lambda n: 32 * n**2),
    ("getrs", 256, lambda n: 512 * n**2),
    ("gesvd", False, lambda n: 4 * n**3),
    ("gesvd", True, lambda n: 12 * n**3),
    ("syev", False, lambda n: 1.5 * n**3),
    ("syev", True, lambda n: 5 * n**3),
]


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


def time_routine(letter: str, routine: str, variant: int, n: int) -> float:
    """The best seconds of a few calls."""
    a, pivots = matrix(letter, n, n), np.arange(n, dtype=np.int32)
    b = matrix(letter, n, variant if routine in ("gesv", "getrs") else 0)
    if routine in ("getrs", "getri"):
        # This makes the matrix serve as well-conditioned factors.
        a *= 1 / n
        np.fill_diagonal(a, 1)
    name = "heev" if routine == "syev" and letter in "cz" else routine
    function = getattr(sl.lapack, letter + name)
    work = {"overwrite_a": True, "lwork": 128 * n}
    calls: dict[str, Callable[[NDArray[Any], NDArray[Any]], tuple[Any, ...]]] = {
        "getrf": lambda a, b: function(a, overwrite_a=True),
        "gesv": lambda a, b: function(a, b, overwrite_a=True, overwrite_b=True),
        "getrs": lambda a, b: function(a, pivots, b, overwrite_b=True),
        "getri": lambda a, b: function(a, pivots, lwork=128 * n, overwrite_lu=True),
        "gesvd": lambda a, b: function(a, compute_uv=variant, **work),
        "syev": lambda a, b: function(a, compute_v=variant, **work),
    }
    call = calls[routine]
    times: list[float] = []
    while len(times) < 2 or (len(times) < 5 and sum(times) < 0.02):
        arrays = a if routine == "getrs" else a.copy("F"), b.copy("F")
        start = time.perf_counter()
        info = call(*arrays)[-1]
        times.append(time.perf_counter() - start)
        if info != 0:
            sys.exit(f"{letter}{name} of order {n} gave INFO = {info}.")
    return min(times)


def serve() -> None:
    """Answers each line of stdin, which names a timing function and its arguments."""
    for name, *arguments in map(json.loads, sys.stdin):
        print(json.dumps(globals()[name](*arguments)), flush=True)


class Worker:
    def __init__(self, prefix: list[str]) -> None:
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [*prefix, sys.executable, __file__, "worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
        )

    def ask(self, function: Callable[..., Answer], *arguments: object) -> Answer:
        assert self.process.stdout
        print(json.dumps([function.__name__, *arguments]), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        if not line:
            sys.exit(f"A worker stopped:\n{self.close()}")
        answer: Answer = json.loads(line)
        return answer

    def close(self) -> str:
        """Returns its stderr."""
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


def crossover(plain: Worker, ours: Worker, options: argparse.Namespace) -> None:
    print("The first n of two in a row at which the GPU is quicker; then n: plain/GPU, in ms.")
    for letter in options.types or "dc":
        for routine, variant, operations in CASES:
            wins: list[int] = []
            shown = []
            # A solve alone gains late, if at all, and its small sizes say nothing.
            for n in (n for n in SIZES if (512 if routine == "getrs" else 0) <= n <= options.n):
                case = (time_routine, letter, routine, variant, n)
                cpu, gpu = plain.ask(*case), ours.ask(*case)
                wins = [*wins, n] if gpu < cpu else []
                shown.append(f"{n}: {1e3 * cpu:.2f}/{1e3 * gpu:.2f}")
                if len(wins) == 2 or max(cpu, gpu) > options.longest:
                    break
            found = "none so far"
            if wins:
                flops = operations(wins[0]) * (4 if letter in "cz" else 1)
                size = wins[0] ** 2 * np.dtype(TYPES[letter]).itemsize / 2**20
                found = f"n = {wins[0]}, {flops:.1e} operations, A of {size:.1f} MiB"
                found += "" if len(wins) == 2 else ", the last size tried"
            label = {"gesv": "nrhs", "getrs": "nrhs", "gesvd": "vectors", "syev": "vectors"}
            detail = f" {label[routine]}={variant}" if routine in label else ""
            print(f"{letter} {routine}{detail}: {found}\n    {'  '.join(shown[-5:])}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=["lu", "crossover", "worker"])
    parser.add_argument("--command", default="gpu-solve", help="the gpu-solve command")
    parser.add_argument("--backend", default="gpu", help="gpu, or a simulator such as sim:1x1GiB")
    parser.add_argument("--types", help="some of sdcz; by default cz for lu, and dc for crossover")
    parser.add_argument("-n", type=int, default=16384, help="the order, or the largest to try")
    parser.add_argument("--longest", type=float, default=0.2, help="seconds that end a search")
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
    {"lu": lu, "crossover": crossover}[options.task](plain, ours, options)
    plain.close()
    summary = ours.close()
    print(summary, end="")
    if "program's LAPACK" in summary or f" on {options.backend[:3]}: " not in summary:
        sys.exit("Not every call ran on a GPU, so these times are not a GPU's.")


if __name__ == "__main__":
    main()
