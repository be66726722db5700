import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { passagesOf } from '../../../../../tests/support/passages';
import { fold } from '$lib/platform/i18n/text';
import { withExistingSources } from './passages';
import { MAX_QUESTIONS, questionsFrom } from './questions';
import { MAX_SUMMARY_LINES, summaryOf } from './summary';

const SAM = { name: 'Sam', language: 'en' };
const shown = (questions) => questions.map(({ prompt, answer }) => `${prompt} ${answer}`);
const asked = (note, about = SAM) => shown(questionsFrom(passagesOf(note), about));
const heard = (...texts) => texts.map((text, at) => ({ id: `s${at}`, text, confidence: 0.9 }));

describe('a typed note', () => {
  it.each([
    [
      'Her daughter Mira starts college in Pune in June',
      'Where does Sam’s daughter Mira start college in June? Pune',
    ],
    ['knee surgery next week', 'What was Sam’s news for next week? knee surgery'],
    ['She is learning the violin.', 'What is Sam learning? the violin'],
    ['He bought a new bike', 'What did Sam buy? a new bike'],
    ['Just got back from Japan', 'Where did Sam get back from? Japan'],
    ['Her dog is called Biscuit', 'What is Sam’s dog called? Biscuit'],
    ['The wedding is on 12 December', 'When is the wedding? 12 December'],
    ['allergic to peanuts', 'Fill the gap: “allergic to ____” peanuts'],
    ['owes me £1,200', 'Fill the gap: “owes me ____” £1,200'],
    ['Married to Priya', 'Fill the gap: “Married to ____” Priya'],
    ['Will visit in May', 'When will Sam visit? May'],
    ['She is in IT', 'Fill the gap: “She is in ____” IT'],
    ['cricket', 'What did you note about Sam? cricket'],
    ['उनकी बेटी मीरा जून में कॉलेज शुरू करेगी।', 'Sam की बेटी मीरा कब कॉलेज शुरू करेगी? जून'],
    ['बेटा बैंगलोर में नौकरी करता है', 'बेटा कहाँ नौकरी करता है? बैंगलोर'],
    ['उनके कुत्ते का नाम ब्रूनो है', 'Sam के कुत्ते का नाम क्या है? ब्रूनो'],
    ['अगले हफ़्ते घुटने का ऑपरेशन है', 'खाली जगह भरिए: “अगले हफ़्ते ____ है” घुटने का ऑपरेशन'],
    ['उन्होंने नई गाड़ी खरीदी', 'खाली जगह भरिए: “उन्होंने नई ____ खरीदी” गाड़ी'],
    ['Infosys में नई job मिली है', 'खाली जगह भरिए: “Infosys में नई ____ मिली है” job'],
    ['એમની દીકરી જૂનમાં કોલેજ શરૂ કરશે.', 'Samની દીકરી ક્યારે કોલેજ શરૂ કરશે? જૂનમાં'],
    ['દીકરો કેનેડા જવાનો છે', 'દીકરો ક્યાં જવાનો છે? કેનેડા'],
    ['૧૨ ડિસેમ્બરે દીકરીના લગ્ન છે', 'ક્યારે દીકરીના લગ્ન છે? ૧૨ ડિસેમ્બરે'],
    ['પૌત્રનું નામ આરવ છે', 'પૌત્રનું નામ શું છે? આરવ'],
    ['આવતા અઠવાડિયે ઘૂંટણનું ઓપરેશન છે', 'ખાલી જગ્યા પૂરો: “આવતા અઠવાડિયે ____ છે” ઘૂંટણનું ઓપરેશન'],
  ])('%s', (note, question) => {
    expect(asked(note)).toEqual([question]);
  });

  it.each([
    ['He is not going to Goa in May', 'Goa'],
    ['She doesn’t live in Leeds', 'Leeds'],
    ['She said her sister might move to Canada', 'Canada'],
    ['If she gets the job, she moves to Pune', 'Pune'],
    ['She was moving to Paris but it fell through', 'Paris'],
    ['I am going to Rome', 'Rome'],
    ['वो इस साल गोवा नहीं जा रहे', 'गोवा'],
    ['તેઓ દિવાળીમાં સુરત નથી જવાના', 'સુરત'],
  ])('is quoted whole where a question could change its meaning: %s', (note, answer) => {
    const [question] = questionsFrom(passagesOf(note), SAM);
    expect(question.prompt).toContain(`“${note.replace(answer, '____')}”`);
  });

  it('keeps "he" once somebody else has come up', () => {
    expect(asked('Her son is called Ravi. He lives in Leeds.')).toEqual([
      'What is Sam’s son called? Ravi',
      'Where does he live? Leeds',
    ]);
  });

  it('is split where it has no punctuation', () => {
    expect(asked('daughter starts college in june knee surgery next week')).toEqual([
      'When does Sam’s daughter start college? june',
      'What was Sam’s news for next week? knee surgery',
    ]);
    expect(asked('बेटा गिटार सीख रहा है बेटी की शादी दिसंबर में है')).toEqual([
      'बेटा क्या सीख रहा है? गिटार',
      'बेटी की शादी कब है? दिसंबर',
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
