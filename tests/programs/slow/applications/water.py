"""PySCF: the Hartree-Fock and MP2 energies of water."""

from pyscf import gto

water = gto.M(atom="O 0 0 0; H 0 0.757 0.587; H 0 -0.757 0.587", basis="cc-pvdz", verbose=0)
field = water.RHF().run(conv_tol=1e-13)
print(field.e_tot, field.MP2().run().e_tot)
