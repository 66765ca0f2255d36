# Machine-made from the English file of this name.

plate-rounds = { $count }라운드 승리
plate-target = { $name } 공격
fight-blocked = 상쇄 { $count }
fight-out = 탈락
fight-left = 나감
fight-get-ready = 준비

style-pip = 느긋하고 악의가 없어요
style-nib = 일단 쏘고 조준은 나중에
style-vega = 침착하고 꼭 되갚아요
style-bram = 느리지만 선두에게 한 방을 노려요
style-lyra = 빠르고 가장 깨끗한 보드를 노려요
style-orrin = 정확하고 약한 상대를 끝내요
