// Asking the server, which remembers nothing between questions.

export class Unreachable extends Error {
  message = "The studio does not answer. Your work is kept in this browser, and goes on when the studio is back.";
}

/** Gives the answer's facts and its file. Aborting the `signal` cancels the job. */
export async function ask(job, question = {}, signal = undefined) {
  const request =
    question instanceof Blob
      ? { body: question, headers: { "Content-Type": "application/octet-stream" } }
      : { body: JSON.stringify(question, wellFormed), headers: { "Content-Type": "application/json" } };
  let response, whole;
  try {
    response = await fetch(`api/${job}`, { method: "POST", signal, ...request });
    whole = await response.blob();
  } catch (error) {
    throw signal?.aborted ? error : new Unreachable();
  }
  if (!response.ok) throw new Error(await whole.text());
  const length = Number(response.headers.get("Facts-Length"));
  return { facts: JSON.parse(await whole.slice(0, length).text()), file: whole.slice(length) };
}

/** Half of an emoji can be pasted, but not saved. */
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);
