"""CircuitPython itself: its versions, and the images that it comes in."""
