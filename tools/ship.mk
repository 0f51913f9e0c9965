# make wheel                write wheels for Linux and Windows in build/dist, which need no Rust
# make wheel-linux          only the first. ARCH=aarch64 cross-builds it for that processor
# make dist, dist-windows   the same installations as archives
# make symbols              add new public symbols to the lists in abi/
#
# Slow checks, which `make test` leaves out. Each gets its own tools.
# make test-source          install from a fresh clone, and build the crate that cargo packages
# make test-wheels          the wheels under glibc 2.17 and QEMU, and with NVIDIA's libraries from pip
# make test-windows         lint the Windows build, and run its archive and the examples under Wine
# make test-flang           the Fortran examples and tests, with LLVM's flang
# make test-compilers       the same with Intel's ifx, and those with no module with LFortran
# make test-valgrind        the C and Fortran examples, under valgrind
# make test-scipy           NumPy's and SciPy's own linalg tests, under gpu-solve run
# make test-applications    Elk, Quantum ESPRESSO, PySCF, Octave, Julia and MKL, under gpu-solve run
# make test-cuda            load NVIDIA's CUDA 11, 12 and 13 (a 3 GB download), and assemble the PTX
# make test-cuda-windows    load their DLLs under Wine (as much again)

DIST = build/dist
# In one folder, the two builds would each make the other's macros stale.
WINDOWS_TARGET = $(or $(CARGO_TARGET_DIR),target)/windows
WINDOWS = $(WINDOWS_TARGET)/x86_64-pc-windows-gnu/release
SLOW = source wheels windows flang compilers valgrind scipy applications cuda cuda-windows
ARCH = $(shell uname -m)
PORTABLE_TARGET = $(or $(CARGO_TARGET_DIR),target)/portable
PORTABLE = $(PORTABLE_TARGET)/$(ARCH)-unknown-linux-gnu/release
PORTABLE_COMMAND = $(PORTABLE)/gpu-solve
PORTABLE_CC = tools/portable_cc.sh
PACKAGING_PYTHON = build/packaging/bin/python
export ARCH DIST

.PHONY: wheel wheel-linux wheel-windows dist dist-windows portable lint-windows symbols
.PHONY: $(SLOW:%=test-%) $(SLOW:%=setup-%) setup-mingw setup-packaging

wheel: wheel-linux wheel-windows

wheel-linux: dist
	@$(PACKAGING_PYTHON) tools/make_wheel.py "$$DIST"/*-linux-$(ARCH).tar.gz

wheel-windows: dist-windows setup-packaging
	@$(PACKAGING_PYTHON) tools/make_wheel.py "$$DIST"/*-windows-x86_64.zip

portable: setup-packaging
	cargo build --release --locked --target $(ARCH)-unknown-linux-gnu --target-dir "$(PORTABLE_TARGET)" \
		--config 'target.$(ARCH)-unknown-linux-gnu.linker = "$(PORTABLE_CC)"'

dist: portable
	@CC=$(PORTABLE_CC) tools/dist.sh "$(PORTABLE)" "$(PORTABLE_COMMAND)" "$$DIST"

dist-windows: setup-mingw
	tools/cargo_windows.sh build --release --locked --target-dir "$(WINDOWS_TARGET)"
	@tools/dist.sh "$(WINDOWS)" "$(WINDOWS)/gpu-solve.exe" "$$DIST"

symbols: compiled
	for list in abi/*.txt; do \
		library="$(LIBRARIES)/lib$$(basename $$list .txt)"; \
		[ ! -f "$${library}_mkl.so" ] || library=$${library}_mkl; \
		tools/symbols.sh "$$library.so" | grep -v '^gpu_solve_private_' | \
			LC_ALL=C sort -u -o $$list - $$list || exit; \
	done

# On this target, clippy does not see that a thread-local is const already.
lint-windows: setup-mingw
	tools/cargo_windows.sh clippy --release --locked --target-dir "$(WINDOWS_TARGET)" \
		-- -D warnings -A clippy::missing_const_for_thread_local

test-windows: lint-windows wheel-windows
test-windows test-cuda-windows: dist-windows

# The tests of each are in the module of tests/programs/slow that has its name.
$(SLOW:%=test-%): test-%: setup-% compiled
	cargo test --release --locked --test programs -- --ignored slow::$(subst -,_,$*)::

$(SLOW:%=setup-%): setup-test
$(SLOW:%=setup-%) setup-mingw setup-packaging:
	@tools/setup_slow.sh $(@:setup-%=%)
