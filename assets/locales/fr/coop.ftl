# Machine-made from the English file of this name.

coop-kind = Coop : { $title }
coop-replay-for-one = il a deux canons, mais son niveau ou ses règles n’en prévoient qu’un
