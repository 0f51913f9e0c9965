! CULA's modules, served by gpu_solve. Compile this file with your program's compiler, and link with
! -lgpu_solve_cula. It holds only constants and interfaces. Integers have 4 bytes.
!
! In the device modules, an array may also be an integer of 8 bytes that holds its address, even an
! expression. So those arguments have no checked type and no intent. Only gfortran has been tried.
!
! Generated from cula/routines.toml by `make generate`: do not edit.
module cula_type
  implicit none
  public

  !> No error.
  integer, parameter :: culaNoError = 0
  !> Not initialised.
  integer, parameter :: culaNotInitialized = 1
  !> No usable GPU.
  integer, parameter :: culaNoHardware = 2
  !> The CUDA runtime is too old.
  integer, parameter :: culaInsufficientRuntime = 3
  !> The GPU is too old.
  integer, parameter :: culaInsufficientComputeCapability = 4
  !> Not enough memory.
  integer, parameter :: culaInsufficientMemory = 5
  !> Not supported.
  integer, parameter :: culaFeatureNotImplemented = 6
  !> Bad argument.
  integer, parameter :: culaArgumentError = 7
  !> The matrix is singular, or the iteration did not converge.
  integer, parameter :: culaDataError = 8
  !> BLAS failed.
  integer, parameter :: culaBlasError = 9
  !> Failure at run time.
  integer, parameter :: culaRuntimeError = 10
  !> Bad storage format.
  integer, parameter :: culaBadStorageFormat = 11
  !> Bad handle.
  integer, parameter :: culaInvalidReferenceHandle = 12
  !> Unspecified error.
  integer, parameter :: culaUnspecifiedError = 13
end module cula_type

