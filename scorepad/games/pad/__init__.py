"""The pad: any game that is built from blocks, and the plain pad, which has none."""
