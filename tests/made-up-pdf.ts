/** A line of text, placed in points from the page's lower left corner. */
interface PlacedLine {
  text: string;
  left: number;
  y: number;
  size: number;
  /** Its structure type, in a tagged PDF. */
  tag?: string;
}

/** A PDF with these lines on its pages. */
export function pdfOfPages(pages: PlacedLine[][]): string {
  const pageObjects = pages.flatMap((lines, p) => {
    const stream = lines
      .map(({ text, left, y, size }) => `BT /F ${size} Tf ${left} ${y} Td (${text}) Tj ET`)
      .map((drawn, l) =>
        lines[l].tag ? `/${lines[l].tag} <</MCID ${l}>> BDC ${drawn} EMC` : drawn,
      )
      .join('\n');
    return [
      `<</Type/Page/Parent 2 0 R/StructParents ${p}/MediaBox[0 0 612 792]/Contents ${5 + 2 * p} 0 R/Resources<</Font<</F 3 0 R>>>>>>`,
      `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
    ];
  });
  const root = 4 + pageObjects.length;
  const elements: string[] = [];
  const parents = pages.map((lines, p) =>
    lines.map(({ tag }, l) =>
      tag
        ? `${root + elements.push(`<</S/${tag}/P ${root} 0 R/Pg ${4 + 2 * p} 0 R/K ${l}>>`)} 0 R`
        : 'null',
    ),
  );
  const kids = elements.map((_, e) => `${root + 1 + e} 0 R`).join(' ');
  const numbers = parents.map((own, p) => `${p} [${own.join(' ')}]`).join(' ');
  const objects = [
    `<</Type/Catalog/Pages 2 0 R/StructTreeRoot ${root} 0 R>>`,
    `<</Type/Pages/Kids[${pages.map((_, p) => `${4 + 2 * p} 0 R`).join(' ')}]/Count ${pages.length}>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pageObjects,
    `<</Type/StructTreeRoot/K[${kids}]/ParentTree<</Nums[${numbers}]>>>>`,
    ...elements,
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, i) => {
    const offset = file.length;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  return `${file}xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n<</Size ${size}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
}

/** A one-page PDF of these paragraphs, the first in large type. With none, it is like a scan: no text. */
export function madeUpPdf(paragraphs: string[]): string {
  let y = 780;
  const lines = paragraphs.flatMap((paragraph, i) => {
    y -= 12;
    const texts = paragraph.match(/\S.{0,44}(?=\s|$)/g) ?? [];
    return texts.map((text) => ({ text, left: 72, y: (y -= 12), size: i === 0 ? 18 : 10 }));
  });
  return pdfOfPages([lines]);
}
