// The page's side of the worker. A run that an edit has outdated is not waited for.
import { Unanswered } from "../../cli/preview/page/questions.js";
import { say } from "../../cli/preview/page/words.js";
/** @import { Outcome, Progress, Request, Trace } from "../messages.js" */

/** An outdated run that has taken this long is stopped, at the cost of starting another worker. */
const PATIENCE_MILLISECONDS = 1000;

export class Runner {
  /** @type {(progress: Progress, request: Request) => void} */
  onprogress = () => {};
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Counts the calls of `outdate`. */
  #age = 0;
  /** @type {{isSlow: boolean, askedAt: number, abandon: (error: Error) => void} | undefined} */
  #run;

  /** Requests are answered in turn. @type {(request: Request) => Promise<{answer: any, trace: Trace}>} */
  ask(request) {
    const askedAt = this.#age;
    const outcome = this.#queue.then(() => this.#send(request, askedAt));
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** Says that the answers asked for so far are of no more use. */
  outdate() {
    this.#age++;
    this.#review();
  }

  #review() {
    if (this.#run?.isSlow && this.#run.askedAt < this.#age) this.#run.abandon(new Unanswered());
  }

  /** @type {(request: Request, askedAt: number) => Promise<any>} */
  #send(request, askedAt) {
    const worker = (this.#worker ??= new Worker("worker.js", { type: "module" }));
    let timer = 0;
    return new Promise((resolve, reject) => {
      /** @param {Error} error */
      const abandon = (error) => {
        worker.terminate();
        this.#worker = undefined;
        reject(error);
      };
      const run = { isSlow: false, askedAt, abandon };
      this.#run = run;
      const becomeSlow = () => {
        run.isSlow = true;
        this.#review();
      };
      worker.onerror = ({ message }) => abandon(new Error(message || say("Cannot start sumi")));
      worker.onmessage = (/** @type {MessageEvent<Progress | Outcome>} */ { data }) => {
        if (data.kind === "answer") return resolve(data);
        if (data.kind === "failure") return reject(new Error(data.message));
        // A download would only begin again, so the time that it takes does not count.
        clearTimeout(timer);
        run.isSlow = false;
        if (data.kind === "running") timer = setTimeout(becomeSlow, PATIENCE_MILLISECONDS);
        this.onprogress(data, request);
      };
      worker.postMessage(request);
    }).finally(() => {
      clearTimeout(timer);
      this.#run = undefined;
    });
  }
}
