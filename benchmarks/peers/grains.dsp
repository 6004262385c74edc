// One grain, a struck two-pole resonator. The host plays one voice after another, as Faust's polyphony does.
import("stdfaust.lib");

hz = hslider("[0]hz", 1000, 0, 16000, 0.001);
t60_s = hslider("[1]t60_s", 0.1, 0, 1, 0.00001);
gain = hslider("[2]gain", 1, 0, 1, 0.00001);

angle = 2 * ma.PI * hz / $rate;
radius = pow(0.001, 1 / (t60_s * $rate));
kick = (1 - 1')' * gain * radius * sin(angle);

process = kick : + ~ (_ <: *(2 * radius * cos(angle)) - radius * radius * mem);
