//! Registration, the launcher and the lobby.
