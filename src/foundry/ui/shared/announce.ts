/** A screen reader has long since taken up anything older. */
const KEPT = 50;

let region: HTMLElement | undefined;

/** Adds the one live region. It must be in the page before anything is said in it. */
export function openLiveRegion(): void {
  region = Object.assign(document.createElement("div"), { className: "fray-live", role: "log", ariaLive: "polite" });
  document.body.append(region);
}

/** Says plain text to screen readers, after whatever they are saying. */
export function announce(text: string): void {
  if (!region) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
