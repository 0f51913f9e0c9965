! One dense solve shared by MPI ranks, on cuSOLVERMp or else on ScaLAPACK. Compile this file with
! your own MPI, and link the ScaLAPACK that was built for it, with 32-bit integers:
!
!     mpif90 gpu_solve.f90 gpu_solve_mpi.f90 program.f90 -lgpu_solve -lscalapack-openmpi
!
! Every rank makes the call, from one thread at a time, and gets the same info. That is optional, as
! in the module gpu_solve: without it, a failure prints its reason and stops.
!
! Generated from crates/xtask by `make generate`: do not edit.
module gpu_solve_mpi
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_double_complex, c_f_pointer, &
    c_float, c_float_complex, c_funloc, c_funptr, c_int, c_int64_t, c_loc, c_null_ptr, c_ptr, &
    c_size_t
  use, intrinsic :: iso_fortran_env, only: error_unit
  use mpi_f08, only: MPI_Comm, MPI_Comm_rank, MPI_Comm_size, MPI_Comm_test_inter, MPI_Finalized, &
    MPI_Initialized, MPI_COMM_NULL, MPI_COMM_WORLD, MPI_SUBARRAYS_SUPPORTED
  use gpu_solve, only: gpu_solve_last_error
  implicit none
  private

  public :: gpu_solve_distributed
  public :: gpu_solve_psgesv, gpu_solve_pdgesv, gpu_solve_pcgesv, gpu_solve_pzgesv

  !> call gpu_solve_distributed(comm, n, fill, b [, info])
  !> Solves A X = B, where A is n x n. comm is mpi_f08's, or an integer. b has rank 1 or 2, is all
  !> of B, and becomes X on every rank. It is untouched if A is singular. Each rank's fill is called
  !> for that rank's blocks alone. It may be asked for an entry again if the GPUs fail.
  interface gpu_solve_distributed
    module procedure solve_s1_f08, solve_s1_int, solve_s2_f08, solve_s2_int
    module procedure solve_d1_f08, solve_d1_int, solve_d2_f08, solve_d2_int
    module procedure solve_c1_f08, solve_c1_int, solve_c2_f08, solve_c2_int
    module procedure solve_z1_f08, solve_z1_int, solve_z2_f08, solve_z2_int
  end interface gpu_solve_distributed

  abstract interface
    !> Writes a block of A, whose element (1, 1) is A(first_row, first_column).
    subroutine fill_s(first_row, first_column, block)
      import :: c_float
      implicit none
      integer, intent(in) :: first_row, first_column
      real(c_float), intent(out) :: block(:, :)
    end subroutine fill_s

    subroutine fill_d(first_row, first_column, block)
      import :: c_double
      implicit none
      integer, intent(in) :: first_row, first_column
      real(c_double), intent(out) :: block(:, :)
    end subroutine fill_d

    subroutine fill_c(first_row, first_column, block)
      import :: c_float_complex
      implicit none
      integer, intent(in) :: first_row, first_column
      complex(c_float_complex), intent(out) :: block(:, :)
    end subroutine fill_c

    subroutine fill_z(first_row, first_column, block)
      import :: c_double_complex
      implicit none
      integer, intent(in) :: first_row, first_column
      complex(c_double_complex), intent(out) :: block(:, :)
    end subroutine fill_z

    ! Only the addresses of ScaLAPACK's routines are needed here.
    subroutine routine()
      implicit none
    end subroutine routine
  end interface

  procedure(routine) :: blacs_gridinit, blacs_gridexit, blacs_gridinfo, igsum2d
  procedure(routine) :: psgesv, pdgesv, pcgesv, pzgesv

  ! Carries the caller's fill through the library.
  type :: filler
    procedure(fill_s), pointer, nopass :: s => null()
    procedure(fill_d), pointer, nopass :: d => null()
    procedure(fill_c), pointer, nopass :: c => null()
    procedure(fill_z), pointer, nopass :: z => null()
  end type filler

  type, bind(c) :: scalapack
    type(c_funptr) :: gridinit, gridexit, gridinfo, igsum2d, gesv
    integer(c_int) :: communicator, rank, ranks
  end type scalapack

  ! An array's shape, and the addresses of its elements (1, 1), (2, 1) and (1, 2).
  type, bind(c) :: section
    integer(c_size_t) :: rows, columns
    type(c_ptr) :: first, next_row, next_column
  end type section

  interface
    integer(c_int) function private_distributed(letter, on, n, fill, user, b) &
        bind(c, name="gpu_solve_private_distributed_section")
      import :: c_char, c_funptr, c_int, c_int64_t, c_ptr, scalapack, section
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(scalapack), intent(in) :: on
      integer(c_int64_t), value, intent(in) :: n
      type(c_funptr), value :: fill
      type(c_ptr), value :: user
      type(section), intent(in) :: b
    end function private_distributed

    integer(c_int) function private_pgesv(letter, on, sizes, a, desca, ipiv, b, descb) &
        bind(c, name="gpu_solve_private_pgesv")
      import :: c_char, c_int, c_int64_t, c_ptr, scalapack
      implicit none
      character(kind=c_char, len=1), intent(in) :: letter
      type(scalapack), intent(in) :: on
      integer(c_int64_t), intent(in) :: sizes(6)
      type(c_ptr), value :: a, ipiv, b
      integer(c_int), intent(in) :: desca(9), descb(9)
    end function private_pgesv

    subroutine private_set_info(info, width, status) bind(c, name="gpu_solve_private_set_info")
      import :: c_int, c_ptr, c_size_t
      implicit none
      type(c_ptr), value :: info
      integer(c_size_t), value, intent(in) :: width
      integer(c_int), value, intent(in) :: status
    end subroutine private_set_info
  end interface

