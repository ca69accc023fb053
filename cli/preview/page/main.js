// The page of `sumi preview`: it asks the command, and follows the file.
import { Unanswered } from "./questions.js";
import { showRunning, showStatus } from "./status.js";
import { Viewer } from "./viewer.js";
import { say } from "./words.js";

const RETRY_MILLISECONDS = 400;

/** @type {(address: string, options: RequestInit) => Promise<any>} */
async function request(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Unanswered(say("Stopped: run sumi preview again"));
  });
  if (!response.ok) throw new Error(`sumi preview: ${await response.text()}`);
  return response.json();
}

const viewer = new Viewer((question, values) =>
  request(question, { method: "POST", body: JSON.stringify(values) }),
);

/** Browsers allow few connections to one server, so a hidden tab lets go of its own. */
async function followFile() {
  for (let edition = ""; ;) {
    const visible = new AbortController();
    const { signal } = visible;
    document.addEventListener("visibilitychange", () => visible.abort(), { signal });
    if (document.hidden) await new Promise((resume) => (signal.onabort = resume));
    try {
      // It waits a while for another edition, and is null when the file starts to run.
      const latest = await request(`edition?after=${edition}`, { signal });
      if (latest === null) showRunning();
      else if (latest !== edition) await viewer.refresh();
      edition = latest ?? "";
    } catch (error) {
      if (signal.aborted) continue;
      showStatus(/** @type {Error} */ (error).message, "failed");
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
      edition = "";
    } finally {
      visible.abort();
    }
  }
}

followFile();
