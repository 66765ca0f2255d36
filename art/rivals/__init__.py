"""The faces of the computer's players, each in six moods."""
