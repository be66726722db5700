/** Writes Excel workbooks for tests. */
import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const cellXml = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;

const rowXml = (cells, at) =>
  `<row r="${at + 1}">${cells.map((text, column) => cellXml(String.fromCharCode(65 + column) + (at + 1), text)).join('')}</row>`;

/** Each sheet has a `name`, and `rows` or their `xml`. It may have a `state`, or be a chart. */
export function workbook(...sheets) {
  const tabs = sheets.map(
    ({ name, state = 'visible' }, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" state="${state}" r:id="r${at}"/>`,
  );
  const relations = sheets.map(
    ({ isChart }, at) =>
      `<Relationship Id="r${at}" Type="${RELATIONS}/${isChart ? 'chartsheet' : 'worksheet'}" Target="worksheets/${at}.xml"/>`,
  );
  const parts = [
    [
      'workbook.xml',
      `<workbook xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`,
    ],
    ['_rels/workbook.xml.rels', `<Relationships>${relations.join('')}</Relationships>`],
    ...sheets.map(({ rows = [], xml = rows.map(rowXml).join('') }, at) => [
      `worksheets/${at}.xml`,
      `<worksheet><sheetData>${xml}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [`xl/${path}`, strToU8(xml)])));
}