!> cula.h describes these calls. cula_check_status prints the reason for a failure, and stops.
module cula_status
  use cula_type
  implicit none
  public

  interface
    integer(c_int) function cula_initialize()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_initialize
    subroutine cula_shutdown()
      implicit none
    end subroutine cula_shutdown
    subroutine cula_free_buffers()
      implicit none
    end subroutine cula_free_buffers
    subroutine cula_freebuffers()
      implicit none
    end subroutine cula_freebuffers
    subroutine cula_check_status(status)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: status
    end subroutine cula_check_status
    subroutine cula_checkstatus(status)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: status
    end subroutine cula_checkstatus
    integer(c_int) function cula_get_last_status()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_last_status
    integer(c_int) function cula_getlaststatus()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_getlaststatus
    integer(c_int) function cula_get_error_info()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_error_info
    integer(c_int) function cula_geterrorinfo()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_geterrorinfo
    subroutine cula_get_status_string(status)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: status
    end subroutine cula_get_status_string
    subroutine cula_getstatusstring(status)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: status
    end subroutine cula_getstatusstring
    integer(c_int) function cula_get_error_info_string(status, info, buf, bufsize)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: status
      integer(c_int), intent(in) :: info
      character(len=1), intent(inout) :: buf(*)
      integer(c_int), intent(in) :: bufsize
    end function cula_get_error_info_string
    integer(c_int) function cula_geterrorinfostring(status, info, buf, bufsize)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: status
      integer(c_int), intent(in) :: info
      character(len=1), intent(inout) :: buf(*)
      integer(c_int), intent(in) :: bufsize
    end function cula_geterrorinfostring
    integer(c_int) function cula_select_device(dev)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: dev
    end function cula_select_device
    integer(c_int) function cula_selectdevice(dev)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: dev
    end function cula_selectdevice
    integer(c_int) function cula_get_device_count(num)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(out) :: num
    end function cula_get_device_count
    integer(c_int) function cula_getdevicecount(num)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(out) :: num
    end function cula_getdevicecount
    integer(c_int) function cula_get_executing_device(dev)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(out) :: dev
    end function cula_get_executing_device
    integer(c_int) function cula_getexecutingdevice(dev)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(out) :: dev
    end function cula_getexecutingdevice
    integer(c_int) function cula_get_device_info(dev, buf, bufsize)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: dev
      character(len=1), intent(inout) :: buf(*)
      integer(c_int), intent(in) :: bufsize
    end function cula_get_device_info
    integer(c_int) function cula_getdeviceinfo(dev, buf, bufsize)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(in) :: dev
      character(len=1), intent(inout) :: buf(*)
      integer(c_int), intent(in) :: bufsize
    end function cula_getdeviceinfo
    integer(c_int) function cula_get_optimal_pitch(pitch, rows, cols, elesize)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(out) :: pitch
      integer(c_int), intent(in) :: rows
      integer(c_int), intent(in) :: cols
      integer(c_int), intent(in) :: elesize
    end function cula_get_optimal_pitch
    integer(c_int) function cula_getoptimalpitch(pitch, rows, cols, elesize)
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
      integer(c_int), intent(out) :: pitch
      integer(c_int), intent(in) :: rows
      integer(c_int), intent(in) :: cols
      integer(c_int), intent(in) :: elesize
    end function cula_getoptimalpitch
    integer(c_int) function cula_device_malloc(mem, pitch, rows, cols, elesize)
      use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t
      implicit none
      integer(c_intptr_t), intent(out) :: mem
      integer(c_int), intent(out) :: pitch
      integer(c_int), intent(in) :: rows
      integer(c_int), intent(in) :: cols
      integer(c_int), intent(in) :: elesize
    end function cula_device_malloc
    integer(c_int) function cula_devicemalloc(mem, pitch, rows, cols, elesize)
      use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t
      implicit none
      integer(c_intptr_t), intent(out) :: mem
      integer(c_int), intent(out) :: pitch
      integer(c_int), intent(in) :: rows
      integer(c_int), intent(in) :: cols
      integer(c_int), intent(in) :: elesize
    end function cula_devicemalloc
    integer(c_int) function cula_device_free(mem)
      use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t
      implicit none
      integer(c_intptr_t), intent(in) :: mem
    end function cula_device_free
    integer(c_int) function cula_devicefree(mem)
      use, intrinsic :: iso_c_binding, only: c_int, c_intptr_t
      implicit none
      integer(c_intptr_t), intent(in) :: mem
    end function cula_devicefree
    integer(c_int) function cula_get_version()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_version
    integer(c_int) function cula_getversion()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_getversion
    integer(c_int) function cula_get_cuda_minimum_version()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_cuda_minimum_version
    integer(c_int) function cula_getcudaminimumversion()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_getcudaminimumversion
    integer(c_int) function cula_get_cuda_runtime_version()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_cuda_runtime_version
    integer(c_int) function cula_getcudaruntimeversion()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_getcudaruntimeversion
    integer(c_int) function cula_get_cuda_driver_version()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_cuda_driver_version
    integer(c_int) function cula_getcudadriverversion()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_getcudadriverversion
    integer(c_int) function cula_get_cublas_minimum_version()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_cublas_minimum_version
    integer(c_int) function cula_getcublasminimumversion()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_getcublasminimumversion
    integer(c_int) function cula_get_cublas_runtime_version()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_get_cublas_runtime_version
    integer(c_int) function cula_getcublasruntimeversion()
      use, intrinsic :: iso_c_binding, only: c_int
      implicit none
    end function cula_getcublasruntimeversion
  end interface
end module cula_status

