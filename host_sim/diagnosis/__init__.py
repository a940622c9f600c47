"""Finding out what is wrong with a board, for `doctor`. Nothing here writes to a drive."""
