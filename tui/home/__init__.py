"""Home: the holes of a file or a project, and the recent sessions."""
