! Dense linear solves on the GPU in one call. Compile this file with your program's compiler and
! flags, and link with -lgpu_solve.
!
! Every subroutine takes an optional info, which is LAPACK's: 0, k > 0 for the first zero pivot, -i
! for bad argument i, or one of the codes below. Without it, a failure prints its reason and stops.
! Each array may be in host, pinned, managed or device memory. The ignore_tkr lines are there to
! let nvfortran pass CUDA Fortran's device arrays. They are checked with flang, not nvfortran.
!
! Generated from crates/xtask by `make generate`: do not edit.
module gpu_solve
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_double_complex, c_f_pointer, &
    c_float, c_float_complex, c_int, c_int64_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none
  private

  public :: gpu_solve_system, gpu_solve_factor, gpu_solve_with_factors, gpu_solve_inverse
  public :: gpu_solve_svd, gpu_solve_eigh, gpu_solve_fft2
  public :: gpu_solve_least_squares, gpu_solve_matmul
  public :: gpu_solve_ssystem, gpu_solve_dsystem, gpu_solve_csystem, gpu_solve_zsystem
  public :: gpu_solve_ssystem_batch, gpu_solve_dsystem_batch, &
      gpu_solve_csystem_batch, gpu_solve_zsystem_batch
  public :: gpu_solve_sgesv, gpu_solve_dgesv, gpu_solve_cgesv, gpu_solve_zgesv
  public :: gpu_solve_sgetrf, gpu_solve_dgetrf, gpu_solve_cgetrf, gpu_solve_zgetrf
  public :: gpu_solve_sgetrs, gpu_solve_dgetrs, gpu_solve_cgetrs, gpu_solve_zgetrs
  public :: gpu_solve_skeep_factors, gpu_solve_dkeep_factors, &
      gpu_solve_ckeep_factors, gpu_solve_zkeep_factors
  public :: gpu_solve_suse_factors, gpu_solve_duse_factors, &
      gpu_solve_cuse_factors, gpu_solve_zuse_factors
  public :: gpu_solve_free_factors
  public :: gpu_solve_ssystem_rcond, gpu_solve_dsystem_rcond, &
      gpu_solve_csystem_rcond, gpu_solve_zsystem_rcond
  public :: gpu_solve_sgetri, gpu_solve_dgetri, gpu_solve_cgetri, gpu_solve_zgetri
  public :: gpu_solve_slange, gpu_solve_dlange, gpu_solve_clange, gpu_solve_zlange
  public :: gpu_solve_sgecon, gpu_solve_dgecon, gpu_solve_cgecon, gpu_solve_zgecon
  public :: gpu_solve_spotrf, gpu_solve_dpotrf, gpu_solve_cpotrf, gpu_solve_zpotrf
  public :: gpu_solve_spotrs, gpu_solve_dpotrs, gpu_solve_cpotrs, gpu_solve_zpotrs
  public :: gpu_solve_sposv, gpu_solve_dposv, gpu_solve_cposv, gpu_solve_zposv
  public :: gpu_solve_spotri, gpu_solve_dpotri, gpu_solve_cpotri, gpu_solve_zpotri
  public :: gpu_solve_sgesvd, gpu_solve_dgesvd, gpu_solve_cgesvd, gpu_solve_zgesvd
  public :: gpu_solve_ssyev, gpu_solve_dsyev
  public :: gpu_solve_cheev, gpu_solve_zheev
  public :: gpu_solve_ssygv, gpu_solve_dsygv, gpu_solve_chegv, gpu_solve_zhegv
  public :: gpu_solve_cfft2, gpu_solve_zfft2
  public :: gpu_solve_sgeqrf, gpu_solve_dgeqrf, gpu_solve_cgeqrf, gpu_solve_zgeqrf
  public :: gpu_solve_sorgqr, gpu_solve_dorgqr, gpu_solve_cungqr, gpu_solve_zungqr
  public :: gpu_solve_sgels, gpu_solve_dgels, gpu_solve_cgels, gpu_solve_zgels
  public :: gpu_solve_sgemm, gpu_solve_dgemm, gpu_solve_cgemm, gpu_solve_zgemm
  public :: gpu_solve_set_minimal_workspace
  public :: gpu_solve_set_option
  public :: gpu_solve_get_option
  public :: gpu_solve_device_count
  public :: gpu_solve_set_device
  public :: gpu_solve_set_device_by_rank
  public :: gpu_solve_get_device
  public :: gpu_solve_device_name
  public :: gpu_solve_device_memory
  public :: gpu_solve_max_unknowns
  public :: gpu_solve_alloc
  public :: gpu_solve_free
  public :: gpu_solve_release
  public :: gpu_solve_version
  public :: gpu_solve_last_error
  public :: gpu_solve_last_report

  !> Not even the smallest plan fits. The arrays are untouched.
  integer, parameter, public :: GPU_SOLVE_OUT_OF_MEMORY = -100
  !> No usable GPU was found. The arrays are untouched.
  integer, parameter, public :: GPU_SOLVE_NO_DEVICE = -101
  !> An option has a bad name or value. The arrays are untouched.
  integer, parameter, public :: GPU_SOLVE_BAD_SETTING = -102
  !> This machine cannot do what was asked. The arrays are untouched.
  integer, parameter, public :: GPU_SOLVE_UNSUPPORTED = -103
  !> The GPU or its driver failed. The message gives the state of the arrays.
  integer, parameter, public :: GPU_SOLVE_DEVICE_FAILED = -104
  !> A fault in gpu_solve itself.
  integer, parameter, public :: GPU_SOLVE_INTERNAL = -105
  !> Memory that host code can use: managed where that is safe, else ordinary.
  integer, parameter, public :: GPU_SOLVE_MEMORY_AUTO = 0
  !> Memory that moves between the host and the GPU as it is used.
  integer, parameter, public :: GPU_SOLVE_MEMORY_MANAGED = 1
  !> Memory on the GPU. Host code cannot read it.
  integer, parameter, public :: GPU_SOLVE_MEMORY_DEVICE = 2
  !> Host memory that the GPU can copy directly.
  integer, parameter, public :: GPU_SOLVE_MEMORY_PINNED = 3

  ! The bytes in a default integer, which a compiler flag may change.
  integer(c_size_t), parameter :: width = storage_size(0) / 8

  !> LU factors that the library keeps, on the GPU while there is room. A copy names the same ones.
  type, public :: gpu_solve_factors
    private
    integer(c_int) :: number = 0
  end type gpu_solve_factors

  ! An array's shape, and the addresses of its elements (1, 1), (2, 1) and (1, 2).
  type, bind(c) :: section
    integer(c_size_t) :: rows, columns
    type(c_ptr) :: first, next_row, next_column
  end type section

  ! The same for several matrices: the first, their number, and the second's element (1, 1).
  type, bind(c) :: stack
    type(section) :: first
    integer(c_size_t) :: count
    type(c_ptr) :: next
  end type stack

  !> call gpu_solve_system(a, b [, rcond, info, positive_definite])
  !> Solves A X = B, where b has rank 1 or 2. On exit b holds X, and a is unspecified. rcond is an
  !> estimate of 1 / (A's condition number). If it is near epsilon(rcond), do not trust X.
  !> With positive_definite=.true., it uses Cholesky on a's upper triangle, and cannot give rcond.
  !> call gpu_solve_system(a, b [, infos, info])
  !> Solves a batch: a(n, n, count), with b(n, count) or b(n, nrhs, count). infos(count) gets each
  !> system's info, and info names the first singular system. With infos, such a system does not
  !> stop the program.
  interface gpu_solve_system
    module procedure batch_s2, batch_s3
    module procedure system_s1, system_s2, system_rcond_s1, system_rcond_s2
    module procedure batch_d2, batch_d3
    module procedure system_d1, system_d2, system_rcond_d1, system_rcond_d2
    module procedure batch_c2, batch_c3
    module procedure system_c1, system_c2, system_rcond_c1, system_rcond_c2
    module procedure batch_z2, batch_z3
    module procedure system_z1, system_z2, system_rcond_z1, system_rcond_z2
  end interface gpu_solve_system

  !> call gpu_solve_factor(a, pivots [, info])
  !> Overwrites a with its LU factors, as getrf does.
  !> call gpu_solve_factor(a, lu [, info])
  !> Leaves a as it is, and keeps its factors in a type(gpu_solve_factors), in place of any it had.
  interface gpu_solve_factor
    module procedure factor_s, keep_s
    module procedure factor_d, keep_d
    module procedure factor_c, keep_c
    module procedure factor_z, keep_z
  end interface gpu_solve_factor

  !> call gpu_solve_with_factors(a, pivots, b [, trans, info])
  !> call gpu_solve_with_factors(lu, b [, trans, info])
  !> Solves with gpu_solve_factor's result. trans is "N" (the default), "T" or "C".
  interface gpu_solve_with_factors
    module procedure with_factors_s1, with_factors_s2, with_kept_s1, with_kept_s2
    module procedure with_factors_d1, with_factors_d2, with_kept_d1, with_kept_d2
    module procedure with_factors_c1, with_factors_c2, with_kept_c1, with_kept_c2
    module procedure with_factors_z1, with_factors_z2, with_kept_z1, with_kept_z2
  end interface gpu_solve_with_factors

  !> call gpu_solve_inverse(a [, info])
  !> Replaces a with its inverse. A singular a is left as its LU factors.
  interface gpu_solve_inverse
    module procedure inverse_s, inverse_d, inverse_c, inverse_z
  end interface gpu_solve_inverse

  !> call gpu_solve_svd(a, s [, u, vt, info])
  !> Finds A = U diag(s) VT, with s falling. For an m x n matrix with k = min(m, n), u is m x m or
  !> m x k, and vt is n x n or k x n.
  interface gpu_solve_svd
    module procedure svd_s, svd_d, svd_c, svd_z
  end interface gpu_solve_svd

  !> call gpu_solve_eigh(a, w [, vectors, uplo, info, b])
  !> Finds the rising eigenvalues w of the symmetric or Hermitian matrix in a's "U"pper triangle
  !> (the default) or "L"ower. With vectors=.true., the eigenvectors replace a.
  !> With a positive definite b, it solves A v = w B v, and potrf's factor replaces b's triangle.
  interface gpu_solve_eigh
    module procedure eigh_s, eigh_d, eigh_c, eigh_z
  end interface gpu_solve_eigh

  !> call gpu_solve_least_squares(a, b, x [, info])
  !> Finds the x that best fits A x = b, or the least x if many fit. A is m x n and has full rank.
  !> b has m rows and x has n, and both have rank 1 or 2. a and b are left as they are.
  interface gpu_solve_least_squares
    module procedure least_squares_s1, least_squares_s2
    module procedure least_squares_d1, least_squares_d2
    module procedure least_squares_c1, least_squares_c2
    module procedure least_squares_z1, least_squares_z2
  end interface gpu_solve_least_squares

  !> call gpu_solve_matmul(a, b, c [, transa, transb, info])
  !> Sets c to the product of a and b. A letter of "T" or "C" takes that matrix's transpose, or its
  !> conjugate transpose. c must not be a part of either.
  interface gpu_solve_matmul
    module procedure matmul_s, matmul_d, matmul_c, matmul_z
  end interface gpu_solve_matmul

  !> call gpu_solve_fft2(a [, inverse, info])
  !> Replaces the complex array a with its 2-D Fourier transform. Neither direction is scaled.
  interface gpu_solve_fft2
    module procedure fft2_c, fft2_z
  end interface gpu_solve_fft2

  !> call gpu_solve_alloc(a, m [, n, memory, info])
  !> Allocates the pointer array a(m) or a(m, n), in a GPU_SOLVE_MEMORY_* kind of memory.
  interface gpu_solve_alloc
    module procedure alloc_bytes, alloc_i1
    module procedure alloc_s1, alloc_s2
    module procedure alloc_d1, alloc_d2
    module procedure alloc_c1, alloc_c2
    module procedure alloc_z1, alloc_z2
  end interface gpu_solve_alloc

  !> call gpu_solve_free(a [, info])
  !> Frees an array from gpu_solve_alloc, and nullifies it. It also frees a type(gpu_solve_factors).
  interface gpu_solve_free
    module procedure free_bytes, free_kept, free_i1
    module procedure free_s1, free_s2
    module procedure free_d1, free_d2
    module procedure free_c1, free_c2
    module procedure free_z1, free_z2
  end interface gpu_solve_free

  interface
    integer(c_int) function private_system(letter, a, b) bind(c, name="gpu_solve_private_system")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a, b
    end function private_system

    integer(c_int) function private_positive_system(letter, a, b, wants_rcond) &
        bind(c, name="gpu_solve_private_positive_system")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a, b
      integer(c_int), value, intent(in) :: wants_rcond
    end function private_positive_system

    integer(c_int) function private_batch(width, letter, a, b, infos, has_infos) &
        bind(c, name="gpu_solve_private_batch")
      import :: c_char, c_int, c_size_t, section, stack
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: letter
      type(stack), intent(in) :: a, b
      type(section), intent(in) :: infos
      integer(c_int), value, intent(in) :: has_infos
    end function private_batch

    integer(c_int) function private_factor(width, letter, a, pivots) &
        bind(c, name="gpu_solve_private_factor")
      import :: c_char, c_int, c_size_t, section
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a, pivots
    end function private_factor

    integer(c_int) function private_with_factors(width, letter, a, pivots, b, trans) &
        bind(c, name="gpu_solve_private_with_factors")
      import :: c_char, c_int, c_size_t, section
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a, pivots, b
      character(kind=c_char, len=1), intent(in) :: trans
    end function private_with_factors

    integer(c_int) function private_keep(letter, a, number) bind(c, name="gpu_solve_private_keep")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a
      integer(c_int), intent(inout) :: number
    end function private_keep

    integer(c_int) function private_with_kept(letter, number, b, trans) &
        bind(c, name="gpu_solve_private_with_kept")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter, trans
      integer(c_int), value, intent(in) :: number
      type(section), intent(in) :: b
    end function private_with_kept

    integer(c_int) function private_system_rcond(letter, a, b, rcond) &
        bind(c, name="gpu_solve_private_system_rcond")
      import :: c_char, c_int, c_ptr, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a, b
      type(c_ptr), value :: rcond
    end function private_system_rcond

    integer(c_int) function private_inverse(letter, a) bind(c, name="gpu_solve_private_inverse")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a
    end function private_inverse

    integer(c_int) function private_svd(letter, a, s, u, vt, wanted) &
        bind(c, name="gpu_solve_private_svd")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a, s, u, vt
      integer(c_int), value, intent(in) :: wanted
    end function private_svd

    integer(c_int) function private_eigh(letter, a, w, vectors, uplo, b) &
        bind(c, name="gpu_solve_private_eigh")
      import :: c_char, c_int, c_ptr, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter, uplo
      type(section), intent(in) :: a, w
      integer(c_int), value, intent(in) :: vectors
      type(c_ptr), value :: b
    end function private_eigh

    integer(c_int) function private_least_squares(letter, a, b, x) &
        bind(c, name="gpu_solve_private_least_squares")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a, b, x
    end function private_least_squares

    integer(c_int) function private_matmul(letter, a, b, c, transposes) &
        bind(c, name="gpu_solve_private_matmul")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter, transposes(2)
      type(section), intent(in) :: a, b, c
    end function private_matmul

    integer(c_int) function private_fft2(letter, a, inverse) bind(c, name="gpu_solve_private_fft2")
      import :: c_char, c_int, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(section), intent(in) :: a
      integer(c_int), value, intent(in) :: inverse
    end function private_fft2

    integer(c_int) function private_alloc_array(bytes, rank, extents, memory, address) &
        bind(c, name="gpu_solve_private_alloc_array")
      import :: c_int, c_int64_t, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: bytes, rank
      integer(c_int64_t), intent(in) :: extents(rank)
      integer(c_int64_t), value, intent(in) :: memory
      type(c_ptr), intent(out) :: address
    end function private_alloc_array

    subroutine private_set_info(info, width, status) bind(c, name="gpu_solve_private_set_info")
      import :: c_int, c_ptr, c_size_t
      implicit none
      type(c_ptr), value :: info
      integer(c_size_t), value, intent(in) :: width
      integer(c_int), value, intent(in) :: status
    end subroutine private_set_info

    integer(c_int) function private_ssystem(width, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_ssystem")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_ssystem

    integer(c_int) function private_dsystem(width, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_dsystem")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_dsystem

    integer(c_int) function private_csystem(width, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_csystem")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_csystem

    integer(c_int) function private_zsystem(width, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_zsystem")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_zsystem

    integer(c_int) function private_ssystem_batch(width, n, nrhs, a, lda, stride_a, b, ldb, &
      stride_b, count, infos) &
        bind(c, name="gpu_solve_private_ssystem_batch")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: stride_a
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: stride_b
      type(c_ptr), value :: count
      type(c_ptr), value :: infos
    end function private_ssystem_batch

    integer(c_int) function private_dsystem_batch(width, n, nrhs, a, lda, stride_a, b, ldb, &
      stride_b, count, infos) &
        bind(c, name="gpu_solve_private_dsystem_batch")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: stride_a
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: stride_b
      type(c_ptr), value :: count
      type(c_ptr), value :: infos
    end function private_dsystem_batch

    integer(c_int) function private_csystem_batch(width, n, nrhs, a, lda, stride_a, b, ldb, &
      stride_b, count, infos) &
        bind(c, name="gpu_solve_private_csystem_batch")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: stride_a
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: stride_b
      type(c_ptr), value :: count
      type(c_ptr), value :: infos
    end function private_csystem_batch

    integer(c_int) function private_zsystem_batch(width, n, nrhs, a, lda, stride_a, b, ldb, &
      stride_b, count, infos) &
        bind(c, name="gpu_solve_private_zsystem_batch")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: stride_a
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: stride_b
      type(c_ptr), value :: count
      type(c_ptr), value :: infos
    end function private_zsystem_batch

    integer(c_int) function private_sgesv(width, n, nrhs, a, lda, ipiv, b, ldb) &
        bind(c, name="gpu_solve_private_sgesv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_sgesv

    integer(c_int) function private_dgesv(width, n, nrhs, a, lda, ipiv, b, ldb) &
        bind(c, name="gpu_solve_private_dgesv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_dgesv

    integer(c_int) function private_cgesv(width, n, nrhs, a, lda, ipiv, b, ldb) &
        bind(c, name="gpu_solve_private_cgesv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_cgesv

    integer(c_int) function private_zgesv(width, n, nrhs, a, lda, ipiv, b, ldb) &
        bind(c, name="gpu_solve_private_zgesv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_zgesv

    integer(c_int) function private_sgetrf(width, m, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_sgetrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_sgetrf

    integer(c_int) function private_dgetrf(width, m, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_dgetrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_dgetrf

    integer(c_int) function private_cgetrf(width, m, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_cgetrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_cgetrf

    integer(c_int) function private_zgetrf(width, m, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_zgetrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_zgetrf

    integer(c_int) function private_sgetrs(width, trans, n, nrhs, a, lda, ipiv, b, &
      ldb) &
        bind(c, name="gpu_solve_private_sgetrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_sgetrs

    integer(c_int) function private_dgetrs(width, trans, n, nrhs, a, lda, ipiv, b, &
      ldb) &
        bind(c, name="gpu_solve_private_dgetrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_dgetrs

    integer(c_int) function private_cgetrs(width, trans, n, nrhs, a, lda, ipiv, b, &
      ldb) &
        bind(c, name="gpu_solve_private_cgetrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_cgetrs

    integer(c_int) function private_zgetrs(width, trans, n, nrhs, a, lda, ipiv, b, &
      ldb) &
        bind(c, name="gpu_solve_private_zgetrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_zgetrs

    integer(c_int) function private_skeep_factors(width, n, a, lda, factors) &
        bind(c, name="gpu_solve_private_skeep_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: factors
    end function private_skeep_factors

    integer(c_int) function private_dkeep_factors(width, n, a, lda, factors) &
        bind(c, name="gpu_solve_private_dkeep_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: factors
    end function private_dkeep_factors

    integer(c_int) function private_ckeep_factors(width, n, a, lda, factors) &
        bind(c, name="gpu_solve_private_ckeep_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: factors
    end function private_ckeep_factors

    integer(c_int) function private_zkeep_factors(width, n, a, lda, factors) &
        bind(c, name="gpu_solve_private_zkeep_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: factors
    end function private_zkeep_factors

    integer(c_int) function private_suse_factors(width, factors, trans, nrhs, b, ldb) &
        bind(c, name="gpu_solve_private_suse_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: factors
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_suse_factors

    integer(c_int) function private_duse_factors(width, factors, trans, nrhs, b, ldb) &
        bind(c, name="gpu_solve_private_duse_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: factors
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_duse_factors

    integer(c_int) function private_cuse_factors(width, factors, trans, nrhs, b, ldb) &
        bind(c, name="gpu_solve_private_cuse_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: factors
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_cuse_factors

    integer(c_int) function private_zuse_factors(width, factors, trans, nrhs, b, ldb) &
        bind(c, name="gpu_solve_private_zuse_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: factors
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_zuse_factors

    integer(c_int) function private_free_factors(width, factors) &
        bind(c, name="gpu_solve_private_free_factors")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: factors
    end function private_free_factors

    integer(c_int) function private_ssystem_rcond(width, n, nrhs, a, lda, b, ldb, rcond) &
        bind(c, name="gpu_solve_private_ssystem_rcond")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: rcond
    end function private_ssystem_rcond

    integer(c_int) function private_dsystem_rcond(width, n, nrhs, a, lda, b, ldb, rcond) &
        bind(c, name="gpu_solve_private_dsystem_rcond")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: rcond
    end function private_dsystem_rcond

    integer(c_int) function private_csystem_rcond(width, n, nrhs, a, lda, b, ldb, rcond) &
        bind(c, name="gpu_solve_private_csystem_rcond")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: rcond
    end function private_csystem_rcond

    integer(c_int) function private_zsystem_rcond(width, n, nrhs, a, lda, b, ldb, rcond) &
        bind(c, name="gpu_solve_private_zsystem_rcond")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: rcond
    end function private_zsystem_rcond

    integer(c_int) function private_sgetri(width, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_sgetri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_sgetri

    integer(c_int) function private_dgetri(width, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_dgetri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_dgetri

    integer(c_int) function private_cgetri(width, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_cgetri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_cgetri

    integer(c_int) function private_zgetri(width, n, a, lda, ipiv) &
        bind(c, name="gpu_solve_private_zgetri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: ipiv
    end function private_zgetri

    integer(c_int) function private_slange(width, norm, m, n, a, lda, value) &
        bind(c, name="gpu_solve_private_slange")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: value
    end function private_slange

    integer(c_int) function private_dlange(width, norm, m, n, a, lda, value) &
        bind(c, name="gpu_solve_private_dlange")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: value
    end function private_dlange

    integer(c_int) function private_clange(width, norm, m, n, a, lda, value) &
        bind(c, name="gpu_solve_private_clange")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: value
    end function private_clange

    integer(c_int) function private_zlange(width, norm, m, n, a, lda, value) &
        bind(c, name="gpu_solve_private_zlange")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: value
    end function private_zlange

    integer(c_int) function private_sgecon(width, norm, n, a, lda, anorm, rcond) &
        bind(c, name="gpu_solve_private_sgecon")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: anorm
      type(c_ptr), value :: rcond
    end function private_sgecon

    integer(c_int) function private_dgecon(width, norm, n, a, lda, anorm, rcond) &
        bind(c, name="gpu_solve_private_dgecon")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: anorm
      type(c_ptr), value :: rcond
    end function private_dgecon

    integer(c_int) function private_cgecon(width, norm, n, a, lda, anorm, rcond) &
        bind(c, name="gpu_solve_private_cgecon")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: anorm
      type(c_ptr), value :: rcond
    end function private_cgecon

    integer(c_int) function private_zgecon(width, norm, n, a, lda, anorm, rcond) &
        bind(c, name="gpu_solve_private_zgecon")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: norm
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: anorm
      type(c_ptr), value :: rcond
    end function private_zgecon

    integer(c_int) function private_spotrf(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_spotrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_spotrf

    integer(c_int) function private_dpotrf(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_dpotrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_dpotrf

    integer(c_int) function private_cpotrf(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_cpotrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_cpotrf

    integer(c_int) function private_zpotrf(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_zpotrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_zpotrf

    integer(c_int) function private_spotrs(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_spotrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_spotrs

    integer(c_int) function private_dpotrs(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_dpotrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_dpotrs

    integer(c_int) function private_cpotrs(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_cpotrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_cpotrs

    integer(c_int) function private_zpotrs(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_zpotrs")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_zpotrs

    integer(c_int) function private_sposv(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_sposv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_sposv

    integer(c_int) function private_dposv(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_dposv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_dposv

    integer(c_int) function private_cposv(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_cposv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_cposv

    integer(c_int) function private_zposv(width, uplo, n, nrhs, a, lda, b, ldb) &
        bind(c, name="gpu_solve_private_zposv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_zposv

    integer(c_int) function private_spotri(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_spotri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_spotri

    integer(c_int) function private_dpotri(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_dpotri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_dpotri

    integer(c_int) function private_cpotri(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_cpotri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_cpotri

    integer(c_int) function private_zpotri(width, uplo, n, a, lda) &
        bind(c, name="gpu_solve_private_zpotri")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_zpotri

    integer(c_int) function private_sgesvd(width, jobu, jobvt, m, n, a, lda, s, &
      u, ldu, vt, ldvt) &
        bind(c, name="gpu_solve_private_sgesvd")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobu
      character(kind=c_char, len=1), intent(in) :: jobvt
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: s
      type(c_ptr), value :: u
      type(c_ptr), value :: ldu
      type(c_ptr), value :: vt
      type(c_ptr), value :: ldvt
    end function private_sgesvd

    integer(c_int) function private_dgesvd(width, jobu, jobvt, m, n, a, lda, s, &
      u, ldu, vt, ldvt) &
        bind(c, name="gpu_solve_private_dgesvd")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobu
      character(kind=c_char, len=1), intent(in) :: jobvt
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: s
      type(c_ptr), value :: u
      type(c_ptr), value :: ldu
      type(c_ptr), value :: vt
      type(c_ptr), value :: ldvt
    end function private_dgesvd

    integer(c_int) function private_cgesvd(width, jobu, jobvt, m, n, a, lda, s, &
      u, ldu, vt, ldvt) &
        bind(c, name="gpu_solve_private_cgesvd")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobu
      character(kind=c_char, len=1), intent(in) :: jobvt
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: s
      type(c_ptr), value :: u
      type(c_ptr), value :: ldu
      type(c_ptr), value :: vt
      type(c_ptr), value :: ldvt
    end function private_cgesvd

    integer(c_int) function private_zgesvd(width, jobu, jobvt, m, n, a, lda, s, &
      u, ldu, vt, ldvt) &
        bind(c, name="gpu_solve_private_zgesvd")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobu
      character(kind=c_char, len=1), intent(in) :: jobvt
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: s
      type(c_ptr), value :: u
      type(c_ptr), value :: ldu
      type(c_ptr), value :: vt
      type(c_ptr), value :: ldvt
    end function private_zgesvd

    integer(c_int) function private_ssyev(width, jobz, uplo, n, a, lda, w) &
        bind(c, name="gpu_solve_private_ssyev")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: w
    end function private_ssyev

    integer(c_int) function private_dsyev(width, jobz, uplo, n, a, lda, w) &
        bind(c, name="gpu_solve_private_dsyev")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: w
    end function private_dsyev

    integer(c_int) function private_cheev(width, jobz, uplo, n, a, lda, w) &
        bind(c, name="gpu_solve_private_cheev")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: w
    end function private_cheev

    integer(c_int) function private_zheev(width, jobz, uplo, n, a, lda, w) &
        bind(c, name="gpu_solve_private_zheev")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: w
    end function private_zheev

    integer(c_int) function private_ssygv(width, itype, jobz, uplo, n, a, lda, b, &
      ldb, w) &
        bind(c, name="gpu_solve_private_ssygv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: itype
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: w
    end function private_ssygv

    integer(c_int) function private_dsygv(width, itype, jobz, uplo, n, a, lda, b, &
      ldb, w) &
        bind(c, name="gpu_solve_private_dsygv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: itype
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: w
    end function private_dsygv

    integer(c_int) function private_chegv(width, itype, jobz, uplo, n, a, lda, b, &
      ldb, w) &
        bind(c, name="gpu_solve_private_chegv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: itype
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: w
    end function private_chegv

    integer(c_int) function private_zhegv(width, itype, jobz, uplo, n, a, lda, b, &
      ldb, w) &
        bind(c, name="gpu_solve_private_zhegv")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: itype
      character(kind=c_char, len=1), intent(in) :: jobz
      character(kind=c_char, len=1), intent(in) :: uplo
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: w
    end function private_zhegv

    integer(c_int) function private_cfft2(width, sign, m, n, a, lda) &
        bind(c, name="gpu_solve_private_cfft2")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: sign
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_cfft2

    integer(c_int) function private_zfft2(width, sign, m, n, a, lda) &
        bind(c, name="gpu_solve_private_zfft2")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: sign
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
    end function private_zfft2

    integer(c_int) function private_sgeqrf(width, m, n, a, lda, tau) &
        bind(c, name="gpu_solve_private_sgeqrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_sgeqrf

    integer(c_int) function private_dgeqrf(width, m, n, a, lda, tau) &
        bind(c, name="gpu_solve_private_dgeqrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_dgeqrf

    integer(c_int) function private_cgeqrf(width, m, n, a, lda, tau) &
        bind(c, name="gpu_solve_private_cgeqrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_cgeqrf

    integer(c_int) function private_zgeqrf(width, m, n, a, lda, tau) &
        bind(c, name="gpu_solve_private_zgeqrf")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_zgeqrf

    integer(c_int) function private_sorgqr(width, m, n, k, a, lda, tau) &
        bind(c, name="gpu_solve_private_sorgqr")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_sorgqr

    integer(c_int) function private_dorgqr(width, m, n, k, a, lda, tau) &
        bind(c, name="gpu_solve_private_dorgqr")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_dorgqr

    integer(c_int) function private_cungqr(width, m, n, k, a, lda, tau) &
        bind(c, name="gpu_solve_private_cungqr")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_cungqr

    integer(c_int) function private_zungqr(width, m, n, k, a, lda, tau) &
        bind(c, name="gpu_solve_private_zungqr")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: tau
    end function private_zungqr

    integer(c_int) function private_sgels(width, trans, m, n, nrhs, a, lda, b, &
      ldb) &
        bind(c, name="gpu_solve_private_sgels")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_sgels

    integer(c_int) function private_dgels(width, trans, m, n, nrhs, a, lda, b, &
      ldb) &
        bind(c, name="gpu_solve_private_dgels")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_dgels

    integer(c_int) function private_cgels(width, trans, m, n, nrhs, a, lda, b, &
      ldb) &
        bind(c, name="gpu_solve_private_cgels")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_cgels

    integer(c_int) function private_zgels(width, trans, m, n, nrhs, a, lda, b, &
      ldb) &
        bind(c, name="gpu_solve_private_zgels")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: trans
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
    end function private_zgels

    integer(c_int) function private_sgemm(width, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc) &
        bind(c, name="gpu_solve_private_sgemm")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: transa
      character(kind=c_char, len=1), intent(in) :: transb
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: beta
      type(c_ptr), value :: c
      type(c_ptr), value :: ldc
    end function private_sgemm

    integer(c_int) function private_dgemm(width, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc) &
        bind(c, name="gpu_solve_private_dgemm")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: transa
      character(kind=c_char, len=1), intent(in) :: transb
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: beta
      type(c_ptr), value :: c
      type(c_ptr), value :: ldc
    end function private_dgemm

    integer(c_int) function private_cgemm(width, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc) &
        bind(c, name="gpu_solve_private_cgemm")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: transa
      character(kind=c_char, len=1), intent(in) :: transb
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: beta
      type(c_ptr), value :: c
      type(c_ptr), value :: ldc
    end function private_cgemm

    integer(c_int) function private_zgemm(width, transa, transb, m, n, k, alpha, a, &
      lda, b, ldb, beta, c, ldc) &
        bind(c, name="gpu_solve_private_zgemm")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: transa
      character(kind=c_char, len=1), intent(in) :: transb
      type(c_ptr), value :: m
      type(c_ptr), value :: n
      type(c_ptr), value :: k
      type(c_ptr), value :: alpha
      type(c_ptr), value :: a
      type(c_ptr), value :: lda
      type(c_ptr), value :: b
      type(c_ptr), value :: ldb
      type(c_ptr), value :: beta
      type(c_ptr), value :: c
      type(c_ptr), value :: ldc
    end function private_zgemm

    integer(c_int) function private_set_minimal_workspace(width) &
        bind(c, name="gpu_solve_private_set_minimal_workspace")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
    end function private_set_minimal_workspace

    integer(c_int) function private_set_option(width, name, value, name_length, value_length) &
        bind(c, name="gpu_solve_private_set_option")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width, name_length, value_length
      character(kind=c_char, len=1), intent(in) :: name(name_length)
      character(kind=c_char, len=1), intent(in) :: value(value_length)
    end function private_set_option

    integer(c_int) function private_get_option(width, name, value, name_length, value_length) &
        bind(c, name="gpu_solve_private_get_option")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width, name_length, value_length
      character(kind=c_char, len=1), intent(in) :: name(name_length)
      character(kind=c_char, len=1), intent(out) :: value(value_length)
    end function private_get_option

    integer(c_int) function private_device_count(width, count) &
        bind(c, name="gpu_solve_private_device_count")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: count
    end function private_device_count

    integer(c_int) function private_set_device(width, device) &
        bind(c, name="gpu_solve_private_set_device")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: device
    end function private_set_device

    integer(c_int) function private_set_device_by_rank(width, local_rank) &
        bind(c, name="gpu_solve_private_set_device_by_rank")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: local_rank
    end function private_set_device_by_rank

    integer(c_int) function private_get_device(width, device) &
        bind(c, name="gpu_solve_private_get_device")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: device
    end function private_get_device

    integer(c_int) function private_device_name(width, device, name, name_length) &
        bind(c, name="gpu_solve_private_device_name")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width, name_length
      type(c_ptr), value :: device
      character(kind=c_char, len=1), intent(out) :: name(name_length)
    end function private_device_name

    integer(c_int) function private_device_memory(width, device, free_mib, total_mib) &
        bind(c, name="gpu_solve_private_device_memory")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: device
      type(c_ptr), value :: free_mib
      type(c_ptr), value :: total_mib
    end function private_device_memory

    integer(c_int) function private_max_unknowns(width, type, nrhs, n) &
        bind(c, name="gpu_solve_private_max_unknowns")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      character(kind=c_char, len=1), intent(in) :: type
      type(c_ptr), value :: nrhs
      type(c_ptr), value :: n
    end function private_max_unknowns

    integer(c_int) function private_alloc(width, bytes, kind, out) &
        bind(c, name="gpu_solve_private_alloc")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: bytes
      type(c_ptr), value :: kind
      type(c_ptr), value :: out
    end function private_alloc

    integer(c_int) function private_free(width, memory) &
        bind(c, name="gpu_solve_private_free")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
      type(c_ptr), value :: memory
    end function private_free

    integer(c_int) function private_release(width) &
        bind(c, name="gpu_solve_private_release")
      import :: c_char, c_int, c_ptr, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: width
    end function private_release

    pure integer(c_size_t) function private_version_length() &
        bind(c, name="gpu_solve_private_version_length")
      import :: c_size_t
      implicit none
    end function private_version_length

    pure subroutine private_version(text, length) &
        bind(c, name="gpu_solve_private_version")
      import :: c_char, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: length
      character(kind=c_char, len=1), intent(out) :: text(length)
    end subroutine private_version

    pure integer(c_size_t) function private_last_error_length() &
        bind(c, name="gpu_solve_private_last_error_length")
      import :: c_size_t
      implicit none
    end function private_last_error_length

    pure subroutine private_last_error(text, length) &
        bind(c, name="gpu_solve_private_last_error")
      import :: c_char, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: length
      character(kind=c_char, len=1), intent(out) :: text(length)
    end subroutine private_last_error

    pure integer(c_size_t) function private_last_report_length() &
        bind(c, name="gpu_solve_private_last_report_length")
      import :: c_size_t
      implicit none
    end function private_last_report_length

    pure subroutine private_last_report(text, length) &
        bind(c, name="gpu_solve_private_last_report")
      import :: c_char, c_size_t
      implicit none
      integer(c_size_t), value, intent(in) :: length
      character(kind=c_char, len=1), intent(out) :: text(length)
    end subroutine private_last_report
  end interface

contains

  !> The library's version, such as "0.1.0".
  pure function gpu_solve_version() result(text)
    character(len=private_version_length()) :: text
    call private_version(text, len(text, c_size_t))
  end function gpu_solve_version

  !> Why this thread's latest failed call failed, with the numbers and a remedy. It is empty until
  !> a call fails, and the thread's next failure overwrites it.
  pure function gpu_solve_last_error() result(text)
    character(len=private_last_error_length()) :: text
    call private_last_error(text, len(text, c_size_t))
  end function gpu_solve_last_error

  !> What this thread's latest computation did: where it ran, its method and why, its peak device
  !> memory and its time. It is empty if that could not run. The thread's next one overwrites it.
  pure function gpu_solve_last_report() result(text)
    character(len=private_last_report_length()) :: text
    call private_last_report(text, len(text, c_size_t))
  end function gpu_solve_last_report

  ! Hands a status to the caller, or stops if it is a failure that they did not ask to see.
  subroutine finish(status, info)
    integer(c_int), intent(in) :: status
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    if (present(info)) then
      call private_set_info(c_loc(info), width, status)
    else if (status /= 0) then
      write (error_unit, "(a)") gpu_solve_last_error()
      flush (error_unit)
      stop 1
    end if
  end subroutine finish

  ! 1 for an optional argument that is there and true, and else 0.
  integer(c_int) function flag(switch)
    logical, intent(in), optional :: switch
    flag = 0
    if (present(switch)) flag = merge(1_c_int, 0_c_int, switch)
  end function flag

  ! An optional letter, or the usual one if it is not there.
  character(len=1) function choice(letter, usual)
    character(len=1), intent(in), optional :: letter
    character(len=1), intent(in) :: usual
    choice = usual
    if (present(letter)) choice = letter
  end function choice

  integer(c_int) function allocate_array(bits, extents, memory, address) result(status)
    integer, intent(in) :: bits, extents(:)
    integer, intent(in), optional :: memory
    type(c_ptr), intent(out) :: address
    integer(c_int64_t) :: chosen, wide(size(extents))
    chosen = GPU_SOLVE_MEMORY_AUTO
    if (present(memory)) chosen = memory
    wide = extents
    status = private_alloc_array(int(bits / 8, c_size_t), size(wide, kind=c_size_t), wide, &
      chosen, address)
  end function allocate_array

  subroutine solve_batch(letter, a, b, infos, info)
    character(kind=c_char, len=1), intent(in) :: letter
    type(stack), intent(in) :: a, b
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section) :: given
    integer(c_int) :: status
    given = section(0, 0, c_null_ptr, c_null_ptr, c_null_ptr)
    if (present(infos)) given = section_i1(infos)
    status = private_batch(width, letter, a, b, given, flag(present(infos)))
    if (present(infos) .and. .not. present(info)) status = min(status, 0_c_int)
    call finish(status, info)
  end subroutine solve_batch

  subroutine free_kept(lu, info)
    type(gpu_solve_factors), intent(inout) :: lu
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    integer, target :: number
    number = lu%number
    lu%number = 0
    call finish(private_free_factors(width, c_loc(number)), info)
  end subroutine free_kept

  !> Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a is unspecified.
  !> If A is singular, the result is the first zero pivot, and b is untouched. For d and z, X may be
  !> refined from single-precision factors, to the same accuracy: see the option refine.
  subroutine gpu_solve_ssystem(n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_ssystem( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb)), info)
  end subroutine gpu_solve_ssystem

  !> As gpu_solve_ssystem.
  subroutine gpu_solve_dsystem(n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dsystem( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb)), info)
  end subroutine gpu_solve_dsystem

  !> As gpu_solve_ssystem.
  subroutine gpu_solve_csystem(n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_csystem( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb)), info)
  end subroutine gpu_solve_csystem

  !> As gpu_solve_ssystem.
  subroutine gpu_solve_zsystem(n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zsystem( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb)), info)
  end subroutine gpu_solve_zsystem

  !> Solves count systems as system does. Each A is stride_a elements after the one before, and each
  !> B stride_b. infos gets each system's result, and in C may be null. The call's result is the
  !> number, from 1, of the first singular system. Its B is untouched, and the others are solved.
  subroutine gpu_solve_ssystem_batch(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, &
      info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: stride_a
    integer, intent(in), target :: ldb
    integer, intent(in), target :: stride_b
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(inout), target :: a(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: b(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(in), target :: count
    integer, intent(inout), target :: infos(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_ssystem_batch( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(stride_a), &
      c_loc(b), c_loc(ldb), c_loc(stride_b), c_loc(count), c_loc(infos)), info)
  end subroutine gpu_solve_ssystem_batch

  !> As gpu_solve_ssystem_batch.
  subroutine gpu_solve_dsystem_batch(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, &
      info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: stride_a
    integer, intent(in), target :: ldb
    integer, intent(in), target :: stride_b
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(inout), target :: a(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: b(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(in), target :: count
    integer, intent(inout), target :: infos(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dsystem_batch( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(stride_a), &
      c_loc(b), c_loc(ldb), c_loc(stride_b), c_loc(count), c_loc(infos)), info)
  end subroutine gpu_solve_dsystem_batch

  !> As gpu_solve_ssystem_batch.
  subroutine gpu_solve_csystem_batch(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, &
      info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: stride_a
    integer, intent(in), target :: ldb
    integer, intent(in), target :: stride_b
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(inout), target :: a(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(in), target :: count
    integer, intent(inout), target :: infos(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_csystem_batch( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(stride_a), &
      c_loc(b), c_loc(ldb), c_loc(stride_b), c_loc(count), c_loc(infos)), info)
  end subroutine gpu_solve_csystem_batch

  !> As gpu_solve_ssystem_batch.
  subroutine gpu_solve_zsystem_batch(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, &
      info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: stride_a
    integer, intent(in), target :: ldb
    integer, intent(in), target :: stride_b
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(inout), target :: a(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(in), target :: count
    integer, intent(inout), target :: infos(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zsystem_batch( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(stride_a), &
      c_loc(b), c_loc(ldb), c_loc(stride_b), c_loc(count), c_loc(infos)), info)
  end subroutine gpu_solve_zsystem_batch

  !> Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a and ipiv hold the
  !> factors, as from getrf. If A is singular, the result is the first zero pivot; b is untouched.
  subroutine gpu_solve_sgesv(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgesv( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(ipiv), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_sgesv

  !> As gpu_solve_sgesv.
  subroutine gpu_solve_dgesv(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgesv( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(ipiv), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_dgesv

  !> As gpu_solve_sgesv.
  subroutine gpu_solve_cgesv(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgesv( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(ipiv), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_cgesv

  !> As gpu_solve_sgesv.
  subroutine gpu_solve_zgesv(n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgesv( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(ipiv), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_zgesv

  !> Factors the m x n matrix A as P L U. On exit a holds U, and L without its unit diagonal. Row i
  !> was swapped with row ipiv(i), both counted from 1, for i up to min(m, n). The factors are
  !> complete even if the result names a zero pivot.
  subroutine gpu_solve_sgetrf(m, n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgetrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_sgetrf

  !> As gpu_solve_sgetrf.
  subroutine gpu_solve_dgetrf(m, n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgetrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_dgetrf

  !> As gpu_solve_sgetrf.
  subroutine gpu_solve_cgetrf(m, n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgetrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_cgetrf

  !> As gpu_solve_sgetrf.
  subroutine gpu_solve_zgetrf(m, n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgetrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_zgetrf

  !> Solves with getrf's factors of the n x n matrix A. trans is 'N' for A X = B, 'T' for A's
  !> transpose, or 'C' for its conjugate transpose. B is n x nrhs, and on exit b holds X.
  subroutine gpu_solve_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgetrs( &
      width, trans, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(ipiv), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_sgetrs

  !> As gpu_solve_sgetrs.
  subroutine gpu_solve_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgetrs( &
      width, trans, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(ipiv), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_dgetrs

  !> As gpu_solve_sgetrs.
  subroutine gpu_solve_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgetrs( &
      width, trans, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(ipiv), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_cgetrs

  !> As gpu_solve_sgetrs.
  subroutine gpu_solve_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgetrs( &
      width, trans, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(ipiv), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_zgetrs

  !> Factors a copy of the n x n matrix A, and keeps it, on the GPU while there is room. factors
  !> becomes a positive number that names it. If A is singular, the result is the first zero pivot.
  !> After that or any failure, factors is 0 and nothing is kept.
  subroutine gpu_solve_skeep_factors(n, a, lda, factors, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    real(c_float), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), target :: factors
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_skeep_factors( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(factors)), info)
  end subroutine gpu_solve_skeep_factors

  !> As gpu_solve_skeep_factors.
  subroutine gpu_solve_dkeep_factors(n, a, lda, factors, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    real(c_double), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), target :: factors
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dkeep_factors( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(factors)), info)
  end subroutine gpu_solve_dkeep_factors

  !> As gpu_solve_skeep_factors.
  subroutine gpu_solve_ckeep_factors(n, a, lda, factors, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    complex(c_float_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), target :: factors
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_ckeep_factors( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(factors)), info)
  end subroutine gpu_solve_ckeep_factors

  !> As gpu_solve_skeep_factors.
  subroutine gpu_solve_zkeep_factors(n, a, lda, factors, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    complex(c_double_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), target :: factors
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zkeep_factors( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(factors)), info)
  end subroutine gpu_solve_zkeep_factors

  !> Solves with what keep_factors kept in the same type, from any thread. trans is as for getrs.
  !> B has nrhs columns, and on exit b holds X.
  subroutine gpu_solve_suse_factors(factors, trans, nrhs, b, ldb, info)
    integer, intent(in), target :: ldb
    integer, intent(in), target :: factors
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: nrhs
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_suse_factors( &
      width, c_loc(factors), trans, c_loc(nrhs), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_suse_factors

  !> As gpu_solve_suse_factors.
  subroutine gpu_solve_duse_factors(factors, trans, nrhs, b, ldb, info)
    integer, intent(in), target :: ldb
    integer, intent(in), target :: factors
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: nrhs
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_duse_factors( &
      width, c_loc(factors), trans, c_loc(nrhs), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_duse_factors

  !> As gpu_solve_suse_factors.
  subroutine gpu_solve_cuse_factors(factors, trans, nrhs, b, ldb, info)
    integer, intent(in), target :: ldb
    integer, intent(in), target :: factors
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cuse_factors( &
      width, c_loc(factors), trans, c_loc(nrhs), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_cuse_factors

  !> As gpu_solve_suse_factors.
  subroutine gpu_solve_zuse_factors(factors, trans, nrhs, b, ldb, info)
    integer, intent(in), target :: ldb
    integer, intent(in), target :: factors
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zuse_factors( &
      width, c_loc(factors), trans, c_loc(nrhs), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_zuse_factors

  !> Frees kept factors of any type. 0 is accepted. Any other number that names none
  !> is a bad argument.
  subroutine gpu_solve_free_factors(factors, info)
    integer, intent(in), target :: factors
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_free_factors( &
      width, c_loc(factors)), info)
  end subroutine gpu_solve_free_factors

  !> Solves A X = B as system does, and estimates 1 / (norm(A) norm(inverse(A))) in the 1-norm. X
  !> has about -log10(epsilon / rcond) correct digits. rcond is 0 if A is singular, and NaN if A
  !> holds one.
  subroutine gpu_solve_ssystem_rcond(n, nrhs, a, lda, b, ldb, rcond, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_ssystem_rcond( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb), c_loc(rcond)), info)
  end subroutine gpu_solve_ssystem_rcond

  !> As gpu_solve_ssystem_rcond.
  subroutine gpu_solve_dsystem_rcond(n, nrhs, a, lda, b, ldb, rcond, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dsystem_rcond( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb), c_loc(rcond)), info)
  end subroutine gpu_solve_dsystem_rcond

  !> As gpu_solve_ssystem_rcond.
  subroutine gpu_solve_csystem_rcond(n, nrhs, a, lda, b, ldb, rcond, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_csystem_rcond( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb), c_loc(rcond)), info)
  end subroutine gpu_solve_csystem_rcond

  !> As gpu_solve_ssystem_rcond.
  subroutine gpu_solve_zsystem_rcond(n, nrhs, a, lda, b, ldb, rcond, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zsystem_rcond( &
      width, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), c_loc(b), &
      c_loc(ldb), c_loc(rcond)), info)
  end subroutine gpu_solve_zsystem_rcond

  !> Replaces getrf's factors of the n x n matrix A with its inverse. If A is singular, the result
  !> is the first zero pivot, and a is untouched.
  subroutine gpu_solve_sgetri(n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgetri( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_sgetri

  !> As gpu_solve_sgetri.
  subroutine gpu_solve_dgetri(n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgetri( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_dgetri

  !> As gpu_solve_sgetri.
  subroutine gpu_solve_cgetri(n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgetri( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_cgetri

  !> As gpu_solve_sgetri.
  subroutine gpu_solve_zgetri(n, a, lda, ipiv, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(in), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgetri( &
      width, c_loc(n), c_loc(a), c_loc(lda), c_loc(ipiv)), info)
  end subroutine gpu_solve_zgetri

  !> Gives a norm of the m x n matrix A: '1' or 'O' for the largest column sum, 'I' for the largest
  !> row sum, 'M' for the largest absolute value, and 'F' or 'E' for the root of the sum of squares.
  subroutine gpu_solve_slange(norm, m, n, a, lda, value, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_float), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(out), target :: value
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) value
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_slange( &
      width, norm, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(value)), info)
  end subroutine gpu_solve_slange

  !> As gpu_solve_slange.
  subroutine gpu_solve_dlange(norm, m, n, a, lda, value, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_double), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(out), target :: value
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) value
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dlange( &
      width, norm, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(value)), info)
  end subroutine gpu_solve_dlange

  !> As gpu_solve_slange.
  subroutine gpu_solve_clange(norm, m, n, a, lda, value, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_float_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(out), target :: value
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) value
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_clange( &
      width, norm, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(value)), info)
  end subroutine gpu_solve_clange

  !> As gpu_solve_slange.
  subroutine gpu_solve_zlange(norm, m, n, a, lda, value, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_double_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(out), target :: value
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) value
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zlange( &
      width, norm, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(value)), info)
  end subroutine gpu_solve_zlange

  !> Estimates 1 / (norm(A) norm(inverse(A))) from getrf's factors. norm is '1', 'O' or 'I', and
  !> anorm is what lange gave for A before it was factored. rcond is 0 if A is singular.
  subroutine gpu_solve_sgecon(norm, n, a, lda, anorm, rcond, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: n
    real(c_float), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(in), target :: anorm
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgecon( &
      width, norm, c_loc(n), c_loc(a), c_loc(lda), c_loc(anorm), &
      c_loc(rcond)), info)
  end subroutine gpu_solve_sgecon

  !> As gpu_solve_sgecon.
  subroutine gpu_solve_dgecon(norm, n, a, lda, anorm, rcond, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: n
    real(c_double), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(in), target :: anorm
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgecon( &
      width, norm, c_loc(n), c_loc(a), c_loc(lda), c_loc(anorm), &
      c_loc(rcond)), info)
  end subroutine gpu_solve_dgecon

  !> As gpu_solve_sgecon.
  subroutine gpu_solve_cgecon(norm, n, a, lda, anorm, rcond, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: n
    complex(c_float_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(in), target :: anorm
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgecon( &
      width, norm, c_loc(n), c_loc(a), c_loc(lda), c_loc(anorm), &
      c_loc(rcond)), info)
  end subroutine gpu_solve_cgecon

  !> As gpu_solve_sgecon.
  subroutine gpu_solve_zgecon(norm, n, a, lda, anorm, rcond, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: norm
    integer, intent(in), target :: n
    complex(c_double_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(in), target :: anorm
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgecon( &
      width, norm, c_loc(n), c_loc(a), c_loc(lda), c_loc(anorm), &
      c_loc(rcond)), info)
  end subroutine gpu_solve_zgecon

  !> Factors the symmetric or Hermitian positive definite n x n matrix A as U^H U if uplo is 'U', or
  !> as L L^H if it is 'L'. The factor replaces that triangle of a, and the other is never used. The
  !> result is the order of the first leading block that is not positive definite, or holds NaN.
  subroutine gpu_solve_spotrf(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_spotrf( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_spotrf

  !> As gpu_solve_spotrf.
  subroutine gpu_solve_dpotrf(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dpotrf( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_dpotrf

  !> As gpu_solve_spotrf.
  subroutine gpu_solve_cpotrf(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cpotrf( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_cpotrf

  !> As gpu_solve_spotrf.
  subroutine gpu_solve_zpotrf(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zpotrf( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_zpotrf

  !> Solves A X = B with potrf's factor of the n x n matrix A, and the same uplo. B is n x nrhs, and
  !> on exit b holds X.
  subroutine gpu_solve_spotrs(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_spotrs( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_spotrs

  !> As gpu_solve_spotrs.
  subroutine gpu_solve_dpotrs(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dpotrs( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_dpotrs

  !> As gpu_solve_spotrs.
  subroutine gpu_solve_cpotrs(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cpotrs( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_cpotrs

  !> As gpu_solve_spotrs.
  subroutine gpu_solve_zpotrs(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zpotrs( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_zpotrs

  !> Solves A X = B, where A is as for potrf and B is n x nrhs. On exit b holds X, and a holds the
  !> factor. If A is not positive definite, the result is potrf's, and b is untouched.
  subroutine gpu_solve_sposv(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sposv( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_sposv

  !> As gpu_solve_sposv.
  subroutine gpu_solve_dposv(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dposv( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_dposv

  !> As gpu_solve_sposv.
  subroutine gpu_solve_cposv(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cposv( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_cposv

  !> As gpu_solve_sposv.
  subroutine gpu_solve_zposv(uplo, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zposv( &
      width, uplo, c_loc(n), c_loc(nrhs), c_loc(a), c_loc(lda), &
      c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_zposv

  !> Replaces potrf's factor with the same triangle of A's inverse. If the factor has a zero on its
  !> diagonal, the result is the place of the first, and a is untouched.
  subroutine gpu_solve_spotri(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_spotri( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_spotri

  !> As gpu_solve_spotri.
  subroutine gpu_solve_dpotri(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dpotri( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_dpotri

  !> As gpu_solve_spotri.
  subroutine gpu_solve_cpotri(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cpotri( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_cpotri

  !> As gpu_solve_spotri.
  subroutine gpu_solve_zpotri(uplo, n, a, lda, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zpotri( &
      width, uplo, c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_zpotri

  !> Finds A = U diag(s) VT, with the min(m, n) values of s falling. Each job is 'A' for all
  !> vectors, 'S' for the first min(m, n), 'O' for those written over a, or 'N' for none.
  !> NaN or infinity in a is a bad argument.
  subroutine gpu_solve_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
      ldvt, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldu
    integer, intent(in), target :: ldvt
    character(len=1), intent(in) :: jobu
    character(len=1), intent(in) :: jobvt
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: s(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) s
    !dec$ endif
    real(c_float), intent(inout), target :: u(ldu, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) u
    !dec$ endif
    real(c_float), intent(inout), target :: vt(ldvt, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgesvd( &
      width, jobu, jobvt, c_loc(m), c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(s), c_loc(u), c_loc(ldu), c_loc(vt), c_loc(ldvt)), info)
  end subroutine gpu_solve_sgesvd

  !> As gpu_solve_sgesvd.
  subroutine gpu_solve_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
      ldvt, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldu
    integer, intent(in), target :: ldvt
    character(len=1), intent(in) :: jobu
    character(len=1), intent(in) :: jobvt
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: s(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) s
    !dec$ endif
    real(c_double), intent(inout), target :: u(ldu, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) u
    !dec$ endif
    real(c_double), intent(inout), target :: vt(ldvt, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgesvd( &
      width, jobu, jobvt, c_loc(m), c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(s), c_loc(u), c_loc(ldu), c_loc(vt), c_loc(ldvt)), info)
  end subroutine gpu_solve_dgesvd

  !> As gpu_solve_sgesvd.
  subroutine gpu_solve_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
      ldvt, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldu
    integer, intent(in), target :: ldvt
    character(len=1), intent(in) :: jobu
    character(len=1), intent(in) :: jobvt
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: s(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) s
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: u(ldu, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) u
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: vt(ldvt, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgesvd( &
      width, jobu, jobvt, c_loc(m), c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(s), c_loc(u), c_loc(ldu), c_loc(vt), c_loc(ldvt)), info)
  end subroutine gpu_solve_cgesvd

  !> As gpu_solve_sgesvd.
  subroutine gpu_solve_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, &
      ldvt, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldu
    integer, intent(in), target :: ldvt
    character(len=1), intent(in) :: jobu
    character(len=1), intent(in) :: jobvt
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: s(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) s
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: u(ldu, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) u
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: vt(ldvt, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgesvd( &
      width, jobu, jobvt, c_loc(m), c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(s), c_loc(u), c_loc(ldu), c_loc(vt), c_loc(ldvt)), info)
  end subroutine gpu_solve_zgesvd

  !> Finds the rising eigenvalues w of the symmetric matrix in a's 'U'pper or 'L'ower triangle. With
  !> jobz 'V' the eigenvectors replace a; with 'N' there are none.
  !> NaN or infinity in that triangle is a bad argument.
  subroutine gpu_solve_ssyev(jobz, uplo, n, a, lda, w, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_ssyev( &
      width, jobz, uplo, c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(w)), info)
  end subroutine gpu_solve_ssyev

  !> As gpu_solve_ssyev.
  subroutine gpu_solve_dsyev(jobz, uplo, n, a, lda, w, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dsyev( &
      width, jobz, uplo, c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(w)), info)
  end subroutine gpu_solve_dsyev

  !> As syev, for a Hermitian matrix.
  subroutine gpu_solve_cheev(jobz, uplo, n, a, lda, w, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cheev( &
      width, jobz, uplo, c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(w)), info)
  end subroutine gpu_solve_cheev

  !> As gpu_solve_cheev.
  subroutine gpu_solve_zheev(jobz, uplo, n, a, lda, w, info)
    integer, intent(in), target :: lda
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zheev( &
      width, jobz, uplo, c_loc(n), c_loc(a), c_loc(lda), &
      c_loc(w)), info)
  end subroutine gpu_solve_zheev

  !> As syev, for A x = w B x if itype is 1, A B x = w x if it is 2, or B A x = w x if it is 3.
  !> B must be positive definite, and potrf's factor replaces its triangle. If it is not, the
  !> result is n more than potrf's, and a and b are untouched. The vectors have X^H B X = I, or
  !> for itype 3, X^H inverse(B) X = I.
  subroutine gpu_solve_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: itype
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_float), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_ssygv( &
      width, c_loc(itype), jobz, uplo, c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb), c_loc(w)), info)
  end subroutine gpu_solve_ssygv

  !> As gpu_solve_ssygv.
  subroutine gpu_solve_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: itype
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_double), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dsygv( &
      width, c_loc(itype), jobz, uplo, c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb), c_loc(w)), info)
  end subroutine gpu_solve_dsygv

  !> As gpu_solve_ssygv.
  subroutine gpu_solve_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: itype
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_float), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_chegv( &
      width, c_loc(itype), jobz, uplo, c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb), c_loc(w)), info)
  end subroutine gpu_solve_chegv

  !> As gpu_solve_ssygv.
  subroutine gpu_solve_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: itype
    character(len=1), intent(in) :: jobz
    character(len=1), intent(in) :: uplo
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_double), intent(inout), target :: w(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) w
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zhegv( &
      width, c_loc(itype), jobz, uplo, c_loc(n), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb), c_loc(w)), info)
  end subroutine gpu_solve_zhegv

  !> Replaces the m x n array a with its 2-D Fourier transform. sign is that of the exponent: -1 for
  !> the forward transform, and 1 for the inverse. Neither is scaled, so both multiply by m n.
  subroutine gpu_solve_cfft2(sign, m, n, a, lda, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: sign
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cfft2( &
      width, c_loc(sign), c_loc(m), c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_cfft2

  !> As gpu_solve_cfft2.
  subroutine gpu_solve_zfft2(sign, m, n, a, lda, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: sign
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zfft2( &
      width, c_loc(sign), c_loc(m), c_loc(n), c_loc(a), c_loc(lda)), info)
  end subroutine gpu_solve_zfft2

  !> Factors the m x n matrix A as Q R, in LAPACK's form. On exit a holds R on and above its
  !> diagonal. Q is the product of min(m, n) reflections I - tau(i) v v^H, where v is 1 on the
  !> diagonal of column i, and a holds the rest of v below that.
  subroutine gpu_solve_sgeqrf(m, n, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgeqrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(tau)), info)
  end subroutine gpu_solve_sgeqrf

  !> As gpu_solve_sgeqrf.
  subroutine gpu_solve_dgeqrf(m, n, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgeqrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(tau)), info)
  end subroutine gpu_solve_dgeqrf

  !> As gpu_solve_sgeqrf.
  subroutine gpu_solve_cgeqrf(m, n, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgeqrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(tau)), info)
  end subroutine gpu_solve_cgeqrf

  !> As gpu_solve_sgeqrf.
  subroutine gpu_solve_zgeqrf(m, n, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgeqrf( &
      width, c_loc(m), c_loc(n), c_loc(a), c_loc(lda), c_loc(tau)), info)
  end subroutine gpu_solve_zgeqrf

  !> Replaces the m x n array a with the first n columns of Q, which is the product of the k
  !> reflections that geqrf left in a and tau. It needs m >= n >= k.
  subroutine gpu_solve_sorgqr(m, n, k, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(in), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sorgqr( &
      width, c_loc(m), c_loc(n), c_loc(k), c_loc(a), c_loc(lda), &
      c_loc(tau)), info)
  end subroutine gpu_solve_sorgqr

  !> As gpu_solve_sorgqr.
  subroutine gpu_solve_dorgqr(m, n, k, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(in), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dorgqr( &
      width, c_loc(m), c_loc(n), c_loc(k), c_loc(a), c_loc(lda), &
      c_loc(tau)), info)
  end subroutine gpu_solve_dorgqr

  !> As gpu_solve_sorgqr.
  subroutine gpu_solve_cungqr(m, n, k, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(in), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cungqr( &
      width, c_loc(m), c_loc(n), c_loc(k), c_loc(a), c_loc(lda), &
      c_loc(tau)), info)
  end subroutine gpu_solve_cungqr

  !> As gpu_solve_sorgqr.
  subroutine gpu_solve_zungqr(m, n, k, a, lda, tau, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(in), target :: tau(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) tau
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zungqr( &
      width, c_loc(m), c_loc(n), c_loc(k), c_loc(a), c_loc(lda), &
      c_loc(tau)), info)
  end subroutine gpu_solve_zungqr

  !> Finds the X that best fits op(A) X = B, or the least X if many fit, for an m x n matrix of
  !> full rank. trans is 'N' for A, or for its adjoint 'T' if it is real and 'C' if complex. b has
  !> max(m, n) rows, with B at the top, and X there on exit. a gets its QR or LQ factors. If the
  !> triangular one has a zero on its diagonal, the result is its place, and b is untouched.
  subroutine gpu_solve_sgels(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_float), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgels( &
      width, trans, c_loc(m), c_loc(n), c_loc(nrhs), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_sgels

  !> As gpu_solve_sgels.
  subroutine gpu_solve_dgels(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    real(c_double), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgels( &
      width, trans, c_loc(m), c_loc(n), c_loc(nrhs), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_dgels

  !> As gpu_solve_sgels.
  subroutine gpu_solve_cgels(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_float_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgels( &
      width, trans, c_loc(m), c_loc(n), c_loc(nrhs), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_cgels

  !> As gpu_solve_sgels.
  subroutine gpu_solve_zgels(trans, m, n, nrhs, a, lda, b, ldb, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    character(len=1), intent(in) :: trans
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: nrhs
    complex(c_double_complex), intent(inout), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(inout), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgels( &
      width, trans, c_loc(m), c_loc(n), c_loc(nrhs), c_loc(a), &
      c_loc(lda), c_loc(b), c_loc(ldb)), info)
  end subroutine gpu_solve_zgels

  !> C = alpha op(A) op(B) + beta C, where C is m x n, and each entry is a sum of k terms. transa
  !> and transb are as for getrs. C is not read if beta is zero, nor A and B if alpha is. alpha
  !> and beta must be in host memory, and C must not overlap A or B.
  subroutine gpu_solve_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: ldc
    character(len=1), intent(in) :: transa
    character(len=1), intent(in) :: transb
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    real(c_float), intent(in), target :: alpha
    real(c_float), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_float), intent(in), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_float), intent(in), target :: beta
    real(c_float), intent(inout), target :: c(ldc, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) c
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_sgemm( &
      width, transa, transb, c_loc(m), c_loc(n), c_loc(k), &
      c_loc(alpha), c_loc(a), c_loc(lda), c_loc(b), c_loc(ldb), c_loc(beta), &
      c_loc(c), c_loc(ldc)), info)
  end subroutine gpu_solve_sgemm

  !> As gpu_solve_sgemm.
  subroutine gpu_solve_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: ldc
    character(len=1), intent(in) :: transa
    character(len=1), intent(in) :: transb
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    real(c_double), intent(in), target :: alpha
    real(c_double), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    real(c_double), intent(in), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    real(c_double), intent(in), target :: beta
    real(c_double), intent(inout), target :: c(ldc, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) c
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_dgemm( &
      width, transa, transb, c_loc(m), c_loc(n), c_loc(k), &
      c_loc(alpha), c_loc(a), c_loc(lda), c_loc(b), c_loc(ldb), c_loc(beta), &
      c_loc(c), c_loc(ldc)), info)
  end subroutine gpu_solve_dgemm

  !> As gpu_solve_sgemm.
  subroutine gpu_solve_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: ldc
    character(len=1), intent(in) :: transa
    character(len=1), intent(in) :: transb
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    complex(c_float_complex), intent(in), target :: alpha
    complex(c_float_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_float_complex), intent(in), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    complex(c_float_complex), intent(in), target :: beta
    complex(c_float_complex), intent(inout), target :: c(ldc, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) c
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_cgemm( &
      width, transa, transb, c_loc(m), c_loc(n), c_loc(k), &
      c_loc(alpha), c_loc(a), c_loc(lda), c_loc(b), c_loc(ldb), c_loc(beta), &
      c_loc(c), c_loc(ldc)), info)
  end subroutine gpu_solve_cgemm

  !> As gpu_solve_sgemm.
  subroutine gpu_solve_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, &
      beta, c, ldc, info)
    integer, intent(in), target :: lda
    integer, intent(in), target :: ldb
    integer, intent(in), target :: ldc
    character(len=1), intent(in) :: transa
    character(len=1), intent(in) :: transb
    integer, intent(in), target :: m
    integer, intent(in), target :: n
    integer, intent(in), target :: k
    complex(c_double_complex), intent(in), target :: alpha
    complex(c_double_complex), intent(in), target :: a(lda, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    complex(c_double_complex), intent(in), target :: b(ldb, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    complex(c_double_complex), intent(in), target :: beta
    complex(c_double_complex), intent(inout), target :: c(ldc, *)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) c
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_zgemm( &
      width, transa, transb, c_loc(m), c_loc(n), c_loc(k), &
      c_loc(alpha), c_loc(a), c_loc(lda), c_loc(b), c_loc(ldb), c_loc(beta), &
      c_loc(c), c_loc(ldc)), info)
  end subroutine gpu_solve_zgemm

  !> Makes the least device memory the aim, and gives up the speed of the tensor cores. It is the
  !> same as the option getrf=legacy, and getrf=auto undoes it.
  subroutine gpu_solve_set_minimal_workspace(info)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_set_minimal_workspace( &
      width), info)
  end subroutine gpu_solve_set_minimal_workspace

  !> Sets an option for the whole process, overriding its variable GPU_SOLVE_<NAME>. The names are
  !> backend, device, getrf, memory_limit, block_size, refine, products, profile, oversubscribe,
  !> cuda_path and log.
  subroutine gpu_solve_set_option(name, value, info)
    character(len=*), intent(in) :: name
    character(len=*), intent(in) :: value
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_set_option( &
      width, name, value, len(name, c_size_t), len(value, c_size_t)), info)
  end subroutine gpu_solve_set_option

  !> Gives an option's value. If there is too little room, it is cut short and the call fails.
  subroutine gpu_solve_get_option(name, value, info)
    character(len=*), intent(in) :: name
    character(len=*), intent(out) :: value
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_get_option( &
      width, name, value, len(name, c_size_t), len(value, c_size_t)), info)
  end subroutine gpu_solve_get_option

  !> Gives the number of visible GPUs. With no GPU or no driver, it succeeds and gives 0.
  subroutine gpu_solve_device_count(count, info)
    integer, intent(out), target :: count
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_device_count( &
      width, c_loc(count)), info)
  end subroutine gpu_solve_device_count

  !> Chooses a GPU, counted from 0, for this thread and for threads that choose none. -1 goes back
  !> to the automatic choice. The caller's current CUDA device does not change.
  subroutine gpu_solve_set_device(device, info)
    integer, intent(in), target :: device
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_set_device( &
      width, c_loc(device)), info)
  end subroutine gpu_solve_set_device

  !> Chooses GPU number local_rank, modulo the visible GPUs. With no GPU it does nothing, and fails
  !> only if the option backend is gpu.
  subroutine gpu_solve_set_device_by_rank(local_rank, info)
    integer, intent(in), target :: local_rank
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_set_device_by_rank( &
      width, c_loc(local_rank)), info)
  end subroutine gpu_solve_set_device_by_rank

  !> Gives the GPU that this thread's large host problems go to, or the first, or -1 for the CPU.
  subroutine gpu_solve_get_device(device, info)
    integer, intent(out), target :: device
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_get_device( &
      width, c_loc(device)), info)
  end subroutine gpu_solve_get_device

  !> Gives a GPU's model. If there is too little room, it is cut short and the call fails.
  subroutine gpu_solve_device_name(device, name, info)
    integer, intent(in), target :: device
    character(len=*), intent(out) :: name
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_device_name( &
      width, c_loc(device), name, len(name, c_size_t)), info)
  end subroutine gpu_solve_device_name

  !> Gives a GPU's free and total memory, in MiB.
  subroutine gpu_solve_device_memory(device, free_mib, total_mib, info)
    integer, intent(in), target :: device
    integer, intent(out), target :: free_mib
    integer, intent(out), target :: total_mib
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_device_memory( &
      width, c_loc(device), c_loc(free_mib), c_loc(total_mib)), info)
  end subroutine gpu_solve_device_memory

  !> Gives the largest system of type 's', 'd', 'c' or 'z', with nrhs right-hand sides, that stays
  !> on the GPUs as free memory and the options are now, or 0 with no GPU. A larger one is streamed.
  subroutine gpu_solve_max_unknowns(type, nrhs, n, info)
    character(len=1), intent(in) :: type
    integer, intent(in), target :: nrhs
    integer, intent(out), target :: n
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_max_unknowns( &
      width, type, c_loc(nrhs), c_loc(n)), info)
  end subroutine gpu_solve_max_unknowns

  !> Allocates uninitialised memory of a GPU_SOLVE_MEMORY_* kind. A failure gives a null pointer.
  !> Managed memory beyond what the GPU has free is refused, unless the option oversubscribe is on.
  subroutine alloc_bytes(bytes, kind, out, info)
    integer, intent(in), target :: bytes
    integer, intent(in), target :: kind
    type(c_ptr), intent(out), target :: out
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_alloc( &
      width, c_loc(bytes), c_loc(kind), c_loc(out)), info)
  end subroutine alloc_bytes

  !> Frees what gpu_solve_alloc gave. A null pointer is accepted. Any other pointer, or one that is
  !> already freed, is a bad argument.
  subroutine free_bytes(memory, info)
    type(c_ptr), intent(in), target :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_free( &
      width, c_loc(memory)), info)
  end subroutine free_bytes

  !> Gives back the library's cached buffers. It is never required, and later calls still work.
  subroutine gpu_solve_release(info)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_release( &
      width), info)
  end subroutine gpu_solve_release

  type(section) function section_s1(a) result(s)
    real(c_float), intent(in), target :: a(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1))
    if (s%rows > 1) s%next_row = c_loc(a(2))
  end function section_s1

  subroutine alloc_s1(a, m, memory, info)
    real(c_float), pointer, intent(out) :: a(:)
    integer, intent(in) :: m
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m])
    call finish(status, info)
  end subroutine alloc_s1

  subroutine free_s1(a, info)
    real(c_float), pointer, intent(inout) :: a(:)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_s1

  type(section) function section_s2(a) result(s)
    real(c_float), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1, 1))
    if (s%rows > 1) s%next_row = c_loc(a(2, 1))
    if (s%columns > 1) s%next_column = c_loc(a(1, 2))
  end function section_s2

  subroutine alloc_s2(a, m, n, memory, info)
    real(c_float), pointer, intent(out) :: a(:, :)
    integer, intent(in) :: m, n
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m, n], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m, n])
    call finish(status, info)
  end subroutine alloc_s2

  subroutine free_s2(a, info)
    real(c_float), pointer, intent(inout) :: a(:, :)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_s2

  type(section) function section_d1(a) result(s)
    real(c_double), intent(in), target :: a(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1))
    if (s%rows > 1) s%next_row = c_loc(a(2))
  end function section_d1

  subroutine alloc_d1(a, m, memory, info)
    real(c_double), pointer, intent(out) :: a(:)
    integer, intent(in) :: m
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m])
    call finish(status, info)
  end subroutine alloc_d1

  subroutine free_d1(a, info)
    real(c_double), pointer, intent(inout) :: a(:)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_d1

  type(section) function section_d2(a) result(s)
    real(c_double), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1, 1))
    if (s%rows > 1) s%next_row = c_loc(a(2, 1))
    if (s%columns > 1) s%next_column = c_loc(a(1, 2))
  end function section_d2

  subroutine alloc_d2(a, m, n, memory, info)
    real(c_double), pointer, intent(out) :: a(:, :)
    integer, intent(in) :: m, n
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m, n], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m, n])
    call finish(status, info)
  end subroutine alloc_d2

  subroutine free_d2(a, info)
    real(c_double), pointer, intent(inout) :: a(:, :)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_d2

  type(section) function section_c1(a) result(s)
    complex(c_float_complex), intent(in), target :: a(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1))
    if (s%rows > 1) s%next_row = c_loc(a(2))
  end function section_c1

  subroutine alloc_c1(a, m, memory, info)
    complex(c_float_complex), pointer, intent(out) :: a(:)
    integer, intent(in) :: m
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m])
    call finish(status, info)
  end subroutine alloc_c1

  subroutine free_c1(a, info)
    complex(c_float_complex), pointer, intent(inout) :: a(:)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_c1

  type(section) function section_c2(a) result(s)
    complex(c_float_complex), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1, 1))
    if (s%rows > 1) s%next_row = c_loc(a(2, 1))
    if (s%columns > 1) s%next_column = c_loc(a(1, 2))
  end function section_c2

  subroutine alloc_c2(a, m, n, memory, info)
    complex(c_float_complex), pointer, intent(out) :: a(:, :)
    integer, intent(in) :: m, n
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m, n], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m, n])
    call finish(status, info)
  end subroutine alloc_c2

  subroutine free_c2(a, info)
    complex(c_float_complex), pointer, intent(inout) :: a(:, :)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_c2

  type(section) function section_z1(a) result(s)
    complex(c_double_complex), intent(in), target :: a(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1))
    if (s%rows > 1) s%next_row = c_loc(a(2))
  end function section_z1

  subroutine alloc_z1(a, m, memory, info)
    complex(c_double_complex), pointer, intent(out) :: a(:)
    integer, intent(in) :: m
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m])
    call finish(status, info)
  end subroutine alloc_z1

  subroutine free_z1(a, info)
    complex(c_double_complex), pointer, intent(inout) :: a(:)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_z1

  type(section) function section_z2(a) result(s)
    complex(c_double_complex), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1, 1))
    if (s%rows > 1) s%next_row = c_loc(a(2, 1))
    if (s%columns > 1) s%next_column = c_loc(a(1, 2))
  end function section_z2

  subroutine alloc_z2(a, m, n, memory, info)
    complex(c_double_complex), pointer, intent(out) :: a(:, :)
    integer, intent(in) :: m, n
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m, n], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m, n])
    call finish(status, info)
  end subroutine alloc_z2

  subroutine free_z2(a, info)
    complex(c_double_complex), pointer, intent(inout) :: a(:, :)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_z2

  type(section) function section_i1(a) result(s)
    integer, intent(in), target :: a(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows == 0 .or. s%columns == 0) return
    s%first = c_loc(a(1))
    if (s%rows > 1) s%next_row = c_loc(a(2))
  end function section_i1

  subroutine alloc_i1(a, m, memory, info)
    integer, pointer, intent(out) :: a(:)
    integer, intent(in) :: m
    integer, intent(in), optional :: memory
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr) :: address
    integer(c_int) :: status
    nullify (a)
    status = allocate_array(storage_size(a), [m], memory, address)
    if (status == 0) call c_f_pointer(address, a, [m])
    call finish(status, info)
  end subroutine alloc_i1

  subroutine free_i1(a, info)
    integer, pointer, intent(inout) :: a(:)
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(c_ptr), target :: address
    integer(c_int) :: status
    address = c_null_ptr
    if (associated(a)) address = c_loc(a)
    status = private_free(width, c_loc(address))
    if (status == 0) nullify (a)
    call finish(status, info)
  end subroutine free_i1

  type(stack) function stack_s2(a) result(s)
    real(c_float), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 2, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_s1(a(:, 1))
    if (s%count > 1) s%next = c_loc(a(1, 2))
  end function stack_s2

  subroutine batch_s2(a, b, infos, info)
    real(c_float), intent(inout), target :: a(:, :, :), b(:, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("s", stack_s3(a), stack_s2(b), infos, info)
  end subroutine batch_s2

  type(stack) function stack_s3(a) result(s)
    real(c_float), intent(in), target :: a(:, :, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 3, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_s2(a(:, :, 1))
    if (s%count > 1) s%next = c_loc(a(1, 1, 2))
  end function stack_s3

  subroutine batch_s3(a, b, infos, info)
    real(c_float), intent(inout), target :: a(:, :, :), b(:, :, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("s", stack_s3(a), stack_s3(b), infos, info)
  end subroutine batch_s3

  subroutine factor_s(a, pivots, info)
    real(c_float), intent(inout), target :: a(:, :)
    integer, intent(inout), target :: pivots(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_factor(width, "s", section_s2(a), section_i1(pivots)), info)
  end subroutine factor_s

  subroutine keep_s(a, lu, info)
    real(c_float), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    type(gpu_solve_factors), intent(inout) :: lu
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_keep("s", section_s2(a), lu%number), info)
  end subroutine keep_s

  subroutine inverse_s(a, info)
    real(c_float), intent(inout), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_inverse("s", section_s2(a)), info)
  end subroutine inverse_s

  subroutine svd_s(a, s, u, vt, info)
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: s(:)
    real(c_float), intent(inout), optional, target :: u(:, :), vt(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) s, (d) u, (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section) :: left, right
    left = section(0, 0, c_null_ptr, c_null_ptr, c_null_ptr)
    right = left
    if (present(u)) left = section_s2(u)
    if (present(vt)) right = section_s2(vt)
    call finish(private_svd("s", section_s2(a), section_s1(s), left, right, &
      flag(present(u)) + 2_c_int * flag(present(vt))), info)
  end subroutine svd_s

  subroutine eigh_s(a, w, vectors, uplo, info, b)
    real(c_float), intent(inout), target :: a(:, :)
    real(c_float), intent(inout), optional, target :: b(:, :)
    real(c_float), intent(inout), target :: w(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) w
    !dec$ endif
    logical, intent(in), optional :: vectors
    character(len=1), intent(in), optional :: uplo
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section), target :: mass
    type(c_ptr) :: given
    given = c_null_ptr
    if (present(b)) then
      mass = section_s2(b)
      given = c_loc(mass)
    end if
    call finish(private_eigh("s", section_s2(a), section_s1(w), flag(vectors), &
      choice(uplo, "U"), given), info)
  end subroutine eigh_s

  subroutine matmul_s(a, b, c, transa, transb, info)
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) c
    !dec$ endif
    character(len=1), intent(in), optional :: transa, transb
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_matmul("s", section_s2(a), section_s2(b), section_s2(c), &
      [choice(transa, "N"), choice(transb, "N")]), info)
  end subroutine matmul_s

  subroutine system_s1(a, b, info, positive_definite)
    real(c_float), intent(inout), target :: a(:, :), b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("s", section_s2(a), section_s1(b)), info)
    else
      call finish(private_positive_system("s", section_s2(a), section_s1(b), 0_c_int), info)
    end if
  end subroutine system_s1

  subroutine system_rcond_s1(a, b, rcond, info, positive_definite)
    real(c_float), intent(inout), target :: a(:, :), b(:)
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("s", section_s2(a), section_s1(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("s", section_s2(a), section_s1(b), 1_c_int), info)
    end if
  end subroutine system_rcond_s1

  subroutine least_squares_s1(a, b, x, info)
    real(c_float), intent(in), target :: a(:, :), b(:)
    real(c_float), intent(inout), target :: x(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("s", section_s2(a), section_s1(b), section_s1(x)), info)
  end subroutine least_squares_s1

  subroutine with_factors_s1(a, pivots, b, trans, info)
    real(c_float), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    real(c_float), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "s", section_s2(a), section_i1(pivots), &
      section_s1(b), choice(trans, "N")), info)
  end subroutine with_factors_s1

  subroutine with_kept_s1(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    real(c_float), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("s", lu%number, section_s1(b), choice(trans, "N")), info)
  end subroutine with_kept_s1

  subroutine system_s2(a, b, info, positive_definite)
    real(c_float), intent(inout), target :: a(:, :), b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("s", section_s2(a), section_s2(b)), info)
    else
      call finish(private_positive_system("s", section_s2(a), section_s2(b), 0_c_int), info)
    end if
  end subroutine system_s2

  subroutine system_rcond_s2(a, b, rcond, info, positive_definite)
    real(c_float), intent(inout), target :: a(:, :), b(:, :)
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("s", section_s2(a), section_s2(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("s", section_s2(a), section_s2(b), 1_c_int), info)
    end if
  end subroutine system_rcond_s2

  subroutine least_squares_s2(a, b, x, info)
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: x(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("s", section_s2(a), section_s2(b), section_s2(x)), info)
  end subroutine least_squares_s2

  subroutine with_factors_s2(a, pivots, b, trans, info)
    real(c_float), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    real(c_float), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "s", section_s2(a), section_i1(pivots), &
      section_s2(b), choice(trans, "N")), info)
  end subroutine with_factors_s2

  subroutine with_kept_s2(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    real(c_float), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("s", lu%number, section_s2(b), choice(trans, "N")), info)
  end subroutine with_kept_s2

  type(stack) function stack_d2(a) result(s)
    real(c_double), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 2, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_d1(a(:, 1))
    if (s%count > 1) s%next = c_loc(a(1, 2))
  end function stack_d2

  subroutine batch_d2(a, b, infos, info)
    real(c_double), intent(inout), target :: a(:, :, :), b(:, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("d", stack_d3(a), stack_d2(b), infos, info)
  end subroutine batch_d2

  type(stack) function stack_d3(a) result(s)
    real(c_double), intent(in), target :: a(:, :, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 3, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_d2(a(:, :, 1))
    if (s%count > 1) s%next = c_loc(a(1, 1, 2))
  end function stack_d3

  subroutine batch_d3(a, b, infos, info)
    real(c_double), intent(inout), target :: a(:, :, :), b(:, :, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("d", stack_d3(a), stack_d3(b), infos, info)
  end subroutine batch_d3

  subroutine factor_d(a, pivots, info)
    real(c_double), intent(inout), target :: a(:, :)
    integer, intent(inout), target :: pivots(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_factor(width, "d", section_d2(a), section_i1(pivots)), info)
  end subroutine factor_d

  subroutine keep_d(a, lu, info)
    real(c_double), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    type(gpu_solve_factors), intent(inout) :: lu
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_keep("d", section_d2(a), lu%number), info)
  end subroutine keep_d

  subroutine inverse_d(a, info)
    real(c_double), intent(inout), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_inverse("d", section_d2(a)), info)
  end subroutine inverse_d

  subroutine svd_d(a, s, u, vt, info)
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: s(:)
    real(c_double), intent(inout), optional, target :: u(:, :), vt(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) s, (d) u, (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section) :: left, right
    left = section(0, 0, c_null_ptr, c_null_ptr, c_null_ptr)
    right = left
    if (present(u)) left = section_d2(u)
    if (present(vt)) right = section_d2(vt)
    call finish(private_svd("d", section_d2(a), section_d1(s), left, right, &
      flag(present(u)) + 2_c_int * flag(present(vt))), info)
  end subroutine svd_d

  subroutine eigh_d(a, w, vectors, uplo, info, b)
    real(c_double), intent(inout), target :: a(:, :)
    real(c_double), intent(inout), optional, target :: b(:, :)
    real(c_double), intent(inout), target :: w(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) w
    !dec$ endif
    logical, intent(in), optional :: vectors
    character(len=1), intent(in), optional :: uplo
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section), target :: mass
    type(c_ptr) :: given
    given = c_null_ptr
    if (present(b)) then
      mass = section_d2(b)
      given = c_loc(mass)
    end if
    call finish(private_eigh("d", section_d2(a), section_d1(w), flag(vectors), &
      choice(uplo, "U"), given), info)
  end subroutine eigh_d

  subroutine matmul_d(a, b, c, transa, transb, info)
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) c
    !dec$ endif
    character(len=1), intent(in), optional :: transa, transb
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_matmul("d", section_d2(a), section_d2(b), section_d2(c), &
      [choice(transa, "N"), choice(transb, "N")]), info)
  end subroutine matmul_d

  subroutine system_d1(a, b, info, positive_definite)
    real(c_double), intent(inout), target :: a(:, :), b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("d", section_d2(a), section_d1(b)), info)
    else
      call finish(private_positive_system("d", section_d2(a), section_d1(b), 0_c_int), info)
    end if
  end subroutine system_d1

  subroutine system_rcond_d1(a, b, rcond, info, positive_definite)
    real(c_double), intent(inout), target :: a(:, :), b(:)
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("d", section_d2(a), section_d1(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("d", section_d2(a), section_d1(b), 1_c_int), info)
    end if
  end subroutine system_rcond_d1

  subroutine least_squares_d1(a, b, x, info)
    real(c_double), intent(in), target :: a(:, :), b(:)
    real(c_double), intent(inout), target :: x(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("d", section_d2(a), section_d1(b), section_d1(x)), info)
  end subroutine least_squares_d1

  subroutine with_factors_d1(a, pivots, b, trans, info)
    real(c_double), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    real(c_double), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "d", section_d2(a), section_i1(pivots), &
      section_d1(b), choice(trans, "N")), info)
  end subroutine with_factors_d1

  subroutine with_kept_d1(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    real(c_double), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("d", lu%number, section_d1(b), choice(trans, "N")), info)
  end subroutine with_kept_d1

  subroutine system_d2(a, b, info, positive_definite)
    real(c_double), intent(inout), target :: a(:, :), b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("d", section_d2(a), section_d2(b)), info)
    else
      call finish(private_positive_system("d", section_d2(a), section_d2(b), 0_c_int), info)
    end if
  end subroutine system_d2

  subroutine system_rcond_d2(a, b, rcond, info, positive_definite)
    real(c_double), intent(inout), target :: a(:, :), b(:, :)
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("d", section_d2(a), section_d2(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("d", section_d2(a), section_d2(b), 1_c_int), info)
    end if
  end subroutine system_rcond_d2

  subroutine least_squares_d2(a, b, x, info)
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: x(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("d", section_d2(a), section_d2(b), section_d2(x)), info)
  end subroutine least_squares_d2

  subroutine with_factors_d2(a, pivots, b, trans, info)
    real(c_double), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    real(c_double), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "d", section_d2(a), section_i1(pivots), &
      section_d2(b), choice(trans, "N")), info)
  end subroutine with_factors_d2

  subroutine with_kept_d2(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    real(c_double), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("d", lu%number, section_d2(b), choice(trans, "N")), info)
  end subroutine with_kept_d2

  type(stack) function stack_c2(a) result(s)
    complex(c_float_complex), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 2, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_c1(a(:, 1))
    if (s%count > 1) s%next = c_loc(a(1, 2))
  end function stack_c2

  subroutine batch_c2(a, b, infos, info)
    complex(c_float_complex), intent(inout), target :: a(:, :, :), b(:, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("c", stack_c3(a), stack_c2(b), infos, info)
  end subroutine batch_c2

  type(stack) function stack_c3(a) result(s)
    complex(c_float_complex), intent(in), target :: a(:, :, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 3, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_c2(a(:, :, 1))
    if (s%count > 1) s%next = c_loc(a(1, 1, 2))
  end function stack_c3

  subroutine batch_c3(a, b, infos, info)
    complex(c_float_complex), intent(inout), target :: a(:, :, :), b(:, :, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("c", stack_c3(a), stack_c3(b), infos, info)
  end subroutine batch_c3

  subroutine factor_c(a, pivots, info)
    complex(c_float_complex), intent(inout), target :: a(:, :)
    integer, intent(inout), target :: pivots(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_factor(width, "c", section_c2(a), section_i1(pivots)), info)
  end subroutine factor_c

  subroutine keep_c(a, lu, info)
    complex(c_float_complex), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    type(gpu_solve_factors), intent(inout) :: lu
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_keep("c", section_c2(a), lu%number), info)
  end subroutine keep_c

  subroutine inverse_c(a, info)
    complex(c_float_complex), intent(inout), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_inverse("c", section_c2(a)), info)
  end subroutine inverse_c

  subroutine svd_c(a, s, u, vt, info)
    complex(c_float_complex), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: s(:)
    complex(c_float_complex), intent(inout), optional, target :: u(:, :), vt(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) s, (d) u, (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section) :: left, right
    left = section(0, 0, c_null_ptr, c_null_ptr, c_null_ptr)
    right = left
    if (present(u)) left = section_c2(u)
    if (present(vt)) right = section_c2(vt)
    call finish(private_svd("c", section_c2(a), section_s1(s), left, right, &
      flag(present(u)) + 2_c_int * flag(present(vt))), info)
  end subroutine svd_c

  subroutine eigh_c(a, w, vectors, uplo, info, b)
    complex(c_float_complex), intent(inout), target :: a(:, :)
    complex(c_float_complex), intent(inout), optional, target :: b(:, :)
    real(c_float), intent(inout), target :: w(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) w
    !dec$ endif
    logical, intent(in), optional :: vectors
    character(len=1), intent(in), optional :: uplo
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section), target :: mass
    type(c_ptr) :: given
    given = c_null_ptr
    if (present(b)) then
      mass = section_c2(b)
      given = c_loc(mass)
    end if
    call finish(private_eigh("c", section_c2(a), section_s1(w), flag(vectors), &
      choice(uplo, "U"), given), info)
  end subroutine eigh_c

  subroutine matmul_c(a, b, c, transa, transb, info)
    complex(c_float_complex), intent(in), target :: a(:, :), b(:, :)
    complex(c_float_complex), intent(inout), target :: c(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) c
    !dec$ endif
    character(len=1), intent(in), optional :: transa, transb
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_matmul("c", section_c2(a), section_c2(b), section_c2(c), &
      [choice(transa, "N"), choice(transb, "N")]), info)
  end subroutine matmul_c

  subroutine fft2_c(a, inverse, info)
    complex(c_float_complex), intent(inout), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    logical, intent(in), optional :: inverse
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_fft2("c", section_c2(a), flag(inverse)), info)
  end subroutine fft2_c

  subroutine system_c1(a, b, info, positive_definite)
    complex(c_float_complex), intent(inout), target :: a(:, :), b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("c", section_c2(a), section_c1(b)), info)
    else
      call finish(private_positive_system("c", section_c2(a), section_c1(b), 0_c_int), info)
    end if
  end subroutine system_c1

  subroutine system_rcond_c1(a, b, rcond, info, positive_definite)
    complex(c_float_complex), intent(inout), target :: a(:, :), b(:)
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("c", section_c2(a), section_c1(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("c", section_c2(a), section_c1(b), 1_c_int), info)
    end if
  end subroutine system_rcond_c1

  subroutine least_squares_c1(a, b, x, info)
    complex(c_float_complex), intent(in), target :: a(:, :), b(:)
    complex(c_float_complex), intent(inout), target :: x(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("c", section_c2(a), section_c1(b), section_c1(x)), info)
  end subroutine least_squares_c1

  subroutine with_factors_c1(a, pivots, b, trans, info)
    complex(c_float_complex), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    complex(c_float_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "c", section_c2(a), section_i1(pivots), &
      section_c1(b), choice(trans, "N")), info)
  end subroutine with_factors_c1

  subroutine with_kept_c1(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    complex(c_float_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("c", lu%number, section_c1(b), choice(trans, "N")), info)
  end subroutine with_kept_c1

  subroutine system_c2(a, b, info, positive_definite)
    complex(c_float_complex), intent(inout), target :: a(:, :), b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("c", section_c2(a), section_c2(b)), info)
    else
      call finish(private_positive_system("c", section_c2(a), section_c2(b), 0_c_int), info)
    end if
  end subroutine system_c2

  subroutine system_rcond_c2(a, b, rcond, info, positive_definite)
    complex(c_float_complex), intent(inout), target :: a(:, :), b(:, :)
    real(c_float), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("c", section_c2(a), section_c2(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("c", section_c2(a), section_c2(b), 1_c_int), info)
    end if
  end subroutine system_rcond_c2

  subroutine least_squares_c2(a, b, x, info)
    complex(c_float_complex), intent(in), target :: a(:, :), b(:, :)
    complex(c_float_complex), intent(inout), target :: x(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("c", section_c2(a), section_c2(b), section_c2(x)), info)
  end subroutine least_squares_c2

  subroutine with_factors_c2(a, pivots, b, trans, info)
    complex(c_float_complex), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    complex(c_float_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "c", section_c2(a), section_i1(pivots), &
      section_c2(b), choice(trans, "N")), info)
  end subroutine with_factors_c2

  subroutine with_kept_c2(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    complex(c_float_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("c", lu%number, section_c2(b), choice(trans, "N")), info)
  end subroutine with_kept_c2

  type(stack) function stack_z2(a) result(s)
    complex(c_double_complex), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), 1, c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 2, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_z1(a(:, 1))
    if (s%count > 1) s%next = c_loc(a(1, 2))
  end function stack_z2

  subroutine batch_z2(a, b, infos, info)
    complex(c_double_complex), intent(inout), target :: a(:, :, :), b(:, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("z", stack_z3(a), stack_z2(b), infos, info)
  end subroutine batch_z2

  type(stack) function stack_z3(a) result(s)
    complex(c_double_complex), intent(in), target :: a(:, :, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    s%first = section(size(a, 1, c_size_t), size(a, 2, c_size_t), c_null_ptr, c_null_ptr, &
      c_null_ptr)
    s%count = size(a, 3, c_size_t)
    s%next = c_null_ptr
    if (s%first%rows == 0 .or. s%first%columns == 0 .or. s%count == 0) return
    s%first = section_z2(a(:, :, 1))
    if (s%count > 1) s%next = c_loc(a(1, 1, 2))
  end function stack_z3

  subroutine batch_z3(a, b, infos, info)
    complex(c_double_complex), intent(inout), target :: a(:, :, :), b(:, :, :)
    integer, intent(inout), optional, target :: infos(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) infos
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_batch("z", stack_z3(a), stack_z3(b), infos, info)
  end subroutine batch_z3

  subroutine factor_z(a, pivots, info)
    complex(c_double_complex), intent(inout), target :: a(:, :)
    integer, intent(inout), target :: pivots(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_factor(width, "z", section_z2(a), section_i1(pivots)), info)
  end subroutine factor_z

  subroutine keep_z(a, lu, info)
    complex(c_double_complex), intent(in), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    type(gpu_solve_factors), intent(inout) :: lu
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_keep("z", section_z2(a), lu%number), info)
  end subroutine keep_z

  subroutine inverse_z(a, info)
    complex(c_double_complex), intent(inout), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_inverse("z", section_z2(a)), info)
  end subroutine inverse_z

  subroutine svd_z(a, s, u, vt, info)
    complex(c_double_complex), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: s(:)
    complex(c_double_complex), intent(inout), optional, target :: u(:, :), vt(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) s, (d) u, (d) vt
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section) :: left, right
    left = section(0, 0, c_null_ptr, c_null_ptr, c_null_ptr)
    right = left
    if (present(u)) left = section_z2(u)
    if (present(vt)) right = section_z2(vt)
    call finish(private_svd("z", section_z2(a), section_d1(s), left, right, &
      flag(present(u)) + 2_c_int * flag(present(vt))), info)
  end subroutine svd_z

  subroutine eigh_z(a, w, vectors, uplo, info, b)
    complex(c_double_complex), intent(inout), target :: a(:, :)
    complex(c_double_complex), intent(inout), optional, target :: b(:, :)
    real(c_double), intent(inout), target :: w(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) w
    !dec$ endif
    logical, intent(in), optional :: vectors
    character(len=1), intent(in), optional :: uplo
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(section), target :: mass
    type(c_ptr) :: given
    given = c_null_ptr
    if (present(b)) then
      mass = section_z2(b)
      given = c_loc(mass)
    end if
    call finish(private_eigh("z", section_z2(a), section_d1(w), flag(vectors), &
      choice(uplo, "U"), given), info)
  end subroutine eigh_z

  subroutine matmul_z(a, b, c, transa, transb, info)
    complex(c_double_complex), intent(in), target :: a(:, :), b(:, :)
    complex(c_double_complex), intent(inout), target :: c(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) c
    !dec$ endif
    character(len=1), intent(in), optional :: transa, transb
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_matmul("z", section_z2(a), section_z2(b), section_z2(c), &
      [choice(transa, "N"), choice(transb, "N")]), info)
  end subroutine matmul_z

  subroutine fft2_z(a, inverse, info)
    complex(c_double_complex), intent(inout), target :: a(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a
    !dec$ endif
    logical, intent(in), optional :: inverse
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_fft2("z", section_z2(a), flag(inverse)), info)
  end subroutine fft2_z

  subroutine system_z1(a, b, info, positive_definite)
    complex(c_double_complex), intent(inout), target :: a(:, :), b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("z", section_z2(a), section_z1(b)), info)
    else
      call finish(private_positive_system("z", section_z2(a), section_z1(b), 0_c_int), info)
    end if
  end subroutine system_z1

  subroutine system_rcond_z1(a, b, rcond, info, positive_definite)
    complex(c_double_complex), intent(inout), target :: a(:, :), b(:)
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("z", section_z2(a), section_z1(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("z", section_z2(a), section_z1(b), 1_c_int), info)
    end if
  end subroutine system_rcond_z1

  subroutine least_squares_z1(a, b, x, info)
    complex(c_double_complex), intent(in), target :: a(:, :), b(:)
    complex(c_double_complex), intent(inout), target :: x(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("z", section_z2(a), section_z1(b), section_z1(x)), info)
  end subroutine least_squares_z1

  subroutine with_factors_z1(a, pivots, b, trans, info)
    complex(c_double_complex), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    complex(c_double_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "z", section_z2(a), section_i1(pivots), &
      section_z1(b), choice(trans, "N")), info)
  end subroutine with_factors_z1

  subroutine with_kept_z1(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    complex(c_double_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("z", lu%number, section_z1(b), choice(trans, "N")), info)
  end subroutine with_kept_z1

  subroutine system_z2(a, b, info, positive_definite)
    complex(c_double_complex), intent(inout), target :: a(:, :), b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system("z", section_z2(a), section_z2(b)), info)
    else
      call finish(private_positive_system("z", section_z2(a), section_z2(b), 0_c_int), info)
    end if
  end subroutine system_z2

  subroutine system_rcond_z2(a, b, rcond, info, positive_definite)
    complex(c_double_complex), intent(inout), target :: a(:, :), b(:, :)
    real(c_double), intent(out), target :: rcond
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) rcond
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    logical, intent(in), optional :: positive_definite
    if (flag(positive_definite) == 0) then
      call finish(private_system_rcond("z", section_z2(a), section_z2(b), c_loc(rcond)), info)
    else
      call finish(private_positive_system("z", section_z2(a), section_z2(b), 1_c_int), info)
    end if
  end subroutine system_rcond_z2

  subroutine least_squares_z2(a, b, x, info)
    complex(c_double_complex), intent(in), target :: a(:, :), b(:, :)
    complex(c_double_complex), intent(inout), target :: x(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) x
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_least_squares("z", section_z2(a), section_z2(b), section_z2(x)), info)
  end subroutine least_squares_z2

  subroutine with_factors_z2(a, pivots, b, trans, info)
    complex(c_double_complex), intent(in), target :: a(:, :)
    integer, intent(in), target :: pivots(:)
    complex(c_double_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) pivots, (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_factors(width, "z", section_z2(a), section_i1(pivots), &
      section_z2(b), choice(trans, "N")), info)
  end subroutine with_factors_z2

  subroutine with_kept_z2(lu, b, trans, info)
    type(gpu_solve_factors), intent(in) :: lu
    complex(c_double_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    character(len=1), intent(in), optional :: trans
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_with_kept("z", lu%number, section_z2(b), choice(trans, "N")), info)
  end subroutine with_kept_z2

end module gpu_solve
