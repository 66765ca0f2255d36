"""The constellations as an old atlas engraves them. Points are x + yj, in hundredths of the stars' square."""
