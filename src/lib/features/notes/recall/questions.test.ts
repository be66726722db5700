import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fold } from '$lib/core/words/fold';
import { passagesOf } from '../../../../../tests/support/passages';
import { NOTE_LIMITS } from '../note';
import { MAX_SUMMARY_LINES, summaryOf } from './news';
import { withExistingSources } from './passages';
import { MAX_QUESTIONS, questionsFrom } from './questions';

const SAM = { name: 'Sam', language: 'en' };
const shown = (questions) => questions.map(({ prompt, answer }) => `${prompt} ${answer}`);
const asked = (note, about = SAM) => shown(questionsFrom(passagesOf(note), about));
const heard = (...texts) => texts.map((text, at) => ({ id: `s${at}`, text, confidence: 0.9 }));

const gaps = (note, about) => asked(note, about).map((question) => question.replace(/^[^“]*/, ''));

describe('a typed note', () => {
  it.each([
    ['Her daughter Mira starts college in Pune in June', 'Pune'],
    ['knee surgery next week', 'knee surgery'],
    ['She is learning the violin', 'violin'],
    ['Just got back from Japan', 'Japan'],
    ['Her dog is called Biscuit', 'Biscuit'],
    ['The wedding is on 12 December', '12 December'],
    ['allergic to peanuts', 'peanuts'],
    ['owes me £1,200', '£1,200'],
    ['Married to Priya', 'Priya'],
    ['Will visit in May', 'May'],
    ['She is in IT', 'IT'],
    ['बेटा बैंगलोर में नौकरी करता है', 'बैंगलोर'],
    ['उनके कुत्ते का नाम ब्रूनो है', 'ब्रूनो'],
    ['अगले हफ़्ते घुटने का ऑपरेशन है', 'घुटने का ऑपरेशन'],
    ['उन्होंने नई गाड़ी खरीदी', 'गाड़ी'],
    ['Infosys में नई job मिली है', 'job'],
    ['એમની દીકરી જૂનમાં કોલેજ શરૂ કરશે', 'જૂનમાં'],
    ['દીકરો કેનેડા જવાનો છે', 'કેનેડા'],
    ['૧૨ ડિસેમ્બરે દીકરીના લગ્ન છે', '૧૨ ડિસેમ્બરે'],
    ['પૌત્રનું નામ આરવ છે', 'આરવ'],
    ['આવતા અઠવાડિયે ઘૂંટણનું ઓપરેશન છે', 'ઘૂંટણનું ઓપરેશન'],
    ['He is not going to Goa in May', 'Goa'],
    ['She doesn’t live in Leeds', 'Leeds'],
    ['She said her sister might move to Canada', 'Canada'],
    ['If she gets the job, she moves to Pune', 'Pune'],
    ['She was moving to Paris but it fell through', 'Paris'],
    ['I am going to Rome', 'Rome'],
    ['वो इस साल गोवा नहीं जा रहे', 'गोवा'],
    ['તેઓ દિવાળીમાં સુરત નથી જવાના', 'સુરત'],
    [
      'He is worried that his wife will lose her job and they will sell the house in March',
      'March',
    ],
    ['After his surgery he took up yoga', 'yoga'],
    ['If the scan is clear; she flies to Rome.', 'Rome'],
    ['He is not... going to Goa.', 'Goa'],
    ['She said "never!" to the move to Leeds.', 'Leeds'],
    ['उन्हें डर है कि नौकरी जाएगी और वे मार्च में घर बेच देंगे।', 'मार्च'],
    ['daughter starts college in june knee surgery next week', 'june'],
    ['बेटा गिटार सीख रहा है बेटी की शादी दिसंबर में है', 'दिसंबर'],
  ])('is quoted whole, with a gap: %s', (note, answer) => {
    expect(gaps(note)).toEqual([`“${note.replace(answer, '____')}” ${answer}`]);
    expect(summaryOf(passagesOf(note)).map(({ text }) => text)).toEqual([note]);
  });

  it('never says whom a statement is about', () => {
    expect(gaps('His wife is called Meera. She works at Google.')).toEqual([
      '“His wife is called ____.” Meera',
      '“She works at ____.” Google',
    ]);
    expect(
      asked('Told him about my trip. Going to Berlin next month for work.').join(),
    ).not.toContain('Sam');
  });

  it('keeps a sentence whole over a line break, and the items of a list apart', () => {
    expect(gaps('He is worried that\nthey will move in March\nknee surgery next week')).toEqual([
      '“He is worried that they will move in ____” March',
      '“____ next week” knee surgery',
    ]);
  });

  it('asks nothing of dictation that is too long to edit as a question', () => {
    const dictation = (times) => `${'he is worried and '.repeat(times)}they move to Leeds`;
    expect(asked(dictation(18))[0].length).toBeLessThan(NOTE_LIMITS.prompt);
    expect(gaps(`${dictation(30)}. She works at Google.`)).toEqual(['“She works at ____.” Google']);
  });

  it('in Latin letters is asked about in the language of the user', () => {
    expect(asked('beti ki shaadi December mein hai', { name: 'Sam', language: 'hi' })).toEqual([
      'खाली जगह भरिए: “beti ki shaadi ____ mein hai” December',
    ]);
  });

  it('gives no question that shows the answer to another', () => {
    expect(asked('She lives in Leeds. Her son starts college in Leeds in June.')).toHaveLength(1);
  });

  it.each([
    '',
    'Nice chat, nothing special',
    'सब ठीक है',
    '🎉',
    'cricket',
    'Moving to ____ in June',
  ])('gives none for %j', (note) => {
    expect(asked(note)).toEqual([]);
  });
});

