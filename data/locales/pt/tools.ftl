overlay-frame-rate = { $rate } fps

viewer-frame = { $name }  QUADRO { $number }
viewer-help = CIMA/BAIXO ANIMAÇÃO  ESQ/DIR QUADRO  ESPAÇO VER  ARRASTAR GIRAR
