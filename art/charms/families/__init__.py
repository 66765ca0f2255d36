"""What each charm shows: one module to a family, drawn in SVG within about 50 units of the centre."""
