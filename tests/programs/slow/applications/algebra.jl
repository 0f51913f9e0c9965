using LinearAlgebra
haskey(ENV, "LD_PRELOAD") && ccall(:gpu_solve_julia, Cvoid, ())
n = 120
a = sin.((1:n) * (1:n)' .^ 1.5) + 3I
s = a' * a
foreach(println, [norm(a \ ones(n)), cholesky(s).U[n, n], eigen(Symmetric(s)).values[n], svd(a).S[2], (a * s)[3, 4],
                  maximum(abs, eigvals(a))])
