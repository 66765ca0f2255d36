"""The Pixel skin: a frog wizard by a moonlit pond."""
