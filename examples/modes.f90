! The natural frequencies and mode shapes of a chain of masses and springs, and the same numbers
! as singular values. Then the frequencies with masses four times as heavy.
!
!     gfortran gpu_solve.f90 modes.f90 -lgpu_solve
program modes
  use, intrinsic :: iso_fortran_env, only: real64
  use gpu_solve, only: gpu_solve_eigh, gpu_solve_last_report, gpu_solve_svd
  implicit none
  integer, parameter :: n = 400
  real(real64), parameter :: pi = acos(-1.0_real64)
  real(real64), allocatable :: a(:, :), u(:, :), vt(:, :), mass(:, :)
  real(real64) :: w(n), s(n), exact(n)
  integer :: j

  allocate(a(n, n), u(n, n), vt(n, n), mass(n, n))
  a = 0
  mass = 0
  do j = 1, n
    a(max(j - 1, 1):min(j + 1, n), j) = -1
    a(j, j) = 2
    mass(j, j) = 4
    exact(j) = 2 - 2 * cos(j * pi / (n + 1))
  end do

  call gpu_solve_svd(a, s, u, vt)
  print "(a)", gpu_solve_last_report()

  u = a
  call gpu_solve_eigh(u, w, b=mass)
  print "(a, 3es11.3)", "With heavier masses:   ", sqrt(w(1:3))
  if (.not. all(abs(4 * w - exact) < 1e-12_real64)) stop 1

  call gpu_solve_eigh(a, w, vectors=.true.)
  print "(a)", gpu_solve_last_report()
  print "(a, 3es11.3)", "The lowest frequencies:", sqrt(w(1:3))
  if (.not. all(abs(w - exact) + abs(s(n:1:-1) - exact) < 1e-12_real64)) stop 1
end program modes
