/** Twelve slips a page, on A4 and on Letter, in black alone. Neighbours share a line, so one cut parts them. */
export const SHEET_STYLE = `
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { color: #000; background: #fff; font: 7.5pt/1.3 system-ui, sans-serif }
ul { display: grid; grid-template-columns: 94mm 94mm; justify-content: center; list-style: none }
li {
  display: flex; align-items: center; min-height: 42mm; padding: 2mm 3mm 2mm 1mm; break-inside: avoid;
  border: dashed #999; border-width: 0 0.2mm 0.2mm 0; overflow-wrap: anywhere;
}
li:nth-child(even) { border-right: 0 }
svg { flex: none; width: 33mm; height: 33mm }
h2 { font-size: 9.5pt }
.token { margin: 1.5mm 0; font: bold 13pt/1.2 ui-monospace, Consolas, monospace; white-space: nowrap }
.day { white-space: nowrap }
.address { margin-bottom: 1.5mm; font-weight: 600 }
@media screen { body { padding: 10mm } }
`;
