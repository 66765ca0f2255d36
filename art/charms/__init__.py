"""The icons of the charms."""
