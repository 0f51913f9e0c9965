"""PySCF: the Hartree-Fock energy of benzene."""

from math import cos, pi, sin

from pyscf import gto

atoms = [
    (name, (radius * cos(k * pi / 3), radius * sin(k * pi / 3), 0))
    for name, radius in [("C", 1.39), ("H", 2.48)]
    for k in range(6)
]
print(gto.M(atom=atoms, basis="cc-pvdz", verbose=0).RHF().run(conv_tol=1e-12).e_tot)
