"""What makes Orchard a total conversion: its worlds, effects and interface."""
