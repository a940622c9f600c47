"""What outlasts a power cut. docs/save-format.md has the parts, and both formats byte by byte."""
