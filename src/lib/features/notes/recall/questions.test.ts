import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fold } from '$lib/core/words/fold';
import { passagesOf } from '../../../../../tests/support/passages';
import { withExistingSources } from './passages';
import { MAX_QUESTIONS, questionsFrom } from './questions';
import { MAX_SUMMARY_LINES, summaryOf } from './summary';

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
  ])('is quoted whole, with a gap: %s', (note, answer) => {
    const [question] = questionsFrom(passagesOf(note), SAM);
    expect(question.prompt).toContain(`“${note.replace(answer, '____')}”`);
  });

  it('with no detail to leave out is asked for whole', () => {
    expect(asked('cricket')).toEqual(['What did you note about Sam? cricket']);
  });

  it('never says whom a statement is about', () => {
    expect(gaps('His wife is called Meera. She works at Google.')).toEqual([
      '“His wife is called ____” Meera',
      '“She works at ____” Google',
    ]);
    expect(
      asked('Told him about my trip. Going to Berlin next month for work.').join(),
    ).not.toContain('Sam');
  });

  it('is split where it has no punctuation', () => {
    expect(gaps('daughter starts college in june knee surgery next week')).toEqual([
      '“daughter starts college in ____” june',
      '“____ next week” knee surgery',
    ]);
    expect(gaps('बेटा गिटार सीख रहा है बेटी की शादी दिसंबर में है')).toEqual([
      '“बेटा ____ सीख रहा है” गिटार',
      '“बेटी की शादी ____ में है” दिसंबर',
    ]);
  });

  it('in Latin letters is asked about in the language of the user', () => {
    expect(asked('beti ki shaadi December mein hai', { name: 'Sam', language: 'hi' })).toEqual([
      'खाली जगह भरिए: “beti ki shaadi ____ mein hai” December',
    ]);
  });

  it('gives no question that shows the answer to another', () => {
    expect(asked('She lives in Leeds. Her son starts college in Leeds in June.')).toHaveLength(1);
  });

  it.each(['', 'Nice chat, nothing special', 'सब ठीक है', '🎉'])('gives none for %j', (note) => {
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

  it('is quoted, without small talk or fillers, and never cut off from a "not"', () => {
    expect(questionsFrom(TALK, SAM)).toEqual([
      {
        prompt: 'Fill the gap: “my daughter starts college in ____ in June”',
        answer: 'Pune',
        cites: ['s2'],
      },
      {
        prompt: 'Fill the gap: “I’m not going to ____ this summer”',
        answer: 'Spain',
        cites: ['s3', 's4'],
      },
      {
        prompt: 'Fill the gap: “She has the ____ next Tuesday”',
        answer: 'knee operation',
        cites: ['s7'],
      },
    ]);
  });

  it('is summed up in its own words', () => {
    expect(summaryOf(TALK)).toEqual([
      { text: 'my daughter starts college in Pune in June', cites: ['s2'] },
      { text: 'I’m not going to Spain this summer', cites: ['s3', 's4'] },
      { text: 'She has the knee operation next Tuesday', cites: ['s7'] },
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
      'Fill the gap: “My daughter starts college in Pune(?) in ____” June',
    ]);
  });

  it('of two hours gives the few things that mattered', () => {
    const chat = Array.from(
      { length: 2400 },
      () => 'Yeah, well, it was all right in the end, I suppose.',
    );
    const talk = heard(...chat.toSpliced(2000, 0, 'My son gets married in October.'));
    expect(shown(questionsFrom(talk, SAM))).toEqual([
      'Fill the gap: “My son gets married in ____” October',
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
