"""Lean source read without Lean: its tokens, its commands and their declarations."""
