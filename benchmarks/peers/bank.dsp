// Band-pass filters side by side. The host moves the slider between blocks, so tan runs at control rate.
import("stdfaust.lib");

from_hz = ($from_hz);
to_hz = ($to_hz);
share = hslider("share", 0, 0, 1, 0.0001);

sweep(i) = fi.svf.bp(it.interpolate_linear(share, ba.take(i + 1, from_hz), ba.take(i + 1, to_hz)), $q);

process = _ <: par(i, outputs(from_hz), sweep(i)) :> /($q);
