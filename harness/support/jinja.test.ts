import { expect, test } from 'vitest';
import { compileJinja, TemplateLimitError } from './jinja.ts';

const VARIABLES = { yes: true, nothing: null, list: ["it's", 'a\n"b"', 1.5, { on: false }] };

test.each([
  ['{{ yes }} {{ nothing }} {{ missing }}|{{ nothing | string }} {{ "a" ~ yes }}', 'True None |None aTrue'],
  ['{{ list }}', `["it's", 'a\\n"b"', 1.5, {'on': False}]`],
  ['{{ list | tojson }}', '["it\'s", "a\\n\\"b\\"", 1.5, {"on": false}]'],
  ['{{ "\\n a \\n".strip("\\n") }}|{{ " a ".lstrip() }}|{{ missing | trim }}', ' a |a |'],
  ['{{ "1" == 1 }} {{ [1] == [1] }} {{ missing == none }} {{ "" != 0 }}', 'False True False True'],
  ['{% for one in missing %}x{% endfor %}{{ {} is iterable }} {{ yes is sameas true }}', 'True True'],
  ['{{ "<{}>".format(1) }}{{ "-".join(["a", "b"]) }}{{ "=" * 2 }}{{ range(4, 0, -2) }}', '<1>a-b==[4, 2]'],
  ['{% for k, v in {9: 1, 2: none} | dictsort %}{{ k > 5 }}{{ v in [1] }}{% endfor %}', 'FalseFalseTrueTrue'],
  [
    `{{ "<a & 'b'>" | e }} {{ "%s=%d%%" % ("a", 1) }} {{ "(%s)" | format(yes) }}`,
    '&lt;a &amp; &#39;b&#39;&gt; a=1% (True)',
  ],
  [
    '{% for k, v in {"items": 1}.items() %}{{ k }}{% endfor %} {{ {"a": 1}[list] }}{{ {2: "b"}[2] }}',
    'items b',
  ],
  ['{{ none in {"a": 1} }} {{ "a" not in {"a": 1} }}', 'False False'],
  ['a\r\n{% if yes %}\r\nb\r\n{% endif %}\r\n', 'a\nb\n'],
])('%j renders as in Python', (source, text) => {
  expect(compileJinja(source)(VARIABLES)).toBe(text);
});

const doubling = (start, twice) =>
  `{% set n = namespace(v=${start}) %}{% for i in range(60) %}{% set n.v = ${twice} %}{% endfor %}{{ n.v }}`;

test.each([
  ['{% for i in range(10 ** 12) %}{% endfor %}', 'a range of over'],
  [doubling('"a"', 'n.v + n.v'), 'writes more than'],
  [doubling('[1]', '[n.v, n.v]'), 'writes more than'],
  ['{% set a = "a" * 20000 %}{{ a.replace("a", a) }}', 'writes more than'],
  ['{{ [1] | tojson(indent=400000000) }}', 'writes more than'],
  [
    '{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}',
    'more than 3 seconds',
  ],
])(
  '%j is stopped',
  (source, reason) => {
    expect(() => compileJinja(source)({})).toThrow(
      expect.objectContaining({ constructor: TemplateLimitError, message: expect.stringContaining(reason) }),
    );
  },
  20_000,
);
