// Peaking filters in a row. The host moves the slider between blocks, so tan runs at control rate.
import("stdfaust.lib");

from_hz = ($from_hz);
to_hz = ($to_hz);
share = hslider("share", 0, 0, 1, 0.0001);

hz(i) = it.interpolate_linear(share, ba.take(i + 1, from_hz), ba.take(i + 1, to_hz));

// The library's bell narrows with its gain, and ours does not.
process = seq(i, outputs(from_hz), fi.svf.bell(hz(i), $q / ba.db2linear($gain_db / 2), $gain_db));
