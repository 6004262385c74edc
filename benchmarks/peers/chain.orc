; One peaking filter of a row, from p4 to p5 hertz with a Q of p6 and a lift of p7 dB. p8 is 1 for the last.
instr 2
  khz line p4, p3 - 1 / kr, p5
  aband zdf_2pole gainput, khz, p6, 2
  gainput += aband * ((ampdb(p7) - 1) / p6)
  if p8 == 1 then
    out gainput
  endif
endin
