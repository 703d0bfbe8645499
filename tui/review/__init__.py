"""Browses saved sessions, with no Lean and no model."""
