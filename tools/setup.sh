#!/bin/sh
# Gets what `make run` or `make test` needs beyond Rust and a C compiler. It does nothing when all
# of it is there.
set -eu
cd "$(dirname "$0")/.."

case "${1:-}" in
run | test) ;;
*) echo "usage: tools/setup.sh run|test" >&2 && exit 2 ;;
esac

has() { command -v "$1" >/dev/null 2>&1; }

debian='' fedora=''
lacks() { debian="$debian $1" fedora="$fedora $2"; }

has "${FC:-gfortran}" || lacks gfortran gcc-gfortran
if [ "$1" = test ]; then
    has g++ || lacks g++ gcc-c++
    { has mpirun && has mpif90; } || lacks 'openmpi-bin libopenmpi-dev' openmpi-devel
    ls /usr/lib/*/libscalapack-openmpi.so >/dev/null 2>&1 || lacks libscalapack-openmpi-dev ''
    ls /usr/lib/*/lapack/xlintstd >/dev/null 2>&1 || lacks 'liblapack-test liblapack3' ''
    ls /usr/lib/*/blas/xblat3d >/dev/null 2>&1 || lacks libblas-test ''
    ls /usr/lib/*/lapack64/liblapack64.so.3 >/dev/null 2>&1 || lacks liblapack64-3 ''
    has cmake || lacks cmake cmake
    has pkg-config || lacks pkg-config pkgconf-pkg-config
    python3 -c 'import ensurepip' 2>/dev/null || lacks python3-venv python3
    # The peer of the CPU benchmark.
    PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -q 'libopenblas\.so\.0' ||
        lacks libopenblas0 openblas-serial
fi

tools/get_packages.sh "$debian" "$fedora"

[ "$1" = test ] || exit 0

if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
    rustup component add rustfmt clippy
fi

# The copy of the requirements marks an installation that finished.
if ! cmp -s tools/requirements.txt build/tools/requirements.txt; then
    python3 -m venv build/tools
    build/tools/bin/python -m pip install --quiet --requirement tools/requirements.txt
    cp tools/requirements.txt build/tools/requirements.txt
fi
