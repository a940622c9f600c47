"""Where a board's Python differs from a computer's: making the two alike, or telling the maker."""
