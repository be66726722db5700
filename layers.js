/**
 * The architecture: the folders of src/lib, lowest first. Each may import only those before it.
 * docs/architecture.md says what belongs in each.
 */
export const LAYERS = [
  'paraglide',
  'generated',

  'platform/time',
  'platform/i18n',
  'platform/device',
  'platform/vault',
  'platform/offline',

  'engines/face',
  'engines/recognition',
  'engines/transcription',
  'engines/portraits',

  'ui',

  'core/words',
  'core/settings',
  'core/lock',
  'core/people',
  'core/language',

  'features/enhanced',
  'features/consent',
  'features/notes',
  'features/practice',
  'features/people',
  'features/whisper',
  'features/welcome',
  'features/your-data',
  'features/lab',
];
