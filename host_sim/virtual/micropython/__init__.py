"""Compiled firmware under MicroPython, which is CircuitPython's interpreter without its hardware modules.

handheld.py runs on this computer. launch.py runs inside MicroPython, with gaps.py, which the page shares.
"""