contains

  ! Hands a status to the caller, or stops if it is a failure that they did not ask to see.
  subroutine finish(status, info)
    integer(c_int), intent(in) :: status
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    if (present(info)) then
      call private_set_info(c_loc(info), int(storage_size(0) / 8, c_size_t), status)
    else if (status /= 0) then
      write (error_unit, "(a)") gpu_solve_last_error()
      flush (error_unit)
      stop 1
    end if
  end subroutine finish

  ! The kinds are MPI's own, which a flag for the default kinds does not change.
  type(scalapack) function on(comm, gesv)
    type(MPI_Comm), intent(in) :: comm
    procedure(routine) :: gesv
    logical(kind(MPI_SUBARRAYS_SUPPORTED)) :: begun, ended, is_inter
    integer(kind(comm%MPI_VAL)) :: rank, ranks
    on%gridinit = c_funloc(blacs_gridinit)
    on%gridexit = c_funloc(blacs_gridexit)
    on%gridinfo = c_funloc(blacs_gridinfo)
    on%igsum2d = c_funloc(igsum2d)
    on%gesv = c_funloc(gesv)
    on%communicator = comm%MPI_VAL
    on%rank = 0
    on%ranks = 0
    call MPI_Initialized(begun)
    call MPI_Finalized(ended)
    if (.not. begun .or. ended .or. comm%MPI_VAL == MPI_COMM_NULL%MPI_VAL) return
    call MPI_Comm_test_inter(comm, is_inter)
    if (is_inter) return
    call MPI_Comm_rank(comm, rank)
    call MPI_Comm_size(comm, ranks)
    on%rank = rank
    on%ranks = ranks
  end function on

  type(MPI_Comm) function from_integer(handle) result(comm)
    integer, intent(in) :: handle
    comm%MPI_VAL = int(handle, kind(comm%MPI_VAL))
  end function from_integer

  subroutine callback_s(first_row, first_column, rows, columns, address, ld, user) bind(c, name="")
    integer(c_int64_t), value, intent(in) :: first_row, first_column, rows, columns, ld
    type(c_ptr), value :: address, user
    real(c_float), pointer :: block(:, :)
    type(filler), pointer :: callers
    call c_f_pointer(address, block, [ld, columns])
    call c_f_pointer(user, callers)
    call callers%s(int(first_row), int(first_column), block(:rows, :))
  end subroutine callback_s

  subroutine solve_s1_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_s) :: fill
    real(c_float), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%s => fill
    s = section(size(b, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1))
      if (s%rows > 1) s%next_row = c_loc(b(2))
    end if
    call finish(private_distributed("s", on(comm, psgesv), int(n, c_int64_t), &
      c_funloc(callback_s), c_loc(callers), s), info)
  end subroutine solve_s1_f08

  subroutine solve_s1_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_s) :: fill
    real(c_float), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_s1_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_s1_int

  subroutine solve_s2_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_s) :: fill
    real(c_float), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%s => fill
    s = section(size(b, 1, c_size_t), size(b, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1, 1))
      if (s%rows > 1) s%next_row = c_loc(b(2, 1))
      if (s%columns > 1) s%next_column = c_loc(b(1, 2))
    end if
    call finish(private_distributed("s", on(comm, psgesv), int(n, c_int64_t), &
      c_funloc(callback_s), c_loc(callers), s), info)
  end subroutine solve_s2_f08

  subroutine solve_s2_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_s) :: fill
    real(c_float), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_s2_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_s2_int

  !> ScaLAPACK's psgesv, for the processes of desca's grid. a and ipiv get the factors, and b gets
  !> X. A bad entry of a descriptor gives -6 or -11.
  subroutine gpu_solve_psgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
    integer, intent(in) :: n, nrhs, ia, ja, ib, jb
    real(c_float), intent(inout), target :: a(*), b(*)
    integer(c_int), intent(in) :: desca(9), descb(9)
    integer(c_int), intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_pgesv("s", on(MPI_COMM_WORLD, psgesv), &
      int([n, nrhs, ia, ja, ib, jb], c_int64_t), c_loc(a), desca, c_loc(ipiv), c_loc(b), descb), &
      info)
  end subroutine gpu_solve_psgesv

  subroutine callback_d(first_row, first_column, rows, columns, address, ld, user) bind(c, name="")
    integer(c_int64_t), value, intent(in) :: first_row, first_column, rows, columns, ld
    type(c_ptr), value :: address, user
    real(c_double), pointer :: block(:, :)
    type(filler), pointer :: callers
    call c_f_pointer(address, block, [ld, columns])
    call c_f_pointer(user, callers)
    call callers%d(int(first_row), int(first_column), block(:rows, :))
  end subroutine callback_d

  subroutine solve_d1_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_d) :: fill
    real(c_double), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%d => fill
    s = section(size(b, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1))
      if (s%rows > 1) s%next_row = c_loc(b(2))
    end if
    call finish(private_distributed("d", on(comm, pdgesv), int(n, c_int64_t), &
      c_funloc(callback_d), c_loc(callers), s), info)
  end subroutine solve_d1_f08

  subroutine solve_d1_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_d) :: fill
    real(c_double), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_d1_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_d1_int

  subroutine solve_d2_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_d) :: fill
    real(c_double), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%d => fill
    s = section(size(b, 1, c_size_t), size(b, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1, 1))
      if (s%rows > 1) s%next_row = c_loc(b(2, 1))
      if (s%columns > 1) s%next_column = c_loc(b(1, 2))
    end if
    call finish(private_distributed("d", on(comm, pdgesv), int(n, c_int64_t), &
      c_funloc(callback_d), c_loc(callers), s), info)
  end subroutine solve_d2_f08

  subroutine solve_d2_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_d) :: fill
    real(c_double), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_d2_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_d2_int

  !> As gpu_solve_psgesv.
  subroutine gpu_solve_pdgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
    integer, intent(in) :: n, nrhs, ia, ja, ib, jb
    real(c_double), intent(inout), target :: a(*), b(*)
    integer(c_int), intent(in) :: desca(9), descb(9)
    integer(c_int), intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_pgesv("d", on(MPI_COMM_WORLD, pdgesv), &
      int([n, nrhs, ia, ja, ib, jb], c_int64_t), c_loc(a), desca, c_loc(ipiv), c_loc(b), descb), &
      info)
  end subroutine gpu_solve_pdgesv

  subroutine callback_c(first_row, first_column, rows, columns, address, ld, user) bind(c, name="")
    integer(c_int64_t), value, intent(in) :: first_row, first_column, rows, columns, ld
    type(c_ptr), value :: address, user
    complex(c_float_complex), pointer :: block(:, :)
    type(filler), pointer :: callers
    call c_f_pointer(address, block, [ld, columns])
    call c_f_pointer(user, callers)
    call callers%c(int(first_row), int(first_column), block(:rows, :))
  end subroutine callback_c

  subroutine solve_c1_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_c) :: fill
    complex(c_float_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%c => fill
    s = section(size(b, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1))
      if (s%rows > 1) s%next_row = c_loc(b(2))
    end if
    call finish(private_distributed("c", on(comm, pcgesv), int(n, c_int64_t), &
      c_funloc(callback_c), c_loc(callers), s), info)
  end subroutine solve_c1_f08

  subroutine solve_c1_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_c) :: fill
    complex(c_float_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_c1_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_c1_int

  subroutine solve_c2_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_c) :: fill
    complex(c_float_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%c => fill
    s = section(size(b, 1, c_size_t), size(b, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1, 1))
      if (s%rows > 1) s%next_row = c_loc(b(2, 1))
      if (s%columns > 1) s%next_column = c_loc(b(1, 2))
    end if
    call finish(private_distributed("c", on(comm, pcgesv), int(n, c_int64_t), &
      c_funloc(callback_c), c_loc(callers), s), info)
  end subroutine solve_c2_f08

  subroutine solve_c2_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_c) :: fill
    complex(c_float_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_c2_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_c2_int

  !> As gpu_solve_psgesv.
  subroutine gpu_solve_pcgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
    integer, intent(in) :: n, nrhs, ia, ja, ib, jb
    complex(c_float_complex), intent(inout), target :: a(*), b(*)
    integer(c_int), intent(in) :: desca(9), descb(9)
    integer(c_int), intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_pgesv("c", on(MPI_COMM_WORLD, pcgesv), &
      int([n, nrhs, ia, ja, ib, jb], c_int64_t), c_loc(a), desca, c_loc(ipiv), c_loc(b), descb), &
      info)
  end subroutine gpu_solve_pcgesv

  subroutine callback_z(first_row, first_column, rows, columns, address, ld, user) bind(c, name="")
    integer(c_int64_t), value, intent(in) :: first_row, first_column, rows, columns, ld
    type(c_ptr), value :: address, user
    complex(c_double_complex), pointer :: block(:, :)
    type(filler), pointer :: callers
    call c_f_pointer(address, block, [ld, columns])
    call c_f_pointer(user, callers)
    call callers%z(int(first_row), int(first_column), block(:rows, :))
  end subroutine callback_z

  subroutine solve_z1_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_z) :: fill
    complex(c_double_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%z => fill
    s = section(size(b, 1, c_size_t), 1, c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1))
      if (s%rows > 1) s%next_row = c_loc(b(2))
    end if
    call finish(private_distributed("z", on(comm, pzgesv), int(n, c_int64_t), &
      c_funloc(callback_z), c_loc(callers), s), info)
  end subroutine solve_z1_f08

  subroutine solve_z1_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_z) :: fill
    complex(c_double_complex), intent(inout), target :: b(:)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_z1_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_z1_int

  subroutine solve_z2_f08(comm, n, fill, b, info)
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_z) :: fill
    complex(c_double_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    type(filler), target :: callers
    type(section) :: s
    callers%z => fill
    s = section(size(b, 1, c_size_t), size(b, 2, c_size_t), c_null_ptr, c_null_ptr, c_null_ptr)
    if (s%rows > 0 .and. s%columns > 0) then
      s%first = c_loc(b(1, 1))
      if (s%rows > 1) s%next_row = c_loc(b(2, 1))
      if (s%columns > 1) s%next_column = c_loc(b(1, 2))
    end if
    call finish(private_distributed("z", on(comm, pzgesv), int(n, c_int64_t), &
      c_funloc(callback_z), c_loc(callers), s), info)
  end subroutine solve_z2_f08

  subroutine solve_z2_int(comm, n, fill, b, info)
    integer, intent(in) :: comm
    integer, intent(in) :: n
    procedure(fill_z) :: fill
    complex(c_double_complex), intent(inout), target :: b(:, :)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) b
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call solve_z2_f08(from_integer(comm), n, fill, b, info)
  end subroutine solve_z2_int

  !> As gpu_solve_psgesv.
  subroutine gpu_solve_pzgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
    integer, intent(in) :: n, nrhs, ia, ja, ib, jb
    complex(c_double_complex), intent(inout), target :: a(*), b(*)
    integer(c_int), intent(in) :: desca(9), descb(9)
    integer(c_int), intent(inout), target :: ipiv(*)
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) a, (d) b, (d) ipiv
    !dec$ endif
    integer, intent(out), optional, target :: info
    !dec$ if (.false.)
    !dir$ ignore_tkr (d) info
    !dec$ endif
    call finish(private_pgesv("z", on(MPI_COMM_WORLD, pzgesv), &
      int([n, nrhs, ia, ja, ib, jb], c_int64_t), c_loc(a), desca, c_loc(ipiv), c_loc(b), descb), &
      info)
  end subroutine gpu_solve_pzgesv

