"""The keepers and the icons of the Expedition."""
