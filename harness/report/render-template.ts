import { readdirSync, readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { packagePath } from '../support/package.ts';
import { prebuilt } from '../support/prebuilt.ts';

const FOLDER = packagePath('reports/templates');

let templates: Map<string, Handlebars.TemplateDelegate> | undefined;

/** Fills `reports/templates/NAME.hbs`. Any template can use another as a partial. */
export function renderTemplate(name: string, view: object): string {
  templates ??= loadTemplates();
  const template = templates.get(name);
  if (!template) throw new Error(`There is no template named ${name}`);
  return template(view);
}

function loadTemplates(): Map<string, Handlebars.TemplateDelegate> {
  const handlebars = Handlebars.create();
  handlebars.registerHelper('prose', prose);
  const loaded = new Map<string, Handlebars.TemplateDelegate>();
  for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.hbs'))) {
    // Indentation serves the template's reader, and would be repeated for every case.
    const source = readFileSync(`${FOLDER}/${file}`, 'utf8').replace(/^ +/gm, '');
    let compiled: Handlebars.TemplateDelegate | undefined;
    const template: Handlebars.TemplateDelegate = (view, options) => {
      compiled ??= compile(handlebars, source);
      return compiled(view, options);
    };
    const name = file.slice(0, -'.hbs'.length);
    handlebars.registerPartial(name, template);
    loaded.set(name, template);
  }
  return loaded;
}

function compile(handlebars: typeof Handlebars, source: string): Handlebars.TemplateDelegate {
  const options = { knownHelpers: { prose: true }, knownHelpersOnly: true, preventIndent: true };
  const code = prebuilt(['template', source], () => String(handlebars.precompile(source, options)));
  return code ? handlebars.template(new Function(`return ${code}`)()) : handlebars.compile(source, options);
}

/** A sentence of ours, with its `code` set as code. What it quotes from outside keeps its backticks. */
function prose(sentence: unknown): Handlebars.SafeString {
  const parts = String(sentence ?? '').split(/("(?:[^"\\]|\\.)*"|`[^`\n]+`)/);
  const html = parts.map((part, place) =>
    place % 2 === 1 && part.startsWith('`')
      ? `<code>${Handlebars.escapeExpression(part.slice(1, -1))}</code>`
      : Handlebars.escapeExpression(part),
  );
  return new Handlebars.SafeString(html.join(''));
}
