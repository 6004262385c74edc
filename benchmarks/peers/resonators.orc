; One resonator: p4 is its frequency, p5 its time to fall 60 dB and p6 its gain.
instr 2
  iangle = 2 * $M_PI * p4 / sr
  iradius = 0.001 ^ (1 / (p5 * sr))
  ; reson is tuned by its peak, which lies a little off its poles.
  ipeak = cosinv(cos(iangle) * (1 + iradius ^ 2) / (2 * iradius)) * sr / (2 * $M_PI)
  aring reson gainput, ipeak, -log(iradius) * sr / $M_PI
  out aring * (p6 * sin(iangle))
endin
