C     Built with -fno-underscoring, so that FREE reaches the C function.
      PROGRAM FREEP
      IMPLICIT NONE
      REAL A(4)
      INTEGER INFO
      POINTER (P, A)
      CALL GPU_SOLVE_ALLOC_(16, 0, P, INFO)
      IF (INFO .NE. 0) STOP 2
      A = 1
      CALL GPU_SOLVE_FREE(P, INFO)
      END
