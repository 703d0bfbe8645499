"""`prove` and `bench` over many files: side by side, on a cluster, and after an interruption."""
