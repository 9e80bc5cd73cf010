overlay-frame-rate = { $rate } к/с

# These two stay in English: they are drawn in the LCD font, which has only Latin-1.
viewer-frame = { $name }  FRAME { $number }
viewer-help = UP/DOWN ANIMATION  LEFT/RIGHT FRAME  SPACE PLAY  DRAG ORBIT
