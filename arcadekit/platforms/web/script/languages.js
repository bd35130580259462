// Downloads a language for Python. The page's own few words are translated by index.html.
import { fetchPacks, RETRY_MS } from "./download.js";

/**
 * Hand Python a language's catalogues. After a failure it gets none, and later the real ones.
 * @param {Page} page
 * @param {string} language
 * @param {Download} download
 */
export async function fetchLanguage(page, language, download) {
  for (let tries = 0; ; tries++) {
    try {
      const files = [...(await fetchPacks([download], () => {}))];
      const decoder = new TextDecoder();
      page.language_arrived(
        language,
        files.map(([place, bytes]) => [place, decoder.decode(bytes)]),
      );
      return;
    } catch (error) {
      console.warn(error);
      if (!tries) page.language_arrived(language, []);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
