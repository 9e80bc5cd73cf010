## The frame counter

overlay-frame-rate = { $rate } fps

## The model viewer, in the LCD font

viewer-frame = { $name }  FRAME { $number }
viewer-help = UP/DOWN ANIMATION  LEFT/RIGHT FRAME  SPACE PLAY  DRAG ORBIT
