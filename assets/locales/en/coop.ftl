# Co-op: two players, each with a cannon, clear one field together.

# In a list of saved games. $title is a level's name, or "Endless".
coop-kind = Co-op: { $title }

# Why a damaged replay cannot be opened.
coop-replay-for-one = it has two cannons, but its level or its rules are for one
