! Fits a cubic to readings by least squares, and then finds the fitted curve by a product.
!
!     gfortran gpu_solve.f90 fit.f90 -lgpu_solve
program fit
  use, intrinsic :: iso_fortran_env, only: real64
  use gpu_solve, only: gpu_solve_last_report, gpu_solve_least_squares, gpu_solve_matmul
  implicit none
  integer, parameter :: m = 2000, n = 4
  real(real64), parameter :: exact(n) = [1, -2, 0, 3]
  real(real64) :: a(m, n), readings(m, 1), x(n, 1), curve(m, 1)
  integer :: i, j

  do i = 1, m
    a(i, :) = [((real(i, real64) / m)**(j - 1), j = 1, n)]
    readings(i, 1) = sum(a(i, :) * exact) + 0.01_real64 * (-1)**i
  end do

  call gpu_solve_least_squares(a, readings, x)
  print "(a)", gpu_solve_last_report()
  print "(a, 4f8.3)", "The coefficients:", x

  call gpu_solve_matmul(a, x, curve)
  print "(a, f7.4)", "The largest misfit:", maxval(abs(curve - readings))
  if (.not. (all(abs(x(:, 1) - exact) < 0.01) .and. all(abs(curve - readings) < 0.011))) stop 1
end program fit
