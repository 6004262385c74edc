// Plays one take at a time, and hands over to the next without a gap.

import { notify } from "./work.js";

const HANDOVER_S = 0.02;

let context = null; // a browser allows one only after a click or a key
let voice = null;

export function decoded({ channels, sample_rate }, bytes) {
  const samples = new Float32Array(bytes);
  const length = samples.length / channels;
  const buffer = new AudioBuffer({ numberOfChannels: channels, length, sampleRate: sample_rate });
  for (let channel = 0; channel < channels; channel++) {
    buffer.copyToChannel(samples.subarray(channel * length, (channel + 1) * length), channel);
  }
  return buffer;
}

export const playingTake = () => voice?.take ?? null;

export function playedSeconds() {
  const seconds = context.currentTime - voice.zeroAt;
  return voice.source.loop ? seconds % voice.take.length_s : seconds;
}

export function play(take, fromS = 0, loop = take.scene.settings.loop) {
  context ??= new AudioContext();
  context.resume();
  const now = context.currentTime;
  const source = new AudioBufferSourceNode(context, { buffer: take.buffer, loop });
  const fader = new GainNode(context);
  if (fromS) fader.gain.setValueAtTime(0, now).linearRampToValueAtTime(1, now + HANDOVER_S); // a start keeps its attack
  source.connect(fader).connect(context.destination);
  source.onended = () => voice?.source === source && stop();
  source.start(now, fromS);
  fadeOut();
  voice = { take, source, fader, zeroAt: now - fromS };
  queueMicrotask(notify);
}

export function stop() {
  fadeOut();
  voice = null;
  notify();
}

function fadeOut() {
  if (!voice) return;
  const now = context.currentTime;
  voice.fader.gain.cancelScheduledValues(now).setValueAtTime(voice.fader.gain.value, now);
  voice.fader.gain.linearRampToValueAtTime(0, now + HANDOVER_S);
  voice.source.stop(now + HANDOVER_S);
}
