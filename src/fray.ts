// Registers Fray with Foundry.
import { CardModel } from "./foundry/data/card.ts";
import { FightModel } from "./foundry/data/fight.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "./foundry/data/models.ts";
import { registerSettings } from "./foundry/data/settings.ts";
import { FrayCombat } from "./foundry/documents/combat.ts";
import { FrayCombatant } from "./foundry/documents/combatant.ts";
import { followDefeats } from "./foundry/documents/defeat.ts";
import { FrayScene } from "./foundry/documents/scene.ts";
import { watchSecrets } from "./foundry/referee/keeping.ts";
import { publishKey } from "./foundry/referee/keys.ts";
import { registerMarks } from "./foundry/referee/marks.ts";
import { openPost } from "./foundry/referee/post.ts";
import { startReferee } from "./foundry/referee/referee.ts";
import { listenForReplies, sendUnsent } from "./foundry/referee/send.ts";
import { watchViews } from "./foundry/referee/view.ts";
import { watchDocuments } from "./foundry/referee/watch.ts";
import { registerCards } from "./foundry/ui/cards/register.ts";
import { registerMap } from "./foundry/ui/map/register.ts";
import { registerPlanner } from "./foundry/ui/planner/register.ts";
import { registerSelfCheck } from "./foundry/ui/self-check/register.ts";
import { registerSetup } from "./foundry/ui/setup/register.ts";
import { registerSheets } from "./foundry/ui/sheets/register.ts";
import { registerTracker } from "./foundry/ui/tracker/register.ts";

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.Combat.dataModels, { base: FightModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  CONFIG.Combat.documentClass = FrayCombat;
  CONFIG.Combatant.documentClass = FrayCombatant;
  CONFIG.Scene.documentClass = FrayScene;
  registerSettings();
  registerMarks();
  watchDocuments();
  watchViews();
  followDefeats();

  registerSheets();
  registerTracker();
  registerCards();
  registerPlanner();
  registerMap();
  registerSetup();
  registerSelfCheck();
});

Hooks.once("ready", () => {
  openPost();
  listenForReplies();
  startReferee();
  sendUnsent();
  watchSecrets();
  void publishKey();
});
