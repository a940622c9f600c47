FIRST = "Cellar"  # noqa: N999 - its case is the point
