## The frame counter

overlay-frame-rate = { $rate } fps

## The model viewer, in the LCD font

viewer-frame = { $name }  FOTOGRAMA { $number }
viewer-help = ARR/ABA ANIMACIÓN  IZQ/DER FOTOGRAMA  ESPACIO VER  RATÓN GIRAR
