/** A plugin for `deno lint`, which lends its parser. Each report is JSON for in_page.py: a message, or a fault. */

const TEMPLATES = { t: 1, rich: 1, plural: 2 };
const MAKERS = new Set([...Object.keys(TEMPLATES), "term"]);
const PROSE = /[A-Za-z]{2}[,.:;]? [A-Za-z{]|[\w}][,.:;]? [A-Za-z]{2}|^ [a-z]{2}|[a-z]{2} $/;
const LABEL = /^\W*([A-Z][a-z]+([-’'/][a-z]+)*( \d\w*)?|[A-Z]{2,}s)\W*$/;
const SHOWN = /^(aria-label|aria-description|alt|button|example|hint|label|placeholder|title)$/;
const NOT_SHOWN = /^(class|className|key|d|style|transform|viewBox|accept|rel|points|data-.*|Authorization|rootMargin|context)$/;
const FOR_PROGRAMMERS = /^(querySelector(All)?|closest|matches|matchMedia|setRequestHeader|setProperty|RegExp|term)$/;
const KEYS = /^(Enter|Escape|Tab|Home|End|Backspace)$/;
const WRAPPERS = /^(ConditionalExpression|LogicalExpression|JSXExpressionContainer|TSAsExpression)$/;

const nameOf = (node) => node?.name ?? node?.property?.name ?? node?.value;
const isMessage = (node) => node.type === "CallExpression" && MAKERS.has(node.callee.name);
const literal = (node) => typeof node?.value === "string" ? node.value : null;

/** The first thing around an expression that does more than choose or wrap it. */
function holder(node) {
  while (WRAPPERS.test(node.parent.type)) node = node.parent;
  return node.parent;
}

/** The attribute or property that an expression is the value of. */
function roleOf(node) {
  const around = holder(node);
  return nameOf(around.type === "JSXAttribute" ? around.name : around.type === "Property" ? around.key : null);
}

function isShown(node) {
  return SHOWN.test(roleOf(node)) || /^JSX(Element|Fragment)$/.test(holder(node).type);
}

function isEnglish(node, text) {
  const around = holder(node);
  if (/^(Import|Export|TSLiteralType|SwitchCase)/.test(around.type)) return false;
  if (KEYS.test(text) && !isShown(node)) return false;
  if (NOT_SHOWN.test(roleOf(node)) || (around.type === "Property" && around.key === node)) return false;
  if (around.callee && (around.callee.name in TEMPLATES || FOR_PROGRAMMERS.test(nameOf(around.callee)))) return false;
  if (around.type === "TemplateLiteral" && NOT_SHOWN.test(roleOf(around))) return false;
  return isShown(node) ? /[A-Za-z]{2}/.test(text) : PROSE.test(text) || LABEL.test(text);
}

function create(context) {
  const report = (node, found) => context.report({ node, message: JSON.stringify(found) });
  const text = (node, text) => isEnglish(node, text) && report(node, { english: text, shown: isShown(node) });

  function message(call, count) {
    const templates = call.arguments.slice(0, count).map(literal);
    const given = call.arguments[count === 1 ? 1 : 3];
    const named = Object.fromEntries((given?.properties ?? []).map((each) => [nameOf(each.key), each.value]));
    const { context: sense, ...rest } = named;
    if (templates.includes(null) || (given && !given.properties) || "undefined" in rest || (sense && !literal(sense))) {
      report(call, { fault: "A template and its context are literals, and arguments are named." });
    } else report(call, { templates, context: literal(sense) ?? "", arguments: Object.keys(rest) });
  }

  return {
    JSXText: (node) => text(node, node.value.trim()),
    Literal: (node) => typeof node.value === "string" && text(node, node.value),
    TemplateLiteral: (node) => text(node, node.quasis.map((each) => each.cooked).join("{}")),
    CallExpression(node) {
      if (!isMessage(node)) return;
      if (node.callee.name in TEMPLATES) message(node, TEMPLATES[node.callee.name]);
      const around = holder(node);
      const built = around.type === "TemplateLiteral" || around.operator === "+" || around.operator === "+=";
      if (node.callee.name !== "term" && (built || around.type === "MemberExpression")) {
        report(node, { grammar: "A message is changed or added to. Write a whole sentence." });
      }
    },
  };
}

export default { name: "languages", rules: { words: { create } } };
