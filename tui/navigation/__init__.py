"""Going between Home, the holes and the review, and keeping up with the files."""
