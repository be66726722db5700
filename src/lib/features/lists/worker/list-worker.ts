/** The worker in which a list is read, so that a long one never holds up the screen. */
import { expose } from 'comlink';
import { overwriteGetLocale, type Locale } from '$lib/paraglide/runtime';
import { RefusedList, type ListProblem } from '../limits';
import { listsInFile, listsInText } from '../read-list';
import type { ReadList } from '../table';

/** A refusal is returned and not thrown, because an error loses its class on the way to the page. */
export type ListReply = { lists: ReadList[] } | { problem: ListProblem };

const api = {
  async read(source: string | Blob, locale: Locale): Promise<ListReply> {
    overwriteGetLocale(() => locale);
    try {
      return {
        lists: typeof source === 'string' ? listsInText(source) : await listsInFile(source),
      };
    } catch (error) {
      if (error instanceof RefusedList) return { problem: error.problem };
      throw error;
    }
  },
};

export type ListWorkerApi = typeof api;

expose(api);
