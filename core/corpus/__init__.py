"""Finished proofs, turned into what the model and the rankers learn from."""
