import type { CardModel } from "../../data/card.ts";
import { t } from "../../platform/i18n.ts";
import { takeMoveCommand } from "../chat/move-command.ts";
import { PROMPTS_TEMPLATE } from "../prompts/context.ts";
import { focusPrompt, watchQuestions } from "../prompts/floating.ts";
import { openLiveRegion } from "../shared/announce.ts";
import { withErrorBoundary } from "../shared/error-boundary.ts";

/** The card in a message, if it is one and this user may see it. */
const cardModelOf = (message: ChatMessage.Implementation): CardModel | null =>
  (message.type as string) === "card" && message.isContentVisible ? (message.system as CardModel) : null;

class FrayMessage<out SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Given no markup, Foundry would draw each of a card's rolls, only for the card to replace them all. */
  protected override async _preCreate(data: never, options: never, user: User.Implementation) {
    if ((this.type as string) === "card") this.updateSource({ content: `<p>${t("FRAY.Card.unread")}</p>` });
    return super._preCreate(data, options, user);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const model = cardModelOf(this);
    if (model) await (await import("./element.ts")).fillMessage(html, model);
    return html;
  }
}

const narrate = withErrorBoundary(async (message: ChatMessage.Implementation) => {
  const model = cardModelOf(message);
  if (model) (await import("./narrate.ts")).narrate(model);
});

function openChat(): void {
  void foundry.applications.handlebars.loadTemplates([PROMPTS_TEMPLATE]);
  openLiveRegion();
  watchQuestions();
  Hooks.on("createChatMessage", narrate);
  Hooks.on("updateChatMessage", narrate);
}

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = FrayMessage;
  Hooks.once("renderChatLog", withErrorBoundary(openChat));
  Hooks.on("chatMessage", (_log, message) => takeMoveCommand(message));
  game.keybindings.register("fray", "focusPrompt", {
    name: "FRAY.Prompt.Key.name",
    hint: "FRAY.Prompt.Key.hint",
    editable: [{ key: "KeyB" }],
    onDown: focusPrompt,
  });
}
