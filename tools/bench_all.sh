#!/bin/sh
# Runs the benchmarks behind docs/performance.md, all or those that are named, and writes each one's
# JSON to a folder. It needs a GPU with 80 GB and 48 GiB of host memory, and takes about 15 minutes.
set -eu
[ $# -ge 2 ] || { echo "usage: bench_all.sh path/to/gpu-solve folder [name...]" >&2 && exit 2; }
command=$1 folder=$2
shift 2
wanted=$*
mkdir -p "$folder"

bench() {
    name=$1
    shift
    case " ${wanted:-$name} " in *" $name "*) ;; *) return ;; esac
    echo "$name" >&2
    "$command" bench --json "$@" >"$folder/$name.json"
}

SMALL_ENTRIES=weak-couplings,decaying,small-imaginary,interleaved,scaled-rows

bench single --types c,s -n 36000 --nrhs 1 --repeats 1 --no-legacy --profile
bench boundary --types c -n 36000 --nrhs 1 --repeats 1 --no-legacy --matrix boundary-element
bench lossy --types c -n 36000 --nrhs 1 --repeats 1 --no-legacy --matrix decaying
bench double --types d,z -n 36000 --nrhs 1 --repeats 1 --no-legacy
bench double_boundary --types z -n 36000 --nrhs 1 --repeats 1 --no-legacy --matrix boundary-element
bench double_large --types z -n 50000 --repeats 0 --no-legacy
bench sizes -n 2048,4096,8192,16384 --repeats 2 --no-legacy
bench host --routine gesv --types c -n 36000 --nrhs 128 --repeats 1 --no-legacy --limits auto,10GiB,2560MiB
bench system --routine system --types d,z -n 32000 --nrhs 1 --repeats 1 --no-legacy
bench getrs --routine getrs --types c -n 36000 --nrhs 1 --no-legacy
bench kept --routine kept --types c -n 36000 --nrhs 1
bench fft2 --routine fft2 --types c -n 32768 --repeats 1 --limits auto,2GiB
bench getri --routine getri --types c -n 16384 --repeats 1
bench eigh --routine eigh -n 4096 --repeats 2
bench svd --routine svd -n 4096 --repeats 1
bench sygv --routine sygv --types d,z -n 4096 --repeats 1
for routine in geqrf orgqr gels; do
    bench $routine --routine $routine --types d,z -n 4096,8192,16384 --repeats 1 --profile
done
bench gemm --routine gemm --types z -n 24576 -k 4096 --repeats 1
bench entries -n 12000 --repeats 0 --no-legacy --matrix $SMALL_ENTRIES
bench cholesky --routine potrf -n 32768 --nrhs 1 --repeats 1
bench posv --routine posv --types c -n 32768 --nrhs 1 --repeats 1 --limits auto,2GiB
bench cholesky_entries --routine potrf -n 12000 --repeats 0 --matrix $SMALL_ENTRIES
bench ampere --types c -n 16384 --repeats 1 --no-legacy --kernel ampere
bench turing --types c -n 16384 --repeats 1 --no-legacy --kernel turing
bench minimal --types c -n 36000 --repeats 0 --no-legacy --set getrf=legacy
bench batch --routine batch --types z -n 2000 --count 64 --nrhs 6 --repeats 2
bench batch_large --routine batch --types z -n 4000 --count 32 --nrhs 6 --repeats 1
bench device_batch --routine device-batch --types z -n 2048 --count 64 --nrhs 6 --repeats 2
bench first --routine first --types z -n 600,4000,6000,8000 --repeats 1
bench cpu -n 2000,6000 --set backend=cpu
