! Fits a smooth curve through samples. The matrix of covariances is positive definite, so Cholesky
! solves it in half the work of an LU, and from its upper triangle alone.
!
!     gfortran gpu_solve.f90 cholesky.f90 -lgpu_solve
program cholesky
  use, intrinsic :: iso_fortran_env, only: real64
  use gpu_solve, only: gpu_solve_last_report, gpu_solve_system
  implicit none
  integer, parameter :: n = 1000
  real(real64), parameter :: noise = 1e-6_real64
  real(real64), allocatable :: a(:, :)
  real(real64) :: x(n), weights(n), fitted
  integer :: j

  x = [(10 * real(j, real64) / n, j = 1, n)]
  allocate(a(n, n))
  do j = 1, n
    a(:j, j) = 1 / (1 + (x(:j) - x(j))**2)
    a(j, j) = a(j, j) + noise
  end do
  weights = sin(x)

  call gpu_solve_system(a, weights, positive_definite=.true.)
  print "(a)", gpu_solve_last_report()

  fitted = sum(weights / (1 + (x - 4.321_real64)**2))
  print "(a, 2f10.6)", "The fit at 4.321, and the sine there:", fitted, sin(4.321_real64)
  if (.not. abs(fitted - sin(4.321_real64)) < 1e-5_real64) stop 1
end program cholesky
