/** People as CSV, which "Add a list" reads again, and as a deck that Anki imports. */
import Papa from 'papaparse';
import { DRAFT } from '$lib/core/people/drafts/draft';
import type { Person } from '$lib/core/people/person';
import { spareCards } from '$lib/features/helper/cards';
import { writeOwnCsv } from '$lib/features/lists/own-csv/own-csv';
import { factsOn } from '$lib/features/practice/cards/card-facts';
import { Deck } from '$lib/features/practice/cards/deck';
import { m } from '$lib/paraglide/messages';
import { dayOf } from '$lib/platform/time/day';
import type { Records } from '$lib/platform/vault/records';
import type { Export, LeftOut } from './export';

function leftOutAs(reason: string, people: readonly { name: string }[]): LeftOut[] {
  const names = people.map(({ name }) => name || m.label_no_name());
  return names.length > 0 ? [{ reason, names }] : [];
}

/** Those whom neither format holds, since they aren't yet, or aren't really, the user's people. */
function notAdded(everybody: readonly Person[], records: Records): LeftOut[] {
  return [
    ...leftOutAs(m.data_drafts(), records.all(DRAFT)),
    ...leftOutAs(m.cards_spare(), spareCards(records)),
    ...leftOutAs(
      m.data_samples(),
      everybody.filter(({ sample }) => sample),
    ),
  ];
}

export function csvExport(everybody: readonly Person[], records: Records): Export {
  const people = everybody.filter(({ sample }) => !sample);
  const file = new File([writeOwnCsv(people)], `halo-people-${dayOf()}.csv`, { type: 'text/csv' });
  return {
    file: people.length > 0 ? file : null,
    lacks: m.export_csv_lacks(),
    leftOut: notAdded(everybody, records),
  };
}

/**
 * Without the `guid` column, Anki tells notes apart by their first field. A second import would
 * then give one name to everybody who has the same clues.
 */
const ANKI_HEADER = [
  '#separator:tab',
  '#html:false',
  '#notetype:Basic',
  '#deck:Halo',
  '#tags column:3',
  '#guid column:4',
];

/**
 * Writes a deck for Anki. Each card has all that Practice could show, the name, and the groups as tags.
 */
export function ankiExport(everybody: readonly Person[], records: Records): Export {
  const people = everybody.filter(({ sample }) => !sample);
  const deck = new Deck(people);
  const cards = people
    .map((person) => ({
      person,
      clues: factsOn({ from: 'cues', drawn: person, clues: deck.cluesOf(person.id) }),
    }))
    .filter(({ clues }) => clues.length > 0);
  const rows = cards.map(({ clues, person }) => [
    clues.map(({ label, text }) => `${label}: ${text}`).join(' · '),
    person.name,
    person.groups.map((group) => group.replaceAll(' ', '_')).join(' '),
    `halo-${person.id}`,
  ]);
  const table = Papa.unparse(rows, { delimiter: '\t', newline: '\n', quotes: true });
  const text = [...ANKI_HEADER, table].join('\n');
  const file = new File([text], `halo-deck-${dayOf()}.txt`, { type: 'text/plain' });

  const withCard = new Set(cards.map(({ person }) => person));
  const withoutCard = people.filter((person) => !withCard.has(person));
  return {
    file: cards.length > 0 ? file : null,
    lacks: m.export_anki_lacks(),
    leftOut: [...leftOutAs(m.export_no_clues(), withoutCard), ...notAdded(everybody, records)],
  };
}
