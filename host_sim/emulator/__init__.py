"""Real CircuitPython on an emulated RP2040: rp2040js, under Node, joined to the simulator's panel model."""
