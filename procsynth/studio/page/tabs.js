// Which panel stands beside the player.

import { byId } from "./dom.js";
import { look, view, watch } from "./work.js";

export function mountTabs() {
  const tabs = [...document.querySelectorAll("[role=tab]")];
  const panelOf = (tab) => tab.getAttribute("aria-controls");
  for (const tab of tabs) tab.onclick = () => look({ tab: panelOf(tab) });
  watch(() => {
    for (const tab of tabs) {
      tab.ariaSelected = panelOf(tab) === view.tab;
      byId(panelOf(tab)).hidden = panelOf(tab) !== view.tab;
    }
  });
}
