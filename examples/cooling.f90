! Cools a rod by implicit time steps. Every step has the same matrix, so it is factored once, and
! the library keeps the factors.
!
!     gfortran gpu_solve.f90 cooling.f90 -lgpu_solve
program cooling
  use, intrinsic :: iso_fortran_env, only: real64
  use gpu_solve, only: gpu_solve_factor, gpu_solve_factors, gpu_solve_free, gpu_solve_last_report, &
    gpu_solve_with_factors
  implicit none
  integer, parameter :: n = 999, steps = 100
  real(real64), parameter :: pi = acos(-1.0_real64), dt = 1e-3_real64, ratio = dt * (n + 1)**2
  type(gpu_solve_factors) :: lu
  real(real64), allocatable :: a(:, :)
  real(real64) :: temperature(n), exact
  integer :: i, step

  allocate(a(n, n), source=0.0_real64)
  do i = 1, n
    a(max(i - 1, 1):min(i + 1, n), i) = -ratio
    a(i, i) = 1 + 2 * ratio
  end do
  temperature = [(sin(pi * i / (n + 1)), i = 1, n)]

  call gpu_solve_factor(a, lu)
  do step = 1, steps
    call gpu_solve_with_factors(lu, temperature)
  end do
  call gpu_solve_free(lu)
  print "(a)", gpu_solve_last_report()

  exact = exp(-pi**2 * steps * dt)
  print "(a, 2f8.4)", "The hottest point, and its exact temperature:", maxval(temperature), exact
  if (.not. abs(maxval(temperature) / exact - 1) < 1e-2_real64) stop 1
end program cooling