module cula_lapack
  use cula_status
  implicit none
  public

  interface
    !> Solves A X = B. On exit a and ipiv hold the LU factors, and b holds X.
    integer(c_int) function cula_sgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_float), intent(inout) :: b(*)
    end function cula_sgesv
    integer(c_int) function cula_dgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_double), intent(inout) :: b(*)
    end function cula_dgesv
    integer(c_int) function cula_cgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
      complex(c_float), intent(inout) :: b(*)
    end function cula_cgesv
    integer(c_int) function cula_zgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
      complex(c_double), intent(inout) :: b(*)
    end function cula_zgesv
    !> Replaces A with its LU factors.
    integer(c_int) function cula_sgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_sgetrf
    integer(c_int) function cula_dgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_dgetrf
    integer(c_int) function cula_cgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_cgetrf
    integer(c_int) function cula_zgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_zgetrf
    !> Solves op(A) X = B with getrf's factors. On exit b holds X.
    integer(c_int) function cula_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(*)
    end function cula_sgetrs
    integer(c_int) function cula_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(*)
    end function cula_dgetrs
    integer(c_int) function cula_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float), intent(inout) :: b(*)
    end function cula_cgetrs
    integer(c_int) function cula_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double), intent(inout) :: b(*)
    end function cula_zgetrs
    !> Replaces getrf's factors with the inverse.
    integer(c_int) function cula_sgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_sgetri
    integer(c_int) function cula_dgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_dgetri
    integer(c_int) function cula_cgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_cgetri
    integer(c_int) function cula_zgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_zgetri
    !> The singular values, largest first, and any vectors. Each job is A, S, O or N.
    integer(c_int) function cula_sgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      real(c_float), intent(inout) :: a(*)
      real(c_float), intent(inout) :: s(*)
      real(c_float), intent(inout) :: u(*)
      real(c_float), intent(inout) :: vt(*)
    end function cula_sgesvd
    integer(c_int) function cula_dgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      real(c_double), intent(inout) :: a(*)
      real(c_double), intent(inout) :: s(*)
      real(c_double), intent(inout) :: u(*)
      real(c_double), intent(inout) :: vt(*)
    end function cula_dgesvd
    integer(c_int) function cula_cgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      complex(c_float), intent(inout) :: a(*)
      real(c_float), intent(inout) :: s(*)
      complex(c_float), intent(inout) :: u(*)
      complex(c_float), intent(inout) :: vt(*)
    end function cula_cgesvd
    integer(c_int) function cula_zgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      complex(c_double), intent(inout) :: a(*)
      real(c_double), intent(inout) :: s(*)
      complex(c_double), intent(inout) :: u(*)
      complex(c_double), intent(inout) :: vt(*)
    end function cula_zgesvd
    !> The eigenvalues of a symmetric A, smallest first. If jobz is V, the vectors replace A.
    integer(c_int) function cula_ssyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      real(c_float), intent(inout) :: a(*)
      real(c_float), intent(inout) :: w(*)
    end function cula_ssyev
    integer(c_int) function cula_dsyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      real(c_double), intent(inout) :: a(*)
      real(c_double), intent(inout) :: w(*)
    end function cula_dsyev
    !> The same for a Hermitian A.
    integer(c_int) function cula_cheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      complex(c_float), intent(inout) :: a(*)
      real(c_float), intent(inout) :: w(*)
    end function cula_cheev
    integer(c_int) function cula_zheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      complex(c_double), intent(inout) :: a(*)
      real(c_double), intent(inout) :: w(*)
    end function cula_zheev
  end interface
end module cula_lapack

module cula_blas
  use cula_status
  implicit none
  public

  interface
    !> C = alpha op(A) op(B) + beta C.
    integer(c_int) function cula_sgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      real(c_float), intent(in) :: alpha, beta
      real(c_float), intent(in) :: a(*)
      real(c_float), intent(in) :: b(*)
      real(c_float), intent(inout) :: c(*)
    end function cula_sgemm
    integer(c_int) function cula_dgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      real(c_double), intent(in) :: alpha, beta
      real(c_double), intent(in) :: a(*)
      real(c_double), intent(in) :: b(*)
      real(c_double), intent(inout) :: c(*)
    end function cula_dgemm
    integer(c_int) function cula_cgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      complex(c_float), intent(in) :: alpha, beta
      complex(c_float), intent(in) :: a(*)
      complex(c_float), intent(in) :: b(*)
      complex(c_float), intent(inout) :: c(*)
    end function cula_cgemm
    integer(c_int) function cula_zgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      complex(c_double), intent(in) :: alpha, beta
      complex(c_double), intent(in) :: a(*)
      complex(c_double), intent(in) :: b(*)
      complex(c_double), intent(inout) :: c(*)
    end function cula_zgemm
  end interface
end module cula_blas

