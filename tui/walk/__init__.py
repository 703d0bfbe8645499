"""What the keys of the proof screen do, one file for each group of actions."""
