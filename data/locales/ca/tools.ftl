overlay-frame-rate = { $rate } fps

viewer-frame = { $name }  FOTOGRAMA { $number }
viewer-help = AMUNT/AVALL ANIMACIÓ  ESQ/DRETA QUADRE  ESPAI VEURE  RATOLÍ GIRAR
