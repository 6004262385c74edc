// The architecture file that makes a Faust program into a library for kernels.py.
#include <algorithm>
#include <cmath>
#include <vector>

#include "faust/dsp/dsp.h"
#include "faust/gui/DecoratorUI.h"
#include "faust/gui/meta.h"

<<includeIntrinsic>>
<<includeclass>>

struct Sliders : GenericUI {
    std::vector<float*> zones;
    void addHorizontalSlider(const char*, float* zone, float, float, float, float) override { zones.push_back(zone); }
};

// Each step is a start, a length, and a value for every slider. A program with no input is a voice:
// it starts afresh at each step, and is added to the output.
extern "C" void perform(int rate, float* input, float* output, const double* steps, int count) {
    mydsp program;
    Sliders sliders;
    program.init(rate);
    program.buildUserInterface(&sliders);
    std::vector<float> voice;
    while (count--) {
        const int start = *steps++, length = *steps++;
        for (float* zone : sliders.zones) *zone = *steps++;
        float *from = input + start, *to = output + start;
        if (program.getNumInputs()) {
            program.compute(length, &from, &to);
            continue;
        }
        if (int(voice.size()) < length) voice.resize(length);
        float* samples = voice.data();
        program.instanceClear();
        program.compute(length, nullptr, &samples);
        for (int i = 0; i < length; i++) to[i] += samples[i];
    }
}
