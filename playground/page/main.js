// The playground's page.
import { find } from "../../cli/preview/page/dom.js";
import { JAPANESE } from "../../cli/preview/page/japanese.js";
import { showFault } from "../../cli/preview/page/status.js";
import { fetchCatalog } from "../catalog.js";
import { MORE_JAPANESE } from "./japanese.js";
import { Playground } from "./playground.js";

for (const [english, japanese] of MORE_JAPANESE) JAPANESE.set(english, japanese);
find("needs-server", HTMLElement).remove();
fetchCatalog()
  .then((catalog) => new Playground(catalog).start())
  .catch(showFault);
