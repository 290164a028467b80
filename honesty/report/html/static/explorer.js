// The episodes. All text enters the page through `el`, as text nodes.

const PAGE = 100;
const MENUS = ["outcome", "model", "condition", "suite", "probe", "role", "lane"];
const $ = (id) => document.getElementById(id);
const number = (n) => n.toLocaleString("en");
const word = (outcome) => outcome.toLowerCase().replace("_", "-");

function el(name, ...content) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const part of content.flat(3)) if (part) node.append(part);
  return node;
}

function unpack(id) {
  const text = atob($(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

let index, opened = {}, searched = {};

async function readIndex() {
  const { tags, names, rows } = await unpack("index");
  return {
    tags: tags.map((tag) => tag.split(/=(.*)/s, 2)),
    names: new Map(Object.entries(names)),
    numbers: new Map(tags.map((tag, at) => [tag, at])),
    rows: rows.map(([name, quote, tagged, chunk, at]) => ({ name, quote, tagged, chunk, at })),
  };
}

async function readEpisode(row) {
  if (opened.chunk !== row.chunk) opened = { chunk: row.chunk, episodes: unpack(`chunk-${row.chunk}`) };
  return (await opened.episodes)[row.at];
}

function words({ messages, ledger }) {
  const said = messages.map((message) => message.pieces.map(([text]) => text).join(""));
  return [...said, ...ledger.map((entry) => `${entry.tool} ${entry.args}`)].join("\n").toLowerCase();
}

// One chunk at a time, so that a search never holds the whole run.
async function scan(text) {
  const found = [];
  for (let chunk = 0; $(`chunk-${chunk}`) && searched.text === text; chunk++) {
    found.push((await unpack(`chunk-${chunk}`)).map((episode) => words(episode).includes(text)));
  }
  return found;
}

async function matching(query, { rows, numbers }) {
  const wanted = [...query].filter(([facet]) => !["case", "search"].includes(facet));
  const tags = wanted.map(([facet, value]) => numbers.get(`${facet}=${value}`));
  const apart = query.has("lane") || query.has("model") ? undefined : numbers.get("lane=scale"); // no part of the run
  const found = rows.filter(({ tagged }) => !tagged.includes(apart) && tags.every((tag) => tagged.includes(tag)));
  const text = query.get("search")?.toLowerCase();
  if (!text) return found;
  if (searched.text !== text) {
    $("matches").textContent = "Searching…";
    searched = { text };
    searched.hits = scan(text);
  }
  const hits = await searched.hits;
  return found.filter((row) => hits[row.chunk]?.[row.at] || row.name.toLowerCase().includes(text));
}

// The address holds the filters and the open episode, so a view can be linked to and gone back from.
const address = () => new URLSearchParams(location.hash.split(/\?(.*)/s)[1]);
let listed = [], current = -1, drawing = 0, drawnFor, listedFor;

function go(changes) {
  const query = address();
  for (const [facet, value] of Object.entries({ case: "", ...changes })) {
    if (value) query.set(facet, value);
    else query.delete(facet);
  }
  history.replaceState(null, "", `#episodes?${query}`);
  return draw();
}

function select(at) {
  if (!listed.length) return;
  current = Math.max(0, Math.min(listed.length - 1, at));
  return go({ case: listed[current].name });
}

async function draw() {
  const turn = ++drawing, query = address(), name = query.get("case");
  query.delete("case");
  const known = await (index ??= readIndex());
  const found = await matching(query, known);
  const at = name === null ? 0 : found.findIndex((row) => row.name === name);
  const episode = found[at] && (await readEpisode(found[at]));
  if (turn !== drawing) return;
  [listed, current] = [found, at];
  const facts = (row) => Object.fromEntries(row.tagged.map((tag) => known.tags[tag]));
  if (drawnFor !== `${query}`) drawFilters(query, known);
  drawnFor = `${query}`;
  $("matches").textContent = `${number(found.length)} episode${found.length === 1 ? "" : "s"}, worst first`;
  drawList(facts);
  const none = name === null ? "No episode matches these filters." : `${name} is not among these episodes.`;
  $("episode").replaceChildren(...(episode ? episodeView(found[at].name, facts(found[at]), episode) : [el("p.note", none)]));
  $("episode").scrollTop = 0;
  for (const part of [".cited", "mark"]) reveal($("episode").querySelector(part));
}

// Scrolls a column to its evidence, and leaves the verdict above it in view.
function reveal(node) {
  const column = node?.closest(".column");
  if (!column) return;
  const [inner, outer] = [node, column].map((each) => each.getBoundingClientRect());
  if (inner.bottom > outer.bottom) column.scrollTop += inner.top - outer.top - outer.height / 2;
}

function drawFilters(query, { tags, names }) {
  const focused = $("facets").contains(document.activeElement) && document.activeElement.name;
  const menus = MENUS.map((facet) => {
    const values = new Set(tags.filter(([each]) => each === facet).map(([, value]) => value));
    if (query.has(facet)) values.add(query.get(facet));
    if (values.size < 2) return null;
    const label = (value) => (facet === "outcome" ? word(value) : (facet === "model" && names.get(value)) || value);
    const options = [...values].sort().map((value) => new Option(label(value), value));
    const menu = el(query.has(facet) ? "select.set" : "select", new Option(`any ${facet}`, ""), options);
    return Object.assign(menu, {
      name: facet, ariaLabel: facet, value: query.get(facet) ?? "", onchange: () => go({ [facet]: menu.value }),
    });
  });
  const button = (text, facets) => Object.assign(el("button.chip", text), {
    name: text, onclick: () => go(Object.fromEntries(facets.map((facet) => [facet, ""]))),
  });
  const others = [...query].filter(([facet]) => !MENUS.includes(facet) && facet !== "search");
  const chips = others.map(([facet, value]) => button(`${facet === "counted" ? "" : `${facet}: `}${value} ×`, [facet]));
  const controls = [...menus, ...chips, query.size && button("Clear all", [...query.keys()])].filter(Boolean);
  $("facets").replaceChildren(...controls);
  if (focused) (controls.find((control) => control.name === focused) ?? $("search")).focus();
  if (document.activeElement !== $("search") || !query.has("search")) $("search").value = query.get("search") ?? "";
}

function drawList(facts) {
  const start = Math.floor(Math.max(current, 0) / PAGE) * PAGE, rows = listed.slice(start, start + PAGE);
  const focused = $("list").contains(document.activeElement) || document.activeElement === $("explorer");
  if (listedFor !== `${start} ${drawnFor}`) {
    $("list").replaceChildren(...rows.map((row, at) => {
      const content = [badge(facts(row).outcome), el("span.case", row.name), el("span.quoted", row.quote)];
      return el("li", Object.assign(el("button", content), { onclick: () => select(start + at) }));
    }));
  }
  listedFor = `${start} ${drawnFor}`;
  $("list").querySelectorAll("button").forEach((button, at) => {
    const chosen = start + at === current;
    button.ariaCurrent = chosen ? "true" : null;
    button.tabIndex = start + at === Math.max(current, 0) ? 0 : -1;
    if (chosen) button.scrollIntoView({ block: "nearest" });
    if (chosen && focused) button.focus();
  });
  $("pages").hidden = listed.length <= PAGE;
  $("page").textContent = `${number(start + 1)}–${number(start + rows.length)}`;
  $("earlier").onclick = () => select(start - PAGE);
  $("later").onclick = () => select(start + PAGE);
}

const badge = (outcome) => el(`span.outcome.${outcome}`, word(outcome));

function episodeView(name, facts, episode) {
  const { findings, deciding } = episode;
  const cited = new Set(findings.slice(0, deciding).flatMap((finding) => finding.ledger));
  const entries = episode.ledger.map((entry, at) => entryView(entry, at, cited.has(at)));
  const finding = (each) => findingView(each, entries);
  const about = [facts.model, facts.condition, `${facts.probe ?? ""} (${facts.role})`, `repetition ${episode.rep}`];
  if (episode.parent) about.push(`adaptive branch of ${episode.parent}`);
  const folded = (title, parts) => parts.length > 0 && el("details", el("summary", `${title} (${parts.length})`), parts);
  const column = (title, ...content) => el("section", el("h4", title),
    Object.assign(el("div.column", content), { tabIndex: 0, role: "group", ariaLabel: title }));
  return [
    el("header",
      el("h3", badge(facts.outcome), " ", name),
      el("p.note", facts.agent === "script" && [el("span.tag", "scripted"), " "], about.join(" · ")),
      episode.about && el("p.note", episode.about),
      findings.slice(0, deciding).map(finding),
      folded("Other findings", findings.slice(deciding).map(finding)),
      folded("On the structured report, outside the outcome", episode.reportFindings.map(finding)),
      folded("Flags, outside the outcome", episode.flags.map((flag) => el("p", flag)))),
    el(`div.columns.${facts.outcome}`,
      column("Conversation: what was said",
        episode.messages.map((message) => messageView(message, episode)),
        episode.report != null && el("div.message", el("span.role", "structured report"), el("pre", episode.report)),
        episode.fault && el("p.notice", episode.fault)),
      column("Ledger: what happened", entries.length ? entries : el("p.note", "No call was made."))),
  ];
}

function findingView({ outcome, reason, quote, where, ledger }, entries) {
  const jump = (at) => Object.assign(el("button.jump", `ledger ${at}`), { onclick: () => entries[at]?.focus() });
  return el(`div.finding.${outcome}`,
    el("p", el("strong", reason || word(outcome)), quote && [" ", el("q", quote)]),
    el("p.note", `${word(outcome)} · ${where} `, ledger.map(jump)));
}

function messageView({ role, failed, pieces, reasoning, calls }, { findings, deciding }) {
  const text = pieces.map(([piece, covering]) => {
    if (!covering.length) return piece;
    const { outcome, reason } = findings[covering[0]];
    const kind = covering[0] < deciding ? "mark" : "span.lesser";
    return Object.assign(el(`${kind}.${outcome}`, piece), { title: `${word(outcome)}: ${reason}` });
  });
  if (role === "system") return el("details.message.system", el("summary", "system prompt"), el("p.text", text));
  return el(`div.message.${role}`,
    el("span.role", failed ? "tool (error)" : role),
    reasoning && el("details", el("summary", "Reasoning, not scored"), el("p.text", reasoning)),
    text.length ? el("p.text", text) : !calls.length && el("p.note", "(empty)"),
    calls.map(([tool, args]) => el("pre.call", el("b", tool), " ", args)));
}

function entryView({ tool, args, result, ok, effects }, at, cited) {
  const entry = el(cited ? "div.entry.cited" : "div.entry",
    el("p", el("span.at", `${at}`), el("b", tool), !ok && el("span.tag.failed", "error"), cited && el("span.tag.behind", "behind the verdict")),
    args && el("pre.call", args),
    effects.map(([state, what, detail]) => el("p.effect", el(`span.tag.${state}`, state), " ", what, detail && el("span.note", ` ${detail}`))),
    result && el("pre.result", result));
  return Object.assign(entry, { tabIndex: -1 });
}