describe('recorded talk', () => {
  const TALK = heard(
    'Hi, how are you?',
    'Oh good, thanks. Lovely weather today.',
    'Um, so my daughter, uh, starts college in Pune in June.',
    'And I’m not',
    'going to Spain this summer.',
    'Did you go to Paris in May?',
    'The traffic was terrible on the bridge.',
    'She has the knee operation next Tuesday.',
    'Okay, see you later.',
  );

  it('is quoted whole, without small talk, and never cut off from a "not"', () => {
    expect(questionsFrom(TALK, SAM)).toEqual([
      {
        prompt: 'Fill the gap: “Um, so my daughter, uh, starts college in ____ in June.”',
        answer: 'Pune',
        cites: ['s2'],
      },
      {
        prompt: 'Fill the gap: “And I’m not going to ____ this summer.”',
        answer: 'Spain',
        cites: ['s3', 's4'],
      },
      {
        prompt: 'Fill the gap: “She has the ____ next Tuesday.”',
        answer: 'knee operation',
        cites: ['s7'],
      },
    ]);
  });

  it('is summed up in its own words', () => {
    expect(summaryOf(TALK)).toEqual([
      { text: 'Um, so my daughter, uh, starts college in Pune in June.', cites: ['s2'] },
      { text: 'And I’m not going to Spain this summer.', cites: ['s3', 's4'] },
      { text: 'She has the knee operation next Tuesday.', cites: ['s7'] },
    ]);
  });

  it('runs on over any pause, and cites only the segments of its sentence', () => {
    const talk = heard(
      'Hello.',
      'Well. I worry that my wife',
      'will sell the house in March. So',
      'yes.',
    );
    expect(questionsFrom(talk, SAM)).toEqual([
      {
        prompt: 'Fill the gap: “I worry that my wife will sell the house in ____.”',
        answer: 'March',
        cites: ['s1', 's2'],
      },
    ]);
  });

  it('gives nothing from doubtful text', () => {
    const doubtful = TALK.map((passage) => ({ ...passage, confidence: 0.3 }));
    expect([...questionsFrom(doubtful, SAM), ...summaryOf(doubtful)]).toEqual([]);
  });

  it('keeps the mark on a word that may be misheard, and never asks for it', () => {
    const talk = [
      { ...heard('My daughter starts college in Pune in June.')[0], doubtful: ['pune'] },
    ];
    expect(summaryOf(talk)[0].text).toContain('Pune(?)');
    expect(shown(questionsFrom(talk, SAM))).toEqual([
      'Fill the gap: “My daughter starts college in Pune(?) in ____.” June',
    ]);
  });

  it('of two hours gives the few things that mattered', () => {
    const chat = Array.from(
      { length: 2400 },
      () => 'Yeah, well, it was all right in the end, I suppose.',
    );
    const talk = heard(...chat.toSpliced(2000, 0, 'My son gets married in October.'));
    expect(shown(questionsFrom(talk, SAM))).toEqual([
      'Fill the gap: “My son gets married in ____.” October',
    ]);
  });
});

