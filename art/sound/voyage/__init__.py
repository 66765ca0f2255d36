"""The voyage's music: one score for each world, and what plays them."""
