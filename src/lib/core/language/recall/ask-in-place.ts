import type { Asker, Asking } from './asking';
import { textOf, type Detail } from './details';
import { GUJARATI_OF } from './vocabulary/gu';
import { hasTag, type RecallWord } from './words';

/** "In" and "on", which the question word takes in. */
const ABSORBED = /^(?:में|को|पर|પર|માં)$/u;
/** "From" and "until", which stay after it. */
const KEPT = /^(?:से|तक|સુધી)$/u;
const MOVING = /^(?:जा|ग[एयई]|घूम|शिफ्ट|જવ|જા|જઈ|જશ|ગય|ગઈ|ફરવ|રહે|શિફ્ટ)/u;
const NEW = /^(?:न[यएई]|નવ)/u;
const DOING = /^(?:सीख|पढ़?$|खरीद|पसंद|શીખ|ભણે|ખરીદ|ગમે)/u;

function questionWord(words: RecallWord[], { kind, from, to }: Detail): Asking['asks'] | undefined {
  const [last, next] = [words[to - 1]?.key ?? '', words[to]?.key ?? ''];
  if (kind === 'name')
    return hasTag(words[from - 1], 'naming') && hasTag(words[to], 'closing') ? 'what' : undefined;
  // A detail that describes its neighbour, as in "the June exam", has no question word of its own.
  if (hasTag(words[from - 1], 'of') || hasTag(words[to], 'of') || GUJARATI_OF.test(last))
    return undefined;
  if (kind === 'topic' || kind === 'thing') {
    return DOING.test(next) && !NEW.test(words[from - 1]?.key ?? '') ? 'what' : undefined;
  }
  if (last.endsWith('થી')) return undefined;
  const isMarked = ABSORBED.test(next) || KEPT.test(next) || /(?:માં|[રખલન]ે)$/u.test(last);
  if (kind === 'date') return isMarked ? 'when' : undefined;
  return kind === 'place' && (isMarked || MOVING.test(next)) ? 'where' : undefined;
}

/** "उनकी बेटी" as "सैम की बेटी", and "એમની દીકરી" as "સેમની દીકરી". */
function withName(text: string, name: string): string {
  return text
    .replace(/^(?:उन|उस|इन)(क[ाीे])(?= )/u, (_, of: string) => `${name} ${of}`)
    .replace(/^(?:એમ|તેમ|એ|તે)(ન[ોીાું]+)(?= )/u, (_, of: string) => name + of)
    .replace(/^(?:वो|वह|वे|તેઓ)$/u, () => name);
}

/** Hindi and Gujarati put the question word where the answer stood, and change nothing else. */
export const askInPlace: Asker = (news, detail, name) => {
  const { words } = news;
  const asks = questionWord(words, detail);
  if (!asks || !hasTag(words.at(-1), 'closing')) return undefined;
  const before = textOf(news, 0, detail.from);
  const rest = ABSORBED.test(words[detail.to]?.key ?? '') ? detail.to + 1 : detail.to;
  return {
    asks,
    before: news.followsOthers ? before : withName(before, name),
    after: textOf(news, rest),
  };
};
