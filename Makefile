# make run [N=36000]        solve a boundary-element problem from Fortran
# make test                 lint, then run every test that needs no GPU
# make install PREFIX=dir   install the libraries, the header, the module's source and gpu-solve
# make generate             rewrite the generated bindings and kernels
# make gpu-pack             pack the GPU tests in build/gpu-pack, for a host with no compilers
# make mp-pack              the same for the distributed solve, in build/mp-pack
# tools/ship.mk has the targets for archives, Windows and the slow checks.

N = 4000
PREFIX ?= /usr/local
ifeq ($(origin FC),default)
FC = gfortran
endif
MPIFC ?= mpif90
MPICC ?= mpicc
export FC PREFIX DESTDIR
# Fedora keeps Open MPI's commands off the path.
export PATH := $(PATH):/usr/lib64/openmpi/bin

RELEASE = $(or $(CARGO_TARGET_DIR),target)/release
LIBRARIES = $(RELEASE)
COMMAND = $(RELEASE)/gpu-solve
PACK = build/gpu-pack
COMPILERS = build/tools/lib/python3*/site-packages/nvidia
XTASK = cargo run --quiet --locked --package xtask --

PYTHON_FILES = tools/*.py tools/programs/*.py tests/programs/*.py tests/programs/slow/*/*.py
FORTRAN_LINT = -Wall -Wextra -Werror -fsyntax-only -Jbuild/lint
# An RPATH, unlike a RUNPATH, also serves the needs of the packed Fortran runtime.
PACK_FLAGS = -O2 -L$(PACK) -lgpu_solve -Wl,--disable-new-dtags,-rpath,'$$ORIGIN'

.PHONY: run test lint install generate gpu-pack mp-pack compiled setup-run setup-test

run: setup-run
	cargo build --release --locked --lib
	@mkdir -p build
	$(FC) -O2 -fopenmp examples/sphere.f -o build/sphere \
		-L"$(RELEASE)" -lgpu_solve -Wl,-rpath,"$$(cd "$(RELEASE)" && pwd)"
	build/sphere $(N)

test: lint compiled
	cargo test --release --locked

lint: setup-test
	cargo fmt --all --check
	$(XTASK) --check bindings
	$(XTASK) --check kernels $(COMPILERS)
	cargo clippy --release --locked --all-targets -- -D warnings
	cargo clippy --locked --package xtask -- -D warnings
	build/tools/bin/fortitude check fortran crates/cula examples tests
	build/tools/bin/ruff check --quiet $(PYTHON_FILES)
	build/tools/bin/mypy $(PYTHON_FILES)
	@mkdir -p build/lint
	$(MPIFC) $(FORTRAN_LINT) -std=f2018 fortran/gpu_solve.f90 fortran/gpu_solve_mpi.f90 crates/cula/fortran/cula.f90 \
		examples/*.f90 tests/programs/*.f90 tests/programs/mpi/*.f90
	$(FC) $(FORTRAN_LINT) -fopenmp -fopenacc -fcray-pointer examples/*.f tests/programs/*.f \
		tests/programs/mpi/*.f
	$(MPICC) -std=c99 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -Iinclude -Icrates/cula/include \
		examples/*.c tools/*.c tests/programs/*.c tests/programs/*/*.c

install: compiled
	@tools/install.sh "$(LIBRARIES)" "$(COMMAND)"

generate: setup-test
	$(XTASK) bindings
	$(XTASK) kernels $(COMPILERS)

gpu-pack: setup-test
	rm -rf $(PACK)
	mkdir -p $(PACK) build/modules
	cargo build --release --locked --lib --bins --example solve --test suite \
		--message-format=json-render-diagnostics >build/artifacts.json
	cp "$$(sed -n 's/.*"executable":"\([^"]*\/suite-[^"]*\)".*/\1/p' build/artifacts.json)" $(PACK)/suite
	cp $(foreach name,.so _lapack.so _blas.so _lapack_mkl.so _blas_mkl.so _timer.so,"$(RELEASE)/libgpu_solve$(name)") \
		"$(COMMAND)" "$(RELEASE)/examples/solve" $(PACK)
	$(FC) -O2 -Jbuild/modules -c fortran/gpu_solve.f90 -o build/modules/gpu_solve.o
	$(FC) -fopenmp examples/sphere.f -o $(PACK)/sphere $(PACK_FLAGS)
	$(FC) examples/unchanged.f -o $(PACK)/unchanged -lgpu_solve_lapack $(PACK_FLAGS)
	$(FC) -fopenacc -foffload=disable examples/openacc.f -o $(PACK)/openacc $(PACK_FLAGS)
	for name in managed choose_device cholesky cooling fit inverse modes sweep waves; do \
		$(FC) -Ibuild/modules examples/$$name.f90 build/modules/gpu_solve.o -o $(PACK)/$$name \
			$(PACK_FLAGS) || exit; \
	done
	$(MPIFC) -Ibuild/modules examples/mpi_ranks.f90 build/modules/gpu_solve.o -o $(PACK)/mpi_ranks \
		$(PACK_FLAGS)
	$(CC) -Iinclude examples/factor_once.c -o $(PACK)/factor_once $(PACK_FLAGS) -lm
	$(CC) -Iinclude tests/programs/gpu/cuda_caller.c -o $(PACK)/cuda_caller $(PACK_FLAGS) -pthread -ldl -lm
	cp $$(ldd $(PACK)/sphere | awk '/lib(gfortran|gomp|quadmath)/ { print $$3 }') $(PACK)
	strip $(PACK)/*
	tools/pack_existing.sh $(PACK) "$(RELEASE)"
	cp tools/run_pack.sh $(PACK)/run.sh
	du -sh $(PACK)

mp-pack: setup-test
	cargo build --release --locked --lib
	MPICC="$(MPICC)" MPIFC="$(MPIFC)" tools/mp_pack.sh "$(RELEASE)" build/mp-pack

compiled:
	cargo build --release --locked

setup-run setup-test:
	@tools/setup.sh $(@:setup-%=%)

include tools/ship.mk