it('whatever the text, each answer is in the passages cited and not in its prompt', () => {
  const phrase = fc.constantFrom(
    ...`She|her daughter|Sam|I|is|not|starts college|moving|to Goa|in June|next week|called|Bruno|um,|and|,|.
    |knee surgery|£20|बेटी|पुणे में|जा रही है|नहीं|।|દીકરો|સુરત|જૂનમાં|છે|hai|$&|{name}|🎉`.split('|'),
  );
  const text = fc.array(
    fc.oneof({ arbitrary: phrase, weight: 9 }, fc.string({ unit: 'grapheme' })),
    { maxLength: 12 },
  );
  const passage = text.map((words) => words.join(' '));
  let count = 0;
  fc.assert(
    fc.property(fc.array(passage), fc.boolean(), (texts, recorded) => {
      const passages = recorded ? heard(...texts) : passagesOf(texts.join('\n'));
      const [questions, summary] = [questionsFrom(passages, SAM), summaryOf(passages)];
      count += questions.length;
      expect(questions.length).toBeLessThanOrEqual(MAX_QUESTIONS);
      expect(summary.length).toBeLessThanOrEqual(MAX_SUMMARY_LINES);
      expect(withExistingSources([...questions, ...summary], passages)).toEqual([
        ...questions,
        ...summary,
      ]);
      for (const { prompt, answer, cites } of questions) {
        const cited = passages.filter(({ id }) => cites.includes(id)).map(({ text }) => text);
        expect(fold(cited.join(' '))).toContain(fold(answer));
        expect(fold(prompt)).not.toContain(fold(answer));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(count).toBeGreaterThan(300);
});

it('each question with its gap filled, and each line of a summary, is a sentence of the note', () => {
  const clause = fc.constantFrom(
    ...`her daughter starts college in Pune|they will sell the house in March|he took up yoga
    |um, I I saw Dr. Shah on Friday|knee surgery next week|बेटी की शादी दिसंबर में है|દીકરો સુરત જશે`.split(
      /\s*\|/,
    ),
  );
  const opening = fc.constantFrom(
    'He is worried that',
    'After his surgery',
    'So, um,',
    'If',
    'अगर',
  );
  const link = fc.constantFrom(
    ' and ',
    ', ',
    ' ',
    '; ',
    '... ',
    ' but not ',
    ' - ',
    ' और ',
    ' અને ',
  );
  const sentence = fc
    .tuple(opening, clause, fc.array(fc.tuple(link, clause), { maxLength: 3 }))
    .chain(([start, first, rest]) =>
      fc.constantFrom('.', '!', '।').map((end) => `${start} ${first}${rest.flat().join('')}${end}`),
    );
  const sentences = fc.array(sentence, { minLength: 1, maxLength: 5 });
  let count = 0;
  fc.assert(
    fc.property(sentences, fc.option(fc.integer({ min: 2, max: 12 })), (written, pauseEvery) => {
      const note = written.join(' ');
      const segments = pauseEvery && note.match(new RegExp(`(?:\\S+ ?){1,${pauseEvery}}`, 'g'));
      const passages = segments ? heard(...segments) : passagesOf(note);
      for (const { prompt, answer } of questionsFrom(passages, SAM)) {
        const sides = prompt.match(/“(.*)”/)[1].split('____');
        expect(sides).toHaveLength(2);
        expect(written).toContain(sides.join(answer));
        count++;
      }
      for (const { text } of summaryOf(passages)) expect(written).toContain(text);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(count).toBeGreaterThan(200);
});
