import { readdirSync, readFileSync } from 'node:fs';

/** Every message of one language, as `[key, message]`, area by area. */
export function messageEntries(locale) {
  return readdirSync('messages').flatMap((area) =>
    Object.entries(JSON.parse(readFileSync(`messages/${area}/${locale}.json`, 'utf8'))),
  );
}

export const messagesIn = (locale) => Object.fromEntries(messageEntries(locale));
