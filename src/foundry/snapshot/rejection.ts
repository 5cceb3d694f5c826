import { t } from "../platform/i18n.ts";

/** A string of the language file by its key, with what fills it in. */
export interface Sentence {
  readonly key: string;
  readonly data: Record<string, string | number>;
}

/** Why an intent changes nothing. The sender is given its sentence by key, to word in their own language. */
export class Rejection extends Error {
  readonly sentence: Sentence;

  constructor(key: string, data: Sentence["data"] = {}) {
    super(t(key, data));
    this.sentence = { key, data };
  }
}

export const rejection = (reason: string, data?: Sentence["data"]): Rejection =>
  new Rejection(`FRAY.Rejected.${reason}`, data);
