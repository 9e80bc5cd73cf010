overlay-frame-rate = { $rate } i/s

viewer-frame = { $name }  IMAGE { $number }
viewer-help = HAUT/BAS ANIM  GAUCHE/DROITE IMAGE  ESPACE LIRE  SOURIS VUE
