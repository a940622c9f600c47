"""`nibblebox check`: a maker's game on the emulated chip, with the simulator following it step for step."""
