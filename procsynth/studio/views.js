// Gradio runs this for each HTML view, and supplies `element` and `trigger`.

element.addEventListener("click", (event) => {
  const button = event.target.closest("[data-choice]");
  if (button) trigger("select", { value: button.dataset.choice, index: 0 });
});

// Media events do not bubble, so they are caught on the way down.
element.addEventListener("play", ({ target: playing }) => {
  for (const other of element.querySelectorAll("audio")) if (other !== playing) other.pause();
  const take = playing.closest(".take");
  const follow = () => {
    take.style.setProperty("--played", playing.paused ? "-1" : playing.currentTime / playing.duration);
    if (!playing.paused) requestAnimationFrame(follow);
  };
  follow();
}, true);
