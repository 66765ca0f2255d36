"""The pieces that are not plain orbs, in every skin."""

# In sheet order.
KINDS = ("star", "stone", "prism", "nova", "pin", "wheel", "wheel-left", "pivot")
