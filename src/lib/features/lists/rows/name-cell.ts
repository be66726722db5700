/** Reads the name in a cell or a line, without what decorates it. */
import { bareWords } from '$lib/core/words/name-parts';
import { keysOf } from '$lib/core/words/tokens';
import { withExtrasApart } from '../formats/name-extras';
import { NAME_SUFFIXES } from '../vocabulary';
import { withoutContacts } from './contact-details';

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f]\u200d?/gu;
/** Matches a name, and a remark that follows it in brackets or after a colon, a dash or a bar. */
const NAME_AND_REMARK = /^(.*?)(?:(?: ?[(:[]| [-–—|·•]|[-–—] | \+(?=\d)| (?=\+ )) ?(.*?)[)\]]?)?$/;
/** Matches a chat's marks for bold and the like, a footnote's mark, and the quotes around a name. */
const DECORATION = /^[*_~'"@#]+|(?<![*_~'",;†‡\p{No}])[*_~'",;†‡\p{No}]+$/gu;

/** Matches a Markdown link, whose words are kept. */
const LINK = /\[([^[\]]{1,80})\]\((?:https?:|mailto:|\/)[^()\s]{0,300}\)/g;

export const isNameSuffix = (text: string): boolean =>
  NAME_SUFFIXES.split(', ').includes(keysOf(text).join(''));

/** Puts the first name first: "Doe, John" is John Doe. */
function inSpokenOrder(name: string): string {
  const [, last, first = ''] = /^([^,\s]+(?: [^,\s]+)?), ?([^,]+)$/.exec(name) ?? [];
  return last && !isNameSuffix(first) ? `${first} ${last}` : name;
}

/** Matches a form of address before a first name and a surname. "Mrs J Alder" needs hers. */
const ADDRESS =
  /^((?:(?:Mrs?|M[sx]|Miss|Dr|Prof(?:essor)?|Cllr|Councillor|Shri|Smt|श्रीमती|श्री|सुश्री|डॉ|શ્રીમતી|શ્રી|ડૉ)\.? )+)(?=[\p{Lu}\p{Lo}][\p{Ll}\p{Lo}\p{M}'’][^\s.]* (?!and |& )\S)/u;

/** Parts a whole name from the form of address before it, so that the line starts with the name. */
export function withAddressApart(written: string): [name: string, address: string] {
  const [, address = ''] = ADDRESS.exec(written) ?? [];
  const name = written.slice(address.length);
  return bareWords(name).length > 1 ? [name, address.trim()] : [written, ''];
}

/** The name, and any remark after it. */
export function nameIn(cell: string): [name: string, remark: string] {
  const [plain, extras] = withExtrasApart(
    withoutContacts(cell.replace(EMOJI, '').replace(LINK, '$1')),
  );
  const [, name = '', remark = ''] = NAME_AND_REMARK.exec(plain) ?? [];
  const bare = name.trim().replace(DECORATION, '').trim();
  return /^[\p{N}\p{P}\s]*$/u.test(bare)
    ? ['', '']
    : [
        inSpokenOrder(bare),
        [...extras, remark.replace(/^\p{N}*$/u, '')].filter(Boolean).join(', '),
      ];
}
