# Co-op: two players, each with a cannon, clear one field together.

# Names a saved game, a table of high scores or a page of the chart. $title is a level, a world or "Endless".
coop-kind = Co-op: { $title }

# Why a damaged replay cannot be opened.
coop-replay-for-one = it has two cannons, but its level or its rules are for one
