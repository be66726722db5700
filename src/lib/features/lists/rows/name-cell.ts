/** Reads the name in a cell or a line, without what decorates it. */
import { keysOf } from '$lib/core/words/tokens';
import { withExtrasApart } from '../formats/name-extras';
import { NAME_SUFFIXES } from '../vocabulary';
import { withoutContacts } from './contact-details';

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f]\u200d?/gu;
/** Matches a name, and a remark that follows it in brackets or after a colon, a dash or a bar. */
const NAME_AND_REMARK = /^(.*?)(?:(?: ?[(:[]| [-–—|·•]|[-–—] | \+(?=\d)| (?=\+ )) ?(.*?)[)\]]?)?$/;
/** Matches a chat's marks for bold and the like, and the quotes around a name. */
const DECORATION = /^[*_~'"@#]+|(?<![*_~'",;])[*_~'",;]+$/g;

/** Matches a Markdown link, whose words are kept. */
const LINK = /\[([^[\]]{1,80})\]\((?:https?:|mailto:|\/)[^()\s]{0,300}\)/g;

export const isNameSuffix = (text: string): boolean =>
  NAME_SUFFIXES.split(', ').includes(keysOf(text).join(''));

/** Puts the first name first: "Doe, John" is John Doe. */
function inSpokenOrder(name: string): string {
  const [, last, first = ''] = /^([^,\s]+(?: [^,\s]+)?), ?([^,]+)$/.exec(name) ?? [];
  return last && !isNameSuffix(first) ? `${first} ${last}` : name;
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
