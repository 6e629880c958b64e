// Small drawings in the manner of each program, and one for each feature of SVG that a logo may use.
import sharp from 'sharp';
import { parseArt } from '../../src/layout/art.js';
import { parseColour } from '../../src/layout/colour.js';
import type { Frame } from '../../src/layout/frame.js';
import { fitInto } from '../../src/layout/shapes.js';
import { svgOf } from './strokes.js';

const XMLNS = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
const rect = (more = '') => `<rect x="15" y="15" width="50" height="50" ${more}/>`;
const disc = (more = '') => `<circle cx="60" cy="60" r="30" ${more}/>`;
const zigzag = (more = '') => `<path d="M20 70L40 30L60 70L80 40" fill="none" stroke="#c00" stroke-width="4" ${more}/>`;
const STOPS = '<stop stop-color="gold"/><stop offset="1" stop-color="rgb(0,60,160)"/>';
const stripes = sharp(Buffer.from(svgOf(`${rect('fill="red"')}${disc('fill="blue"')}`)));
const PNG = (await stripes.clone().png().toBuffer()).toString('base64');
const JPEG = (await stripes.flatten({ background: 'tan' }).jpeg().toBuffer()).toString('base64');

/** At the size at which drawings are compared, since its width depends on that. */
const nonScaling = (more = '') => `<svg ${XMLNS} width="200" height="200" viewBox="0 0 100 100">
  <g transform="scale(1 .4)" ${more}>${zigzag('vector-effect="non-scaling-stroke" stroke-dasharray="14 5"')}</g></svg>`;

const bodies = (all: Record<string, string>) => Object.entries(all).map(([name, body]) => [name, svgOf(body)]);

