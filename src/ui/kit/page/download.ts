/** The file last offered. It is let go only when the next replaces it, as the browser may still be asking where to save. */
let address = '';

export function download(name: string, type: string, contents: BlobPart): void {
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
}
