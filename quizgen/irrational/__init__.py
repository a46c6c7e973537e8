"""Roots, logarithms and exponentials. Only `proofs` imports sympy."""
