export const DOWNLOAD = 'M12 3v12m-5-4.5 5 5 5-5M4 17v4h16v-4';

/** The file last offered. It is let go only when the next replaces it, as the browser may still be asking where to save. */
let address = '';

export function download(name: string, type: string, text: string): void {
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
}
