import { findLinks } from '../../../games/link/read.ts';
import type { LinkFault } from '../../../games/link/types.ts';
import { invitationLink, readInvitation } from '../../../net/invitation.ts';

/** Where pasted text leads. */
export interface Destination {
  /** Of its only link, however often that is quoted. With several there is none, and all are to be filed. */
  readonly route?: string | undefined;
  /** Why its only link, an invitation to a table, cannot be opened. */
  readonly fault?: LinkFault;
  /** The route of an invitation that came among shared games. */
  readonly invitation?: string;
}

/** `site` is the address of this page. */
export function destinationOf(text: string, site: string): Destination {
  const found = findLinks(text);
  if (found === 'too-much') return { fault: found };
  const invitation = readInvitation(text, site);
  if (typeof invitation === 'object') {
    // Written afresh, so that it names its relay if it was made on another site.
    const route = new URL(invitationLink(invitation, site)).hash;
    return found.length === 0 ? { route } : { invitation: route };
  }
  if (found.length === 0) return { fault: invitation === 'no-invitation' ? 'no-link' : invitation };
  const [route, ...others] = new Set(
    found.map((each) => (typeof each === 'object' ? each.route : undefined)),
  );
  return others.length === 0 ? { route } : {};
}
