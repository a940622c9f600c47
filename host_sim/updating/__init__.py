"""Putting the firmware on a drive that may be in use, and keeping what is its owner's."""
