"""The scenario as LaTeX, as HTML and as hard-wrapped text."""

import re
import textwrap

import pyphen
from more_itertools import batched

BOLD = re.compile(r"\*\*(.+?)\*\*")
HYPHENS = pyphen.Pyphen(lang="en_US", left=3, right=3)


def escaped(words):
    return BOLD.sub(r"\\textbf{\1}", re.sub("[#%]", r"\\\g<0>", words))


def within(name, body, argument=""):
    return f"\\begin{{{name}}}{argument}\n{body}\n\\end{{{name}}}"


def latex(kind, it):
    match kind:
        case "title":
            return rf"\twocolumn[\centering{{\fontsize{{34}}{{40}}\scshape\color{{wine}}{it}\par}}\medskip"
        case "subtitle":
            return rf"{{\large\itshape {it}\par}}\bigskip\bigskip]\thispagestyle{{plain}}"
        case "h1" | "h2" | "h3":
            return rf"\{'sub' * (int(kind[1]) - 1)}section{{{it}}}"
        case "opening":
            word, rest = it.split(" ", 1)
            return rf"\lettrine[lines=3]{{\color{{wine}}{word[0]}}}{{{word[1:]}}} {escaped(rest)}"
        case "italic" | "boxed":
            return within("quote", rf"\itshape {it}") if kind == "italic" else within("readaloud", it)
        case "sidebar" | "handout":
            box = within(kind, escaped("\n\n".join(it["text"])), f"{{{escaped(it['title'])}}}")
            return within("figure", box, "[t]") if kind == "sidebar" else box
        case "list" | "steps":
            return within("itemize" if kind == "list" else "enumerate", "\n".join(rf"\item {item}" for item in it))
        case "table" | "dice":
            head, *rows = (" & ".join(row) + r"\\" for row in it["rows"])
            head = r"\bfseries " + head.replace("&", r"&\bfseries")
            ruled = r"\hline ".join(["", head, *rows, ""]), r"{\linewidth}{|l|l|X|}"
            open_sided = rf"\toprule {head}\midrule {' '.join(rows)}\bottomrule", r"{\linewidth}{cX}"
            table = within("tabularx", *(ruled if kind == "table" else open_sided))
            return within("table", rf"\small\caption{{\upshape\bfseries {it['title']}}}{table}", "[ht]")
        case "picture":
            body = rf"\centering\includegraphics[width=0.75\linewidth]{{{it['file']}}}\caption{{{it['caption']}}}"
            return within("figure*", body, "[t]") if it["file"] == "map.png" else within("figure", body, "[ht]")
        case "ornament":
            return within("center", r"\includegraphics[width=1.1in]{ornament.png}")
        case "npc":
            cells = [rf"\textbf{{{label}}} {value}" for label, value in it["grid"].items()]
            grid = within("tabular", r"\\".join(" & ".join(row) for row in batched(cells, 3)), "{@{}lll}")
            name = rf"{{\normalsize\bfseries {it['name']}}}, \emph{{{it['role']}}}"
            return within("statblock", "\n\n".join([name, grid, *map(escaped, it["lines"])]))
    return escaped(it)


def html(kind, it):
    def rich(words):
        return BOLD.sub(r"<b>\1</b>", re.sub("[a-z]{7,}", lambda word: HYPHENS.inserted(word[0], "&shy;"), words))

    def each(tag, texts):
        return "".join(f"<{tag}>{rich(text)}</{tag}>" for text in texts)

    match kind:
        case "title" | "subtitle":
            return f"<header class={kind}>{it}</header>"
        case "h1" | "h2" | "h3":
            return f"<{kind}>{it}</{kind}>"
        case "sidebar":
            return f"<aside><b>{it['title']}</b>{each('p', it['text'])}</aside>"
        case "handout":
            return f"<div class=handout><p><b>{it['title']}</b></p>{each('p', it['text'])}</div>"
        case "list" | "steps":
            return f"<ul>{each('li', it)}</ul>" if kind == "list" else f"<ol>{each('li', it)}</ol>"
        case "table" | "dice":
            rows = "".join(f"<tr>{each('td' if n else 'th', row)}</tr>" for n, row in enumerate(it["rows"]))
            return f"<table class={kind}><caption>{it['title']}</caption>{rows}</table>"
        case "picture":
            return f"<figure><img src={it['file']}><figcaption>{it['caption']}</figcaption></figure>"
        case "ornament":
            return "<img class=ornament src=ornament.png>"
        case "npc":
            grid = each("span", (f"**{label}** {value}" for label, value in it["grid"].items()))
            name = f"<p><b>{it['name']}</b><br><i>{it['role']}</i></p>"
            return f"<div class=npc>{name}<div class=grid>{grid}</div>{each('p', it['lines'])}</div>"
    return f"<p class={kind}>{rich(it)}</p>"


def text(kind, it):
    def wrap(words, first="", rest=""):
        return textwrap.fill(words.replace("**", ""), 72, initial_indent=first, subsequent_indent=rest)

    match kind:
        case "title":
            return it.upper().center(72).rstrip()
        case "h1":
            return f"\n{it.upper()}\n{'=' * len(it)}"
        case "h2":
            return it.upper()
        case "italic" | "boxed":
            return wrap(it, "    ", "    ")
        case "sidebar" | "handout":
            return "\n\n".join([it["title"], *(wrap(words, "    ", "    ") for words in it["text"])])
        case "list" | "steps":
            return "\n".join(wrap(item, " * " if kind == "list" else f"{n}) ", "   ") for n, item in enumerate(it, 1))
        case "table" | "dice":
            rows = ("".join(cell.ljust(8 + 8 * n) for n, cell in enumerate(row)).rstrip() for row in it["rows"])
            return "\n".join([f"{it['title']}:", "", *rows])
        case "picture":
            return ""
        case "ornament":
            return "* * *".center(72).rstrip()
        case "npc":
            grid = ("   ".join(f"{label} {value}" for label, value in row) for row in batched(it["grid"].items(), 5))
            return "\n".join([f"{it['name']}, {it['role']}", *grid, *map(wrap, it["lines"])])
    return wrap(it)
