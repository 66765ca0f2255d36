"""The keeper, the skies of the voyage and the medals."""
