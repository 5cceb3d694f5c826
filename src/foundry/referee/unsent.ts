// A declaration or an answer stays in this browser's storage until the referee replies, so that a reload cannot lose it.
import type { Intent, MessageOf } from "./intents.ts";

type Unsent = MessageOf<"intent"> & { readonly intent: Intent; readonly author: string };

declare global {
  interface SettingConfig {
    "fray.unsent": Unsent[];
  }
}

const stored = (): Unsent[] => game.settings.get("fray", "unsent");

/** This user's, oldest first. Every user and world on one server shares a browser's storage. */
export const unsentMessages = (): Unsent[] => stored().filter(({ author }) => author === game.user.id);

export function keepUnsent(message: MessageOf<"intent">): void {
  const intent = message.intent as Intent;
  const isChoice = intent.type === "declare" || intent.type === "answer";
  if (!isChoice || stored().some(({ id }) => id === message.id)) return;
  void game.settings.set("fray", "unsent", [...stored(), { ...message, intent, author: game.user.id }]);
}

export function forgetUnsent({ id }: MessageOf<"intent">): void {
  const left = stored().filter((message) => message.id !== id);
  if (left.length < stored().length) void game.settings.set("fray", "unsent", left);
}
