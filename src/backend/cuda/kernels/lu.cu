// The kernels that every card loads, from Pascal on. They are compiled once for each ELEMENT, so
// that the driver translates only the types that a program uses.
#include "element.cuh"

typedef ELEMENT T;

#include "matrix.cuh"
#include "residual.cuh"
#include "strip.cuh"
#include "substitute.cuh"
#include "survey.cuh"
#include "swap.cuh"
