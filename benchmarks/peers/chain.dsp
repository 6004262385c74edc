// Formants in a row. The host moves the slider between blocks, so tan runs at control rate.
import("stdfaust.lib");

from_hz = ($from_hz);
to_hz = ($to_hz);
rest_hz = ($rest_hz);
share = hslider("share", 0, 0, 1, 0.0001);

// The compiler sees that the two outputs come from one filter, and the third follows from them.
formant(i, x) = (1 - high) * fi.svf.lp(hz, 1 / loss, x) + (band - high * loss) * fi.svf.bp(hz, 1 / loss, x) + high * x
with {
    hz = it.interpolate_linear(share, ba.take(i + 1, from_hz), ba.take(i + 1, to_hz));
    loss = 45 / hz + 0.045 + hz / 250000;
    shift = tan(ma.PI * hz / ma.SR) / tan(ma.PI * ba.take(i + 1, rest_hz) / $rate);
    band = shift * $spacing_hz / ba.take(i + 1, rest_hz);
    high = shift * shift;
};

process = seq(i, outputs(from_hz), formant(i));
