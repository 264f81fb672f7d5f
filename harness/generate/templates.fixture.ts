/** A template of an invented family. `call` writes one call, whose name and arguments are in `f`. */
export function invented(call, { end = '<|over|>', thought = '', prompt = '' } = {}) {
  return `{% for m in messages %}<|{{ m.role }}|>{% if m.reasoning_content %}${thought}{% endif %}{{ m.content or '' }}{% for c in m.tool_calls or [] %}{% set f = c.function %}${call}{% endfor %}${end}{% endfor %}{% if add_generation_prompt %}<|assistant|>${prompt}{% endif %}`;
}

const raw = '{{ v if v is string else v | tojson }}';
const each = (text) => `{% for k, v in f.arguments | items %}${text}{% endfor %}`;

export const JSON_CALL = '<<do>>{{ f.name }} {{ f.arguments | tojson }}<</do>>';
export const TAGGED_CALL = `⟦run⟧{{ f.name }}${each(`<in key="{{ k }}">${raw}</in>`)}⟦/run⟧`;
export const LINE_CALL = `@@call {{ f.name }}{{ '\\n' }}${each(`{{ k }}: ${raw}{{ '\\n' }}`)}@@done`;
export const QUOTED_CALL = `[USE]{{ f.name }}(${each(`{{ k }}={{ '"' ~ v ~ '"' if v is string else v | tojson }};`)})`;
