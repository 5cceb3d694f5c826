// What the GM is looking at.
import { expectSoon } from "./check.ts";

export async function viewScene(scene: Scene.Implementation): Promise<void> {
  if (canvas?.scene !== scene) await scene.view();
  await expectSoon("Scene#view", true, () => canvas?.ready && canvas.scene === scene);
}

/** Returns a function that puts back the scene, the selected tokens and the sidebar's tab as they are now. */
export function rememberView(): () => Promise<void> {
  const scene = canvas?.ready ? canvas.scene : null;
  const selected = scene ? (canvas?.tokens?.controlled.map(({ id }) => id) ?? []) : [];
  const tab = ui.sidebar.tabGroups.primary;
  return async () => {
    if (tab) ui.sidebar.changeTab(tab, "primary");
    // The GM may have been left on a scratch scene by a run that was cut short.
    const home = scene && (game.scenes.get(scene.id ?? "") ?? game.scenes.active);
    if (home) await viewScene(home);
    for (const id of selected) home?.tokens.get(id)?.object?.control({ releaseOthers: false });
  };
}
