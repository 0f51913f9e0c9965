#!/bin/sh
# Runs the GPU pack, where this file is run.sh: all of it, or the parts that are named. It needs a
# GPU, the CUDA libraries, Open MPI, SciPy and xz, but no compiler. It goes on after a failure, and exits
# non-zero if there was one.
cd "$(dirname "$0")" || exit 1
PARTS='examples cula threads equations refinement spectra qr blas suite'
failures=''

fail() { failures="$failures
  $*"; }

check() {
    echo "== $*"
    "$@" || fail "$*"
}

ranks() { mpirun --allow-run-as-root --oversubscribe --bind-to none -n 4 "$@"; }

# Under backend=auto, with CUDA_VISIBLE_DEVICES set to $1, the solve must run on $2.
runs_on() {
    echo "== CUDA_VISIBLE_DEVICES=$1 ./sphere 9000"
    output=$(GPU_SOLVE_BACKEND=auto CUDA_VISIBLE_DEVICES=$1 ./sphere 9000) &&
        echo "$output" | grep "ran on $2" || fail "CUDA_VISIBLE_DEVICES=$1 did not run on $2"
}

examples() {
    check ./gpu-solve info
    for program in sphere openacc managed choose_device cholesky cooling fit inverse modes sweep waves unchanged factor_once solve cuda_caller; do
        check "./$program"
    done
    check ranks ./mpi_ranks
    runs_on '' 'the CPU'
    runs_on -1 'the CPU'
    runs_on "$(nvidia-smi --query-gpu=uuid --format=csv,noheader | head -n 1)" 'GPU 0'
}

cula() {
    check ./cula cuda
    check ./cula_modules
    check ./cula_externals
    check ranks ./mpi_cula
}

threads() {
    for name in stacks cancel exit exit-early exit-joining exit-signalled; do
        check ./threads "$name" 1000
    done
}

# One of reference LAPACK's suites, and the options to run it with.
reference() {
    [ -d lapack ] || tar -xJf lapack.tar.xz || return
    name=$1
    shift
    ./reference_lapack.sh "$PWD/lapack" "$name" gpu ./gpu-solve run "$@" --
}

equations() {
    # The matrices have at most 50 columns, which this cuts into several panels.
    check reference equations --set getrf=tensor --set block_size=16
    check reference equations --set products=int8 --set block_size=16
    check reference equations --set getrf=fast
    check reference equations --set getrf=legacy
}

refinement() {
    check reference refinement
    check reference refinement --set getrf=tensor --set block_size=16
}

spectra() { check reference spectra; }

qr() { check reference qr; }

blas() {
    check reference blas
    check ./gpu-solve run -- python3 blas.py 2300
    check ./gpu-solve run --set products=int8 -- python3 blas.py 1300
}

suite() {
    check ./suite --ignored --skip overhead::
    # This samples the card's free memory, so nothing may run beside it.
    check ./suite --ignored overhead:: --nocapture
}

export GPU_SOLVE_BACKEND=gpu
for part in ${*:-$PARTS}; do
    start=$(date +%s)
    case " $PARTS " in
    *" $part "*) "$part" ;;
    *) fail "there is no part $part. Choose from: $PARTS" ;;
    esac
    echo "== $part took $(($(date +%s) - start)) s"
done

if [ -n "$failures" ]; then
    echo "FAILED:$failures"
    exit 1
fi
echo "All passed."
