"""Small networks that rank lemmas, tactics and goals, and their weights."""
