overlay-frame-rate = { $rate } fps

viewer-frame = { $name }  BILD { $number }
viewer-help = AUF/AB ANIMATION  LINKS/RECHTS BILD  LEER START  MAUS BLICK
