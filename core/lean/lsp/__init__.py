"""The engine for a toolchain on which the driver does not build: Lean's own language server."""
