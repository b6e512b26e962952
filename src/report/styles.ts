/** The styles that travel inside every report. They are text, so that Node needs no loader for them. */
export const REPORT_STYLES = `
:root {
  --paper: #fff;
  --ink: #1c2128;
  --muted: #59616c;
  --accent: #17608f;
  --caution: #845400;
}

@page {
  margin: 18mm;
}

body {
  margin: 0;
  background: #fff;
  color: #1c2128;
  font:
    14px/1.5 Helvetica,
    Arial,
    sans-serif;
  overflow-wrap: break-word;
}

main {
  max-width: 760px;
  margin: 0 auto;
  padding: 2rem 1rem;
}

h1,
h2,
.lead,
#methods {
  font-family: Georgia, serif;
}

#methods {
  white-space: pre-line;
}

h1 {
  margin: 0;
  font-size: 1.7rem;
  line-height: 1.2;
}

h2 {
  margin: 1.8rem 0 0.6rem;
  padding-top: 0.8rem;
  border-top: 1px solid #dcd9d2;
  font-size: 1.2rem;
  break-after: avoid;
}

h3 {
  margin: 1rem 0 0.3rem;
  font-size: 1rem;
  break-after: avoid;
}

.profiles {
  font-size: 0.85em;
}

.lead {
  margin: 0.5rem 0;
  font-size: 1.1rem;
}

a {
  color: #17608f;
}

.note,
th,
.settings dt {
  color: #59616c;
}

.caution {
  color: #845400;
}

.warning {
  padding-left: 0.7rem;
  border-left: 3px solid #845400;
}

figure {
  margin: 1rem 0;
}

figcaption {
  margin-top: 0.3rem;
  font-size: 0.85em;
}

.legend {
  margin: 0.3rem 0;
  font-size: 0.85em;
}

.legend span {
  margin-right: 0.8rem;
}

.legend i {
  display: inline-block;
  width: 0.7em;
  height: 0.7em;
  margin-right: 0.3em;
  background: currentColor;
  print-color-adjust: exact;
}

.legend .line {
  height: 0.3em;
  border-top: 2px dashed;
  background: none;
}

svg {
  display: block;
  width: 100%;
  height: auto;
  border: 1px solid #dcd9d2;
}

dd {
  margin: 0;
}

.findings {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
  gap: 0.8rem 1.5rem;
}

.findings dt {
  font-style: italic;
}

.settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  gap: 0.15rem 1rem;
}

pre {
  padding: 0.7rem;
  border: 1px solid #dcd9d2;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.75rem;
}

th.number {
  white-space: normal;
}

th,
td {
  padding: 0.12rem 0.4rem;
  border-bottom: 1px solid #dcd9d2;
  text-align: left;
  vertical-align: top;
}

th {
  vertical-align: bottom;
}

.narrow td:first-child,
.number {
  white-space: nowrap;
}

.number {
  text-align: right;
}

.narrow {
  max-width: 24rem;
}

.overview td {
  white-space: pre-line;
}

.wide {
  overflow-x: auto;
}

figure,
pre,
tr,
.narrow,
.settings,
.findings div {
  break-inside: avoid;
}

.choices td:first-child {
  min-width: 9rem;
}

@media print {
  body {
    font-size: 10pt;
  }

  main {
    max-width: none;
    padding: 0 2px;
  }

  .wide {
    overflow: visible;
  }
}
`;
