"""The pictures and sounds of Deep Sea, the example mod."""
