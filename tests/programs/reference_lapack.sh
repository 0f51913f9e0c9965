#!/bin/sh
# Runs reference LAPACK's and BLAS's own test programs through gpu_solve, for s, d, c and z. They exit with 0
# whatever they find, so this reads their "passed" lines, and our counts of their calls.
#
#     reference_lapack.sh FOLDER equations|refinement|spectra|qr|blas cpu|sim|gpu COMMAND...
#
# FOLDER holds the programs, their inputs and their LAPACK. COMMAND is `gpu-solve run ... --`.
set -eu
folder=$1 suite=$2 place=$3
shift 3
# Debian keeps reference BLAS beside it, which rounds alike on every processor.
export LD_LIBRARY_PATH="$folder:$folder/../blas${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
LEAST_CALLS=25
# Debian keeps BLAS's tests there too.
blas=$folder
[ -f "$blas/xblat3d" ] || blas=$folder/../blas

# Some keep over 8 MiB on the stack.
ulimit -s unlimited

# Runs $program on $input.
run() {
    said=$(printf '%s\n' "$input" | "$@" "$program" 2>&1) || fail "it ended with status $?"
    said=$(printf '%s\n' "$said" | tr -s ' ')
    case $said in *failed* | *FAILED* | *SUSPECT* | *'***'*) fail 'a test failed' ;; esac
}

fail() {
    printf '%s\n%s: %s\n' "$said" "$program" "$1" >&2
    exit 1
}

says() {
    printf '%s\n' "$said" | grep -F "$1" || fail "it did not say: $1"
}

served() {
    calls=$(printf '%s\n' "$said" | sed -n "s/.*summary: $1 on $place: \([0-9]*\) call.*/\1/p")
    [ "${calls:-0}" -ge $LEAST_CALLS ] || fail "only ${calls:-0} calls of $1 ran on $place"
    says "summary: $1 on $place"
}

equations() {
    # After 16 lines of sizes, each line asks for a kind of matrix: here general and positive definite.
    program=$folder/xlintst$letter input=$(sed -n -e 1,16p -e '/^.GE /p' -e '/^.PO /p' "$folder/${letter}test.in")
    run "$@"
    for kind in 'GE routines' 'GE drivers' 'PO routines' 'PO drivers'; do
        says "$upper$kind passed the tests of the error exits"
        says "All tests for $upper$kind passed the threshold"
    done
    for routine in getrf getrs gesv getri potrf potrs posv potri; do served "$letter$routine"; done
}

# dsgesv and zcgesv. On a device, the log of calls must show that it refined.
refinement() {
    case $letter in d) pair=ds ;; z) pair=zc ;; *) return 0 ;; esac
    # The first 9 lines ask for general matrices alone.
    program=$folder/xlintst$pair input=$(head -n 9 "$folder/${pair}test.in")
    run env GPU_SOLVE_LOG=calls "$@"
    name=$(echo "${pair}gesv" | tr a-z A-Z)
    says "$name drivers passed the tests of the error exits"
    says "All tests for $name routines passed the threshold"
    served "${pair}gesv"
    [ "$place" != cpu ] || return 0
    calls=$(printf '%s\n' "$said" | grep -c "${pair}gesv of .*refined from single" || :)
    [ "$calls" -ge $LEAST_CALLS ] || fail "only $calls calls were refined"
    echo "$calls calls of ${pair}gesv were refined"
}

# The inputs have the form of LAPACK's svd.in, sep.in and dsg.in, with fewer sizes and one set of block sizes.
spectra() {
    program=$folder/xeigtst$letter
    input=$(printf '%s\n' SVD 5 '0 1 3 10 16' '2 1 2 16 10' 1 3 2 0 2 50.0 F T T 1 "${upper}BD 16")
    run "$@"
    says "All tests for ${upper}BD drivers passed the threshold"
    for routine in gesvd gesdd; do served "$letter$routine"; done
    # At order 20, LAPACK's own ssyevr and dsyevr fail a test, with no gpu_solve.
    input=$(printf '%s\n' SEP 4 '0 1 5 21' 1 3 2 0 50.0 F T T 1 "${upper}ST 21")
    run "$@"
    says "All tests for ${upper}ST drivers passed the threshold"
    case $letter in [sd]) kind=sy ;; *) kind=he ;; esac
    for routine in ev evd evr evx; do served "$letter$kind$routine"; done
    input=$(printf '%s\n' "${upper}SG" 4 '0 1 3 10' 1 3 2 1 20.0 T T T 1 "${upper}SG 21")
    run "$@"
    says "All tests for ${upper}SG passed the threshold"
    for routine in gv gvd gvx; do served "$letter$kind$routine"; done
}

# The input has the form of LAPACK's dtest.in, with fewer sizes and one set of block sizes.
qr() {
    program=$folder/xlintst$letter
    input=$(printf '%s\n' QR 5 '0 1 3 10 37' 5 '0 1 3 10 37' 2 '1 15' 1 3 0 1 50 30.0 T T T "${upper}QR 8" "${upper}LS 6")
    run "$@"
    for kind in 'QR routines' 'LS routines'; do says "$upper$kind passed the tests of the error exits"; done
    for kind in 'QR routines' 'LS drivers'; do says "All tests for $upper$kind passed the threshold"; done
    case $letter in [sd]) kind=or ;; *) kind=un ;; esac
    for routine in geqrf "${kind}gqr" gels gelsd; do served "$letter$routine"; done
}

# By Fortran's names, and by CBLAS's in both layouts. Their own inputs get fewer sizes.
blas() {
    case $letter in [sd]) routines='gemm syrk trsm' ;; *) routines='gemm syrk herk trsm' ;; esac
    sizes='s/^6 .*VALUES OF N$/3/; s/^[01] .*VALUES OF N$/0 2 9/'
    program=$blas/xblat3$letter input=$(sed -e "1s|'.*'|'/dev/stdout'|" -e '2s/^6/8/' -e "$sizes" "$blas/${letter}blat3.in")
    run "$@"
    for routine in $routines; do
        for tests in 'TESTS OF ERROR-EXITS' 'COMPUTATIONAL TESTS'; do
            says "$(echo "$letter$routine" | tr a-z A-Z) PASSED THE $tests"
        done
        served "$letter$routine"
    done
    program=$blas/x${letter}cblat3 input=$(sed -e "$sizes" -e 's/^0 2 9$/1 2 9/' "$blas/${letter}in3")
    run "$@"
    for routine in $routines; do
        for tests in 'TESTS OF ERROR-EXITS' 'COLUMN-MAJOR COMPUTATIONAL' 'ROW-MAJOR COMPUTATIONAL'; do
            says "cblas_$letter$routine PASSED THE $tests"
        done
        served "$letter$routine"
    done
}

for letter in s d c z; do
    upper=$(echo $letter | tr sdcz SDCZ)
    "$suite" "$@"
done
