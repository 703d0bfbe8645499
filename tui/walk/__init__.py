"""The proof screen, and what its keys do: one file for each group of actions."""
