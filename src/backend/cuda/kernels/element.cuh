// The four element types, and the arithmetic that every kernel shares.
#pragma once
#include "constants.cuh"

typedef long long Index;
typedef unsigned long long Word;

constexpr unsigned WHOLE_WARP = 0xffffffffu;

template <class R> struct alignas(2 * sizeof(R)) Complex {
    R re, im;
};

// The type that this module is built for, if it has only one.
#ifdef ELEMENT
typedef ELEMENT T;
#endif

// The bits of |x|. They order as the magnitudes do, with NaN above infinity.
__device__ inline unsigned magnitude_bits(float x) { return __float_as_uint(x) & 0x7fffffffu; }
__device__ inline Word magnitude_bits(double x) { return (Word)__double_as_longlong(x) & (~0ull >> 1); }

// Those of the larger part.
template <class R> __device__ auto part_bits(R x) { return magnitude_bits(x); }
template <class R> __device__ auto part_bits(Complex<R> x) { return max(magnitude_bits(x.re), magnitude_bits(x.im)); }

// What LAPACK compares when it looks for a pivot.
template <class R> __device__ R pivot_size(R x) { return fabs(x); }
template <class R> __device__ R pivot_size(Complex<R> x) { return fabs(x.re) + fabs(x.im); }

template <class R> __device__ R real_part(R x) { return x; }
template <class R> __device__ R real_part(Complex<R> x) { return x.re; }

template <class R> __device__ R conjugate(R x) { return x; }
template <class R> __device__ Complex<R> conjugate(Complex<R> x) { return {x.re, -x.im}; }

template <class R> __device__ Complex<R> operator+(Complex<R> a, Complex<R> b) { return {a.re + b.re, a.im + b.im}; }
template <class R> __device__ Complex<R> operator-(Complex<R> a, Complex<R> b) { return {a.re - b.re, a.im - b.im}; }
template <class R> __device__ Complex<R> operator*(Complex<R> a, R b) { return {a.re * b, a.im * b}; }

// c - a b
template <class R> __device__ R minus_product(R c, R a, R b) { return fma(-a, b, c); }
template <class R> __device__ Complex<R> minus_product(Complex<R> c, Complex<R> a, Complex<R> b) {
    return {fma(a.im, b.im, fma(-a.re, b.re, c.re)), fma(-a.im, b.re, fma(-a.re, b.im, c.im))};
}

// A normal power of two that brings |x| as near to [1, 2) as it can.
__device__ inline float normalizer(float x) {
    return __uint_as_float((254 - min(magnitude_bits(x) >> 23, 253u)) << 23);
}
__device__ inline double normalizer(double x) {
    return __longlong_as_double((2046 - min(magnitude_bits(x) >> 52, 2045ull)) << 52);
}

// A product that the compiler may not fuse into a later sum.
__device__ inline float rounded_product(float a, float b) { return __fmul_rn(a, b); }
__device__ inline double rounded_product(double a, double b) { return __dmul_rn(a, b); }

// a / b for any b, subnormal, huge or infinite. No reciprocal is formed, and a finite x / x is exactly 1.
template <class R> __device__ R quotient(R a, R b) { return a / b; }
template <class R> __device__ Complex<R> quotient(Complex<R> a, Complex<R> b) {
    const R size = fmax(fabs(b.re), fabs(b.im)), scale = normalizer(size);
    a = a * scale, b = b * scale;
    // As for real numbers, an infinite part gives zero, unless anything else is not finite.
    if (isinf(size)) return a * (0 * (isinf(b.re) ? b.im : b.re));
    const R norm = rounded_product(b.re, b.re) + rounded_product(b.im, b.im);
    return {(rounded_product(a.re, b.re) + rounded_product(a.im, b.im)) / norm,
            (rounded_product(a.im, b.re) - rounded_product(a.re, b.im)) / norm};
}

// The `x` of one `lane` in each group of so many `lanes`.
template <class R> __device__ R from_lane(R x, int lane, int lanes = 32) { return __shfl_sync(WHOLE_WARP, x, lane, lanes); }
template <class R> __device__ Complex<R> from_lane(Complex<R> x, int lane, int lanes = 32) {
    return {from_lane(x.re, lane, lanes), from_lane(x.im, lane, lanes)};
}

// The largest in each group of LANES lanes.
template <int LANES = 32, class V> __device__ V warp_max(V x) {
    for (int distance = LANES / 2; distance > 0; distance /= 2) x = max(x, __shfl_xor_sync(WHOLE_WARP, x, distance));
    return x;
}

// Reads past the L1 cache, which may hold what was there before another block wrote.
__device__ inline float from_another_block(const float *x) { return __ldcg(x); }
__device__ inline double from_another_block(const double *x) { return __ldcg(x); }
__device__ inline Complex<float> from_another_block(const Complex<float> *x) {
    const float2 parts = __ldcg((const float2 *)x);
    return {parts.x, parts.y};
}
__device__ inline Complex<double> from_another_block(const Complex<double> *x) {
    const double2 parts = __ldcg((const double2 *)x);
    return {parts.x, parts.y};
}

// In a launch for several systems, each has the same places, `stride` bytes after those of the one before.
template <class V> __device__ V *of_system(V *first, Index stride) { return (V *)((char *)first + blockIdx.z * stride); }
