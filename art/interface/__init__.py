"""The pictures of the interface: its trim, its icons and the doors of the main menu."""
