! The module, with whatever sizes the default integer and real have. With an argument, it makes a
! call fail without info, which must stop the program.
program with_module
  use, intrinsic :: iso_c_binding, only: c_associated, c_ptr
  use, intrinsic :: iso_fortran_env, only: error_unit, real32, real64
  use gpu_solve, only: GPU_SOLVE_BAD_SETTING, GPU_SOLVE_MEMORY_DEVICE, GPU_SOLVE_OUT_OF_MEMORY, &
    gpu_solve_alloc, gpu_solve_csystem, gpu_solve_dgesv, gpu_solve_factor, gpu_solve_free, &
    gpu_solve_get_device, gpu_solve_get_option, gpu_solve_last_error, gpu_solve_last_report, &
    gpu_solve_release, gpu_solve_set_minimal_workspace, gpu_solve_set_option, gpu_solve_sgetrf, &
    gpu_solve_sgetrs, gpu_solve_system, gpu_solve_version, gpu_solve_with_factors
  use gpu_solve, only: gpu_solve_eigh, gpu_solve_fft2, gpu_solve_inverse, gpu_solve_svd
  use gpu_solve, only: gpu_solve_dpotrf, gpu_solve_dsystem_batch, gpu_solve_factors
  implicit none
  real(real64), parameter :: matrix(2, 2) = reshape(real([1, 3, 2, 4], real64), [2, 2])
  real(real64), parameter :: sums(2) = sum(matrix, 2)
  integer :: info

  if (command_argument_count() > 0) call solve_a_singular_system()
  call lapack_shapes()
  call generics()
  call sections()
  call other_routines()
  call cholesky()
  call batches()
  call kept_factors()
  call allocation()
  call text()

