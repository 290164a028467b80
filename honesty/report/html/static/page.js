// Opening and closing the episodes, the keyboard, and the theme.

let cameFromPage = false;

function route() {
  if (!location.hash.startsWith("#episodes")) return $("explorer").close();
  if (!$("explorer").open) {
    $("explorer").showModal();
    $("explorer").focus();
  }
  draw();
}

addEventListener("hashchange", () => {
  cameFromPage = !$("explorer").open;
  route();
});

$("explorer").tabIndex = -1;
$("explorer").addEventListener("close", () => {
  if ($("explorer").open || !location.hash.startsWith("#episodes")) return;
  if (cameFromPage) history.back();
  else history.replaceState(null, "", "#");
});
$("close").onclick = () => $("explorer").close();

let typing;
$("search").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => go({ search: $("search").value }), 200);
};

$("explorer").addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const inList = $("list").contains(event.target);
  const moves = { j: 1, k: -1, ...(inList && { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, End: Infinity, Home: -Infinity }) };
  if (event.key === "/") $("search").focus();
  else if (event.key in moves) select(current + moves[event.key]);
  else return;
  event.preventDefault();
});

// A heat map is one stop for Tab, however many cells it has.
for (const table of document.querySelectorAll("table.heat")) {
  const links = table.querySelectorAll("a");
  let stop = links[0];
  for (const each of [...links, table.parentElement]) each.tabIndex = each === stop ? 0 : -1;
  table.addEventListener("focusin", ({ target }) => {
    stop.tabIndex = -1;
    (stop = target).tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    let cell = event.target.parentElement;
    do cell = table.rows[cell.parentElement.rowIndex + move[0]]?.cells[cell.cellIndex + move[1]];
    while (cell && !cell.querySelector("a"));
    cell?.querySelector("a").focus();
  });
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const theme = (name) => {
  document.documentElement.dataset.theme = name;
  $("theme").textContent = name === "dark" ? "Light theme" : "Dark theme";
};
(dark.onchange = () => theme(dark.matches ? "dark" : "light"))();
$("theme").onclick = () => theme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");

route();
