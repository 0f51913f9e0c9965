#!/bin/sh
# Adds to an installation CULA's header and modules, and the names by which old programs include
# and link it. Argument: the prefix.
set -eu

install -m 644 crates/cula/include/cula.h crates/cula/fortran/cula.f90 "$1/include"
for name in cula_types cula_status cula_device cula_lapack cula_lapack_device cula_blas \
    cula_blas_device culatypes culastatus culadevice culapack culapackdevice culablas culablasdevice; do
    ln -sf cula.h "$1/include/$name.h"
done
for name in cula cula_core cula_fortran cula_lapack cula_lapack_basic cula_lapack_fortran \
    cula_lapack_pgfortran; do
    if [ -e "$1/lib/gpu_solve_cula.lib" ]; then
        ln -sf gpu_solve_cula.lib "$1/lib/$name.lib"
    else
        ln -sf libgpu_solve_cula.so "$1/lib/lib$name.so"
    fi
done
