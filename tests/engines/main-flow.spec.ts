import { expect } from '@playwright/test';
import { openWithNode } from '../support/backup-file';
import { face, POSES } from '../support/phone';
import { inEachEngine } from './user';

const PASSPHRASE = 'four words make one';

inEachEngine(
  'the landing page, the guided minute, adding, Whisper mode, Practice and a backup',
  async ({ run, tap, tick, type, sees, open }) => {
    await open('');
    await sees('A quiet word about');
    await tap('Halo in 60 seconds');
    await sees('A solid ring: Halo is sure');
    await sees('That was Halo');

    await tap('Start with my own people');
    for (const [title, label] of [
      ["For when faces don't stick", 'Continue'],
      ['Three steps', 'Continue'],
      ['The promise', 'I understand'],
      ['How can Halo help', 'Skip for now'],
      ['Earbud check', 'Play the test'],
    ]) {
      await sees(title);
      await tap(label);
    }
    await tap('Yes');
    await tap('Add someone');
    await type('Name', 'Sam');
    await tap('Continue');
    await type('How you know them', 'my neighbour');
    await tap('Continue');
    await tap('Hand the phone to Sam');
    await tick("I'm Sam, and I agree");
    await tap('I agree');
    await tap('I have my phone back');
    for (const shot of [0, 1, 2]) {
      await run('return camera.show(arguments[0])', [face('raj', { pose: POSES[shot] })]);
      // The new pose takes a few frames to reach the video, most of all in WebKit.
      const playedTime = () => run('return document.querySelector("video")?.currentTime ?? 0');
      await expect.poll(playedTime).toBeGreaterThan((await playedTime()) + 1);
      await sees(shot === 0 ? 'Good light' : 'Now');
      await tap('Take photo');
      await sees(`${shot + 1} photo`);
    }
    await tap('Continue');
    await type('Clothes', 'green parka');
    await tap('Add Sam');
    await tap('Try Whisper mode');
    await sees('Sam, your neighbour.');
    await expect.poll(() => run('return outputs.spoken.at(-1).text')).toBe('Sam, your neighbour.');

    await open('app/practice/');
    await tap('Start practising');
    await tap('Next');
    await type('Type their name', 'sam');
    await tap('Check');
    await sees("That's right.");
    await tap('I knew it');
    await sees('Nothing is due today');

    await tap('Settings');
    await tap('Backups');
    await tap('Make a backup');
    await type('Passphrase', PASSPHRASE);
    await type('Passphrase again', PASSPHRASE);
    await tap('Lock the backup');
    await sees('Now keep it somewhere safe');
    await run(() => {
      URL.createObjectURL = (file) => void (window.saved = file);
      HTMLAnchorElement.prototype.click = () => {};
    });
    await tap('Download the file');
    const { records } = openWithNode(await run('return saved.text()'), PASSPHRASE);
    expect(records.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['person', 'photos', 'tries']),
    );
  },
);