export const FLAT = [
  [
    'Illustrator',
    `<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"> <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY st9 "fill:#0A0;">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px" viewBox="0 0 100 100"
  style="enable-background:new 0 0 100 100;" xml:space="preserve">
<style type="text/css"><![CDATA[ .st0{fill:#E30613;} .st1{clip-path:url(#B_);fill:#123;} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self">${rect('class="st0"')}<defs><rect id="A_" width="70" height="100"/></defs>
<clipPath id="B_"><use xlink:href="#A_" style="overflow:visible;"/></clipPath>${disc('class="st1"')}
<path style="&st9;" d="M80 5h15v15z"/></g></switch><i:pgf id="pgf">eJzs</i:pgf></svg>`,
  ],
  [
    'Inkscape',
    `<svg ${XMLNS} xmlns:s="urn:sodipodi" width="50mm" height="50mm" viewBox="0 0 50 50"><s:namedview s:zoom="2"/><defs>
<marker id="a" style="overflow:visible" orient="auto-start-reverse"><path d="M4 0L-2 3V-3Z" style="fill:context-stroke"/></marker>
<filter id="unused"><feImage xlink:href="gone.png"/></filter></defs><g transform="translate(-60,-100)">
<path d="M72 135L85 112L98 135" style="color:#000;fill:none;stroke:#06c;stroke-width:1.5;font-variation-settings:normal;
-inkscape-stroke:none;marker-start:url(#a);marker-end:url(#a);paint-order:markers fill stroke;stop-color:#000"/></g></svg>`,
  ],
  [
    'Canva',
    `<svg ${XMLNS} width="500" zoomAndPan="magnify" viewBox="0 0 100 99.999991" height="500"><defs><g/>
<clipPath id="1d0"><path d="M 9 9 L 70 9 L 70 80 L 9 80 Z M 9 9 " clip-rule="nonzero"/></clipPath></defs>
<g clip-path="url(#1d0)">${disc('fill="rgb(10.5%, 45%, 80%)" fill-opacity="1"')}</g></svg>`,
  ],
  [
    'Affinity',
    `<svg width="100%" height="100%" viewBox="0 0 100 100" ${XMLNS} style="fill-rule:evenodd;clip-rule:evenodd;stroke-miterlimit:2;">
${rect('style="fill:none;"')}<clipPath id="_clip1"><path d="M0 0H100V100H0ZM45 45H70V70H45Z"/></clipPath>
<g clip-path="url(#_clip1)"><g transform="matrix(1,0,0,1,-5,0)">${disc('style="fill:rgb(235,90,20);"')}</g></g></svg>`,
  ],
  ['a size in units', `<svg ${XMLNS} width="75pt" height="75pt">${disc('fill="teal"')}</svg>`],
  ['a non-scaling stroke', nonScaling()],
  ['a tiny viewBox', `<svg ${XMLNS} viewBox="0 0 1 1"><circle cx=".5" cy=".5" r=".4" fill="teal"/></svg>`],
  ...bodies({
    'named colours': rect('fill="RebeccaPurple"') + disc('fill="hsl(120deg 60% 40%)" stroke="transparent"'),
    color: `<g color="green">${rect('fill="currentColor"')}${disc('color="red" fill="currentcolor"')}</g>`,
    'the cascade': `<style>#a{fill:red} g>rect{fill:blue} circle:not(.x){fill:green!important}
      @media (prefers-color-scheme:dark){*{fill:#fff}} a:hover,b::after{fill:pink}</style>
      <g>${rect('id="a" fill="gold"')}</g>${disc('style="fill:red"')}`,
    variables: `<style>:root{--ink:#a05;--w:9} circle{stroke:var(--ink);stroke-width:var(--w)}</style>${disc()}`,
    percentages: '<rect x="10%" y="20%" width="50%" height="1cm" rx="5%" fill="navy"/>',
    symbols: `<symbol id="s" viewBox="0 0 9 9"><circle cx="4" cy="4" r="6"/></symbol>
      <use href="#s" width="40" height="40" fill="red"/><use href="#s" x="50" y="30" width="40" height="60" fill="blue"/>`,
    'a nested svg': `<svg x="20" y="20" width="60" height="30" viewBox="0 0 100 100">${disc()}</svg>`,
    'a clip of a clip': `<clipPath id="a">${rect()}</clipPath><clipPath id="b" clip-path="url(#a)">
      ${disc('transform="translate(-9)"')}</clipPath><rect width="99" height="99" transform="rotate(9)" clip-path="url(#b)"/>`,
    'a clip of a turned copy': `<defs><rect id="r" width="50" height="30" transform="rotate(30)"/></defs>
      <clipPath id="c"><use href="#r" x="40" transform="translate(0 20)"/></clipPath>${disc('clip-path="url(#c)"')}`,
    markers: `<marker id="m" refX="2" refY="2" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0L4 2L0 4Z"/></marker>
      ${zigzag('style="marker:url(#m)"')}`,
    'markers first': `<marker id="m" refX="2" refY="2" markerWidth="4" markerHeight="4"><circle cx="2" cy="2" r="2"/></marker>
      ${zigzag('marker-mid="url(#m)" paint-order="markers" stroke-linejoin="round"')}`,
    'paint-order': rect('fill="gold" stroke="navy" stroke-width="16" paint-order="stroke"'),
    dashes: zigzag('stroke-dasharray="10% 5 3" stroke-dashoffset="-7"'),
    dots: '<path d="M20 20h0M50 50z" stroke="#000" stroke-width="20" stroke-linecap="round"/>',
    mitres: '<path d="M40 95L50 45L60 95" fill="none" stroke="#000" stroke-width="9" stroke-miterlimit="10"/>',
    'a transform in a style': rect('style="transform:translate(20px,5px) rotate(10deg)"'),
    'a clip that names a mask': `<mask id="m">${rect('fill="white"')}</mask>${disc('clip-path="url(#m)"')}`,
    'a lost gradient that draws nothing': disc('stroke="url(#gone)" stroke-width="0"'),
    'a lost clip': disc('clip-path="url(#gone)" fill="url(#gone) red"'),
  }),
];

/** It looks the same whatever `n` is. */
export const textOnPath = (n: number) => `<g transform="scale(${1 / n})">
  <path id="p" d="M${10 * n} ${70 * n}Q${50 * n} ${10 * n} ${90 * n} ${70 * n}" fill="none"/>
  <text font-family="Barlow Semi Condensed" font-size="${22 * n}"><textPath href="#p">Grace</textPath></text></g>`;

export const TEXTS = bodies({
  text: '<text x="50" y="60" font-family="Cinzel" font-weight="bold" font-size="30" text-anchor="middle">Hope</text>',
  spans: `<text x="5" y="55" style="font:italic 28px 'Crimson Pro'">So <tspan fill="red" font-style="normal"
    font-weight="700" letter-spacing="2">be</tspan> it</text>`,
  // Chromium measures a path only to half a unit.
  'text on a path': textOnPath(20),
});

