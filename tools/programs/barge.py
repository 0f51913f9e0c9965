"""Capytaine: the heave damping of a barge at two frequencies, with panels of the given side."""

import sys

import capytaine

size = (20.0, 10.0, 4.0)
mesh = capytaine.mesh_parallelepiped(
    size=size,
    center=(0, 0, -2),
    resolution=tuple(round(side / float(sys.argv[1])) for side in size),
    missing_sides={"top"},
)
body = capytaine.FloatingBody(mesh, dofs=capytaine.rigid_body_dofs(rotation_center=(0, 0, 0)))
problems = [
    capytaine.RadiationProblem(body=body, radiating_dof="Heave", omega=w) for w in (0.8, 1.2)
]
results = [capytaine.BEMSolver().solve(problem) for problem in problems]
print(f"{mesh.nb_faces} panels", results[-1].radiation_damping["Heave"])
