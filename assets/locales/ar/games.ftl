# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = المرحلة { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = لغز { $date }
game-place-test = تجربة
game-place-replay = تسجيل
game-daily = تحدي { $date }
game-kind-voyage = الرحلة: { $title }
game-kind-classic = كلاسيكي: { $title }
game-kind-computer = ضد { $rivals }
game-kind-friends = مواجهة، اللاعبون: { $players }
game-score = النقاط { $score }
game-round = الجولة { $round }، { $wins }
game-won = فوز
game-lost = خسارة
game-first-tip = ثلاث كرات بلون واحد تتفرقع

rival-pip = بيب
rival-nib = نيب
rival-vega = فيغا
rival-bram = برام
rival-lyra = ليرا
rival-orrin = أورين

player-unnamed = لاعب
