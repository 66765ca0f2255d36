"""One sky for each leg of the voyage. Positions and sizes are in px of a 1920 x 1080 canvas."""
