# Machine-made from the English file of this name.

coop-kind = تعاون: { $title }
coop-replay-for-one = فيه مدفعان، لكن مرحلته أو قواعده لمدفع واحد
