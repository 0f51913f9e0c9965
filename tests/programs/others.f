C     The routines beside the LU, with no module: letters and a real by reference.
      PROGRAM OTHERS
      IMPLICIT NONE
      REAL A(2,2), U(2,2), S(2), W(2), ANORM, RCOND, P(2,2), X(2,2)
      COMPLEX F(2,1)
      INTEGER IPIV(2), INFO(11)
      DATA A /2., 1., 1., 2./, F /(1., 0.), (2., 0.)/
      DATA P /4., 2., 2., 5./, X /6., 7., 6., 7./
      CALL GPU_SOLVE_SGESVD('All', 'None', 2, 2, A, 2, S, U, 2, U, 1,
     &                      INFO(1))
      CALL GPU_SOLVE_SSYEV('No vectors', 'Lower', 2, A, 2, W, INFO(2))
      CALL GPU_SOLVE_SLANGE('Infinity', 2, 2, A, 2, ANORM, INFO(3))
      CALL GPU_SOLVE_SGETRF(2, 2, A, 2, IPIV, INFO(4))
      CALL GPU_SOLVE_SGECON('I', 2, A, 2, ANORM, RCOND, INFO(5))
      CALL GPU_SOLVE_SGETRI(2, A, 2, IPIV, INFO(6))
      CALL GPU_SOLVE_CFFT2(-1, 2, 1, F, 2, INFO(7))
      CALL GPU_SOLVE_SPOSV('Upper', 2, 1, P, 2, X, 2, INFO(8))
      CALL GPU_SOLVE_SPOTRS('Upper', 2, 1, P, 2, X(1,2), 2, INFO(9))
      CALL GPU_SOLVE_SPOTRI('Upper', 2, P, 2, INFO(10))
      CALL GPU_SOLVE_SPOTRF('Lower', 1, P(2,2), 2, INFO(11))
      IF (ANY(INFO .NE. 0)) STOP 2
      IF (.NOT. ALL(ABS([S(1) - 3, W(1) - 1, 3 * RCOND - 1,
     &    3 * A(1,2) + 1, REAL(F(2,1)) + 1]) .LT. 1E-5)) STOP 3
      IF (.NOT. ALL(ABS([8 * P(1,2) + 1, P(2,1) - 2,
     &    2 * P(2,2) - 1]) .LT. 1E-5)) STOP 4
      IF (.NOT. ALL(ABS(X - 1) .LT. 1E-5)) STOP 5
      END
