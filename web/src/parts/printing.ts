// Prints one of the library's pages from within this one, which every phone can do.

let restore = (): void => {};

/** Printing gives this document, until `stopPrinting`. Some phones print long after `print()` has returned. */
export function printDocument(html: string): void {
  restore();
  const [, css = ""] = /<style>(.*?)<\/style>/s.exec(html) ?? [];
  const pages = document.createElement("div");
  pages.className = "printed";
  pages.innerHTML = html.slice(html.indexOf("<body"));
  const style = new CSSStyleSheet({ media: "print" });
  style.replaceSync(`${css} #app { display: none }`);
  const [own] = document.styleSheets;
  own?.media.appendMedium("screen");
  document.adoptedStyleSheets = [style];
  document.body.append(pages);
  restore = (): void => {
    own?.media.deleteMedium("screen");
    document.adoptedStyleSheets = [];
    pages.remove();
    restore = (): void => {};
  };
  print();
}

export function stopPrinting(): void {
  restore();
}
