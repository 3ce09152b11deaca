"""Deals that are written down in steps. A step has the shape of a deal, and holds only its part."""
