// A bank of two-pole resonators. kernels.py fills in the three lists.
import("stdfaust.lib");

hz = ($hz);
t60_s = ($t60_s);
gain = ($gain);

mode(i) = *(ba.take(i + 1, gain) * sin(angle)) : + ~ (_ <: *(2 * radius * cos(angle)) - radius * radius * mem)
with {
    angle = 2 * ma.PI * ba.take(i + 1, hz) / $rate;
    radius = pow(0.001, 1 / (ba.take(i + 1, t60_s) * $rate));
};

process = _ <: par(i, outputs(hz), mode(i)) :> _;