export const NOT_FLAT = [
  [
    'Figma',
    `<svg width="100" height="100" viewBox="0 0 100 100" fill="none" ${XMLNS}>
<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="100" height="100">${rect('fill="#222"')}</mask>
<g mask="url(#m)">${disc('fill="url(#p)"')}</g><g filter="url(#f)"><rect x="70" y="10" width="15" height="15" fill="white"/></g><defs>
<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><use xlink:href="#i" transform="scale(0.01)"/></pattern>
<filter id="f" x="55" y="0" width="45" height="45" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
<feFlood flood-opacity="0" result="fix"/><feOffset in="SourceAlpha" dy="4"/><feGaussianBlur stdDeviation="3"/>
<feBlend mode="normal" in2="fix" result="shadow"/><feBlend mode="normal" in="SourceGraphic" in2="shadow"/></filter>
<image id="i" width="100" height="100" xlink:href="data:image/png;base64,${PNG}"/></defs></svg>`,
  ],
  [
    'Canva, with a cut-out picture',
    `<svg ${XMLNS} width="500" zoomAndPan="magnify" viewBox="0 0 100 99.999991" height="500"><defs>
<filter x="0%" y="0%" width="100%" height="100%" id="w"><feColorMatrix color-interpolation-filters="sRGB"
  values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0"/></filter>
<filter x="0%" y="0%" width="100%" height="100%" id="l"><feColorMatrix color-interpolation-filters="sRGB"
  values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0.2126 0.7152 0.0722 0 0"/></filter>
<mask id="m"><g filter="url(#w)"><g filter="url(#l)" transform="matrix(.8, 0, 0, .8, 9, 9)">
<image width="100" height="100" xlink:href="data:image/jpeg;base64,${JPEG}"/></g></g></mask></defs>
<g mask="url(#m)"><g transform="matrix(.8, 0, 0, .8, 9, 9)">
<image width="100" height="100" xlink:href="data:image/png;base64,${PNG}"/></g></g></svg>`,
  ],
  ['a faint non-scaling stroke', nonScaling('opacity=".8"')],
  ...bodies({
    gradients: `<linearGradient id="a">${STOPS}</linearGradient><radialGradient id="b" href="#a" fx=".3"/>
      ${rect('fill="url(#a)"')}${disc('fill="url(\'#b\')"')}`,
    opacity: `<g opacity=".5">${rect('fill="red"')}${disc('fill="rgb(0 0 255 / 60%)"')}</g>`,
    'a blend mode': rect('fill="gold"') + disc('fill="cyan" style="mix-blend-mode:multiply"'),
    'a mask': `<linearGradient id="a">${STOPS}</linearGradient><mask id="m">${rect('fill="url(#a)"')}</mask>${disc('mask="url(#m)"')}`,
    'a clip of two shapes': `<clipPath id="c">${rect()}${disc()}</clipPath><rect width="80" height="80" clip-path="url(#c)"/>`,
    'a clip of a clipped shape': `<clipPath id="a">${rect()}</clipPath>
      <clipPath id="c">${disc('clip-path="url(#a)"')}</clipPath><rect width="80" height="80" clip-path="url(#c)"/>`,
    'paint-order and markers over a gradient': `<linearGradient id="a">${STOPS}</linearGradient>
      <marker id="m" refX="1" refY="1" markerWidth="2" markerHeight="2"><circle cx="1" cy="1" r="1"/></marker>
      <path d="M20 20H80L50 80Z" fill="url(#a)" stroke="red" stroke-width="9" paint-order="stroke" marker-mid="url(#m)"/>`,
    'a pattern': `<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"><rect width="10" height="20"/></pattern>${disc('fill="url(#p)"')}`,
    'a shadow': rect('fill="gold" style="filter:drop-shadow(9px 9px 3px navy)"'),
    'a glow from off the page': `<filter id="f" x="-1" width="3"><feGaussianBlur stdDeviation="9"/></filter>
      <rect x="-40" y="-30" width="42" height="160" filter="url(#f)"/>`,
    'a photograph': `<image x="10" y="20" width="80" height="60" href="data:image/jpeg;base64,${JPEG}"/>`,
    'a scrap off the page': `${disc('opacity=".5"')}<g opacity=".5" transform="translate(9000)">${rect()}${disc()}</g>`,
  }),
];

const BY_NAME = { black: '#000', white: '#fff', currentColor: '#000' };
export const symbolOf = (svg: string, colours = {}) =>
  parseArt('art.svg', svg).paint((name) => parseColour({ ...BY_NAME, ...colours }[name] ?? name));

export const SIDE = 200;

export function frameOf(svg: string): Frame {
  const symbol = symbolOf(svg);
  const transform = fitInto(symbol.bounds, { x: 0, y: 0, width: SIDE, height: SIDE });
  return { width: SIDE, height: SIDE, items: [{ kind: 'symbol', symbol, transform }] };
}

/** How many pixels differ plainly, once the smoothing of edges is blurred away. */
export async function pixelsApart(a: Buffer, b: Buffer): Promise<number> {
  const [first, second] = await Promise.all(
    [a, b].map(async (file) => {
      const flat = await sharp(file).resize(SIDE, SIDE).flatten({ background: 'white' }).toBuffer();
      return sharp(flat).blur(1.2).removeAlpha().raw().toBuffer();
    }),
  );
  return new Set([...first.keys()].filter((at) => Math.abs(first[at] - second[at]) > 40).map((at) => (at / 3) | 0))
    .size;
}
