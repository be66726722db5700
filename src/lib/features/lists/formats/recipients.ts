/** Reads the recipients of an e-mail, as they are copied from its To and Cc lines. */
import { addressParser } from 'postal-mime';

export interface Recipient {
  /** Empty where only the address is given. */
  name: string;
  /** Empty where only the name is given. */
  address: string;
}

/** Matches a label such as "To:" or "प्रति:" at the start of a line. */
const LABEL = /^[\p{L}\p{M} -]{1,20}:/u;

/** Matches an address in angle brackets, which only a mail program writes. */
const BRACKETED_ADDRESS = /<[^\s<>@]+@[^\s<>@]+>/;

/** The recipients on a line, or undefined if it isn't a line of recipients. */
export function recipientsIn(line: string): Recipient[] | undefined {
  if (!BRACKETED_ADDRESS.test(line)) return undefined;
  return addressParser(line.trim().replace(LABEL, ''), { flatten: true }).map(
    ({ name, address = '' }) => ({ name, address }),
  );
}
