// Which tab is the referee. The active GM may have two open, so a tab claims the seat with a write to its User. Every
// tab sees those writes in the server's order, and the latest holds the seat.
import { onMessage, post } from "./post.ts";

/** How long a tab waits to hear from the one that holds the seat, or held it last, before it takes that for closed. */
const SILENCE_MS = 2000;
/** How long a tab may trust that it holds the seat. A new holder waits longer than this before it writes. */
const LEASE_MS = 1500;
/** How often a spare tab asks whether the seated one is still there. */
const ROLL_CALL_MS = 5000;

/** A claim is a term and a tab's id in one string, for Foundry would merge two tabs' objects. */
interface Seat {
  readonly claim: string;
  readonly user: User.Implementation | null;
}

let thisTab = "";
let seat: Seat = { claim: "0", user: null };
let isClaiming = false;
let leaseEnds = 0;
let renewal: Promise<void> | undefined;
let rollCall: ReturnType<typeof setTimeout> | undefined;
let nextRollCall: ReturnType<typeof setTimeout> | undefined;
let onUserChange: (() => void) | undefined;

const seatOf = (user: User.Implementation): Seat => ({ claim: user.getFlag("fray", "seat") ?? "0", user });
const termOf = ({ claim }: Seat): number => Number.parseInt(claim, 10) || 0;
const isMine = ({ claim }: Seat): boolean => claim.endsWith(` ${thisTab}`);

export const isSeated = (): boolean => isMine(seat);

/** Thrown to stop a tab's work when it finds that it has lost the seat. The next referee finishes it. */
export class Unseated extends Error {}

async function renewLease(): Promise<void> {
  const askedAt = Date.now();
  await game.time.sync();
  leaseEnds = askedAt + LEASE_MS;
}

/**
 * Called before each write. A tab that has been frozen does not yet know that it has lost the seat, so one that has not
 * heard from the server lately first makes a round trip, whose answer comes after any claim. It makes a second if it
 * was frozen during the first.
 */
export async function ensureSeated(): Promise<void> {
  for (let trips = 0; trips < 2 && isSeated() && Date.now() > leaseEnds; trips++) {
    await (renewal ??= renewLease().finally(() => (renewal = undefined)));
  }
  if (!isSeated()) throw new Unseated();
}

async function claim(): Promise<void> {
  if (isClaiming || !game.user.isActiveGM) return;
  isClaiming = true;
  // A claim that fails is made again when the next intent arrives.
  await game.user.setFlag("fray", "seat", `${termOf(seat) + 1} ${thisTab}`).catch(console.warn);
  isClaiming = false;
}

function endRollCall(): void {
  clearTimeout(rollCall);
  clearTimeout(nextRollCall);
  rollCall = undefined;
  if (!isSeated() && seat.user === game.user) nextRollCall = setTimeout(seekSeat, ROLL_CALL_MS);
}

/** Takes the seat if this is the active GM's tab, unless another of that GM's tabs is answering from it. */
export function seekSeat(): void {
  if (!game.user.isActiveGM || isSeated() || rollCall !== undefined) return;
  if (seat.user !== game.user) return void claim();
  rollCall = setTimeout(() => {
    endRollCall();
    void claim();
  }, SILENCE_MS);
  post({ type: "rollCall" });
}

/** Resolves when a seat's last holder can have no write still on its way. */
function vacated({ claim, user }: Seat): Promise<void> {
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

/** The old holder says that it has left with a write, which reaches the new one after all of its earlier ones. */
async function handOver(from: Seat, to: Seat): Promise<void> {
  if (isMine(from)) await game.user.setFlag("fray", "left", from.claim).catch(console.warn);
  if (isMine(to)) await vacated(from);
}

/**
 * Starts to follow the seat, and claims it for this, the newest tab. Whenever it changes hands, `onChange` is given
 * the handover, to run after the work in hand and before any other.
 */
export function watchSeat(onChange: (handOver: () => Promise<void>) => void): void {
  thisTab = foundry.utils.randomID();
  for (const user of game.users) if (user.isGM && termOf(seatOf(user)) > termOf(seat)) seat = seatOf(user);

  Hooks.on("updateUser", (user, changed) => {
    onUserChange?.();
    if (!user.isGM || !foundry.utils.getProperty(changed, "flags.fray.seat")) return;
    const [from, to] = [seat, seatOf(user)];
    seat = to;
    endRollCall();
    onChange(() => handOver(from, to));
    if (user !== game.user) seekSeat();
  });
  Hooks.on("userConnected", () => {
    onUserChange?.();
    seekSeat();
  });
  onMessage(({ type }, sender) => {
    if (sender.isGM && type === "rollCall" && isSeated()) post({ type: "here" });
    if (sender.isGM && type === "here") endRollCall();
  });
  void claim();
}
