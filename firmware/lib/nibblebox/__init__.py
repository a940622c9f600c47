"""The Nibblebox firmware."""

__version__ = "0.3.0"
