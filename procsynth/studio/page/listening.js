// When the scene's take is played, and from where.

import { play, playedSeconds, playingTake, stop } from "./player.js";
import { currentAnswer, fetchTake, shownTake } from "./rendering.js";
import { takeName } from "./takes.js";
import { view, watch } from "./work.js";

let followed = null; // the take that was shown when we last looked
let isAwaited = false; // the take that is being made is to be played when it comes

export const isPlaying = () => followed !== null && playingTake() === followed;

export function playOrStop() {
  isAwaited = !playingTake() && !currentAnswer();
  if (playingTake()) stop();
  else if (shownTake && !isAwaited) play(shownTake);
}

export const playFrom = (share) => shownTake && play(shownTake, share * shownTake.length_s);

/** Plays another scene once, and leaves the work as it is. */
export const audition = async (scene) => play(await fetchTake({ scene }), 0, false);

export function playWhatChanges() {
  watch((byHand) => {
    isAwaited ||= byHand && view.autoplay;
    if (shownTake !== followed) {
      const wasPlaying = isPlaying();
      const from = wasPlaying && carriesOn(followed, shownTake) ? playedSeconds() % shownTake.length_s : 0;
      followed = shownTake;
      if (wasPlaying || isAwaited) play(shownTake, from);
    }
    if (currentAnswer()) isAwaited = false;
  });
}

/** A loop always does. Another take, or a one-shot, is best heard from its start, as is a sound that is over. */
function carriesOn(before, after) {
  const { loop, one_shot } = after.scene.settings;
  if (loop) return true;
  const isStillToCome = after.events.some((events) => events.some(([, end]) => end > playedSeconds()));
  return !one_shot && takeName(before.scene) === takeName(after.scene) && isStillToCome;
}
