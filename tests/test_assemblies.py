import numpy as np
import pytest

from procsynth import dsp


def test_an_assembly_radiates_each_octave_at_its_stated_level():
    def difference_db(seed):
        take = dsp.Take(seed=seed)
        ring = dsp.resonate(take, np.ones(1), dsp.assembly(take, {250: 0, 1000: 0, 2000: -12, 8000: -12}, t60_s=0.1))
        power, hz = np.abs(np.fft.rfft(ring)) ** 2, np.fft.rfftfreq(len(ring), 1 / take.sample_rate)
        low, high = (power[(hz > from_hz) & (hz < 2 * from_hz)].sum() for from_hz in (400, 3000))
        return 10 * np.log10(high / low)

    assert np.mean([difference_db(seed) for seed in range(8)]) == pytest.approx(-12, abs=2)


@pytest.mark.parametrize("radiated_db", [{}, {500: 0}, {2000: 0, 500: -6}, {0: 0, 500: -6}])
def test_an_assembly_refuses_frequencies_that_span_nothing(radiated_db):
    with pytest.raises(ValueError, match="in rising order"):
        dsp.assembly(dsp.Take(), radiated_db, t60_s=0.1)
