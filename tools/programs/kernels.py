"""scikit-learn: a Gaussian process, or a kernel PCA, of so many random points."""

import sys

import numpy as np
from sklearn.decomposition import KernelPCA
from sklearn.gaussian_process import GaussianProcessRegressor

x = np.random.default_rng(1).random((int(sys.argv[2]), 3))
if sys.argv[1] == "process":
    fitted = GaussianProcessRegressor(alpha=0.1, optimizer=None).fit(x, np.sin(x.sum(axis=1)))
    print(fitted.predict(x[:1])[0])
else:
    print(KernelPCA(kernel="rbf").fit(x).eigenvalues_[0])
