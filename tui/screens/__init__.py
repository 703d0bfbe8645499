"""Home, the proof screen and the dialogs."""
