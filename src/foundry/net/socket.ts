// The system's socket channel.
import * as v from "valibot";
import { type Message, messageSchema } from "./intents.ts";

const CHANNEL = "system.fray";

type Listener = (message: Message, sender: User.Implementation) => unknown;
const listeners: Listener[] = [];

export const onMessage = (listener: Listener): void => void listeners.push(listener);

function deliver(payload: unknown, senderId: string): void {
  const sender = game.users.get(senderId);
  const message = v.safeParse(messageSchema, payload);
  if (sender && message.success) for (const listener of listeners) listener(message.output, sender);
}

/** The sender is the user id that Foundry's server attaches, never anything in the message. */
export function openSocket(): void {
  game.socket.on(CHANNEL, deliver);
}

/** Sends a message to every tab. Foundry leaves out the one that sends, so that one is told here. */
export function broadcast(message: Message): void {
  game.socket.emit(CHANNEL, message);
  deliver(message, game.user.id);
}
