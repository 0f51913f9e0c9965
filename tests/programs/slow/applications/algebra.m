n = 120;
a = sin((1:n)' * (1:n) .^ 1.5) + 3 * eye(n);
s = a' * a;
[q, r] = qr(a);
printf("%.17g\n", norm(a \ ones(n, 1)), chol(s)(n, n), max(eig(s)), svd(a)(2), abs(q(1, 2) * r(2, 2)), ...
       norm(a(:, 1:50) \ ones(n, 1)), (a * s)(3, 4), max(abs(eig(a))));
