"""The panes of the proof screen. They draw, and change nothing."""
