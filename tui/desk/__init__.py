"""What the app works with beyond its screens: Lean, the store, files and the desktop."""
