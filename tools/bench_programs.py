"""Times whole runs of real programs: plain, and under `gpu-solve run` with its default options.

It needs pip's capytaine, scikit-learn and pyscf, and Debian's elk-lapw.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

INPUTS = Path(__file__).resolve().parent / "programs"


def python(script: str, *arguments: str) -> list[str]:
    return [sys.executable, str(INPUTS / script), *arguments]


# The last word that each prints is its result.
PROGRAMS = {
    "capytaine": python("barge.py", "0.2"),
    "capytaine-small": python("barge.py", "0.45"),
    "process": python("kernels.py", "process", "12000"),
    "pca": python("kernels.py", "pca", "6000"),
    "pyscf": python("benzene.py"),
    "elk": ["sh", "-c", "elk-lapw && cat TOTENERGY.OUT"],
}


def run(command: list[str]) -> tuple[float, float, str]:
    """Its seconds, its result and its stderr."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(INPUTS / "elk.in", folder)
        start = time.perf_counter()
        ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
    if ran.returncode != 0:
        sys.exit(f"{command} failed:\n{ran.stderr}")
    return seconds, float(ran.stdout.split()[-1]), ran.stderr


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"some of: {' '.join(PROGRAMS)}")
    names = parser.parse_args().names or list(PROGRAMS)
    for name in names:
        if name not in PROGRAMS:
            parser.error(f"there is no program {name}")
        # Ours goes first, so that it and not the plain run pays for any cold files.
        ours, found, summary = run(["gpu-solve", "run", "--", *PROGRAMS[name]])
        plain, expected, _ = run(PROGRAMS[name])
        print(
            f"{name}: plain {plain:.1f} s, ours {ours:.1f} s, {plain / ours:.2f}x;"
            f" the results differ by {abs(found / expected - 1):.0e}\n{summary}",
            flush=True,
        )


if __name__ == "__main__":
    main()
