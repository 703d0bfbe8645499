"""What every screen is built on, and the dialogs."""
