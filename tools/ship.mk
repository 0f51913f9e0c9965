# make dist                 write a binary archive in build/dist, which needs no Rust
# make dist-windows         the same for Windows, cross-built with MinGW
# make symbols              add new public symbols to the lists in abi/
#
# Slow checks, which `make test` leaves out. Each gets its own tools.
# make test-source          install from a fresh clone, and build the crate that cargo packages
# make test-windows         lint the Windows build, and run its archive and the examples under Wine
# make test-flang           the Fortran examples and tests, with LLVM's flang
# make test-valgrind        the C and Fortran examples, under valgrind
# make test-scipy           NumPy's and SciPy's own linalg tests, under gpu-solve run
# make test-applications    Elk, Quantum ESPRESSO, PySCF, Octave, Julia and MKL, under gpu-solve run
# make test-cuda            load NVIDIA's CUDA 11, 12 and 13 (a 3 GB download), and assemble the PTX
# make test-cuda-windows    load their DLLs under Wine (as much again)

DIST = build/dist
# In one folder, the two builds would each make the other's macros stale.
WINDOWS_TARGET = $(or $(CARGO_TARGET_DIR),target)/windows
WINDOWS = $(WINDOWS_TARGET)/x86_64-pc-windows-gnu/release
SLOW = source windows flang valgrind scipy applications cuda cuda-windows
export DIST

.PHONY: dist dist-windows lint-windows symbols $(SLOW:%=test-%) $(SLOW:%=setup-%) setup-mingw

dist: compiled
	@tools/dist.sh "$(LIBRARIES)" "$(COMMAND)" "$$DIST"

dist-windows: setup-mingw
	tools/cargo_windows.sh build --release --locked --target-dir "$(WINDOWS_TARGET)"
	@tools/dist.sh "$(WINDOWS)" "$(WINDOWS)/gpu-solve.exe" "$$DIST"

symbols: compiled
	for list in abi/*.txt; do \
		tools/symbols.sh "$(LIBRARIES)/lib$$(basename $$list .txt).so" | grep -v '^gpu_solve_private_' | \
			LC_ALL=C sort -u -o $$list - $$list || exit; \
	done

# On this target, clippy does not see that a thread-local is const already.
lint-windows: setup-mingw
	tools/cargo_windows.sh clippy --release --locked --target-dir "$(WINDOWS_TARGET)" \
		-- -D warnings -A clippy::missing_const_for_thread_local

test-windows: lint-windows
test-windows test-cuda-windows: dist-windows

# The tests of each are in the module of tests/programs/slow that has its name.
$(SLOW:%=test-%): test-%: setup-% compiled
	cargo test --release --locked --test programs -- --ignored slow::$(subst -,_,$*)::

$(SLOW:%=setup-%): setup-test
$(SLOW:%=setup-%) setup-mingw:
	@tools/setup_slow.sh $(@:setup-%=%)
