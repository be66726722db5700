import { drawPortrait, svgUrl, type Features } from './portrait';

/**
 * The features of each sample face. Drawings look more alike to the face model than people do, so
 * these proportions are chosen to keep every pair apart. tests/browser/sample-faces.spec.ts says
 * whether a change still does.
 */
export const SAMPLE_FACES = {
  asha: {
    skin: '#c68c60',
    age: 0.9,
    head: { width: 89, jaw: 69, chinWidth: 31, length: 108 },
    eyes: { colour: '#4a2a18', spacing: 34, width: 18, height: 8.5, slant: -2.5, depth: 1 },
    brows: { colour: '#4d4644', gap: 19, height: 21, arch: 8, slant: 1, weight: 7 },
    nose: { length: 51, width: 25, bridge: 0.7, droop: 4 },
    mouth: { colour: '#a5524a', drop: 22, width: 30, upper: 7.5, lower: 9 },
    hair: { style: 'bun', colour: '#a9a7a8' },
    clothes: { style: 'shawl', colour: '#9c2f26' },
    details: ['bindi', 'earrings'],
  },
  raj: {
    skin: '#8a5636',
    age: 0.2,
    head: { width: 86, jaw: 73.5, chinWidth: 41.5, length: 124 },
    eyes: { colour: '#38200f', spacing: 36.5, width: 15, height: 7.5, slant: -1, depth: 0.9 },
    brows: { colour: '#17130f', gap: 11, height: 21, arch: 3, slant: 5, weight: 8 },
    nose: { length: 39, width: 27, bridge: 0.7, droop: 1.5 },
    mouth: { colour: '#8c4a40', drop: 29, width: 28, upper: 8, lower: 12 },
    hair: { style: 'crop', colour: '#17161a' },
    clothes: { style: 'parka', colour: '#476841' },
    details: ['beard'],
  },
  mei: {
    skin: '#ebbf9a',
    age: 0,
    head: { width: 87, jaw: 68, chinWidth: 26, length: 111 },
    eyes: { colour: '#352014', spacing: 39, width: 18, height: 6.5, slant: 2.5, depth: 0.1 },
    brows: { colour: '#2a2020', gap: 22, height: 24, arch: 1, slant: 2, weight: 4 },
    nose: { length: 37, width: 17, bridge: 0.1, droop: 1.5 },
    mouth: { colour: '#c8625c', drop: 23, width: 21, upper: 9.5, lower: 10 },
    hair: { style: 'bob', colour: '#1b1a21' },
    clothes: { style: 'jumper', colour: '#d6a02b' },
    details: ['glasses'],
  },
  unknown: {
    skin: '#eebb9f',
    age: 0.15,
    head: { width: 79, jaw: 70, chinWidth: 34, length: 127 },
    eyes: { colour: '#5b8497', spacing: 32.5, width: 16.5, height: 6, slant: 0.5, depth: 0.5 },
    brows: { colour: '#96502a', gap: 16, height: 16, arch: 2, slant: 1, weight: 7.5 },
    nose: { length: 55, width: 15, bridge: 1, droop: 0.5 },
    mouth: { colour: '#cc8476', drop: 28, width: 30, upper: 5, lower: 8 },
    hair: { style: 'waves', colour: '#b55c2b' },
    clothes: { style: 'shirt', colour: '#2c477f' },
    details: ['freckles'],
  },
} satisfies Record<string, Features>;

export type SampleFace = keyof typeof SAMPLE_FACES;

/** A close portrait with a transparent background, as a data: URL. */
export const portraitUrl = (face: SampleFace): string =>
  svgUrl(drawPortrait(SAMPLE_FACES[face], {}, 'avatar'));
