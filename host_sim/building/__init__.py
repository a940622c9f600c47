"""Making the files that a drive needs. Nothing here looks at a board."""
