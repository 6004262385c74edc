; One grain of p4 hertz and height p5, which falls 60 dB in its duration.
instr 2
  afall expon p5, p3, p5 / 1000
  out oscili(afall, p4)
endin
