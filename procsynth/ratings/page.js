const audio = document.querySelector("audio");
const form = document.querySelector("form");
const notice = document.querySelector("#unheard");
const questions = [...document.querySelectorAll("fieldset")];
const SHARE_TO_HEAR = 0.9;
const SECOND_DIGIT_MS = 1000;
let lastDigit = {};

function isHeard() {
  let heardS = 0;
  for (let i = 0; i < audio.played.length; i++) heardS += audio.played.end(i) - audio.played.start(i);
  return heardS >= SHARE_TO_HEAR * audio.duration;
}

form.addEventListener("submit", (event) => {
  if (isHeard()) return;
  event.preventDefault();
  notice.hidden = false;
});
audio.addEventListener("ended", () => (notice.hidden ||= isHeard()));

document.addEventListener("keydown", (event) => {
  if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  const open = questions.find((one) => !one.querySelector(":checked"));
  const question = event.target.closest("fieldset") ?? open;
  if (!question) return;
  const followsOne = lastDigit.question === question && lastDigit.key === "1";
  const isTen = event.key === "0" && followsOne && event.timeStamp - lastDigit.at < SECOND_DIGIT_MS;
  const mark = question.querySelector(`[value="${isTen ? 10 : event.key}"]`);
  mark.checked = true;
  mark.focus();
  lastDigit = { question, key: event.key, at: event.timeStamp };
  event.preventDefault();
});
