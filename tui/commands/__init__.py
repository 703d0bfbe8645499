"""The command line. A command imports what it needs as it runs, so `--help` is quick."""
