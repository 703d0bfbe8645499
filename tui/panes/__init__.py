"""The panes of Home and of the proof screen. They draw, and change nothing."""