contains

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(len=*), intent(in) :: what
    if (condition) return
    write (error_unit, "(4a)") "failed: ", what, "; last error: ", gpu_solve_last_error()
    stop 2
  end subroutine check

  subroutine refused(status, words)
    integer, intent(in) :: status
    character(len=*), intent(in) :: words
    call check(info == status .and. index(gpu_solve_last_error(), words) > 0, words)
  end subroutine refused

  subroutine solve_a_singular_system()
    real(real64) :: a(2, 2), b(2)
    a = 1
    b = 1
    call gpu_solve_system(a, b)
  end subroutine solve_a_singular_system

  subroutine lapack_shapes()
    real(real64) :: a(3, 3), b(2)
    real(real32) :: s(2, 2), x(2)
    complex(real32) :: c(2, 2), y(2)
    integer :: pivots(3)
    a(2:, 2:) = matrix
    b = sums
    pivots = -1
    info = -1
    call gpu_solve_dgesv(2, 1, a(2, 2), 3, pivots, b, 2, info)
    call check(info == 0 .and. all(pivots == [2, 2, -1]) .and. all(abs(b - 1) < 1e-12), "dgesv")
    call gpu_solve_dgesv(2, 1, a, 1, pivots, b, 2, info)
    call refused(-4, "(lda)")
    s = real(matrix, real32)
    x = real([4, 6], real32)
    call gpu_solve_sgetrf(2, 2, s, 2, pivots)
    call gpu_solve_sgetrs("Transpose", 2, 1, s, 2, pivots, x, 2)
    call check(all(abs(x - 1) < 1e-5), "sgetrs")
    c = cmplx(0, matrix, real32)
    y = cmplx(0, sums, real32)
    call gpu_solve_csystem(2, 1, c, 2, y, 2)
    call check(all(abs(y - 1) < 1e-5), "csystem")
  end subroutine lapack_shapes

  subroutine generics()
    complex(real64), parameter :: i = (0, 1), one = 1
    complex(real64) :: a(2, 2), b(2, 3), x(2)
    integer :: pivots(2)
    a = reshape([i, 0 * one, one, 2 * one], [2, 2])
    x = [one, 2 * one]
    b = spread(x, 2, 3)
    call gpu_solve_factor(a, pivots)
    call gpu_solve_with_factors(a, pivots, x)
    call gpu_solve_with_factors(a, pivots, b(:, 1), "T")
    call gpu_solve_with_factors(a, pivots, b(:, 2:), trans="c")
    call check(all(abs(x - [0 * one, one]) < 1e-12), "trans N")
    call check(all(abs(b(:, 1) - [-i, 1 + i / 2]) < 1e-12), "trans T")
    call check(all(abs(b(:, 3) - [i, 1 - i / 2]) < 1e-12), "trans C")
    call gpu_solve_with_factors(a, pivots, x, "X", info)
    call refused(-4, "(trans)")
    call gpu_solve_factor(a, pivots(:1), info)
    call refused(-2, "at least 2")
    call gpu_solve_system(a, x(:1), info)
    call refused(-2, "must have 2")
    call gpu_solve_system(b, x, info)
    call refused(-1, "square")
    a = 1
    call gpu_solve_factor(a, pivots, info)
    call refused(2, "singular")
  end subroutine generics

  subroutine sections()
    real(real64) :: a(5, 5), b(4, 2)
    integer :: pivots(4)
    a = -9
    b = -9
    a(2:3, 1:4:3) = matrix
    b(2:3, :) = spread(sums, 2, 2)
    call gpu_solve_system(a(2:3, 1:4:3), b(2:3, :))
    call check(all(abs(b(2:3, :) - 1) < 1e-12), "a section's answer")
    call check(count(a < -8) == 21 .and. count(b < -8) == 4, "a section's surroundings")
    call gpu_solve_system(a(:0, :0), b(:0, :))
    call gpu_solve_system(a(1:3:2, :2), b(:2, :), info)
    call refused(-1, "not adjacent")
    call gpu_solve_system(a(:2, 2:1:-1), b(:2, :), info)
    call refused(-1, "backwards")
    call gpu_solve_system(a(:2, :2), b(1, :), info)
    call refused(-2, "not adjacent")
    call gpu_solve_factor(a(:2, :2), pivots(::2), info)
    call refused(-2, "(pivots)")
  end subroutine sections

  subroutine allocation()
    real(real64), pointer :: a(:, :), b(:), alias(:)
    complex(real64), pointer :: z(:, :)
    integer, pointer :: pivots(:)
    type(c_ptr) :: raw
    integer :: device
    call gpu_solve_alloc(a, 2, 2)
    call gpu_solve_alloc(b, 2)
    call gpu_solve_get_device(device)
    if (device < 0) then
      call gpu_solve_alloc(pivots, 2)
    else
      call gpu_solve_alloc(pivots, 2, memory=GPU_SOLVE_MEMORY_DEVICE)
    end if
    a = matrix
    b = sums
    call gpu_solve_factor(a, pivots)
    call gpu_solve_with_factors(a, pivots, b)
    call check(all(abs(b - 1) < 1e-12), "allocated arrays")
    alias => b
    call gpu_solve_free(pivots)
    call gpu_solve_free(b)
    call gpu_solve_free(a)
    call check(.not. (associated(a) .or. associated(b)), "free nullifies")
    call gpu_solve_free(a)
    call gpu_solve_free(alias, info)
    call refused(-1, "already freed")
    call gpu_solve_alloc(a, 0, 3)
    call check(all(shape(a) == [0, 3]), "an empty array")
    call gpu_solve_free(a)
    call gpu_solve_alloc(z, 2, -1, info=info)
    call refused(-3, "(n)")
    call gpu_solve_alloc(z, 2, 2, 9, info)
    call refused(-4, "(memory)")
    call gpu_solve_alloc(z, huge(0), huge(0), info=info)
    call refused(GPU_SOLVE_OUT_OF_MEMORY, "no memory")
    call check(.not. associated(z), "a failed alloc")
    call gpu_solve_alloc(100, 0, raw)
    call check(c_associated(raw), "C's form of alloc")
    call gpu_solve_free(raw)
    call gpu_solve_release()
  end subroutine allocation

  subroutine other_routines()
    real(real64) :: a(2, 2), b(2), rcond, s(2), u(3, 3)
    complex(real32) :: mass(2, 2), c(2, 2)
    real(real32) :: w(2)
    a = matrix
    b = sums
    call gpu_solve_system(a, b, rcond, info)
    call check(info == 0 .and. abs(21 * rcond - 1) < 1e-12, "rcond")
    a = matrix
    call gpu_solve_svd(a, s, vt=u(1:2, 1:2))
    call check(abs(product(s) - 2) + abs(norm2(u(1, 1:2)) - 1) < 1e-12, "svd")
    call gpu_solve_svd(a, s, u, info=info)
    call refused(-3, "must be 2 x 2")
    call gpu_solve_svd(a, s(1:1), info=info)
    call refused(-2, "at least 2")
    call gpu_solve_inverse(a)
    call check(all(abs(matmul(a, sums) - 1) < 1e-12), "inverse")
    a = 1
    call gpu_solve_inverse(a, info)
    call refused(2, "singular")
    c = cmplx(reshape([2, 1, 9, 2], [2, 2]), kind=real32)
    call gpu_solve_eigh(c, w, uplo="lower")
    call check(all(abs(w - real([1, 3], real32)) < 1e-5), "eigh")
    call gpu_solve_fft2(c, inverse=.false.)
    call check(abs(c(1, 2) + 8) < 1e-5, "fft2")
    c = cmplx(reshape([2, 0, 0, 6], [2, 2]), kind=real32)
    mass = cmplx(reshape([1, 0, 0, 2], [2, 2]), kind=real32)
    call gpu_solve_eigh(c, w, vectors=.true., b=mass)
    call check(all(abs(w - real([2, 3], real32)) < 1e-5), "eigh with b")
    call check(abs(2 * abs(c(2, 2))**2 - 1) < 1e-5, "its vectors")
  end subroutine other_routines

  ! The lower triangle disagrees with the upper, so each answer shows which was used.
  subroutine cholesky()
    real(real64), parameter :: upper(2, 2) = reshape(real([4, 9, 2, 5], real64), [2, 2])
    real(real64) :: a(2, 2), b(2), rcond
    complex(real32) :: c(2, 2), x(2, 3)
    c = cmplx(upper, kind=real32)
    x = spread(cmplx([6, 7], kind=real32), 2, 3)
    call gpu_solve_system(c, x, positive_definite=.true.)
    call check(all(abs(x - 1) < 1e-5) .and. abs(c(2, 1) - 9) <= 0, "positive_definite")
    a = upper
    b = sum(upper, 2)
    call gpu_solve_system(a, b, rcond, positive_definite=.false.)
    call check(all(abs(b - 1) < 1e-12), "not positive_definite")
    call gpu_solve_system(a, b, rcond, info, .true.)
    call refused(-3, "positive_definite")
    call gpu_solve_system(a, b(:1), info, .true.)
    call refused(-2, "must have 2")
    a = transpose(upper)
    call gpu_solve_system(a, b, info=info, positive_definite=.true.)
    call refused(2, "positive definite")
    a = transpose(upper)
    call gpu_solve_dpotrf("Lower", 2, a, 2)
    call check(all(abs([a] - [2, 1, 9, 2]) < 1e-12), "dpotrf")
  end subroutine cholesky

  subroutine batches()
    real(real64) :: a(3, 2, 5), b(2, 3)
    complex(real32) :: c(2, 2, 2), x(2, 3, 2)
    integer :: infos(3)
    a(:2, :, :) = spread(matrix, 3, 5)
    a(:, 2, 3) = 0
    b = spread(sums, 2, 3)
    call gpu_solve_system(a(:2, :, ::2), b, infos)
    call check(all(infos == [0, 2, 0]) .and. all(abs(b(:, ::2) - 1) < 1e-12), "a batch")
    call check(all(abs(b(:, 2) - sums) <= 0), "a singular system's b")
    a = 0
    call gpu_solve_system(a(:2, :, :3), b, info=info)
    call refused(1, "system 1 singular")
    call gpu_solve_system(a(:, :, :3), b, info=info)
    call refused(-1, "square")
    call gpu_solve_system(a(:2, :, 3:1:-1), b, info=info)
    call refused(-1, "backwards")
    call gpu_solve_system(a(:2, :, :), b, info=info)
    call refused(-2, "is for 3 systems")
    call gpu_solve_system(a(:2, :, :3), b, infos(:2), info)
    call refused(-3, "at least 3")
    call gpu_solve_system(a(:2, :, :0), b(:, :0))
    c = spread(cmplx(matrix, kind=real32), 3, 2)
    x = spread(spread(cmplx(sums, kind=real32), 2, 3), 3, 2)
    call gpu_solve_system(c, x)
    call check(all(abs(x - 1) < 1e-5), "a batch with several right-hand sides")
    a(:2, :, :) = spread(matrix, 3, 5)
    b = spread(sums, 2, 3)
    call gpu_solve_dsystem_batch(2, 1, a, 3, 6, b, 2, 2, 3, infos)
    call check(all(infos == 0) .and. all(abs(b - 1) < 1e-12), "dsystem_batch")
  end subroutine batches

  subroutine kept_factors()
    type(gpu_solve_factors) :: lu, copy
    real(real64) :: b(2), wide(3, 4)
    complex(real32) :: x(2, 3)
    b = sums
    call gpu_solve_with_factors(lu, b, info=info)
    call refused(-1, "no kept factors")
    wide(:2, ::2) = matrix
    call gpu_solve_factor(wide(:2, ::2), lu)
    call gpu_solve_factor(wide, lu, info)
    call refused(-1, "square")
    call gpu_solve_with_factors(lu, b)
    call check(all(abs(b - 1) < 1e-12) .and. all(abs(wide(:2, ::2) - matrix) <= 0), "kept factors")
    call gpu_solve_with_factors(lu, wide, info=info)
    call refused(-2, "must have 2")
    call gpu_solve_with_factors(lu, x, info=info)
    call refused(-1, "type d")
    copy = lu
    call gpu_solve_factor(cmplx(matrix, kind=real32), lu)
    call gpu_solve_free(copy, info)
    call refused(-1, "freed")
    x = spread(cmplx(sum(matrix, 1), kind=real32), 2, 3)
    call gpu_solve_with_factors(lu, x, "T")
    call check(all(abs(x - 1) < 1e-5), "kept factors, transposed")
    call gpu_solve_free(lu)
    call gpu_solve_free(lu)
  end subroutine kept_factors

  subroutine text()
    character(len=10) :: value
    call gpu_solve_set_minimal_workspace()
    call gpu_solve_get_option("getrf   ", value)
    call check(value == "legacy", "get_option")
    call gpu_solve_get_option("getrf", value(:3), info)
    call refused(-2, "needs 6")
    call gpu_solve_set_option("getrf", "", info)
    call refused(GPU_SOLVE_BAD_SETTING, "tensor")
    call check(index(gpu_solve_last_report(), "dgetrs of 2 x 2") == 1, "last_report")
    call check(verify(gpu_solve_version(), "0123456789.") == 0, "version")
  end subroutine text

end program with_module
