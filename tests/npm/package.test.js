// The npm package, installed once for all of these. `scripts/test-platforms npm` runs it.
import "./node.js";
import "./command.js";
import "./programs.js";
import "./browser.js";
