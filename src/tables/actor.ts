export interface Person {
  readonly id: string;
  /** Their display name. */
  readonly name: string;
}

/** Whoever is doing something now. */
export interface Actor extends Person {
  /** They have Manage Server, in the table's server. */
  readonly isManager?: boolean;
  /** The same interaction never acts twice. */
  readonly interactionId?: string;
}
