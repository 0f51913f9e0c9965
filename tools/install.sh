#!/bin/sh
# The work of `make install`. Arguments: the folder of the built libraries, and the built command,
# for Linux or for Windows. PREFIX, and DESTDIR for a staged installation, come from the environment.
set -eu

built=$1 command=$2
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
side_libraries='gpu_solve_blas gpu_solve_lapack gpu_solve_lapack_ilp64 gpu_solve_cula'

case "$PREFIX" in
'') echo "PREFIX is empty. Name a folder, as in: make install PREFIX=\$HOME/.local" >&2 && exit 2 ;;
/*) prefix=$PREFIX ;;
'~' | '~/'*) prefix=$HOME${PREFIX#?} ;;
*) prefix=$PWD/$PREFIX ;;
esac
root=${DESTDIR:-}$prefix

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Cargo gives a library no soname, and would pass one from a build script on to the library of every
# crate that depends on ours. So the installed library is linked here, with the same exports.
for_linux() {
    soname=libgpu_solve.so.${version%%.*}
    nm -D --defined-only "$built/libgpu_solve.so" >"$work/exports"
    awk '{ print "-Wl,-u," $3 }' "$work/exports" >"$work/wanted"
    echo '{ global: gpu_solve_*; local: *; };' >"$work/visible"
    ${CC:-cc} -shared -o "$work/library" ${LDFLAGS:-} "@$work/wanted" "$built/libgpu_solve.a" \
        -Xlinker --version-script="$work/visible" -lgcc_s -lpthread -ldl -lm \
        -Wl,-soname,"$soname",--gc-sections,--strip-debug,-z,defs,-z,relro,-z,now
    install -m 755 "$work/library" "$root/lib/libgpu_solve.so.$version"
    ln -sf "libgpu_solve.so.$version" "$root/lib/$soname"
    ln -sf "$soname" "$root/lib/libgpu_solve.so"
    install -m 644 "$built/libgpu_solve.a" "$root/lib"
    for name in $side_libraries gpu_solve_timer gpu_solve_blas_mkl gpu_solve_lapack_mkl gpu_solve_lapack_ilp64_mkl; do
        install -m 755 "$built/lib$name.so" "$root/lib"
    done
    install -m 755 "$command" "$root/bin/gpu-solve"
    rpath='-Wl,-rpath,${libdir} '
}

# Each DLL gets an import library for MinGW, and one for Microsoft's linker, which Intel Fortran uses.
for_windows() {
    linker=$(rustc --print target-libdir)/../bin/rust-lld
    for name in gpu_solve $side_libraries; do
        install -m 755 "$built/$name.dll" "$root/bin"
        install -m 644 "$built/lib$name.dll.a" "$root/lib"
        { echo "LIBRARY $name.dll" && echo EXPORTS && tools/symbols.sh "$built/$name.dll"; } >"$work/def"
        "$linker" -flavor link /machine:x64 /def:"$work/def" /out:"$work/$name.lib"
        install -m 644 "$work/$name.lib" "$root/lib"
    done
    install -m 755 "$command" "$root/bin/gpu-solve.exe"
    rpath=''
}

install -d "$root/bin" "$root/include" "$root/lib/pkgconfig" "$root/lib/cmake/gpu_solve"
case "$command" in
*.exe) for_windows ;;
*) for_linux ;;
esac
install -m 644 include/*.h fortran/*.f90 "$root/include"
crates/cula/install.sh "$root"

# Paths are relative, so that the prefix can be moved. But pkg-config does not escape a quote or a
# backslash in a path that it works out itself.
case "$prefix" in
*[\\\"\']*) pc_prefix=$(printf '%s\n' "$prefix" | sed 's/[\\ "#'\'']/\\&/g') ;;
*) pc_prefix='${pcfiledir}/../..' ;;
esac
cat >"$work/gpu_solve.pc" <<END
prefix=$pc_prefix
libdir=\${prefix}/lib
includedir=\${prefix}/include

Name: gpu_solve
Description: Dense linear solves on the GPU in one call
Version: $version
Cflags: -I\${includedir}
Libs: -L\${libdir} $rpath-lgpu_solve
Libs.private: -lpthread -ldl -lm
END
install -m 644 "$work/gpu_solve.pc" "$root/lib/pkgconfig"

sed "s/@VERSION@/$version/" packaging/gpu_solveConfigVersion.cmake.in >"$work/gpu_solveConfigVersion.cmake"
install -m 644 packaging/gpu_solveConfig.cmake "$work/gpu_solveConfigVersion.cmake" "$root/lib/cmake/gpu_solve"
echo "Installed gpu_solve in $root"
