import { drawPortrait, svgUrl, type Features } from './portrait';

/**
 * Drawings look more alike to the face model than people do, so these proportions are chosen to
 * keep every pair apart. tests/browser/sample-faces.spec.ts says whether a change still does.
 */
export const SAMPLE_FACES = {
  asha: {
    skin: '#c68c60',
    age: 0.9,
    head: { width: 88.5, jaw: 69.5, chinWidth: 31, length: 109 },
    eyes: { colour: '#4a2a18', spacing: 35.5, width: 17.5, height: 8.5, slant: -1.5, depth: 1 },
    brows: { colour: '#4d4644', gap: 17.5, height: 20.5, arch: 7.5, slant: 0, weight: 6.5 },
    nose: { length: 49.5, width: 22.5, bridge: 0.7, droop: 3.5 },
    mouth: { colour: '#a5524a', drop: 23, width: 29.5, upper: 7, lower: 9 },
    hair: { style: 'bun', colour: '#a9a7a8' },
    clothes: { style: 'shawl', colour: '#9c2f26' },
    details: ['bindi', 'earrings'],
  },
  raj: {
    skin: '#8a5636',
    age: 0.2,
    head: { width: 86.5, jaw: 73.5, chinWidth: 41.5, length: 124 },
    eyes: { colour: '#38200f', spacing: 36.5, width: 15.5, height: 7.5, slant: -0.5, depth: 0.9 },
    brows: { colour: '#17130f', gap: 12, height: 21.5, arch: 3.5, slant: 4.5, weight: 8 },
    nose: { length: 41, width: 25.5, bridge: 0.7, droop: 1.5 },
    mouth: { colour: '#8c4a40', drop: 29, width: 28, upper: 8, lower: 12 },
    hair: { style: 'crop', colour: '#17161a' },
    clothes: { style: 'parka', colour: '#476841' },
    details: ['beard'],
  },
  mei: {
    skin: '#ebbf9a',
    age: 0,
    head: { width: 87, jaw: 68, chinWidth: 26, length: 110 },
    eyes: { colour: '#352014', spacing: 40, width: 17.5, height: 6.5, slant: 2.5, depth: 0.1 },
    brows: { colour: '#2a2020', gap: 21.5, height: 25.5, arch: 1.5, slant: 2.5, weight: 4.5 },
    nose: { length: 39, width: 16, bridge: 0.1, droop: 1.5 },
    mouth: { colour: '#c8625c', drop: 24, width: 22, upper: 9, lower: 10 },
    hair: { style: 'bob', colour: '#1b1a21' },
    clothes: { style: 'jumper', colour: '#d6a02b' },
    details: ['glasses'],
  },
  unknown: {
    skin: '#eebb9f',
    age: 0.15,
    head: { width: 79.5, jaw: 70.5, chinWidth: 34, length: 127 },
    eyes: { colour: '#5b8497', spacing: 32.5, width: 16.5, height: 6, slant: 0, depth: 0.5 },
    brows: { colour: '#96502a', gap: 15.5, height: 16, arch: 2.5, slant: 1.5, weight: 7 },
    nose: { length: 53, width: 15, bridge: 1, droop: 1 },
    mouth: { colour: '#cc8476', drop: 27, width: 29.5, upper: 5, lower: 8 },
    hair: { style: 'waves', colour: '#b55c2b' },
    clothes: { style: 'shirt', colour: '#2c477f' },
    details: ['freckles'],
  },
} satisfies Record<string, Features>;

export type SampleFace = keyof typeof SAMPLE_FACES;

/** A close portrait with a transparent background, as a data: URL. */
export const portraitUrl = (face: SampleFace): string =>
  svgUrl(drawPortrait(SAMPLE_FACES[face], {}, 'avatar'));
