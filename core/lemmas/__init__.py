"""The lemmas that a hole can see, ranked against a goal."""
