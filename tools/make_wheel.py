"""Writes a wheel beside each archive that is named, with the same installation.

pip unpacks it at the root of an environment, which is then an installation like any other.
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from wheel.wheelfile import WheelFile

METADATA = """Metadata-Version: 2.4
Name: gpu-solve
Version: {version}
Summary: Dense linear algebra on the GPU in one call, from Fortran and C, or with no source change
License-Expression: MIT OR Apache-2.0
Provides-Extra: cuda12
Requires-Dist: nvidia-cusolver-cu12; extra == "cuda12"
Requires-Dist: nvidia-cufft-cu12; extra == "cuda12"
Provides-Extra: cuda13
Requires-Dist: nvidia-cublas>=13,<14; extra == "cuda13"
Requires-Dist: nvidia-cusolver>=12,<13; extra == "cuda13"
Requires-Dist: nvidia-cufft>=12,<13; extra == "cuda13"
"""


def manylinux(root: Path) -> str:
    """The tag for the newest glibc that any file asks for."""
    files = [*root.glob("bin/*"), *root.glob("lib/*.so")]
    minors = [re.findall(rb"\0GLIBC_2\.(\d+)", file.read_bytes()) for file in files]
    return f"manylinux_2_{max(17, *(int(minor) for found in minors for minor in found))}"


def without_links(root: Path) -> None:
    """A wheel has no links, so the library has its soname, and other names are linker scripts."""
    for soname in root.glob("lib/libgpu_solve.so.?"):
        soname.resolve().replace(soname)
    for link in [file for file in root.glob("lib/*.so") if file.is_symlink()]:
        target = link.readlink()
        link.unlink()
        link.write_text(f"INPUT({target})\n")
    (root / "lib/libgpu_solve.a").unlink(missing_ok=True)


def write(archive: Path) -> Path:
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(archive, folder)
        (root,) = Path(folder).iterdir()
        package, version, system, machine = root.name.split("-")
        without_links(root)
        platform = "win_amd64" if system == "windows" else f"{manylinux(root)}_{machine}"
        name, tag = f"{package}-{version}", f"py3-none-{platform}"
        path = archive.with_name(f"{name}-{tag}.whl")
        with WheelFile(path, "w") as wheel:
            for file in sorted(file for file in root.rglob("*") if file.is_file()):
                top, *rest = file.relative_to(root).parts
                places = {"bin": "scripts", "lib": "data/lib", "include": "data/include"}
                place = places.get(top, f"data/share/{package}/{top}")
                wheel.write(str(file), "/".join([f"{name}.data", place, *rest]))
            wheel.writestr(f"{name}.dist-info/METADATA", METADATA.format(version=version))
            about = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n"
            wheel.writestr(f"{name}.dist-info/WHEEL", about)
    return path


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        print("Wrote", write(Path(argument)))
