#!/bin/sh
# The part of `make gpu-pack` for existing programs: those written for CULA or for every way in,
# reference LAPACK's tests and the SciPy benchmark.
# Arguments: the pack's folder, and that of the built libraries.
set -eu
pack=$1 modules=build/modules

# The compiler and its first arguments, and then the program's source.
link() {
    for source; do :; done
    name=$(basename "$source")
    "$@" -O2 -s -o "$pack/${name%.*}" -L"$pack" -lgpu_solve_cula -lgpu_solve -ldl -lm \
        -Wl,--disable-new-dtags,-rpath,'$ORIGIN'
}

strip -o "$pack/libgpu_solve_cula.so" "$2/libgpu_solve_cula.so"
link "${CC:-cc}" -Iinclude -Icrates/cula/include -pthread tests/programs/cula.c
link "${CC:-cc}" -Iinclude -Icrates/cula/include -pthread -Wl,--no-as-needed -lgpu_solve_lapack \
    tests/programs/survival/threads.c
link "${FC:-gfortran}" tests/programs/cula_externals.f
link "${FC:-gfortran}" -J$modules crates/cula/fortran/cula.f90 tests/programs/cula_modules.f90
link "${MPIFC:-mpif90}" -J$modules crates/cula/fortran/cula.f90 examples/mpi_cula.f90

reference=$(dirname /usr/lib/*/lapack/xlintstd)
rm -rf build/lapack
mkdir build/lapack
cp "$reference"/xlintst[sdcz] "$reference"/xeigtst[sdcz] "$reference"/[sdcz]test.in \
    "$reference/xlintstds" "$reference/xlintstzc" "$reference/dstest.in" "$reference/zctest.in" \
    "$reference/liblapack.so.3" "$reference/../libtmglib.so.3" "$reference/../blas/libblas.so.3" \
    "$reference"/../blas/xblat3? "$reference"/../blas/x?cblat3 "$reference"/../blas/?blat3.in \
    "$reference"/../blas/?in3 build/lapack
tar -C build -cJf "$pack/lapack.tar.xz" lapack
cp tests/programs/reference_lapack.sh tests/programs/blas.py tools/bench_lapack.py "$pack"
