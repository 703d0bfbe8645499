"""Lean text, goals and outcomes as coloured `Content`. Nothing here is parsed as markup."""
