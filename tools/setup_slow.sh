#!/bin/sh
# Gets what one of the targets in tools/ship.mk needs. It does nothing when all of it is there.
set -eu
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null 2>&1; }

missing=''
needs() { has "$1" || missing="$missing $2"; }

# NVIDIA's wheels, as in a Python environment for each release. The copy of a list marks one that is whole.
wheels() {
    system=$1 packages=$2
    shift 2
    for list in tools/cuda/*.txt; do
        root=build/cuda/$system/$(basename "$list" .txt)
        cmp -s "$list" "$root/wheels.txt" && continue
        rm -rf "$root"
        build/tools/bin/python -m pip install --quiet --no-deps --no-compile --only-binary :all: "$@" \
            --target "$root/$packages" --requirement "$list"
        cp "$list" "$root/wheels.txt"
    done
}

# Makes a folder of packages from conda-forge, unless it is there.
conda() {
    folder=$1
    shift
    [ -d "$folder/conda-meta" ] && return
    has micromamba || { echo "This check gets $* from conda-forge. Install micromamba." >&2 && exit 1; }
    micromamba create --yes --quiet --prefix "$PWD/$folder" --channel conda-forge "$@"
}

case "${1:-}" in
source) needs git git ;;
packaging)
    needs "$ARCH-linux-gnu-gcc" "gcc-$(echo "$ARCH" | tr _ -)-linux-gnu"
    python3 -c 'import ensurepip' 2>/dev/null || missing="$missing python3-venv"
    tools/get_packages.sh "$missing"
    [ -d "$(rustc --print target-libdir --target "$ARCH-unknown-linux-gnu")" ] || rustup target add "$ARCH-unknown-linux-gnu"
    build/packaging/bin/python -c 'import wheel, ziglang' 2>/dev/null && exit
    python3 -m venv build/packaging
    exec build/packaging/bin/python -m pip install --quiet 'wheel>=0.45,<1' 'ziglang>=0.17,<0.18'
    ;;
wheels)
    needs qemu-aarch64 qemu-user
    needs aarch64-linux-gnu-gfortran gfortran-aarch64-linux-gnu
    conda build/old-glibc sysroot_linux-64=2.17 libgcc libgfortran
    ;;
compilers)
    conda build/compilers ifx_impl_linux-64 lfortran
    # Intel's MPI has the modules that ifx can read.
    [ -d build/compilers/mpi ] || build/tools/bin/python -m pip install --quiet --no-deps --prefix build/compilers/mpi impi-devel
    ;;
mingw)
    needs x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-posix
    needs python3 python3
    ;;
windows)
    needs x86_64-w64-mingw32-gfortran gfortran-mingw-w64-x86-64-posix
    needs wine 'wine wine64'
    ;;
flang) has "${FLANG:-flang}" || needs flang-new-19 flang-19 ;;
valgrind) needs valgrind valgrind ;;
scipy)
    PYTHONPATH=build/pytest build/tools/bin/python -c 'import hypothesis, pytest' 2>/dev/null ||
        build/tools/bin/python -m pip install --quiet --upgrade --target build/pytest 'pytest>=8,<10' 'hypothesis>=6,<7'
    ;;
applications)
    needs elk-lapw elk-lapw
    needs pw.x 'quantum-espresso quantum-espresso-data'
    needs octave-cli octave
    pip='build/tools/bin/python -m pip install --quiet --no-deps' root=build/applications
    [ -d $root/python ] || $pip --target $root/python 'pyscf>=2.15,<3' h5py
    [ -d $root/mkl ] || $pip --prefix $root/mkl mkl
    conda $root/julia julia
    ;;
cuda) wheels linux lib/python3/site-packages ;;
cuda-windows)
    needs wine 'wine wine64'
    wheels windows Lib/site-packages --platform win_amd64
    ;;
*) echo "usage: tools/setup_slow.sh CHECK, which is one of those in tools/ship.mk" >&2 && exit 2 ;;
esac

tools/get_packages.sh "$missing"
