/** An address on the internet that the build was told, which build/addresses.ts has written into the page. */
export const publicAddress = (name: 'web-game' | 'homepage'): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content
