! A frequency sweep in one call: how much of a wave passes through a slab, at each wavenumber.
! The wave inside solves an integral equation, which gives a dense complex system.
!
!     gfortran gpu_solve.f90 sweep.f90 -lgpu_solve
program sweep
  use, intrinsic :: iso_fortran_env, only: real64
  use gpu_solve, only: gpu_solve_last_report, gpu_solve_system
  implicit none
  integer, parameter :: n = 300, frequencies = 16
  ! The slab's thickness is 1, and waves in it are slower by this factor.
  real(real64), parameter :: slowness = 2
  complex(real64), parameter :: i = (0, 1)
  complex(real64), allocatable :: a(:, :, :), wave(:, :)
  complex(real64) :: strength(frequencies)
  real(real64) :: x(n), k(frequencies), passed, exact
  integer :: j, f

  allocate(a(n, n, frequencies), wave(n, frequencies))
  x = [((j - 0.5_real64) / n, j = 1, n)]
  k = [(0.2_real64 * f, f = 1, frequencies)]
  strength = i * k * (slowness**2 - 1) / (2 * n)
  do f = 1, frequencies
    do j = 1, n
      a(:, j, f) = -strength(f) * exp(i * k(f) * abs(x - x(j)))
      a(j, j, f) = a(j, j, f) + 1
    end do
    wave(:, f) = exp(i * k(f) * x)
  end do

  call gpu_solve_system(a, wave)

  print "(a)", "Wavenumber   Passed    Exact"
  do f = 1, frequencies
    passed = abs(1 + strength(f) * sum(exp(-i * k(f) * x) * wave(:, f)))**2
    exact = 1 / (1 + ((slowness**2 - 1) / (2 * slowness) * sin(slowness * k(f)))**2)
    print "(f10.1, 2f9.4, 2x, a)", k(f), passed, exact, repeat("*", nint(40 * passed))
    if (.not. abs(passed - exact) < 1e-3_real64) stop 1
  end do
  print "(a)", gpu_solve_last_report()
end program sweep
