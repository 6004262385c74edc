; One band-pass filter, from p4 to p5 hertz with a Q of p6. It is tuned once in ksmps samples.
instr 2
  khz line p4, p3 - 1 / kr, p5
  aband zdf_2pole gainput, khz, p6, 2
  out aband * (1 / p6)
endin
