// Elects the leader: the one tab that is the referee. The active GM may have two open, so a tab makes its claim with a
// write to its User. Every tab sees those writes in the server's order, and the latest claim wins.
import { broadcast, onMessage } from "./socket.ts";

/** How long a tab waits to hear from the leader, or the last one, before it takes that for closed. */
const SILENCE_MS = 2000;
/** How long a tab may trust that it is the leader. A new leader waits longer than this before it writes. */
const LEASE_MS = 1500;
/** How often a spare tab asks whether the leader is still there. */
const PING_MS = 5000;

/** A claim is a term and a tab's id in one string, for Foundry would merge two tabs' objects. */
interface Claimant {
  readonly claim: string;
  readonly user: User.Implementation | null;
}

let thisTab = "";
let leader: Claimant = { claim: "0", user: null };
let isClaiming = false;
let leaseEnds = 0;
let renewal: Promise<void> | undefined;
let ping: ReturnType<typeof setTimeout> | undefined;
let nextPing: ReturnType<typeof setTimeout> | undefined;
let onUserChange: (() => void) | undefined;

const claimantOf = (user: User.Implementation): Claimant => ({ claim: user.getFlag("fray", "seat") ?? "0", user });
const termOf = ({ claim }: Claimant): number => Number.parseInt(claim, 10) || 0;
const isMine = ({ claim }: Claimant): boolean => claim.endsWith(` ${thisTab}`);

export const isLeader = (): boolean => isMine(leader);

/** Thrown to stop a tab's work when it finds that it is no longer the leader. The next one finishes it. */
export class NotLeader extends Error {}

async function renewLease(): Promise<void> {
  const askedAt = Date.now();
  await game.time.sync();
  leaseEnds = askedAt + LEASE_MS;
}

/**
 * Called before each write. A tab that has been frozen does not yet know that it has been replaced, so one that has not
 * heard from the server lately first makes a round trip, whose answer comes after any claim. It makes a second if it
 * was frozen during the first.
 */
export async function ensureLeader(): Promise<void> {
  for (let trips = 0; trips < 2 && isLeader() && Date.now() > leaseEnds; trips++) {
    await (renewal ??= renewLease().finally(() => (renewal = undefined)));
  }
  if (!isLeader()) throw new NotLeader();
}

async function claim(): Promise<void> {
  if (isClaiming || !game.user.isActiveGM) return;
  isClaiming = true;
  // A claim that fails is made again when the next intent arrives.
  await game.user.setFlag("fray", "seat", `${termOf(leader) + 1} ${thisTab}`).catch(console.warn);
  isClaiming = false;
}

function endPing(): void {
  clearTimeout(ping);
  clearTimeout(nextPing);
  ping = undefined;
  if (!isLeader() && leader.user === game.user) nextPing = setTimeout(seekLeadership, PING_MS);
}

/** Claims the lead if this is the active GM's tab, unless another of that GM's tabs has it and still answers. */
export function seekLeadership(): void {
  if (!game.user.isActiveGM || isLeader() || ping !== undefined) return;
  if (leader.user !== game.user) return void claim();
  ping = setTimeout(() => {
    endPing();
    void claim();
  }, SILENCE_MS);
  broadcast({ type: "ping" });
}

/** Resolves when a former leader can have no write still on its way. */
function lastWriteOf({ claim, user }: Claimant): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, SILENCE_MS);
    onUserChange = () => {
      if (user?.active && user.getFlag("fray", "left") !== claim) return;
      clearTimeout(timer);
      resolve();
    };
    onUserChange();
  });
}

/** The old leader says that it has left with a write, which reaches the new one after all of its earlier ones. */
async function handOver(from: Claimant, to: Claimant): Promise<void> {
  if (isMine(from)) await game.user.setFlag("fray", "left", from.claim).catch(console.warn);
  if (isMine(to)) await lastWriteOf(from);
}

/**
 * Starts to follow the election, and stands in it as the newest tab. Whenever the leader changes, `onChange` is given
 * the handover, to run after the work in hand and before any other.
 */
export function watchLeadership(onChange: (handOver: () => Promise<void>) => void): void {
  thisTab = foundry.utils.randomID();
  for (const user of game.users) if (user.isGM && termOf(claimantOf(user)) > termOf(leader)) leader = claimantOf(user);

  Hooks.on("updateUser", (user, changed) => {
    onUserChange?.();
    if (!user.isGM || !foundry.utils.getProperty(changed, "flags.fray.seat")) return;
    const [from, to] = [leader, claimantOf(user)];
    leader = to;
    endPing();
    onChange(() => handOver(from, to));
    if (user !== game.user) seekLeadership();
  });
  Hooks.on("userConnected", () => {
    onUserChange?.();
    seekLeadership();
  });
  onMessage(({ type }, sender) => {
    if (sender.isGM && type === "ping" && isLeader()) broadcast({ type: "pong" });
    if (sender.isGM && type === "pong") endPing();
  });
  void claim();
}
