/** Starts a journey with a vault, as if the tour were over and people had been added. */
import { face } from './phone';
import { plant } from './plant';
import { earbudAnswer, faceOf, person, photos } from './records';

/** Runs in the page. */
async function asJpeg(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 480 });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.fillStyle = '#c9c0ae';
  context.fillRect(0, 0, 480, 480);
  context.drawImage(image, 0, 0, 480, 480);
  return canvas.toDataURL('image/jpeg');
}

/** Somebody with a drawing for a photo and no fingerprint yet, so that the real models make one. */
export async function drawnPerson(page, name, drawing, more) {
  const added = person(name, { face: faceOf(), ...more });
  return [added, photos(added.id, await page.evaluate(asJpeg, face(drawing).url))];
}

export async function seed(page, records = [], path = 'app/') {
  // Any page of the site will do, and this one runs no script of the app's.
  await page.goto('404.html');
  await page.evaluate(plant, [earbudAnswer(), ...records.flat()]);
  await page.goto(path);
}
