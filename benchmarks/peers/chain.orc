; One formant of a row, from p4 to p5 hertz. It rests at p6, and they lie p7 apart. p8 is 1 for the last.
instr 2
  khz line p4, p3 - 1 / kr, p5
  kloss = 45 / khz + 0.045 + khz / 250000
  kshift = tan($M_PI * khz / sr) / tan($M_PI * p6 / sr)
  alow, aband, ahigh zdf_2pole_mode gainput, khz, 1 / kloss
  gainput = alow + aband * (kshift * p7 / p6) + ahigh * (kshift * kshift)
  if p8 == 1 then
    out gainput
  endif
endin
