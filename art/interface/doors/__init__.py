"""The scenes on the main menu's four doors."""