end module gpu_solve_mpi

! For callers without the module.

subroutine gpu_solve_psgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
  use, intrinsic :: iso_c_binding, only: c_float, c_int
  use gpu_solve_mpi, only: solve => gpu_solve_psgesv
  implicit none
  integer, intent(in) :: n, nrhs, ia, ja, ib, jb
  real(c_float), intent(inout) :: a(*), b(*)
  integer(c_int), intent(in) :: desca(9), descb(9)
  integer(c_int), intent(inout) :: ipiv(*)
  integer, intent(out) :: info
  call solve(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
end subroutine gpu_solve_psgesv

subroutine gpu_solve_pdgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
  use, intrinsic :: iso_c_binding, only: c_double, c_int
  use gpu_solve_mpi, only: solve => gpu_solve_pdgesv
  implicit none
  integer, intent(in) :: n, nrhs, ia, ja, ib, jb
  real(c_double), intent(inout) :: a(*), b(*)
  integer(c_int), intent(in) :: desca(9), descb(9)
  integer(c_int), intent(inout) :: ipiv(*)
  integer, intent(out) :: info
  call solve(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
end subroutine gpu_solve_pdgesv

subroutine gpu_solve_pcgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
  use, intrinsic :: iso_c_binding, only: c_float_complex, c_int
  use gpu_solve_mpi, only: solve => gpu_solve_pcgesv
  implicit none
  integer, intent(in) :: n, nrhs, ia, ja, ib, jb
  complex(c_float_complex), intent(inout) :: a(*), b(*)
  integer(c_int), intent(in) :: desca(9), descb(9)
  integer(c_int), intent(inout) :: ipiv(*)
  integer, intent(out) :: info
  call solve(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
end subroutine gpu_solve_pcgesv

subroutine gpu_solve_pzgesv(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
  use, intrinsic :: iso_c_binding, only: c_double_complex, c_int
  use gpu_solve_mpi, only: solve => gpu_solve_pzgesv
  implicit none
  integer, intent(in) :: n, nrhs, ia, ja, ib, jb
  complex(c_double_complex), intent(inout) :: a(*), b(*)
  integer(c_int), intent(in) :: desca(9), descb(9)
  integer(c_int), intent(inout) :: ipiv(*)
  integer, intent(out) :: info
  call solve(n, nrhs, a, ia, ja, desca, ipiv, b, ib, jb, descb, info)
end subroutine gpu_solve_pzgesv
