"""The keeper: an owl, drawn once as a pile of parts, then posed, dressed and painted for each skin."""
