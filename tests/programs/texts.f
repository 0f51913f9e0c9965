C     Each kind of CHARACTER argument, in Fortran that LFortran takes.
      PROGRAM TEXTS
      IMPLICIT NONE
      REAL A(2,2), B(2)
      INTEGER IPIV(2), INFO(6)
      CHARACTER(40) TEXT, REPORT
      CHARACTER TRANS
      DATA A /1., 3., 2., 4./, B /4., 6./
      CALL GPU_SOLVE_SET_OPTION('memory_limit', '32 MiB  ', INFO(1))
      CALL GPU_SOLVE_GET_OPTION('memory_limit', TEXT, INFO(2))
      CALL GPU_SOLVE_SGETRF(2, 2, A, 2, IPIV, INFO(3))
      TRANS = 'T'
      CALL GPU_SOLVE_SGETRS(TRANS, 2, 1, A, 2, IPIV, B, 2, INFO(4))
      REPORT = '##########'
      CALL GPU_SOLVE_LAST_REPORT(REPORT(2:5), INFO(5))
      IF (TEXT .NE. '32MiB' .OR. REPORT .NE. '#sget#####') STOP 2
      CALL GPU_SOLVE_DEVICE_NAME(0, TEXT, INFO(6))
      IF (ANY(INFO .NE. 0) .OR. TEXT .NE. 'simulator') STOP 3
      IF (.NOT. ALL(ABS(B - 1) .LT. 1E-5)) STOP 4
      END
