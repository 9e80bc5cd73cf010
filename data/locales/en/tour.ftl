## The guided tour of classic. Each stage has a title, and a few sentences.

tour-keys = { $next }: next stage    { $back }: back    { $ledger }: the ledger
tour-squares = The test squares
    .text = The project's first task was to get any picture at all from the graphics card. These two turning squares were its proof. Walk round them: one hides the other, so the depth buffer works.
tour-room = The room
    .text = Next came a place to stand in. A table of numbers says which cells are air and which are wall, and the program raises two triangles on each face. The lines show those triangles.
tour-tree = The tree
    .text = The walls cut the level in two again and again, until each piece is convex. That is a BSP tree, and each colour here is one of its leaves. The tree tells quickly where you are, and what is solid.
tour-textures = Textures
    .text = Pictures now cover the walls. Far walls use smaller copies of them, so that they do not shimmer. Go up to a wall, and you can count its texels.
tour-light = Light
    .text = For a while, one lamp hung high over the room. Its light was worked out only at the corners of triangles, and cast no shadows. The finished game gave it up for an even light.
tour-frustum = The frustum
    .text = A leaf that is outside your field of view need not be drawn. Here that test is frozen where you came in. Turn round, and walk back, to see how much of the level is left out.
tour-pvs = Portals and PVS
    .text = The blue frames are portals, the openings between leaves. By looking through them in advance, the program lists the leaves that each leaf can see. The rest is never drawn.
tour-characters = Characters
    .text = Five animated models move in. They were meant to hunt you, but there was no time to teach them. They walk straight on, and turn when they meet something.
tour-spheres = Spheres
    .text = To the rules, every body is a sphere. A step that would touch a wall or a body is cancelled, and a shot wounds each sphere that it crosses. You can fire now.
tour-fog = Fog
    .text = White fog closes in. It is worked out at the corners of triangles, because some graphics cards of the day could do no more.
tour-scope = The scope
    .text = The last addition was a scope: a narrower field of view behind a black mask. Raise it, and turn the wheel to zoom. This is where the project stopped in 2002.
