! CULA's modules, served by gpu_solve. Compile this file with your program's compiler, and link with
! -lgpu_solve_cula. It holds only constants and interfaces. Integers have 4 bytes.
!
! In the device modules, an array may also be an integer of 8 bytes that holds its address, even an
! expression. So those arguments have no checked type and no intent. Only gfortran has been tried.
!
! Generated from crates/xtask by `make generate`: do not edit.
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
  !> The matrix is singular or not positive definite, or the iteration did not converge.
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
  !> Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a and ipiv hold the
  !> factors, as from getrf. If A is singular, the result is the first zero pivot; b is untouched.
    integer(c_int) function cula_sgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_sgesv
    integer(c_int) function cula_dgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_dgesv
    integer(c_int) function cula_cgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
      complex(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_cgesv
    integer(c_int) function cula_zgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
      complex(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_zgesv
  !> Factors the m x n matrix A as P L U. On exit a holds U, and L without its unit diagonal. Row i
  !> was swapped with row ipiv(i), both counted from 1, for i up to min(m, n). The factors are
  !> complete even if the result names a zero pivot.
    integer(c_int) function cula_sgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_sgetrf
    integer(c_int) function cula_dgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_dgetrf
    integer(c_int) function cula_cgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_cgetrf
    integer(c_int) function cula_zgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
    end function cula_zgetrf
  !> Solves with getrf's factors of the n x n matrix A. trans is 'N' for A X = B, 'T' for A's
  !> transpose, or 'C' for its conjugate transpose. B is n x nrhs, and on exit b holds X.
    integer(c_int) function cula_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
      real(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_sgetrs
    integer(c_int) function cula_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
      real(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_dgetrs
    integer(c_int) function cula_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_cgetrs
    integer(c_int) function cula_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
      complex(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_zgetrs
  !> Solves A X = B by refining from single-precision factors. iter is the number of corrections. If
  !> it is negative, double-precision factors were used instead, and replace a.
    integer(c_int) function cula_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, &
        ldx, iter)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
      real(c_double), intent(in) :: b(*)
      integer(c_int), intent(in) :: ldb
      real(c_double), intent(inout) :: x(*)
      integer(c_int), intent(in) :: ldx
      integer(c_int), intent(out) :: iter
    end function cula_dsgesv
    integer(c_int) function cula_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, &
        ldx, iter)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(inout) :: ipiv(*)
      complex(c_double), intent(in) :: b(*)
      integer(c_int), intent(in) :: ldb
      complex(c_double), intent(inout) :: x(*)
      integer(c_int), intent(in) :: ldx
      integer(c_int), intent(out) :: iter
    end function cula_zcgesv
  !> Replaces getrf's factors of the n x n matrix A with its inverse. If A is singular, the result
  !> is the first zero pivot, and a is untouched.
    integer(c_int) function cula_sgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_sgetri
    integer(c_int) function cula_dgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_dgetri
    integer(c_int) function cula_cgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_cgetri
    integer(c_int) function cula_zgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      integer(c_int), intent(in) :: ipiv(*)
    end function cula_zgetri
  !> Factors the symmetric or Hermitian positive definite n x n matrix A as U^H U if uplo is 'U', or
  !> as L L^H if it is 'L'. The factor replaces that triangle of a, and the other is never used. The
  !> result is the order of the first leading block that is not positive definite, or holds NaN.
    integer(c_int) function cula_spotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_spotrf
    integer(c_int) function cula_dpotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_dpotrf
    integer(c_int) function cula_cpotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_cpotrf
    integer(c_int) function cula_zpotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_zpotrf
  !> Solves A X = B with potrf's factor of the n x n matrix A, and the same uplo. B is n x nrhs, and
  !> on exit b holds X.
    integer(c_int) function cula_spotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_spotrs
    integer(c_int) function cula_dpotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_dpotrs
    integer(c_int) function cula_cpotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      complex(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_cpotrs
    integer(c_int) function cula_zpotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      complex(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_zpotrs
  !> Solves A X = B, where A is as for potrf and B is n x nrhs. On exit b holds X, and a holds the
  !> factor. If A is not positive definite, the result is potrf's, and b is untouched.
    integer(c_int) function cula_sposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_sposv
    integer(c_int) function cula_dposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_dposv
    integer(c_int) function cula_cposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      complex(c_float), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_cposv
    integer(c_int) function cula_zposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      complex(c_double), intent(inout) :: b(*)
      integer(c_int), intent(in) :: ldb
    end function cula_zposv
  !> Replaces potrf's factor with the same triangle of A's inverse. If the factor has a zero on its
  !> diagonal, the result is the place of the first, and a is untouched.
    integer(c_int) function cula_spotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_spotri
    integer(c_int) function cula_dpotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_dpotri
    integer(c_int) function cula_cpotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_cpotri
    integer(c_int) function cula_zpotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
    end function cula_zpotri
  !> Finds A = U diag(s) VT, with the min(m, n) values of s falling. Each job is 'A' for all
  !> vectors, 'S' for the first min(m, n), 'O' for those written over a, or 'N' for none.
  !> NaN or infinity in a is a bad argument.
    integer(c_int) function cula_sgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_float), intent(inout) :: s(*)
      real(c_float), intent(inout) :: u(*)
      integer(c_int), intent(in) :: ldu
      real(c_float), intent(inout) :: vt(*)
      integer(c_int), intent(in) :: ldvt
    end function cula_sgesvd
    integer(c_int) function cula_dgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_double), intent(inout) :: s(*)
      real(c_double), intent(inout) :: u(*)
      integer(c_int), intent(in) :: ldu
      real(c_double), intent(inout) :: vt(*)
      integer(c_int), intent(in) :: ldvt
    end function cula_dgesvd
    integer(c_int) function cula_cgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_float), intent(inout) :: s(*)
      complex(c_float), intent(inout) :: u(*)
      integer(c_int), intent(in) :: ldu
      complex(c_float), intent(inout) :: vt(*)
      integer(c_int), intent(in) :: ldvt
    end function cula_cgesvd
    integer(c_int) function cula_zgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_double), intent(inout) :: s(*)
      complex(c_double), intent(inout) :: u(*)
      integer(c_int), intent(in) :: ldu
      complex(c_double), intent(inout) :: vt(*)
      integer(c_int), intent(in) :: ldvt
    end function cula_zgesvd
  !> Finds the rising eigenvalues w of the symmetric matrix in a's 'U'pper or 'L'ower triangle. With
  !> jobz 'V' the eigenvectors replace a; with 'N' there are none.
  !> NaN or infinity in that triangle is a bad argument.
    integer(c_int) function cula_ssyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_float), intent(inout) :: w(*)
    end function cula_ssyev
    integer(c_int) function cula_dsyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_double), intent(inout) :: w(*)
    end function cula_dsyev
  !> As syev, for a Hermitian matrix.
    integer(c_int) function cula_cheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_float), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_float), intent(inout) :: w(*)
    end function cula_cheev
    integer(c_int) function cula_zheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_double), intent(inout) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_double), intent(inout) :: w(*)
    end function cula_zheev
  end interface
