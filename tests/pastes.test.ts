/** Text that was written for people to read, pasted into "Add a list". Everybody here is made up. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corrected } from '$lib/features/lists/preview/corrections';
import { listsInText } from '$lib/features/lists/read-list';
import { withContactsMasked } from '$lib/features/lists/rows/contact-details';
import { linesOf, peopleAmong, peopleOf } from '$lib/features/lists/table';
import { readWrittenList } from '$lib/features/lists/written-list';

const peopleIn = (text) => peopleOf(listsInText(text)[0]);
const namesIn = (text) => peopleIn(text).map(({ details }) => details.name);
const notesIn = (text) => peopleIn(text).map(({ details }) => [details.name, details.note]);

const PASTES = [
  [
    'a Hindi staff page, where a role begins with a word that is also a first name',
    `सुनीता शर्मा\nप्रबंधक\nराजेश वर्मा\nमानव संसाधन\nअमित पटेल\nसहायक`,
    'सुनीता शर्मा; राजेश वर्मा; अमित पटेल',
  ],
  [
    'a Gujarati staff page that ends with such a role',
    `રમેશ પટેલ\nઆચાર્ય\nસીતા શાહ\nશિક્ષિકા\nઅમિત જોશી\nપ્રકાશ વ્યવસ્થા`,
    'રમેશ પટેલ; સીતા શાહ; અમિત જોશી',
  ],
  [
    'Hindi names, some with rare surnames',
    `सुनीता शर्मा\nमानव खोब्रागड़े\nअमित पटेल\nरमेश टेंभुर्णे`,
    'सुनीता शर्मा; मानव खोब्रागड़े; अमित पटेल; रमेश टेंभुर्णे',
  ],
  [
    'a rota with two duties a day',
    `Date\tFlowers\tReading\n3 May\tAnna Voss\tTeodor Vask\n10 May\tJohn Okafor\tAnna Voss`,
    'Anna Voss; Teodor Vask; John Okafor',
  ],
  [
    'a team sheet with positions',
    `Team sheet\nGK Piet Holm\nCB Ravi Menon\nST Leo Okafor`,
    'Piet Holm; Ravi Menon; Leo Okafor',
  ],
  [
    'members with their handles and counts',
    `Odile Quarrie\n@oquarrie\n14 public projects\nTeodor Vask\nteodor.v\n2 public projects`,
    'Odile Quarrie; Teodor Vask',
  ],
  [
    'headings in plain English among names from many countries',
    `Upper Deck\nOleg Marenko\nHelga Stromm\n\nLower Deck\nPoppy Garland\nNils Berg`,
    'Oleg Marenko; Helga Stromm; Poppy Garland; Nils Berg',
  ],
  [
    'a long list with one name that is two English words',
    `Anna Voss\nRavi Menon\nJohn Okafor\nSparrow Field\nSarah Pell\nEmma Lind\nJames Holt`,
    'Anna Voss; Ravi Menon; John Okafor; Sparrow Field; Sarah Pell; Emma Lind; James Holt',
  ],
  [
    'a chart drawn with lines, and names with footnotes',
    `Anna Voss¹\n├ Ravi Menon²\n│  └ John Okafor†`,
    'Anna Voss; Ravi Menon; John Okafor',
  ],
  [
    "a mail's header with tabs",
    `from:\tVoss, Anna\nto:\tRavi Menon <ravi@example.org>\nsubject:\tLunch`,
    'Anna Voss; Ravi Menon',
  ],
  [
    'a staff page with gaps',
    `Meet the team\n\nMarta Okonkwo\nChief Executive\nMarta joined us in 2011 after ten years at sea.\n\nTeodor Vask\nWoodland Ranger\nRead more\n\nDr Anil Rao\nVet\nanil@example.org`,
    'Marta Okonkwo; Teodor Vask; Anil Rao',
  ],
  [
    'a staff page with a gap after every line',
    `Who we are\n\nSarah Pell\n\nHead Gardener\n\nWynn Okafor\n\nEvents Coordinator\n\nTom Walker\n\nCook`,
    'Sarah Pell; Wynn Okafor; Tom Walker',
  ],
  [
    'a staff page with captions, and roles with commas',
    `Photo of Emma Lind\nEmma Lind\nDirector, Europe\nJames Oyelaran\nJames Oyelaran\nAnalyst, Risk\nZsofia Brandt\nPartner, Tax`,
    'Emma Lind; James Oyelaran; Zsofia Brandt',
  ],
  [
    'a staff page with the role above the name',
    `Headteacher\nMrs J Alder\nDeputy Head\nMr K Osei\nCaretaker\nMr P Lund`,
    'Mrs J Alder; Mr K Osei; Mr P Lund',
  ],
  [
    'speakers with their firms',
    `Speakers\nHannah Voss\nCTO\nBlue Heron\nRavi Menon\nData Scientist\nQuillfeather\nOdile Marchetti\nFounder\nNorth Light`,
    'Hannah Voss; Ravi Menon; Odile Marchetti',
  ],
  [
    'a call with initials',
    `In this meeting (4)\nMute all\nAK\nAnna Kowal\nOrganizer\nTB\nTariq Bell\nYO\nYuto Oda (Guest)\nLeila Fenn\nOthers invited (1)\nMark Dunn\nNo response`,
    'Anna Kowal; Tariq Bell; Yuto Oda; Leila Fenn; Mark Dunn',
  ],
  [
    'a card',
    `HARTWELL & MOSS\nRachel Imrie\nSenior Surveyor\n14 Quay Street, Hull HU1 2AB\nT: 01632 960123\nrachel@example.org\nwww.example.org`,
    'Rachel Imrie',
  ],
  [
    'a signature',
    `Kind regards,\n\nIfeoma Strand\nPractice Manager | Elm Dental\nBirch House\nM +44 7700 900111\nSent from my phone`,
    'Ifeoma Strand',
  ],
  ['a card in Gujarati', `શ્રી ગણેશ ટ્રેડિંગ કંપની\nરમેશભાઈ પટેલ\nમેનેજર\nમો. 98250 12345`, 'રમેશભાઈ પટેલ'],
  [
    'an exported chat',
    `03/05/2026, 18:02 - Messages are encrypted.\n03/05/2026, 18:04 - Nell Harper: Who is in, then?\nBring: boots\n03/05/2026, 18:05 - Oskar: me, and Jo\n03/05/2026, 18:09 - Nell Harper: Good`,
    'Nell Harper; Oskar',
  ],
  [
    "a call's chat",
    `10:02:33 From Amy Tran to Everyone:\n\tHello\n10:03:01 From Kofi Boateng to Everyone:\n\tMorning`,
    'Amy Tran; Kofi Boateng',
  ],
  [
    'minutes',
    `Present: Helen Roe (Chair), Idris Kamara, Paul Ng\nApologies: Wen Li\nTreasurer: Bryn Tolley\nDate: 4 May`,
    'Helen Roe; Idris Kamara; Paul Ng; Wen Li; Bryn Tolley',
  ],
  ['a form', `Name: Ana Silva\nRole: Potter\nName: Ben Ito\nRole: Smith`, 'Ana Silva; Ben Ito'],
  [
    'a numbered list that goes on without numbers',
    `Quiz night\n1. Ana\n2. Ben\n3. Cy\nDee\nEdvard Lund\nplease add your name`,
    'Ana; Ben; Cy; Dee; Edvard Lund',
  ],
  [
    'a list in sections',
    `Sopranos\nMary Ash\nIlse Brandt\n\nTenors\nJohn Teal\nMatteo Ricci`,
    'Mary Ash; Ilse Brandt; John Teal; Matteo Ricci',
  ],
  ['tables at a wedding', `Table 1\nAna, Ben and Cy\nTable 2\nDee & Ed`, 'Ana; Ben; Cy; Dee; Ed'],
  [
    'a chat with the time after the name',
    `Mina Oduya  10:42 AM\nMorning all\nLars Holm  10:44 AM\nHello, Mina\nMina Oduya  10:50 AM\nHi`,
    'Mina Oduya; Lars Holm',
  ],
  ['roles with no comma', 'Priya Nair Finance Manager\nTom Reed    Cook', 'Priya Nair; Tom Reed'],
  ['a rota', 'Mon: Ana Silva\nTue: Ben Ito\nWed: Ana Silva', 'Ana Silva; Ben Ito'],
  [
    'a call with devices',
    `Ana Silva (Host, me)\niPad (2)\nBen Ito\nmore_vert`,
    'Ana Silva; Ben Ito',
  ],
  [
    'a staff page of unknown names',
    `Bronagh Tevlin\nArtistic Lead\n\nKazimir Oddy\nStage Rigger\nWorkshop\n\nFenn Arkwright\nTap Room`,
    'Bronagh Tevlin; Kazimir Oddy; Fenn Arkwright',
  ],
  [
    'a first name among full ones',
    'Emma Lind\nHead of Sales\nTom\nAnalyst\nJames Roe\nFounder',
    'Emma Lind; Tom; James Roe',
  ],
  ['a name twice', 'Sam\nSam\nAna', 'Sam; Sam; Ana'],
  [
    'names that are also words',
    'Will Green\nRose Baker\nMum\nHope',
    'Will Green; Rose Baker; Mum; Hope',
  ],
  ['surnames first', 'Silva, Ana\nIto, Ben\nRoe, Helen', 'Ana Silva; Ben Ito; Helen Roe'],
  ['names with numbers', 'Ana Silva 07700 900123\nBen Ito - 07700 900124', 'Ana Silva; Ben Ito'],
  [
    "an e-mail's head",
    `From: Jo March <jo@example.org>\nSent: Monday\nTo: "Bhaer, Fritz" <f@example.org>, all@example.org, Sales Team <s@example.org>\nSubject: Spring Fair`,
    'Jo March; Fritz Bhaer',
  ],
  [
    'a committee in Hindi',
    `समिति के सदस्य\nअध्यक्ष - रमेश शर्मा\nसचिव: सुनीता वर्मा\nमोहन लाल`,
    'रमेश शर्मा; सुनीता वर्मा; मोहन लाल',
  ],
  [
    'firms before their contacts',
    'Company,Contact Person,Phone\nAcme Tools,Rita Moss,555 0101',
    'Rita Moss',
  ],
  [
    'teams before their captains',
    'Team Name,Captain\nRed Lions,Tom Price\nQuiz Wizards,Una Walsh',
    'Tom Price; Una Walsh',
  ],
  [
    'departments before names',
    'Marketing\tXena Pappas\nFinance\tYann Morel',
    'Xena Pappas; Yann Morel',
  ],
  [
    'a sheet with preferred names',
    'Legal first name,Surname,Known as\nKatherine,Boyle,Kate\nImran,Butt,',
    'Kate Boyle; Imran Butt',
  ],
  ['a name, a firm and some looks', 'Ana Silva, Blue Heron, long plait, soft voice', 'Ana Silva'],
  [
    'long names with the surname first',
    'Ito, Emma\nRoe, Helen\nGarcia Lopez, Maria',
    'Emma Ito; Helen Roe; Maria Garcia Lopez',
  ],
  ['minutes on one line', 'Present: J Smith; K Ali. Apologies: M Jones', 'J Smith; K Ali; M Jones'],
  ['a rota with dates', '5 Jan - Martha Quinn\n12 Jan - Noel Hayes', 'Martha Quinn; Noel Hayes'],
  ['a cast', 'Eve Turner as Juliet\nMax Holt as Romeo', 'Eve Turner; Max Holt'],
  [
    'sections with no gaps',
    'Sopranos\nMary Ash\nIlse Brandt\nTenors\nJohn Teal',
    'Mary Ash; Ilse Brandt; John Teal',
  ],
  [
    'a cast with the parts first',
    'Prospero – Martin Sayle\nMiranda – Emma Lind\nAriel – Osei Tutu',
    'Martin Sayle; Emma Lind; Osei Tutu',
  ],
  [
    'roles that no list knows',
    'જયેશ પટેલ\nમાલિક\nહેતલ શાહ\nહિસાબનીશ\nમયુર દેસાઈ\nવેચાણ',
    'જયેશ પટેલ; હેતલ શાહ; મયુર દેસાઈ',
  ],
  [
    'names as headings',
    '# Team\n### Pia Roth\nDesigner\n### Quy Son\nEngineer',
    'Pia Roth; Quy Son',
  ],
  [
    'a chat with the time below the name',
    'Wes Zane\n9:41 AM\nGood Morning\nAda Bryce\n9:43 AM\nHello',
    'Wes Zane; Ada Bryce',
  ],
  ['a name badge', 'VISITOR\nOrla Finnegan\nBlue Heron', 'Orla Finnegan'],
  [
    'a call with pronouns and a second device',
    'Mute all\nAna Silva she/her\nBen Ito\nBen Ito',
    'Ana Silva; Ben Ito',
  ],
];

it.each(PASTES)('reads %s', (_, text, names) => {
  expect(namesIn(text).join('; ')).toBe(names);
});

it.each(PASTES)('reads %s alike once its numbers and addresses are masked', (_, text) => {
  const masked = withContactsMasked(text);
  expect(masked).not.toMatch(/\d{5} ?\d{4}|@example|Quay/);
  expect(namesIn(masked)).toEqual(namesIn(text));
});

it('takes the name in the e-mail address, on a card where everything looks like one', () => {
  const card = 'Harper Lowe\nTamsin Okoro\nVictoria House\n01632 960123\ntamsin@example.org';
  expect(namesIn(card)).toEqual(['Tamsin Okoro']);
});

it('takes no first row for headings when it is somebody with an unusual name', () => {
  expect(namesIn('Mum,tall\nAna Silva,short\nTom Reed,bald')).toHaveLength(3);
});

it("reads the field's own example as one person", () => {
  expect(notesIn('Priya Nair, accounts')).toEqual([['Priya Nair', 'accounts']]);
});

it('reads a paragraph as its people, each with their own words', () => {
  const [helen, tom, ...others] = peopleIn(
    'I met Helen from the choir, red glasses, very tall. Then I talked to Tom, who has a beard.',
  );
  expect([helen.details, tom.details, others]).toMatchObject([
    { name: 'Helen', cues: { glasses: 'red glasses', beard: '' } },
    { name: 'Tom', cues: { glasses: '', beard: expect.stringContaining('beard') } },
    [],
  ]);
});

it('says a role, keeps a story as a note, and keeps no badge or address', () => {
  const story = 'Marta joined us in 2011 after ten years at sea.';
  const [marta] = peopleIn(`Marta Okonkwo (Host)\nDirector, 14 Quay Street\n${story}`);
  expect(marta).toMatchObject({ details: { line: { text: 'Marta Okonkwo, Director.' } } });
  expect(marta.overflow).toBe(story);
});

describe('a correction', () => {
  const lines = linesOf(readWrittenList('Emma Lind\nDirector\nJames Roe\nAnalyst'));
  const after = (roles, names = []) =>
    [
      ...peopleAmong(corrected(lines, { roles: new Map(roles), names: new Map(names) })).values(),
    ].map(({ details }) => details.line.text);

  it("leaves somebody's words out with them", () => {
    expect(after([[2, 'left-out']])).toEqual(['Emma Lind, Director.']);
  });

  it('gives a line and its words to the person above', () => {
    expect(after([[2, 'words']])).toEqual(['Emma Lind, Director, James Roe, Analyst.']);
  });

  it('makes a line a person, under the name that is typed', () => {
    expect(after([[3, 'person']], [[3, 'Ana']]).slice(1)).toEqual(['James Roe.', 'Ana.']);
  });
});

it('accounts for every line of random text', () => {
  const start = fc.constantFrom('', '', '1. ', '- ', 'Present: ', '[3/5/26, 10:15] Ana: ', '"');
  const words = fc.constantFrom('Ana', 'Tom Reed', 'Manager', 'view', 'रमेश', 'Name', 'the', '🌻');
  const glue = fc.constantFrom(' ', ' ', ', ', ' and ', '\t', '; ', ' - ', ': ', ' (', '. ');
  const line = fc.tuple(start, fc.array(fc.tuple(words, glue), { maxLength: 4 }), fc.boolean());
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 12 }), (parts) => {
    // Each line has a word of its own, by which it can be found again.
    const tags = parts.map((_, at) => `Zq${'abcdefghijkl'[at]}x`);
    const text = parts
      .map(([first, rest, gap], at) => first + rest.flat().join('') + tags[at] + (gap ? '\n' : ''))
      .join('\n');
    const lines = linesOf(readWrittenList(text));
    const shown = lines.map((one) => one.text).join('\n');
    expect(shown.match(/Zq.x/g)?.filter((tag, at, all) => tag !== all[at - 1])).toEqual(tags);

    // What the preview shows as somebody or their words is also what is kept.
    const kept = JSON.stringify([...peopleAmong(lines).values()]);
    const taken = lines.filter(({ role }) => role !== 'left-out');
    for (const tag of taken.flatMap((one) => one.text.match(/Zq.x/g) ?? []))
      expect(kept).toContain(tag);
  });
  fc.assert(property, { seed: 29, numRuns: 200 });
});

it('keeps the form of address of a whole name in the note, and out of the line', () => {
  const [whole, short] = peopleIn('Mrs Anna Voss\nHeadteacher\n\nMr K Osei\nCaretaker');
  expect(whole.details).toMatchObject({ name: 'Anna Voss', note: '(Mrs) Headteacher' });
  expect(whole.details.line.text).not.toMatch(/Mrs|,\s*,/);
  expect(short.details.name).toBe('Mr K Osei');
});

it.each([
  ['प्रिया नायर', 'लेखा अधिकारी', 'प्रोफ़ाइल देखें'],
  ['પ્રિયા પટેલ', 'હિસાબ અધિકારી', 'પ્રોફાઇલ જુઓ'],
])("keeps a page's link out of the words about %s, though its verb comes last", (...lines) => {
  expect(notesIn(lines.join('\n'))).toEqual([lines.slice(0, 2)]);
});