module cula_lapack_device
  use cula_status
  implicit none
  public

  interface
    !> Solves A X = B. On exit a and ipiv hold the LU factors, and b holds X.
    integer(c_int) function cula_device_sgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_sgesv
    integer(c_int) function cula_device_dgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_dgesv
    integer(c_int) function cula_device_cgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_cgesv
    integer(c_int) function cula_device_zgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_zgesv
    !> Replaces A with its LU factors.
    integer(c_int) function cula_device_sgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_sgetrf
    integer(c_int) function cula_device_dgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_dgetrf
    integer(c_int) function cula_device_cgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_cgetrf
    integer(c_int) function cula_device_zgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m, n, lda
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_zgetrf
    !> Solves op(A) X = B with getrf's factors. On exit b holds X.
    integer(c_int) function cula_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_sgetrs
    integer(c_int) function cula_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_dgetrs
    integer(c_int) function cula_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_cgetrs
    integer(c_int) function cula_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n, nrhs, lda, ldb
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
    end function cula_device_zgetrs
    !> Replaces getrf's factors with the inverse.
    integer(c_int) function cula_device_sgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_sgetri
    integer(c_int) function cula_device_dgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_dgetri
    integer(c_int) function cula_device_cgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_cgetri
    integer(c_int) function cula_device_zgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n, lda
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dir$ ignore_tkr (tkrd) ipiv
    end function cula_device_zgetri
    !> The singular values, largest first, and any vectors. Each job is A, S, O or N.
    integer(c_int) function cula_device_sgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_float) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dir$ ignore_tkr (tkrd) s
      real(c_float) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dir$ ignore_tkr (tkrd) u
      real(c_float) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dir$ ignore_tkr (tkrd) vt
    end function cula_device_sgesvd
    integer(c_int) function cula_device_dgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_double) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dir$ ignore_tkr (tkrd) s
      real(c_double) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dir$ ignore_tkr (tkrd) u
      real(c_double) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dir$ ignore_tkr (tkrd) vt
    end function cula_device_dgesvd
    integer(c_int) function cula_device_cgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_float) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dir$ ignore_tkr (tkrd) s
      complex(c_float) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dir$ ignore_tkr (tkrd) u
      complex(c_float) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dir$ ignore_tkr (tkrd) vt
    end function cula_device_cgesvd
    integer(c_int) function cula_device_zgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu, jobvt
      integer(c_int), intent(in) :: m, n, lda, ldu, ldvt
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_double) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dir$ ignore_tkr (tkrd) s
      complex(c_double) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dir$ ignore_tkr (tkrd) u
      complex(c_double) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dir$ ignore_tkr (tkrd) vt
    end function cula_device_zgesvd
    !> The eigenvalues of a symmetric A, smallest first. If jobz is V, the vectors replace A.
    integer(c_int) function cula_device_ssyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_float) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dir$ ignore_tkr (tkrd) w
    end function cula_device_ssyev
    integer(c_int) function cula_device_dsyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_double) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dir$ ignore_tkr (tkrd) w
    end function cula_device_dsyev
    !> The same for a Hermitian A.
    integer(c_int) function cula_device_cheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_float) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dir$ ignore_tkr (tkrd) w
    end function cula_device_cheev
    integer(c_int) function cula_device_zheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz, uplo
      integer(c_int), intent(in) :: n, lda
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_double) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dir$ ignore_tkr (tkrd) w
    end function cula_device_zheev
  end interface
end module cula_lapack_device

module cula_blas_device
  use cula_status
  implicit none
  public

  interface
    !> C = alpha op(A) op(B) + beta C.
    integer(c_int) function cula_device_sgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      real(c_float), intent(in) :: alpha, beta
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
      real(c_float) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dir$ ignore_tkr (tkrd) c
    end function cula_device_sgemm
    integer(c_int) function cula_device_dgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      real(c_double), intent(in) :: alpha, beta
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
      real(c_double) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dir$ ignore_tkr (tkrd) c
    end function cula_device_dgemm
    integer(c_int) function cula_device_cgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      complex(c_float), intent(in) :: alpha, beta
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
      complex(c_float) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dir$ ignore_tkr (tkrd) c
    end function cula_device_cgemm
    integer(c_int) function cula_device_zgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa, transb
      integer(c_int), intent(in) :: m, n, k, lda, ldb, ldc
      complex(c_double), intent(in) :: alpha, beta
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dir$ ignore_tkr (tkrd) a
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dir$ ignore_tkr (tkrd) b
      complex(c_double) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dir$ ignore_tkr (tkrd) c
    end function cula_device_zgemm
  end interface
end module cula_blas_device

!> The name that programs in CUDA Fortran use.
module cula_lapack_device_pgfortran
  use cula_lapack_device
  implicit none
  public
end module cula_lapack_device_pgfortran