end module cula_lapack

module cula_blas
  use cula_status
  implicit none
  public

  interface
  !> C = alpha op(A) op(B) + beta C, where C is m x n, and each entry is a sum of k terms. transa
  !> and transb are as for getrs. C is not read if beta is zero, nor A and B if alpha is. alpha
  !> and beta must be in host memory, and C must not overlap A or B.
    integer(c_int) function cula_sgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      real(c_float), intent(in) :: alpha
      real(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_float), intent(in) :: b(*)
      integer(c_int), intent(in) :: ldb
      real(c_float), intent(in) :: beta
      real(c_float), intent(inout) :: c(*)
      integer(c_int), intent(in) :: ldc
    end function cula_sgemm
    integer(c_int) function cula_dgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      real(c_double), intent(in) :: alpha
      real(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      real(c_double), intent(in) :: b(*)
      integer(c_int), intent(in) :: ldb
      real(c_double), intent(in) :: beta
      real(c_double), intent(inout) :: c(*)
      integer(c_int), intent(in) :: ldc
    end function cula_dgemm
    integer(c_int) function cula_cgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      complex(c_float), intent(in) :: alpha
      complex(c_float), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      complex(c_float), intent(in) :: b(*)
      integer(c_int), intent(in) :: ldb
      complex(c_float), intent(in) :: beta
      complex(c_float), intent(inout) :: c(*)
      integer(c_int), intent(in) :: ldc
    end function cula_cgemm
    integer(c_int) function cula_zgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      complex(c_double), intent(in) :: alpha
      complex(c_double), intent(in) :: a(*)
      integer(c_int), intent(in) :: lda
      complex(c_double), intent(in) :: b(*)
      integer(c_int), intent(in) :: ldb
      complex(c_double), intent(in) :: beta
      complex(c_double), intent(inout) :: c(*)
      integer(c_int), intent(in) :: ldc
    end function cula_zgemm
  end interface
end module cula_blas

module cula_lapack_device
  use cula_status
  implicit none
  public

  interface
  !> Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a and ipiv hold the
  !> factors, as from getrf. If A is singular, the result is the first zero pivot; b is untouched.
    integer(c_int) function cula_device_sgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_sgesv
    integer(c_int) function cula_device_dgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_dgesv
    integer(c_int) function cula_device_cgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_cgesv
    integer(c_int) function cula_device_zgesv(n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_zgesv
  !> Factors the m x n matrix A as P L U. On exit a holds U, and L without its unit diagonal. Row i
  !> was swapped with row ipiv(i), both counted from 1, for i up to min(m, n). The factors are
  !> complete even if the result names a zero pivot.
    integer(c_int) function cula_device_sgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_sgetrf
    integer(c_int) function cula_device_dgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_dgetrf
    integer(c_int) function cula_device_cgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_cgetrf
    integer(c_int) function cula_device_zgetrf(m, n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_zgetrf
  !> Solves with getrf's factors of the n x n matrix A. trans is 'N' for A X = B, 'T' for A's
  !> transpose, or 'C' for its conjugate transpose. B is n x nrhs, and on exit b holds X.
    integer(c_int) function cula_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_sgetrs
    integer(c_int) function cula_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_dgetrs
    integer(c_int) function cula_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_cgetrs
    integer(c_int) function cula_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: trans
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_zgetrs
  !> Solves A X = B by refining from single-precision factors. iter is the number of corrections. If
  !> it is negative, double-precision factors were used instead, and replace a.
    integer(c_int) function cula_device_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, &
        ldx, iter)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
      real(c_double) :: x(*)
      !GCC$ attributes no_arg_check :: x
      !DEC$ attributes no_arg_check :: x
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) x
      !dec$ endif
      integer(c_int), intent(in) :: ldx
      integer(c_int), intent(out) :: iter
    end function cula_device_dsgesv
    integer(c_int) function cula_device_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, &
        ldx, iter)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
      complex(c_double) :: x(*)
      !GCC$ attributes no_arg_check :: x
      !DEC$ attributes no_arg_check :: x
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) x
      !dec$ endif
      integer(c_int), intent(in) :: ldx
      integer(c_int), intent(out) :: iter
    end function cula_device_zcgesv
  !> Replaces getrf's factors of the n x n matrix A with its inverse. If A is singular, the result
  !> is the first zero pivot, and a is untouched.
    integer(c_int) function cula_device_sgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_sgetri
    integer(c_int) function cula_device_dgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_dgetri
    integer(c_int) function cula_device_cgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      integer(c_int), intent(in) :: n
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_cgetri
    integer(c_int) function cula_device_zgetri(n, a, lda, ipiv)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      integer(c_int), intent(in) :: n
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      integer(c_int) :: ipiv(*)
      !GCC$ attributes no_arg_check :: ipiv
      !DEC$ attributes no_arg_check :: ipiv
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) ipiv
      !dec$ endif
    end function cula_device_zgetri
  !> Factors the symmetric or Hermitian positive definite n x n matrix A as U^H U if uplo is 'U', or
  !> as L L^H if it is 'L'. The factor replaces that triangle of a, and the other is never used. The
  !> result is the order of the first leading block that is not positive definite, or holds NaN.
    integer(c_int) function cula_device_spotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_spotrf
    integer(c_int) function cula_device_dpotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_dpotrf
    integer(c_int) function cula_device_cpotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_cpotrf
    integer(c_int) function cula_device_zpotrf(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_zpotrf
  !> Solves A X = B with potrf's factor of the n x n matrix A, and the same uplo. B is n x nrhs, and
  !> on exit b holds X.
    integer(c_int) function cula_device_spotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_spotrs
    integer(c_int) function cula_device_dpotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_dpotrs
    integer(c_int) function cula_device_cpotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_cpotrs
    integer(c_int) function cula_device_zpotrs(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_zpotrs
  !> Solves A X = B, where A is as for potrf and B is n x nrhs. On exit b holds X, and a holds the
  !> factor. If A is not positive definite, the result is potrf's, and b is untouched.
    integer(c_int) function cula_device_sposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_sposv
    integer(c_int) function cula_device_dposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_dposv
    integer(c_int) function cula_device_cposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_cposv
    integer(c_int) function cula_device_zposv(uplo, n, nrhs, a, lda, b, ldb)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: nrhs
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
    end function cula_device_zposv
  !> Replaces potrf's factor with the same triangle of A's inverse. If the factor has a zero on its
  !> diagonal, the result is the place of the first, and a is untouched.
    integer(c_int) function cula_device_spotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_spotri
    integer(c_int) function cula_device_dpotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_dpotri
    integer(c_int) function cula_device_cpotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_cpotri
    integer(c_int) function cula_device_zpotri(uplo, n, a, lda)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
    end function cula_device_zpotri
  !> Finds A = U diag(s) VT, with the min(m, n) values of s falling. Each job is 'A' for all
  !> vectors, 'S' for the first min(m, n), 'O' for those written over a, or 'N' for none.
  !> NaN or infinity in a is a bad argument.
    integer(c_int) function cula_device_sgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_float) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) s
      !dec$ endif
      real(c_float) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) u
      !dec$ endif
      integer(c_int), intent(in) :: ldu
      real(c_float) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) vt
      !dec$ endif
      integer(c_int), intent(in) :: ldvt
    end function cula_device_sgesvd
    integer(c_int) function cula_device_dgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_double) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) s
      !dec$ endif
      real(c_double) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) u
      !dec$ endif
      integer(c_int), intent(in) :: ldu
      real(c_double) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) vt
      !dec$ endif
      integer(c_int), intent(in) :: ldvt
    end function cula_device_dgesvd
    integer(c_int) function cula_device_cgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_float) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) s
      !dec$ endif
      complex(c_float) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) u
      !dec$ endif
      integer(c_int), intent(in) :: ldu
      complex(c_float) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) vt
      !dec$ endif
      integer(c_int), intent(in) :: ldvt
    end function cula_device_cgesvd
    integer(c_int) function cula_device_zgesvd(jobu, jobvt, m, n, a, lda, s, u, &
        ldu, vt, ldvt)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobu
      character(len=1), intent(in) :: jobvt
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_double) :: s(*)
      !GCC$ attributes no_arg_check :: s
      !DEC$ attributes no_arg_check :: s
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) s
      !dec$ endif
      complex(c_double) :: u(*)
      !GCC$ attributes no_arg_check :: u
      !DEC$ attributes no_arg_check :: u
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) u
      !dec$ endif
      integer(c_int), intent(in) :: ldu
      complex(c_double) :: vt(*)
      !GCC$ attributes no_arg_check :: vt
      !DEC$ attributes no_arg_check :: vt
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) vt
      !dec$ endif
      integer(c_int), intent(in) :: ldvt
    end function cula_device_zgesvd
  !> Finds the rising eigenvalues w of the symmetric matrix in a's 'U'pper or 'L'ower triangle. With
  !> jobz 'V' the eigenvectors replace a; with 'N' there are none.
  !> NaN or infinity in that triangle is a bad argument.
    integer(c_int) function cula_device_ssyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_float) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) w
      !dec$ endif
    end function cula_device_ssyev
    integer(c_int) function cula_device_dsyev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_double) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) w
      !dec$ endif
    end function cula_device_dsyev
  !> As syev, for a Hermitian matrix.
    integer(c_int) function cula_device_cheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_float) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) w
      !dec$ endif
    end function cula_device_cheev
    integer(c_int) function cula_device_zheev(jobz, uplo, n, a, lda, w)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: jobz
      character(len=1), intent(in) :: uplo
      integer(c_int), intent(in) :: n
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_double) :: w(*)
      !GCC$ attributes no_arg_check :: w
      !DEC$ attributes no_arg_check :: w
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) w
      !dec$ endif
    end function cula_device_zheev
  end interface
