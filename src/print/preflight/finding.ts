/** Something wrong with one face. The message goes on from "The front of Promise 12 …". */
export interface Finding {
  readonly severity: 'error' | 'warning';
  readonly code:
    | 'text-outside-safe-zone'
    | 'text-unseen'
    | 'type-too-small'
    | 'low-contrast'
    | 'too-much-ink'
    | 'picture-unreadable'
    | 'picture-too-large'
    | 'picture-low-resolution'
    | 'picture-transparency';
  readonly message: string;
  readonly hint: string;
}
