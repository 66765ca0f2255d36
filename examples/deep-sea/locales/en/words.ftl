## The mod's own messages, which mod.ron names. Their ids begin with "mod-".

mod-deep-sea-about = Dive from a sunlit reef to the bottom of the sea, in three levels. An example to copy from.
mod-deep-sea-opening = Down we go.
mod-deep-sea-ending-title = The Bottom of the Sea
mod-deep-sea-ending = Every sunken star is on its way back up. Follow them slowly, and mind your ears.

# An opening has room for about 60 letters, and an ending for 130.
mod-deep-sea-reef-opening = Stars fell in the sea. Help me fish them out?
mod-deep-sea-reef-ending = The reef is bright again. The rest sank deeper, so stay close to my lamp.
mod-deep-sea-reef-figure = The Manta
mod-deep-sea-trench-opening = That is my aunt. Do not look at her light.
mod-deep-sea-trench-ending = She says that she was only keeping them warm.
mod-deep-sea-trench-figure = The Angler

## These replace the game's messages of the same ids while the mod's skin shows. Each keeps its variables.

count-moons = { $all ->
    [one] { $count } of { $all } pearl
   *[other] { $count } of { $all } pearls
}
lesson-moons-text = Win in par for three pearls. There is no clock, and closing the window loses nothing.
ending-all-moons = All { $all } pearls are yours. Thank you for playing.
ending-some-moons = { $left ->
    [one] You have { $earned } pearls, and { $left } is still down there. Thank you for playing.
   *[other] You have { $earned } pearls, and { $left } are still down there. Thank you for playing.
}
cabinet-wants = { $count ->
    [one] { $count } more pearl opens it
   *[other] { $count } more pearls open it
}
records-voyage-moons = Voyage pearls
records-classic-moons = Classic pearls