end module cula_lapack_device

module cula_blas_device
  use cula_status
  implicit none
  public

  interface
  !> C = alpha op(A) op(B) + beta C, where C is m x n, and each entry is a sum of k terms. transa
  !> and transb are as for getrs. C is not read if beta is zero, nor A and B if alpha is. alpha
  !> and beta must be in host memory, and C must not overlap A or B.
    integer(c_int) function cula_device_sgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      real(c_float), intent(in) :: alpha
      real(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
      real(c_float), intent(in) :: beta
      real(c_float) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) c
      !dec$ endif
      integer(c_int), intent(in) :: ldc
    end function cula_device_sgemm
    integer(c_int) function cula_device_dgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      real(c_double), intent(in) :: alpha
      real(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      real(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
      real(c_double), intent(in) :: beta
      real(c_double) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) c
      !dec$ endif
      integer(c_int), intent(in) :: ldc
    end function cula_device_dgemm
    integer(c_int) function cula_device_cgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_float, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      complex(c_float), intent(in) :: alpha
      complex(c_float) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      complex(c_float) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
      complex(c_float), intent(in) :: beta
      complex(c_float) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) c
      !dec$ endif
      integer(c_int), intent(in) :: ldc
    end function cula_device_cgemm
    integer(c_int) function cula_device_zgemm(transa, transb, m, n, k, alpha, a, lda, &
        b, ldb, beta, c, ldc)
      use, intrinsic :: iso_c_binding, only: c_double, c_int
      implicit none
      character(len=1), intent(in) :: transa
      character(len=1), intent(in) :: transb
      integer(c_int), intent(in) :: m
      integer(c_int), intent(in) :: n
      integer(c_int), intent(in) :: k
      complex(c_double), intent(in) :: alpha
      complex(c_double) :: a(*)
      !GCC$ attributes no_arg_check :: a
      !DEC$ attributes no_arg_check :: a
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) a
      !dec$ endif
      integer(c_int), intent(in) :: lda
      complex(c_double) :: b(*)
      !GCC$ attributes no_arg_check :: b
      !DEC$ attributes no_arg_check :: b
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) b
      !dec$ endif
      integer(c_int), intent(in) :: ldb
      complex(c_double), intent(in) :: beta
      complex(c_double) :: c(*)
      !GCC$ attributes no_arg_check :: c
      !DEC$ attributes no_arg_check :: c
      !dec$ if (.false.)
      !dir$ ignore_tkr (tkrd) c
      !dec$ endif
      integer(c_int), intent(in) :: ldc
    end function cula_device_zgemm
  end interface
end module cula_blas_device

!> The name that programs in CUDA Fortran use.
module cula_lapack_device_pgfortran
  use cula_lapack_device
  implicit none
  public
end module cula_lapack_device_pgfortran
