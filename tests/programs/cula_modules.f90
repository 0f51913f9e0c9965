! A CULA program that uses the modules. With an argument, it makes a mistake and checks the status.
program cula_modules
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_intptr_t, c_null_ptr
  use, intrinsic :: iso_fortran_env, only: error_unit, real32, real64
  use cula_lapack, only: cula_cgesvd, cula_check_status, cula_device_free, cula_device_malloc, &
    cula_dgetrf, cula_dgetri, cula_dgetrs, cula_get_device_count, cula_get_device_info, &
    cula_get_error_info, cula_get_error_info_string, cula_get_executing_device, &
    cula_getexecutingdevice, cula_initialize, cula_select_device, cula_selectdevice, cula_sgesv, &
    cula_shutdown, cula_sposv, cula_ssyev, cula_zheev, culaDataError
  use cula_blas, only: cula_zgemm
  use cula_lapack_device, only: cula_device_dgesv
  use cula_blas_device, only: cula_device_dgemm
  implicit none
  real(real64), parameter :: matrix(2, 2) = reshape([1, 3, 2, 4], [2, 2])
  real(real64), parameter :: identity(2, 2) = reshape([1, 0, 0, 1], [2, 2])
  integer :: devices

  call cula_check_status(cula_initialize())
  call cula_check_status(cula_get_device_count(devices))
  call host_routines()
  call failure()
  if (devices > 0) call each_device()
  if (devices > 0) call device_routines()
  call cula_shutdown()

contains

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(len=*), intent(in) :: what
    if (condition) return
    write(error_unit, "(2a)") "failed: ", what
    stop 1
  end subroutine check

  subroutine host_routines()
    complex(real64), parameter :: i = (0, 1)
    real(real32) :: a(2, 2), b(2)
    real(real64) :: d(2, 2), x(2)
    complex(real32) :: c(2, 2), vt(2, 2)
    complex(real64) :: z(2, 2), square(2, 2)
    integer :: ipiv(2)

    a = real(matrix, real32)
    b = [3, 7]
    call cula_check_status(cula_sgesv(2, 1, a, 2, ipiv, b, 2))
    call check(all(abs(b - 1) < 1e-5_real32) .and. all(ipiv == 2), "sgesv")
    d = matrix
    x = [4, 6]
    call cula_check_status(cula_dgetrf(2, 2, d, 2, ipiv))
    call cula_check_status(cula_dgetrs("Transpose", 2, 1, d, 2, ipiv, x, 2))
    call check(all(abs(x - 1) < 1e-13_real64), "dgetrs")
    call cula_check_status(cula_dgetri(2, d, 2, ipiv))
    call check(all(abs(matmul(d, matrix) - identity) < 1e-13_real64), "dgetri")

    c = reshape([0, 3, 2, 0], [2, 2])
    call cula_check_status(cula_cgesvd("N", "A", 2, 2, c, 2, b, vt(1, 1), 1, vt, 2))
    call check(all(abs(b - [3, 2]) < 1e-5_real32) .and. abs(vt(1, 1)) > 0.99_real32, "cgesvd")
    a = reshape([2, 1, 1, 2], [2, 2])
    call cula_check_status(cula_ssyev("N", "L", 2, a, 2, b))
    call check(all(abs(b - [1, 3]) < 1e-5_real32), "ssyev")
    a = reshape([4, 2, 2, 5], [2, 2])
    b = [6, 7]
    call cula_check_status(cula_sposv("Upper", 2, 1, a, 2, b, 2))
    call check(all(abs(b - 1) < 1e-5_real32), "sposv")
    z = reshape([0 * i, i, -i, 0 * i], [2, 2])
    square = matrix
    call cula_check_status(cula_zgemm("N", "C", 2, 2, 2, i, z, 2, z, 2, 2 * i, square, 2))
    call check(all(abs(square - i * (identity + 2 * matrix)) < 1e-13_real64), "zgemm")
    call cula_check_status(cula_zheev("V", "U", 2, z, 2, x))
    call check(all(abs(x - [-1, 1]) < 1e-13_real64), "zheev")
  end subroutine host_routines

  subroutine failure()
    real(real64) :: a(2, 2)
    character(len=300) :: text
    integer :: ipiv(2), status

    a = 1
    status = cula_dgetrf(2, 2, a, 2, ipiv)
    if (command_argument_count() > 0) call cula_check_status(status)
    call check(status == culaDataError, "the status")
    text = repeat("?", len(text))
    status = cula_get_error_info_string(status, cula_get_error_info(), text, len(text))
    call check(index(text, "pivot 2") > 0 .and. text(len(text):) == " ", text)
  end subroutine failure

  subroutine each_device()
    character(len=100) :: text
    integer :: device, found

    do device = 0, devices - 1
      call cula_check_status(cula_select_device(device))
      call cula_check_status(cula_getexecutingdevice(found))
      call check(found == device, "cula_select_device")
      call cula_check_status(cula_selectdevice(devices - 1 - device))
      call cula_check_status(cula_get_executing_device(found))
      call check(found == devices - 1 - device, "cula_selectdevice")
      call cula_check_status(cula_get_device_info(device, text, len(text)))
      call check(index(text, "MiB free ") > 0, text)
    end do
  end subroutine each_device

  ! [A b] and the pivots share an allocation, which is passed both as an array and by its address.
  ! A product with the identity copies to and from it.
  subroutine device_routines()
    real(real64), parameter :: one = 1, zero = 0
    real(real64) :: system(2, 3), x(2)
    real(real64), pointer, contiguous :: on_card(:, :)
    integer(c_intptr_t) :: address
    integer :: ld

    call cula_check_status(cula_device_malloc(address, ld, 2, 4, 8))
    call c_f_pointer(transfer(address, c_null_ptr), on_card, [ld, 4])
    system = reshape([1, 3, 2, 4, 3, 7], [2, 3])
    call cula_check_status( &
      cula_device_dgemm("N", "N", 2, 3, 2, one, identity, 2, system, 2, zero, address, ld))
    call cula_check_status( &
      cula_device_dgesv(2, 1, on_card, ld, address + 24 * ld, address + 16 * ld, ld))
    x = 0
    call cula_check_status( &
      cula_device_dgemm("N", "N", 2, 1, 2, one, identity, 2, on_card(1, 3), ld, zero, x, 2))
    call check(all(abs(x - 1) < 1e-13_real64), "device_dgesv")
    call cula_check_status(cula_device_free(address))
  end subroutine device_routines
end program cula_modules
