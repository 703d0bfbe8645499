"""Measures the prover, and plain tactics beside it, on proofs that it hides."""
