import { drawPortrait, svgUrl, type Features } from './portrait';

/**
 * Drawings look more alike to the face model than people do, so these proportions are chosen to
 * keep every pair apart. tests/browser/sample-faces.spec.ts says whether a change still does.
 */
export const SAMPLE_FACES = {
  asha: {
    skin: '#c68c60',
    age: 0.9,
    head: { width: 86, jaw: 71, chinWidth: 32, length: 114 },
    eyes: { colour: '#4a2a18', spacing: 37, width: 17, height: 8, slant: 0, depth: 0.9 },
    brows: { colour: '#4d4644', gap: 15, height: 22, arch: 7, slant: 0, weight: 5 },
    nose: { length: 47, width: 19, bridge: 0.8, droop: 3 },
    mouth: { colour: '#a5524a', drop: 24, width: 28, upper: 6, lower: 9 },
    hair: { style: 'bun', colour: '#a9a7a8' },
    clothes: { style: 'shawl', colour: '#9c2f26' },
    details: ['bindi', 'earrings'],
  },
  raj: {
    skin: '#8a5636',
    age: 0.2,
    head: { width: 88, jaw: 76, chinWidth: 40, length: 124 },
    eyes: { colour: '#38200f', spacing: 39, width: 17, height: 7.5, slant: 1, depth: 0.7 },
    brows: { colour: '#17130f', gap: 12, height: 19, arch: 4, slant: 2, weight: 8 },
    nose: { length: 45, width: 22, bridge: 0.7, droop: 2 },
    mouth: { colour: '#8c4a40', drop: 28, width: 29, upper: 8, lower: 12 },
    hair: { style: 'crop', colour: '#17161a' },
    clothes: { style: 'parka', colour: '#476841' },
    details: ['beard'],
  },
  mei: {
    skin: '#ebbf9a',
    age: 0,
    head: { width: 88, jaw: 69, chinWidth: 26, length: 112 },
    eyes: { colour: '#352014', spacing: 40, width: 16, height: 6.5, slant: 3, depth: 0.1 },
    brows: { colour: '#2a2020', gap: 19, height: 27, arch: 3, slant: 1, weight: 5 },
    nose: { length: 43, width: 17, bridge: 0.2, droop: 1 },
    mouth: { colour: '#c8625c', drop: 25, width: 22, upper: 8, lower: 11 },
    hair: { style: 'bob', colour: '#1b1a21' },
    clothes: { style: 'jumper', colour: '#d6a02b' },
    details: ['glasses'],
  },
  unknown: {
    skin: '#eebb9f',
    age: 0.3,
    head: { width: 83, jaw: 72, chinWidth: 34, length: 126 },
    eyes: { colour: '#5b8497', spacing: 35, width: 15, height: 6.5, slant: 0, depth: 0.6 },
    brows: { colour: '#96502a', gap: 13, height: 17, arch: 2, slant: 0, weight: 6.5 },
    nose: { length: 48, width: 16, bridge: 0.9, droop: 2 },
    mouth: { colour: '#cc8476', drop: 27, width: 28, upper: 4.5, lower: 8 },
    hair: { style: 'curls', colour: '#b55c2b' },
    clothes: { style: 'shirt', colour: '#2c477f' },
    details: ['freckles'],
  },
} satisfies Record<string, Features>;

export type SampleFace = keyof typeof SAMPLE_FACES;

/** A close portrait with a transparent background, as a data: URL. */
export const portraitUrl = (face: SampleFace): string =>
  svgUrl(drawPortrait(SAMPLE_FACES[face], {}, 'avatar'));
